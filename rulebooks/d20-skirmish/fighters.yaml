choices:
  ability: [might, agility]

kinds:
  fighter:
    plural: fighters
    seat: self.owner
    fields:
      might: {type: number, text: Added to attacks and to saves against force and poison.}
      agility: {type: number, text: Added to initiative and to saves against fire.}
      armour: {type: number, text: The total that an attack must reach.}
      hit_points: number
      down: {value: self.hit_points <= 0}
      initiative: 0
      owner: player or nothing
    procedures:
      damage_dice: {gives: number}

catalogs:
  raiders:
    kind: fighter
    entries:
      knight: {name: Knight, might: 3, agility: 0, armour: 16, hit_points: 20, damage_dice: 1d8}
      mage:
        name: Mage
        might: 0
        agility: 2
        armour: 12
        hit_points: 12
        damage_dice: 1d6
        holds: [fire_wand]
  dwellers:
    kind: fighter
    entries:
      ogre: {name: Ogre, might: 4, agility: -1, armour: 11, hit_points: 24, damage_dice: 2d4}
      ghoul:
        name: Ghoul
        might: 2
        agility: 2
        armour: 12
        hit_points: 12
        damage_dice: 1d4
        holds: [numbing_claws]

formulas:
  standing:
    text: Everyone with hit points left.
    value: f for f in fighters if not f.down
  foes:
    text: The other player's fighters who still stand.
    of: {one: fighter}
    value: f for f in standing() if f.owner != one.owner

procedures:
  hurt:
    text: Damage comes off hit points, down to 0.
    of: {victim: fighter, amount: number}
    do:
      - say: "{victim} takes {amount} damage"
      - victim.hit_points = max(0, victim.hit_points - amount)
