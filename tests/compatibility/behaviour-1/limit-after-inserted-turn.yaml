# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 82628e1b6ebeb68c, seed: 1}
rulebook: limit-after-inserted-turn
scenarios:
  Limit after inserted turn:
    players: 2
    start: game
    steps:
      - do: player1 heal
        expect: [player1.points == 1]
      - do: player1 command
      - do: done
      - do: player1 heal
        expect: [player1.points == 2]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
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
