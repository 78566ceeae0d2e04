files:
  book/rulebook.yaml: |
    <<things.md#begin-the-book>>
    <<things.md#say-what-things-are-like>>
    <<things.md#track-what-belongs-to-nobody>>
    <<things.md#list-the-monsters-and-the-goods>>
    <<do-something>>
    <<choose-and-roll>>
    <<allow-it-only-sometimes>>
    <<name-a-rule-to-use-it-again>>
    <<offer-the-actions>>
  claims.yaml: |
    rulebook: book
    scenarios:
      A hunt is won, a hunt is lost, and gold buys a shield:
        start: game
        steps:
          - {do: player1 buy shield, refused: gold}
          - {do: player1 hunt wolf, dice: [3], expect: [player1.gold == 3, count(monsters) == 2]}
          - {do: player2 hunt troll, dice: [4], expect: [player2.life == 3]}
          - {do: player1 buy shield, expect: [player1.gold == 0, "has(player1, shield)"]}
          - {do: player2 rest, expect: [player2.life == 5]}
