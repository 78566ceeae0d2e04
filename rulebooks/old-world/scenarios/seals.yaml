rulebook: ..
players: 2
given:
  knight: {is: aldric, owner: player1, location: emberhold, speed: 4}
scenarios:
  A seal starts at the number of the region's locations:
    given:
      scout: {is: mira, owner: player2, location: highcrown}
    steps:
      - do: knight seal
        expect: [ashen_hills.seal == 3, not ashen_hills.sealed, knight.actions_left == 3]
      - do: scout seal
        expect: [crownlands.seal == 5, crownlands.sealer == player2]

  Further actions lower the counter, and 0 scores twice the locations:
    steps:
      - do: knight seal
      - do: knight seal
      - do: knight seal
        expect: [ashen_hills.seal == 1, player1.points == 0]
      - do: knight seal
        expect: [ashen_hills.sealed, player1.points == 6]

  The action that closes a seal takes the points from whoever began it:
    given:
      ashen_hills: {seal: 1, sealer: player2}
    steps:
      - do: knight seal
        expect: [player1.points == 6, player2.points == 0]

  Every counter drops as any turn starts, and scores for whoever began it:
    given:
      crownlands: {seal: 1, sealer: player2}
      frostmark: {seal: 4, sealer: player1}
    start:
      phase: turn
      actor: player1
      cards: [highcrown]
      expect:
        - crownlands.sealed and frostmark.seal == 3
        - player2.points == 10 and player1.points == 0
        - highcrown.cultists == 0

  Counters can be set to drop only in their own player's turn:
    settings: {seals_drop_every_turn: no}
    given:
      crownlands: {seal: 4, sealer: player2}
      frostmark: {seal: 4, sealer: player1}
    start:
      phase: turn
      actor: player1
      cards: [saltpans]
      expect: [crownlands.seal == 4, frostmark.seal == 3]

  A seal is made only in a capital:
    given:
      knight: {location: slag_pit}
    steps:
      - {do: knight seal, refused: capital}

  A champion anywhere in the region forbids sealing:
    given:
      brute: {is: champion, location: slag_pit}
    steps:
      - {do: knight seal, refused: no_champion}

  Cultists do not forbid sealing, and stay afterwards:
    given:
      emberhold: {cultists: 2}
      ashen_hills: {seal: 1, sealer: player1}
    steps:
      - do: knight seal
        expect: [ashen_hills.sealed, emberhold.cultists == 2]
      - do: knight remove_cultist
        expect: [player1.points == 7]

  A region is sealed only once:
    given:
      ashen_hills: {sealed: yes}
    steps:
      - {do: knight seal, refused: unsealed}

  A champion pauses the counter until it is slain:
    given:
      knight: {strength: 1}
      ashen_hills: {seal: 2, sealer: player1}
      brute: {is: champion, location: emberhold}
    start:
      phase: turn
      actor: player1
      cards: [elk_ford]
      expect: [ashen_hills.seal == 2]
    steps:
      - {do: knight seal, refused: no_champion}
      - {do: knight fight_world, dice: [4]}
      - do: knight seal
        expect: [ashen_hills.seal == 1]

  A card that names a sealed region places nothing and is not redrawn:
    given:
      ashen_hills: {sealed: yes}
    steps:
      - run: spread_cultists(1, 1)
        cards: [slag_pit]
        expect:
          - sum(place.cultists for place in locations) == 0
          - discards(table.location_deck) == [slag_pit]
      - run: place_champion(slag_pit)
        expect: [count(champions) == 0]

  Where the first action counts, three actions seal a region of three locations:
    settings: {first_seal_action_counts: yes}
    given:
      mason: {is: corvin, owner: player2, location: emberhold}
    steps:
      - {do: mason seal, expect: [ashen_hills.seal == 2]}
      - {do: mason seal, expect: [not ashen_hills.sealed]}
      - {do: mason seal, expect: [ashen_hills.sealed, player2.points == 6]}
