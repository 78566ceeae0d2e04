# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 1ffa066b04474d7d, seed: 1}
rulebook: reset-at-end-of-inserted-turn
scenarios:
  Reset at end of inserted turn:
    players: 2
    start: game
    steps:
      - do: player1 walk
        expect: [player1.moves == 0, player1.points == 1]
      - do: player1 command
      - do: done
      - do: player1 walk
        expect: [player1.moves == 0, player1.points == 2]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Reset at end of inserted turn
      players: 2
      kinds:
        item: {}
        player: {fields: {points: 0, moves: {default: 1, resets: end of turn}}}
      actions:
        command: {do: play turn as last(players)}
        walk: {cost: {moves: 1}, do: actor.points += 1}
      phases:
        game: {repeat: 2, phases: [turn]}
        turn: {for_each: players, repeat: forever, optional: yes, actions: [command, walk]}
