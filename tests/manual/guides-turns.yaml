files:
  book/rulebook.yaml: |
    <<things.md#begin-the-book>>
    <<things.md#say-what-things-are-like>>
    <<things.md#track-what-belongs-to-nobody>>
    <<things.md#list-the-monsters-and-the-goods>>
    <<actions.md#do-something>>
    <<actions.md#choose-and-roll>>
    <<actions.md#allow-it-only-sometimes>>
    <<actions.md#name-a-rule-to-use-it-again>>
    <<the-whole-game>>
    <<phases-that-run-by-themselves>>
    <<a-turn-for-each-player>>
    <<end-the-game>>
    <<tell-the-bots-what-is-good>>
  claims.yaml: |
    rulebook: book
    scenarios:
      Two actions make a turn, and the goal ends the game:
        start: {phase: game, cards: [troll, troll]}
        steps:
          - {do: player1 hunt troll, dice: [5]}
          - {do: player1 hunt troll, dice: [5], ending: rich, winners: [player1]}
