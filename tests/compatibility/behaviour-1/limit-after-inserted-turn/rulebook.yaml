format: 1
name: Limit after inserted turn
players: 2
kinds:
  item: {}
  player: {fields: {points: 0}}
actions:
  command: {do: play turn as last(players)}
  heal: {limit: once per turn, do: actor.points += 1}
phases:
  game: {repeat: 2, phases: [turn]}
  turn: {for_each: players, repeat: forever, optional: yes, actions: [command, heal]}
