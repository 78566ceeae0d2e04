files:
  book/rulebook.yaml: |
    <<begin-the-book>>
    <<say-what-things-are-like>>
    <<track-what-belongs-to-nobody>>
    <<list-the-monsters-and-the-goods>>
    <<bring-things-into-play>>
  claims.yaml: |
    rulebook: book
    scenarios:
      Copies have fields of their own:
        start: game
        steps:
          - run: wolf_1.bite = 5
            expect: [wolf_2.bite == 2, rat.bite == 1, count(monsters) == 3, count(bestiary) == 3, not player1.hurt]
