format: 1
name: Reset at start of inserted turn
players: 2
kinds:
  item: {}
  player: {fields: {points: 0, moves: {default: 1, resets: start of turn}}}
actions:
  command: {do: play turn as last(players)}
  walk: {cost: {moves: 1}, do: actor.points += 1}
phases:
  game: {repeat: 2, phases: [turn]}
  turn: {for_each: players, repeat: forever, optional: yes, actions: [command, walk]}
