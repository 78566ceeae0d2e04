kinds:
  player:
    fields: {points: 0}
  unit:
    plural: units
    seat: self.owner
    fields:
      life: number
      moves: {type: number, text: What it may spend on one march.}
      range: {type: number, text: How many hexes away it can attack.}
      dice: {type: number, text: How many dice it attacks with.}
      armour: {type: number, text: What a die must show to wound it.}
      post: {type: number, text: "The column in which it sets up, counted from the west."}
      owner: player or nothing
      at: cell or nothing
      spent: {default: no, resets: start of round}

catalogs:
  troops:
    kind: unit
    entries:
      rider:
        life: 3
        moves: 5
        range: 1
        dice: 2
        armour: 4
        post: 2
        modifiers:
          charge:
            text: A rider attacks with one more die from a meadow.
            formula: attack_dice
            when: attacker == self and self.at is meadow
            plus: 1
      guard: {life: 4, moves: 3, range: 1, dice: 3, armour: 5, post: 4}
      archer: {life: 2, moves: 3, range: 3, dice: 2, armour: 4, post: 6}
      scout: {life: 2, moves: 4, range: 2, dice: 1, armour: 4, post: 8}

formulas:
  band:
    text: A player's units.
    of: {side: player}
    value: u for u in units if u.owner == side
  foes:
    text: The other player's units.
    of: {one: unit}
    value: u for u in units if u.owner != one.owner
