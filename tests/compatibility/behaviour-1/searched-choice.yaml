# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 5cdec972fd1250a9, seed: 1}
rulebook: searched-choice
scenarios:
  Searched choice:
    players: 1
    start: game
    steps:
      - do: player1 work
        expect: [table.points == 2]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Searched choice
      table: {points: 0}
      actions:
        pay:
          choose: {coins: {several_of: 1 to 38, at_least: 4, at_most: 4}}
          needs: {enough: sum(coins) > 200}
          do: table.points += 10
        rest: {do: table.points += 1}
        work: {do: table.points += 2}
      phases:
        game: {phases: [market, home]}
        market: {actions: [pay]}
        home: {repeat: 3, actions: [rest, work]}
