rulebook: ..
scenarios:
  The first player takes the top row:
    start: game
    steps:
      - {do: player1 mark a1, expect: ['a1.sign == "X"', 'a2.sign == "."']}
      - {do: player2 mark a2, expect: ['a2.sign == "O"']}
      - do: player1 mark b1
      - do: player2 mark b2
      - {do: player1 mark c1, ending: three_in_a_line, winners: [player1]}

  The second player takes a diagonal:
    start: game
    steps:
      - do: player1 mark a1
      - do: player2 mark b2
      - do: player1 mark b1
      - do: player2 mark c1
      - do: player1 mark c3
      - {do: player2 mark a3, ending: three_in_a_line, winners: [player2]}

  Players take turns, and a square is marked once:
    start: game
    steps:
      - do: player1 mark b2
      - {do: player1 mark a1, refused: not_offered}
      - {do: player2 mark b2, refused: square}

  A full board without a line is a draw:
    start: game
    steps:
      - do: player1 mark b2
      - do: player2 mark a1
      - do: player1 mark c1
      - do: player2 mark a3
      - do: player1 mark a2
      - do: player2 mark c2
      - do: player1 mark b1
      - do: player2 mark b3
      - {do: player1 mark c3, ending: draw}

  A line made with the last square wins:
    start: game
    steps:
      - do: player1 mark a1
      - do: player2 mark b1
      - do: player1 mark c1
      - do: player2 mark a2
      - do: player1 mark b2
      - do: player2 mark c2
      - do: player1 mark b3
      - do: player2 mark a3
      - {do: player1 mark c3, ending: three_in_a_line, winners: [player1]}
