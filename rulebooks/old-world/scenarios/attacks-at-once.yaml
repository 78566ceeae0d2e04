# Wintergate comes before Elk Ford on the map. Either way round, two cultists make the champion 2/2.
rulebook: ..
scenarios:
  A cultist who falls earlier on the map does not weaken the champion:
    given:
      brute: {is: champion, location: elk_ford}
      wintergate: {cultists: 2}
      thief: {is: tamsin, owner: player1, location: wintergate}
      seer: {is: oriel, owner: player2, location: elk_ford}
    steps:
      - run: chaos_attacks()
        dice: [1, 1, 4, 1, 1, 4]
        says: 2/2
        expect: [wintergate.cultists == 1, in_play(brute), champion_might(frostmark) == 1, brute.might == 1]
  Nor does one who falls later:
    given:
      brute: {is: champion, location: wintergate}
      elk_ford: {cultists: 2}
      thief: {is: tamsin, owner: player1, location: elk_ford}
      seer: {is: oriel, owner: player2, location: wintergate}
    steps:
      - {run: chaos_attacks(), dice: [1, 1, 4, 1, 1, 4], says: 2/2, expect: [elk_ford.cultists == 1, in_play(brute)]}
  The fights of an ambush are fought at once too:
    given:
      brute: {is: champion, location: elk_ford}
      wintergate: {cultists: 2}
      thief: {is: tamsin, owner: player1, location: wintergate}
      seer: {is: oriel, owner: player1, location: elk_ford}
    steps:
      - run: ambush.effect(player1)
        dice: [1, 1, 4, 1, 1, 4]
        says: 2/2
        expect: [in_play(brute), champion_might(frostmark) == 1]
