rulebook: ..
scenarios:
  A warrior has 4 life and 50 gold:
    steps:
      - do: player1 make_hero "Brakka" 3 2 2
        says: Brakka joins the party
        expect:
          - hero_1.warrior == 3 and hero_1.wizard == 2 and hero_1.rogue == 2
          - hero_1.life == 4 and hero_1.full_life == 4
          - hero_1.gold == 50
          - seat(hero_1) == player1

  A wizard has 2 life:
    steps:
      - do: player1 make_hero "Mira" 2 3 2
        expect: [hero_1.life == 2 and hero_1.full_life == 2]

  A rogue has 3 life:
    steps:
      - do: player1 make_hero "Finn" 1 1 5
        expect: [hero_1.life == 3]

  A tie for the highest attribute gives 3 life:
    steps:
      - do: player1 make_hero "Ada" 3 3 1
      - do: player1 make_hero "Bo" 3 1 3
      - do: player1 make_hero "Cy" 1 3 3
        expect: [hero_1.life == 3, hero_2.life == 3, hero_3.life == 3]

  A hero has exactly 7 points:
    steps:
      - do: player1 make_hero "Greedy" 4 2 2
        refused: all_points
      - do: player1 make_hero "Modest" 2 2 2
        refused: all_points
        expect: [count(heroes) == 0]

  No attribute may be 0:
    steps:
      - {do: player1 make_hero "Weak" 0 4 3, refused: every_attribute}
      - {do: player1 make_hero "Dull" 4 0 3, refused: every_attribute}
      - {do: player1 make_hero "Rude" 4 3 0, refused: every_attribute}

  A sample hero comes with gear, and only once:
    players: 2
    steps:
      - do: player1 pick_hero osric
        expect:
          - osric_1.life == 2
          - has(osric_1, books) and has(osric_1, bandages)
      - do: player2 pick_hero osric
        refused: unclaimed

  The sample heroes keep to the rules:
    steps:
      - expect:
          - all(h.warrior + h.wizard + h.rogue == 7 for h in sample_heroes)
      - do: player1 pick_hero hedda
      - do: player1 pick_hero osric
      - do: player1 pick_hero pim
        expect:
          - all(h.gold + sum(i.price for i in held(h, item)) == 50 for h in heroes)

  The four enemies have their printed figures:
    steps:
      - expect:
          - "[kobold.warrior, kobold.wizard, kobold.rogue, kobold.life] == [1, 2, 1, 1]"
          - "[dragon.warrior, dragon.wizard, dragon.rogue, dragon.life] == [6, 6, 3, 6]"
          - "[owlbear.warrior, owlbear.wizard, owlbear.rogue, owlbear.life] == [3, 1, 3, 3]"
          - "[orc.warrior, orc.wizard, orc.rogue, orc.life] == [4, 1, 2, 4]"
      - run: let blows = kobold.damage() + dragon.damage() + owlbear.damage() + orc.damage()
        expect: [blows == 4]
