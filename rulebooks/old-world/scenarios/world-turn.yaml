rulebook: ..
players: 2
scenarios:
  The world draws a location card for each player:
    players: 3
    start:
      phase: world_turn
      cards: [elk_ford, saltpans, slag_pit]
      expect:
        - elk_ford.cultists == 1 and saltpans.cultists == 1 and slag_pit.cultists == 1
        - count(discards(table.location_deck)) == 3

  Cultists attack throughout a champion's region, and nowhere else:
    given:
      brute: {is: champion, location: wintergate}
      elk_ford: {cultists: 2}
      kingsbridge: {cultists: 3}
      knight: {is: aldric, owner: player1, location: elk_ford, strength: 1, defence: 2}
      scout: {is: mira, owner: player2, location: kingsbridge}
    start:
      phase: world_turn
      dice: [4, 5, 4]
      cards: [saltpans, slag_pit]
      says: Player 2 assigns the hits of Chaos
      expect:
        - heroes == [scout] and table.graveyard == [aldric]
        - elk_ford.cultists == 1 and player1.points == 1

  A champion joins the attack in its own location:
    text: One cultist rolls one die, and the champion three, for the three cultists of Frostmark.
    given:
      brute: {is: champion, location: wintergate}
      wintergate: {cultists: 1}
      elk_ford: {cultists: 2}
      knight: {is: aldric, owner: player1, location: wintergate, strength: 1, defence: 4}
    steps:
      - run: chaos_attacks()
        dice: [4, 4, 4, 4, 1]
        expect: [not in_play(knight)]

  A champion with no cultists attacks alone:
    given:
      brute: {is: champion, location: wintergate}
      knight: {is: aldric, owner: player1, location: wintergate, strength: 1}
    steps:
      - run: chaos_attacks()
        dice: [1, 4]
        expect: [in_play(knight), not in_play(brute), player1.points == 10]

  A hero with no enemy in the location is left in peace:
    given:
      brute: {is: champion, location: wintergate}
      knight: {is: aldric, owner: player1, location: elk_ford}
    steps:
      - run: chaos_attacks()
        expect: [in_play(knight)]

  Slaying the champion does not call off the attacks elsewhere in its region:
    given:
      brute: {is: champion, location: wintergate}
      elk_ford: {cultists: 1}
      knight: {is: aldric, owner: player1, location: wintergate, strength: 1}
      scout: {is: mira, owner: player2, location: elk_ford, strength: 1, defence: 1}
    steps:
      - run: chaos_attacks()
        dice: [1, 4, 4, 1]
        expect: [not in_play(brute), not in_play(scout)]

  Each attacked player assigns their own hits, and the killing hit scores:
    given:
      brute: {is: champion, location: wintergate}
      elk_ford: {cultists: 3}
      knight: {is: aldric, owner: player1, location: wintergate, strength: 2}
      scout: {is: mira, owner: player2, location: wintergate, strength: 1}
    steps:
      - run: chaos_attacks()
        dice: [1, 1, 1, 4, 4, 5]
        expect: [not in_play(brute), player1.points == 0, player2.points == 10]

  A player outside the fight assigns the world's hits, and may spread them harmlessly:
    players: 3
    given:
      brute: {is: champion, location: wintergate}
      elk_ford: {cultists: 2}
      knight: {is: aldric, owner: player1, location: elk_ford, strength: 1, defence: 2}
      scout: {is: mira, owner: player2, location: elk_ford, strength: 1, defence: 2}
    steps:
      - run: chaos_attacks()
        dice: [4, 4, 1, 1]
        answers:
          assign: [knight, scout]
        says: Player 3 assigns the hits of Chaos
        expect: [count(heroes) == 2]

  With everyone in the fight, a random player assigns the world's hits:
    given:
      brute: {is: champion, location: wintergate}
      elk_ford: {cultists: 2}
      knight: {is: aldric, owner: player1, location: elk_ford, strength: 1, defence: 2}
      scout: {is: mira, owner: player2, location: elk_ford, strength: 1, defence: 2}
    steps:
      - run: chaos_attacks()
        dice: [4, 4, 1, 1]
        cards: [player2]
        answers:
          assign: [knight, knight]
        says: Player 2 assigns the hits of Chaos
        expect:
          - heroes == [scout]

  More than three cultists all give way to one champion, and three do not:
    given:
      elk_ford: {cultists: 9}
      saltpans: {cultists: 3}
    steps:
      - run: champions_rise()
        expect:
          - "[c.location for c in champions] == [elk_ford]"
          - elk_ford.cultists == 0 and saltpans.cultists == 3

  A new champion gathers a cultist and marches in the same turn:
    given:
      elk_ford: {cultists: 4}
    start:
      phase: world_turn
      cards: [saltpans, slag_pit]
      expect:
        - elk_ford.cultists == 1
        - "[c.location for c in champions] == [wintergate]"

  A fourth cultist from a later step waits for the next world turn:
    given:
      elk_ford: {cultists: 3}
    start:
      phase: world_turn
      cards: [elk_ford, slag_pit]
      expect: [elk_ford.cultists == 4, count(champions) == 0]

  The attack comes first, so a hero may cut a cult down before it rises:
    given:
      brute: {is: champion, location: wintergate}
      elk_ford: {cultists: 4}
      knight: {is: aldric, owner: player1, location: elk_ford, strength: 1}
    start:
      phase: world_turn
      dice: [1, 1, 1, 1, 4]
      cards: [saltpans, slag_pit]
      expect: [elk_ford.cultists == 3, count(champions) == 1]

  Cultists in a sealed region never raise a champion:
    given:
      frostmark: {sealed: yes}
      elk_ford: {cultists: 5}
    steps:
      - run: champions_rise()
        expect: [elk_ford.cultists == 5, count(champions) == 0]

  A champion in a capital stays and gathers:
    given:
      brute: {is: champion, location: thornhall}
    start:
      phase: world_turn
      cards: [saltpans, slag_pit]
      expect: [brute.location == thornhall, thornhall.cultists == 1]

  Between equally near capitals a champion takes the first on the map:
    text: Port Merrow and Highcrown are both two roads from Barley Cross.
    given:
      brute: {is: champion, location: barley_cross}
    steps:
      - run: champions_march()
        expect: [brute.location == saltpans]

  A champion ignores a sealed capital:
    given:
      saltcoast: {sealed: yes}
      brute: {is: champion, location: barley_cross}
    steps:
      - run: champions_march()
        expect: [brute.location == kingsbridge]

  A champion that seals have shut in stays where it is:
    text: No location of our map is cut off from its own capital, so the scenario cuts a road.
    given:
      crownlands: {sealed: yes}
      brute: {is: champion, location: elk_ford}
    steps:
      - run:
          - unlink(elk_ford, wintergate)
          - champions_march()
        expect: [brute.location == elk_ford]

  A champion goes round a sealed region:
    text: >-
      With these roads changed, Wintergate is two roads from Elk Ford through the sealed Crownlands.
      The champion must make for Thornhall, three roads away by the Slag Pit.
    given:
      crownlands: {sealed: yes}
      brute: {is: champion, location: elk_ford}
    steps:
      - run:
          - unlink(elk_ford, wintergate)
          - link(kingsbridge, wintergate)
          - link(elk_ford, slag_pit)
          - unlink(slag_pit, emberhold)
          - champions_march()
        expect: [brute.location == slag_pit]
