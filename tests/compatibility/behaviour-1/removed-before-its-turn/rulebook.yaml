format: 1
name: Removed before its turn
actions_by: mob
kinds: {mob: {plural: mobs}, item: {}}
table: {hits: 0, order: list of mob}
actions:
  attack: {do: table.hits += 1}
  slay: {choose: {foe: mobs}, do: remove(foe)}
phases:
  game:
    start: [{repeat: 3, do: create(mob)}, table.order = mobs]
    repeat: 6
    phases: [turn]
  turn: {for_each: table.order, actions: [attack, slay]}
