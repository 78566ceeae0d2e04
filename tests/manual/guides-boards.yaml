files:
  book/rulebook.yaml: |
    <<draw-the-map>>
    <<put-figures-on-it>>
    <<move>>
    <<let-the-ghost-hunt>>
    <<win-or-lose>>
    <<make-it-look-the-part>>
  claims.yaml: |
    rulebook: book
    scenarios:
      The thief can win:
        start: game
        steps:
          - {do: player1 sneak c3, refused: goal}
          - do: player1 sneak b3
          - do: player1 sneak d2
          - {do: player1 sneak f1, ending: rich}
      The ghost can win:
        start: game
        steps:
          - do: player1 sneak b3
          - {do: player1 sneak e3, ending: caught}
  frogs/rulebook.yaml: |
    <<a-game-with-many-pieces>>
  frogs/claims.yaml: |
    rulebook: .
    scenarios:
      Frogs hop diagonally to free cells of the board:
        start: game
        steps:
          - {do: player1 hop frog_5 nothing, refused: goal}
          - {do: player1 hop frog_5 a4, refused: goal}
          - do: player1 hop frog_5 b4
          - do: player2 hop frog b2
          - {do: player1 hop frog_7 b4, refused: goal}
          - {do: player1 hop frog_5 c3, ending: arrived, winners: [player1]}
