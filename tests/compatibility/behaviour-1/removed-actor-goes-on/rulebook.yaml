format: 1
name: Removed actor goes on
actions_by: mob
kinds: {mob: {plural: mobs}, item: {}}
table: {hits: 0, order: list of mob}
actions:
  attack: {do: table.hits += 1}
  explode: {do: remove(actor)}
phases:
  game:
    start: [{repeat: 3, do: create(mob)}, table.order = mobs]
    repeat: 6
    phases: [turn]
  turn: {for_each: mobs, repeat: 2, actions: [attack, explode]}
