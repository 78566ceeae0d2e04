rulebook: ..
players: 2
scenarios:
  Whispers in the Dark:
    steps:
      - run: draw_event(player1)
        cards: [whispers, elk_ford, saltpans, slag_pit, thornhall]
        expect: [elk_ford.cultists == 1, thornhall.cultists == 1, count(discards(table.location_deck)) == 4]

  A Secret Coven:
    steps:
      - run: draw_event(player1)
        cards: [secret_coven, elk_ford]
        expect: [elk_ford.cultists == 3]

  Dark Pilgrims:
    steps:
      - run: draw_event(player1)
        cards: [dark_pilgrims, slag_pit]
        expect:
          - all(place.cultists == 1 for place in ashen_hills.places)
          - sum(place.cultists for place in locations) == 3

  Rot at Court:
    given:
      frostmark: {sealed: yes}
    steps:
      - run: draw_event(player1)
        cards: [rot_at_court]
        expect:
          - "[place for place in locations if place.cultists == 1] == [port_merrow, highcrown, thornhall, emberhold]"

  The Dancing Plague stops at a seal:
    given:
      elk_ford: {cultists: 2}
      crownlands: {sealed: yes}
      highcrown: {cultists: 3}
    steps:
      - run: draw_event(player1)
        cards: [dancing_plague]
        expect: [wintergate.cultists == 1, kingsbridge.cultists == 0, elk_ford.cultists == 2]

  Turncoats:
    given:
      knight: {is: aldric, owner: player1, location: elk_ford}
      scout: {is: mira, owner: player2, location: slag_pit}
    steps:
      - run: draw_event(player1)
        cards: [turncoats]
        expect: [elk_ford.cultists == 2, slag_pit.cultists == 0]

  Black Banners:
    given:
      brute: {is: champion, location: elk_ford}
    steps:
      - run: draw_event(player1)
        cards: [black_banners]
        expect: [elk_ford.cultists == 2]

  A Dark Anointing:
    steps:
      - run: draw_event(player1)
        cards: [dark_anointing, saltpans]
        expect: [count(champions_at(saltpans)) == 1]

  Blood Moon:
    given:
      elk_ford: {cultists: 1}
      saltpans: {cultists: 2}
    steps:
      - run: draw_event(player1)
        cards: [blood_moon]
        expect: [count(champions_at(saltpans)) == 1, saltpans.cultists == 0]

  The Pretender:
    given:
      elk_ford: {cultists: 3}
      slag_pit: {cultists: 2}
      cinder_pass: {cultists: 2}
    steps:
      - run: draw_event(player1)
        cards: [pretender]
        expect: [count(champions_at(emberhold)) == 1]

  Forced March:
    given:
      brute: {is: champion, location: elk_ford}
    steps:
      - run: draw_event(player1)
        cards: [forced_march]
        expect: [brute.location == wintergate, elk_ford.cultists == 0]

  Ambush:
    given:
      knight: {is: aldric, owner: player1, location: elk_ford, strength: 1, defence: 1}
      scout: {is: mira, owner: player2, location: slag_pit}
      elk_ford: {cultists: 1}
      slag_pit: {cultists: 1}
    steps:
      - run: draw_event(player1)
        cards: [ambush]
        dice: [4, 1]
        expect:
          - heroes == [scout]

  Cracked Runes:
    given:
      frostmark: {seal: 1, sealer: player2}
      saltcoast: {sealed: yes}
    steps:
      - run: draw_event(player1)
        cards: [cracked_runes]
        expect: [frostmark.seal == 4, saltcoast.sealed, crownlands.seal == 0]

  The Broken Vigil:
    given:
      frostmark: {seal: 1, sealer: player2}
      saltcoast: {seal: 2, sealer: player2}
      knight: {is: aldric, owner: player1, location: port_merrow}
    steps:
      - run: draw_event(player1)
        cards: [broken_vigil]
        expect: [frostmark.seal == 0, not frostmark.sealed, saltcoast.seal == 2]

  Lost Days:
    steps:
      - run: draw_event(player1)
        cards: [lost_days, blood_moon, slander, sellswords, pretender, ambush, torches]
        expect: [count(discards(table.event_deck)) == 7, count(champions) == 0]

  The Long Winter:
    given:
      frostmark: {sealed: yes}
    steps:
      - run: draw_event(player1)
        cards: [long_winter, blood_moon, slander]
        expect: [count(discards(table.event_deck)) == 3]

  Lost Days can use up the deck:
    given:
      table: {event_deck: [lost_days, holy_day]}
    steps:
      - run: draw_event(player1)
        cards: [lost_days]
        ending: out_of_time

  Slander takes points, but not below 0:
    given:
      player1: {points: 5}
    steps:
      - run: slander.effect(player1)
        expect: [player1.points == 2]
      - run: slander.effect(player1)
        expect: [player1.points == 0]

  Torches and Pitchforks:
    given:
      elk_ford: {cultists: 3}
    steps:
      - run: draw_event(player1)
        cards: [torches]
        expect: [elk_ford.cultists == 1, player1.points == 0]

  Fair Winds:
    given:
      knight: {is: aldric, owner: player1, location: elk_ford}
    steps:
      - run: draw_event(player1)
        cards: [fair_winds]
        answers: {sail_to: wintergate}
        expect: [knight.location == wintergate]

  A Holy Day:
    given:
      frostmark: {seal: 3, sealer: player2}
    steps:
      - run: draw_event(player1)
        cards: [holy_day]
        expect: [frostmark.seal == 2]
