# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 0caf85d92b0ddb63, seed: 1}
rulebook: trigger-limit-after-inserted-turn
scenarios:
  Trigger limit after inserted turn:
    players: 2
    start: game
    steps:
      - do: player1 search
        expect: [player1.points == 1]
      - do: player1 command
      - do: done
      - do: player1 search
        expect: [player1.points == 2]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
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
