files:
  book/rulebook.yaml: |
    <<copy-a-table>>
    <<roll-on-one-table-from-another>>
    <<roll-on-one-table-from-another 2>>
    <<get-a-number-from-a-table>>
    <<use-the-tables-in-rules>>
  claims.yaml: |
    rulebook: book
    scenarios:
      A day on the road:
        start: game
        steps:
          - do: player1 travel
            dice: [2, 57, 2, 2, 4, 4, 5]
            says: You walk through fog. 3 bandits block the way.
            expect: [player1.gold == 5]
