rulebook: ..
scenarios:
  A hero made from scratch wins the pearl:
    players: 1
    start: game
    steps:
      - do: player1 make_hero "Brakka" 4 1 2
      - do: hero_1 buy missile_weapon
      - do: hero_1 buy potion
      # The gate holds and costs 1 life. Then Brakka and the kobold roll initiative.
      - do: done
        dice: [2, 2, 1, 1, 6, 1]
        expect: [hero_1.life == 3, hero_1.gold == 10, kobold_1.place == 3]
      - do: hero_1 shoot kobold_1
        dice: [6, 1, 1, 1]
        expect: [during(rest), count(monsters) == 0, hero_1.life == 3]
      # No potion yet. The runes cost another life.
      - do: done
        dice: [1]
        expect: [hero_1.life == 2]
      # The potion heals 1. Then Brakka and the orc roll initiative.
      - do: hero_1 use_potion hero_1
        dice: [1, 6, 1]
        expect: [hero_1.life == 3, count(monsters) == 1, orc_1.place == 2]
      - {do: hero_1 shoot orc_1, dice: [4, 1, 1, 1]}
      - do: orc_1 move 1
      - do: hero_1 shoot orc_1
        dice: [2, 1, 1, 1]
        ending: victory
        winners: [player1]

  The game master springs an ambush in the shop:
    players: 1
    start: game
    steps:
      - do: player1 make_hero "Brakka" 4 1 2
      - {do: gm start_fight, refused: opposed}
      - do: gm send_in kobold 1
      - {do: gm start_fight, dice: [6, 1]}
      - {do: gm start_fight, refused: at_peace}
      - {do: hero_1 melee kobold_1, dice: [2, 1, 1, 1], expect: [count(monsters) == 0]}
      - {do: hero_1 buy shield, expect: [hero_1.gold == 40]}

  A lone wizard falls to a kobold:
    players: 1
    start: game
    steps:
      # Osric has no gold left, so he goes straight to the gate and fails. Initiative follows.
      - do: player1 pick_hero osric
        dice: [1, 1, 6]
        expect: [osric_1.life == 1]
      - do: kobold_1 cast spark [osric_1]
        dice: [6, 1]
        ending: defeat

  Only a player who brings no hero picks one:
    players: 2
    bring:
      brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2, owner: player1, gold: 20}
    start: game
    steps:
      - {do: player2 pick_hero osric, expect: [count(heroes) == 2, during(shopping)]}

  Three heroes meet three kobolds:
    players: 3
    start: game
    steps:
      - do: player1 pick_hero hedda
      - do: player2 pick_hero osric
      # Hedda, the best warrior, opens the gate. Then all six roll initiative.
      - do: player3 pick_hero pim
        dice: [4, 1, 1, 1, 1, 1, 1, 1, 1, 1]
        expect: [count(monsters) == 3, hedda_1.life == 4]

  Three heroes meet two orcs and the owlbear:
    given:
      brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2}
      mira: {is: hero, warrior: 1, wizard: 4, rogue: 2}
      finn: {is: hero, warrior: 2, wizard: 1, rogue: 4}
    start:
      phase: inner_shrine
      dice: [1, 1, 1, 1, 1, 1]
      expect: [orc_1.place == 2, orc_2.place == 2, owlbear_1.place == 3]
