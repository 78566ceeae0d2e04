format: 1
name: Removed casters end of turn
actions_by: mob
kinds: {mob: {plural: mobs}, item: {}}
table: {hits: 0, order: list of mob}
equipment: {hexed: {}}
actions:
  attack: {do: table.hits += 1}
  slay: {choose: {foe: mobs}, do: remove(foe)}
  hex: {do: {give: hexed, to: last(mobs), until: end of actor's next turn}}
  suffer: {needs: {cursed: "has(actor, hexed)"}, do: table.hits -= 1}
phases:
  game:
    start: [{repeat: 3, do: create(mob)}, table.order = mobs]
    repeat: 6
    phases: [turn]
  turn: {for_each: mobs, actions: [attack, slay, hex, suffer]}
