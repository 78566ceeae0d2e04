format: 1
name: Expiry in inserted turn
players: 2
kinds:
  item: {}
  player: {fields: {points: 0}}
equipment: {tired: {}}
actions:
  command: {do: play turn as last(players)}
  sprint:
    needs: {fresh: "not has(actor, tired)"}
    do: [actor.points += 1, {give: tired, to: actor, until: end of turn}]
phases:
  game: {repeat: 2, phases: [turn]}
  turn: {for_each: players, repeat: forever, optional: yes, actions: [command, sprint]}
