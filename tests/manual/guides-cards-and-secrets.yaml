files:
  book/rulebook.yaml: |
    <<cards-and-hands>>
    <<the-deck>>
    <<play-a-card-or-spy>>
    <<deal-and-take-tricks>>
  claims.yaml: |
    rulebook: book
    scenarios:
      A spy sees a hand, and the Dragon loses the game:
        start: {phase: game, cards: [red_6, red_1, blue_2, green_2, blue_1, green_3]}
        steps:
          - does_not_know: {player1: player2.hand}
          - {do: player1 spy player2, knows: {player1: player2.hand}}
          - do: player1 lay red_6
          - {do: player2 lay red_1, expect: [count(player1.won) == 2]}
          - do: player1 lay blue_2
          - {do: player2 lay green_2, expect: [count(player1.won) == 4]}
          - do: player1 lay blue_1
          - {do: player2 lay green_3, scores: {player1: 8, player2: 2}, winners: [player2]}
