format: 1
name: Trigger limit after inserted turn
players: 2
kinds:
  item: {}
  player: {fields: {points: 0}}
triggers:
  luck: {after: search, limit: once per turn, do: actor.points += 1}
actions:
  command: {do: play turn as last(players)}
  search: {do: stop}
phases:
  game: {repeat: 2, phases: [turn]}
  turn: {for_each: players, repeat: forever, optional: yes, actions: [command, search]}
