# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 7e25ed9cc0248e22, seed: 1}
rulebook: "."
scenarios:
  Two words:
    players: 1
    start: game
    steps:
      - do: player1 write f(a b)
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Two words
      actions:
        write:
          choose:
            left: {type: text, default: up}
            right: {type: text, default: down}
          needs:
            short: {check: 'left != "f(a b)"', refusal: One word at a time}
          do: {say: "{left} and {right}"}
      phases:
        game: {repeat: 3, phases: [turn]}
        turn: {for_each: players, actions: [write]}
