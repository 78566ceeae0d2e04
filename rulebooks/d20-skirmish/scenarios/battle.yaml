rulebook: ..
scenarios:
  The raiders clear the barrow:
    start:
      phase: game
      dice: [15, 18, 3, 1]
      expect: [mage_1.initiative == 20, knight_1.initiative == 15]
    steps:
      - do: mage_1 fireball
        dice: [6, 6, 1, 1]
        expect: [ghoul_1.down, ogre_1.hit_points == 12]
      - do: knight_1 strike ogre_1
        dice: [20, 5, 4]
        ending: last_band_standing
        winners: [player1]
