# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 1961dfd7423775c3, seed: 1}
rulebook: connect-four
scenarios:
  Connect Four:
    players: 2
    start: game
    steps:
      - do: player1 drop d1
        expect: [d1.disc == player1, "table.open == [a1, b1, c1, d2, e1, f1, g1]"]
      - do: player2 drop d2
        expect: [d2.disc == player2, "table.open == [a1, b1, c1, d3, e1, f1, g1]"]
      - do: player1 drop e1
        expect: [e1.disc == player1, "table.open == [a1, b1, c1, d3, e2, f1, g1]"]
rules:
  behaviour: 2
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Connect Four
      text: Take turns to drop a disc into a column. Four of yours in a line win.
      players: 2
      grids:
        board:
          first_row: bottom
          map: [".......", ".......", ".......", ".......", ".......", "......."]
      kinds:
        cell:
          fields: {disc: player or nothing}
      table:
        open:
          text: The lowest empty slot of each column.
          default: c for c in board if c.row == 1
        winner: player or nothing
      actions:
        drop:
          text: Drop a disc. It falls to the lowest empty slot of its column.
          choose: {slot: table.open}
          do:
            - slot.disc = actor
            - table.open = sorted(table.open - slot + take(ray(slot, north), 1))
            - if: in_a_row(slot, by = it.disc) >= 4
              then: table.winner = actor
      phases:
        game: {repeat: forever, phases: [turn]}
        turn: {for_each: players, actions: [drop]}
      endings:
        four_in_a_row:
          text: A player has four discs in a line, across, up or aslant, and wins.
          when: table.winner is not nothing
          winners: table.winner
        draw:
          text: Every column is full.
          when: count(table.open) == 0

      include: [layout.yaml]
    layout.yaml: |
      # How the game looks on the table and in print. Nothing here is a rule.
      layout:
        seats:
          - {colour: "#d92d2d"}
          - {colour: "#f2c318"}
        kinds:
          player: {as: disc}
        grids:
          board: {colour: "#1f56c4"}
