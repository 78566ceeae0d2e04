rulebook: ..
scenarios:
  A disc rests on the bottom or on another disc:
    start: game
    steps:
      - {do: player1 drop d2, refused: slot}
      - {do: player1 drop d1, expect: [d1.disc == player1]}
      - {do: player2 drop d1, refused: slot}
      - {do: player2 drop d2, expect: [d2.disc == player2, "table.open == [a1, b1, c1, d3, e1, f1, g1]"]}

  Four in a column win:
    start: game
    steps:
      - do: player1 drop a1
      - do: player2 drop b1
      - do: player1 drop a2
      - do: player2 drop b2
      - do: player1 drop a3
      - do: player2 drop b3
      - {do: player1 drop a4, ending: four_in_a_row, winners: [player1], expect: ["table.winning_line == [a4, a3, a2, a1]"]}

  A disc that fills the gap in a row wins:
    start: game
    steps:
      - do: player1 drop a1
      - do: player2 drop b1
      - do: player1 drop a2
      - do: player2 drop c1
      - do: player1 drop g1
      - do: player2 drop e1
      - do: player1 drop g2
      - {do: player2 drop d1, ending: four_in_a_row, winners: [player2]}

  Four aslant win:
    start: game
    steps:
      - do: player1 drop a1
      - do: player2 drop b1
      - do: player1 drop b2
      - do: player2 drop c1
      - do: player1 drop c2
      - do: player2 drop d1
      - do: player1 drop c3
      - do: player2 drop d2
      - do: player1 drop d3
      - do: player2 drop g1
      - {do: player1 drop d4, ending: four_in_a_row, winners: [player1]}

  A full board without a line is a draw:
    # The rows are XXOOXXO and OOXXOOX by turns, and only g6 is empty.
    given:
      table: {open: [g6]}
      a1: {disc: player1}
      b1: {disc: player1}
      c1: {disc: player2}
      d1: {disc: player2}
      e1: {disc: player1}
      f1: {disc: player1}
      g1: {disc: player2}
      a2: {disc: player2}
      b2: {disc: player2}
      c2: {disc: player1}
      d2: {disc: player1}
      e2: {disc: player2}
      f2: {disc: player2}
      g2: {disc: player1}
      a3: {disc: player1}
      b3: {disc: player1}
      c3: {disc: player2}
      d3: {disc: player2}
      e3: {disc: player1}
      f3: {disc: player1}
      g3: {disc: player2}
      a4: {disc: player2}
      b4: {disc: player2}
      c4: {disc: player1}
      d4: {disc: player1}
      e4: {disc: player2}
      f4: {disc: player2}
      g4: {disc: player1}
      a5: {disc: player1}
      b5: {disc: player1}
      c5: {disc: player2}
      d5: {disc: player2}
      e5: {disc: player1}
      f5: {disc: player1}
      g5: {disc: player2}
      a6: {disc: player2}
      b6: {disc: player2}
      c6: {disc: player1}
      d6: {disc: player1}
      e6: {disc: player2}
      f6: {disc: player2}
    start: game
    steps:
      - {do: player1 drop g6, ending: draw}
