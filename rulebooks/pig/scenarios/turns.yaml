rulebook: ..
players: 2
scenarios:
  Rolls add up in the pot, and holding banks it:
    start: game
    steps:
      - {do: player1 roll, dice: [2]}
      - {do: player1 roll, dice: [6], expect: [player1.pot == 8, player1.score == 0]}
      - {do: player1 hold, expect: [player1.pot == 0, player1.score == 8]}
      - {do: player1 roll, refused: not_offered}
      - {do: player2 roll, dice: [3], expect: [player2.pot == 3]}

  A 1 loses the pot but not the score:
    given:
      player1: {score: 30}
    start: game
    steps:
      - {do: player1 roll, dice: [5]}
      - do: player1 roll
        dice: [1]
        says: loses a pot of 5
        expect: [player1.pot == 0, player1.score == 30]
      - do: player2 hold
      - {do: player1 roll, dice: [4]}

  Only banked points win, and 100 is enough:
    given:
      player1: {score: 99}
      player2: {score: 95}
    start: game
    steps:
      - do: player1 hold
      - {do: player2 roll, dice: [5]}
      - {do: player2 hold, ending: goal_reached, winners: [player2]}
