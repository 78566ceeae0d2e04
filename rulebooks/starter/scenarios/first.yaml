# A scenario says who does what and how the dice fall, and then what must be true.
rulebook: ..
players: 2
scenarios:
  A spade adds to what is dug up:
    start: game
    steps:
      - do: player1 buy spade
        expect: player1.gold == 1
      - do: player2 dig
        dice: [1]
        expect: player2.gold == 5
      - do: player1 dig
        dice: [4]
        expect: player1.gold == 6     # 1 + 4 + the spade's 1

  A tool must be new and paid for:
    given:
      player1: {gold: 6, holds: [spade]}
    start: game
    steps:
      - do: player1 buy spade
        refused: new_tool
      - do: player1 buy lantern
        refused: gold

  Reaching the goal wins:
    given:
      player1: {gold: goal - 2}
    start: game
    steps:
      - do: player1 dig
        dice: [2]
        ending: rich
        winners: [player1]
