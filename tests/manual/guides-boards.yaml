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
