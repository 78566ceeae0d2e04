rulebook: ..
players: 2
scenarios:
  A whole game, won by the last seal:
    text: >-
      Player 1 scores a champion (10), a cultist (1) and three seals (6, 8 and 10), less 3 for
      slander: 32. Player 2 scores a champion (10), a cultist (1), an adventure (3) and two seals
      (8 each): 30.
    start:
      phase: game
      cards: [
        aldric, odo, ysolde, corvin, hedda, tamsin, grim,        # the first player's heroes
        mira, sable, bruna, fenn, anselm, oriel, ignatia,        # the second player's
        slag_pit, gull_rock,                                     # the champion and the cult of three
        elk_ford, witch_pool, barley_cross, old_barrows,         # two cults of two, two of one
        player1, kingsbridge, aldric, cinder_pass]               # the first turn begins
    steps:
      # Round 1
      - do: aldric move emberhold
      - do: aldric charge slag_pit
        dice: [1, 2, 3, 5]
        expect: [player1.points == 10]
      - do: aldric move emberhold
        cards: [lost_caravan, saltpans, bell_abbey, mira, wintergate]
      - do: mira seal
      - do: mira shortcut gull_rock
      - do: mira remove_cultist
      - do: mira move port_merrow
        cards: [secret_coven, rime_tower, whalebone_bay, gallows_hill, charcoal_camp]
        expect: [table.round == 2, frostmark.seal == 3]

      # Round 2
      - do: aldric seal
      - do: aldric move slag_pit
      - do: aldric move old_barrows
        cards: [dark_anointing, wreckers_cove, highcrown]
      - do: mira move wreckers_cove
      - do: mira fight_world
        dice: [4, 6, 2]
        expect: [player2.points == 11]
      - do: mira move port_merrow
      - do: mira seal
        cards: [holy_day, thornhall, port_merrow, emberhold]
        expect: [frostmark.sealed, ashen_hills.sealed, player1.points == 16, player2.points == 19]

      # Round 3: the two cards at the bottom of the location deck come up, and then it is refilled.
      - do: aldric move thornhall
      - do: aldric seal
      - do: aldric remove_cultist
        cards: [slander, cinder_pass]
        expect: [player1.points == 14]
      - do: mira move saltpans
      - do: mira explore lost_caravan
      - do: mira explore lost_caravan
      - do: mira shortcut kingsbridge
        cards: [torches, wintergate, slag_pit, witch_pool]
        expect: [saltcoast.sealed, player2.points == 30]

      # Round 4
      - do: aldric seal
      - do: aldric seal
        expect: [blackwood.sealed, player1.points == 22]
      - do: aldric move charcoal_camp
        cards: [fair_winds, elk_ford]
        answers: {sail_to: bell_abbey}
      - do: mira move highcrown
      - do: mira seal
      - do: mira seal
      - do: mira seal
        cards: [turncoats, barley_cross, thornhall, gull_rock]
        expect: [table.round == 5, crownlands.seal == 2]

      # Round 5: Aldric finishes the seal that Mira began.
      - do: aldric move highcrown
      - do: aldric seal
      - do: aldric seal
        ending: all_sealed
        winners: [player1]
        expect: [player1.points == 32, player2.points == 30]
