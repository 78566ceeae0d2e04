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
    <<turns.md#the-whole-game>>
    <<turns.md#phases-that-run-by-themselves>>
    <<turns.md#a-turn-for-each-player>>
    <<turns.md#end-the-game>>
    <<turns.md#tell-the-bots-what-is-good>>
    <<alter-a-number>>
    <<do-something-as-well>>
    <<do-something-else-instead>>
    <<react-in-another-players-turn>>
  claims.yaml: |
    rulebook: book
    scenarios:
      A sword adds 1, and a shield answers a sabotage:
        given:
          player1: {holds: [sword, shield]}
          player2: {gold: 2}
        start: {phase: game, cards: [troll, wolf]}
        steps:
          - do: player1 hunt troll
            answers: {sabotage: yes, block: yes}
            dice: [4]
            expect: [player1.gold == 8, player1.life == 6, player2.gold == 1, "not has(player1, shield)"]
      The cold comes on the fifth day:
        given:
          table: {day: 5}
        start: dusk
        steps:
          - expect: [player1.life == 5, player2.life == 5]
