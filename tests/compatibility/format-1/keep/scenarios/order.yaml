rulebook: ..
scenarios:
  Modifiers apply as set, plus, times, at least, at most:
    steps:
      - expect: [toll(100) == 18, toll(10) == 10]

  The upper limit wins over the lower:
    settings: {generous: yes}
    steps:
      - expect: [toll(100) == 20, toll(19) == 19]

  Triggers run depth first, in load order:
    steps:
      - {run: ring(no), expect: ["table.log == [1, 2, 3, 4, 5, 6]"]}

  The first instead_of replaces the rule:
    steps:
      - {run: ring(yes), expect: ["table.log == [1, 2, 3, 4, 50, 51]"]}

  Expressions go left to right and skip what they do not need:
    steps:
      - run:
          - let a = note(1) + note(2) * note(3)
          - let b = note(4) > 0 or note(90) > 0
          - let c = note(91) if note(5) < 0 and note(92) > 0 else note(6)
        expect: ["table.log == [1, 2, 3, 4, 5, 6]", a == 7 and b and c == 6]

  The parts of a phase:
    given:
      ada: {is: hero, might: 2}
    start: {phase: parade, actor: ada, expect: ["table.log == [1, 2, 3, 4]", during(parade)]}
    steps:
      - {do: ada salute, expect: ["table.log == 1 to 7", not during(parade)]}

  Phases are played from a rule:
    given:
      ada: {is: hero, might: 1}
    steps:
      - {run: train(ada), expect: [ada.might == 4, table.stores == 0, table.luck == 12]}

  A whole game:
    players: 3
    start:
      phase: game
      answers: {called: [Ada, Bo]}
      expect: [hero_1.name == "Ada", hero_3.name == "Hero of Player 3", table.round == 1]
    steps:
      - run: [hero_2.moves = 0, hero_2.rested = yes, hero_3.life = 0]
      - do: gm send_in wolf
      - do: hero_1 shield hero_2
        says: is Behind the shield
        expect: [defence(hero_2) == 4, hero_2.moves == 0]
      - {do: hero_1 shield hero_1, refused: limit}
      - {do: done, expect: [hero_2.moves == 2, defence(hero_2) == 4]}
      - {do: hero_2 study, cards: [calm], expect: [during(night), hero_2.rested]}
      - do: wolf_1 howl
        expect: [table.luck == -1, not hero_2.rested]
        ending: relieved
        winners: [player1, player2]

  A mark lasts until its giver's next turn:
    given:
      ada: {is: hero, might: 2}
      bo: {is: hero, might: 2}
    steps:
      - do: ada shield bo
      - run: play turn as bo
      - {do: done, expect: ["has(bo, guarded)"]}
      - {run: play turn as ada, expect: ["not has(bo, guarded)"]}
