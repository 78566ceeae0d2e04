rulebook: ..
scenarios:
  The higher bid takes a card that only its taker sees:
    start: game
    steps:
      - do: player1 wager 1
        does_not_know: {player2: player1.bid}
      - do: player2 wager 2
        cards: [ruby]
        expect: [count(player2.hand) == 1, count(table.deck) == 3]
        does_not_know: {player1: player2.hand}
      - do: player1 sneak b2
        dice: [5]
        says: A guard coughs
      - do: player2 sneak c1
        refused: goal
