# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: edc494808857b806, seed: 1}
rulebook: key-as-subtraction
scenarios:
  Key as subtraction:
    players: 1
    start: game
    steps:
      - do: player1 score -2
        expect: [table.points == 10]
      - do: player1 score -1
        expect: [table.points == 30]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Key as subtraction
      lookups:
        bonus: {1-3: 10, 4-5: 20, 6: 30}
      table: {points: 0}
      actions:
        score: {choose: {row: "[-2, -1, 6]"}, do: "table.points += bonus[row]"}
        wait: {do: stop}
      phases:
        game: {repeat: 4, actions: [score, wait]}
