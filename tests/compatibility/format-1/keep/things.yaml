kinds:
  player:
    fields: {renown: 0}
  fighter:
    name: Fighter
    text: Anyone who can be struck.
    plural: fighters
    seat: self.owner
    fields:
      might: number
      wits: 1
      owner: player or nothing
      friends: list of fighter
      life: {name: Life, text: Blows left to take., default: self.might + 2}
      down: {value: self.life <= 0}
      moves: {default: 2, resets: start of their turn}
      rested: {type: truth, default: no, resets: end of round}
      motto: {type: text, default: Hold fast}
      luck_die: {type: die, default: d4}
      aim_die: {type: die of reach, default: scatter}
      keepsake: thing or nothing
  hero:
    is: fighter
    plural: heroes
    fields: {gold: 10, wits: 2}
  enemy: {is: fighter, plural: raiders}
  item:
    held_by: fighter
    fields: {price: 1}
  weapon:
    is: item
    procedures:
      damage: {gives: number}
  mark: {held_by: fighter}
  quality: {held_by: weapon}
  place:
    fields:
      roads: {type: list of place, two_way: yes}
  event:
    procedures:
      befall: {of: {finder: hero}, do: finder.gold += 1}

equipment:
  rope: {}
  charm:
    name: Lucky charm
    text: Costs {charm.price}.
    price: 4
    modifiers:
      warded: {formula: defence, holder_is: target, plus: 1}
  potion:
    price: 3
    actions:
      drink:
        do:
          - holder.life += 2
          - remove(self)

weapons:
  club: {price: 2, damage: 1}
  axe: {price: 6, damage: 1d6 + 1, holds: [heavy, {keen: 2}]}

enemies:
  wolf: {might: 1}
  troll:
    might: 3
    triggers:
      regrow: {after: hurt, when: victim == self and not victim.down, do: self.life += 1}

catalogs:
  marks:
    kind: mark
    entries:
      guarded:
        modifiers:
          covered: {formula: defence, holder_is: target, plus: self.rating}
  qualities:
    kind: quality
    entries: {heavy: {}, keen: {}}
  places:
    name: The map
    text: A ring of four, and a tower apart.
    kind: place
    entries:
      gate: {roads: [yard, wall]}
      yard: {roads: [hall]}
      wall: {roads: [hall]}
      hall: {}
      tower: {}
  events:
    kind: event
    entries:
      calm: {}
      hoard: {befall: [finder.gold += 10]}
      thief: {befall: [finder.gold = 0]}
  relics:
    kind: item
    entries:
      old_sword: {is: weapon, damage: 3}
