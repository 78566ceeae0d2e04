rulebook: ..
players: 2
scenarios:
  Aldric charges next door and fights, for one action:
    given:
      knight: {is: aldric, owner: player1, location: elk_ford}
      wintergate: {cultists: 3}
    steps:
      - {do: knight charge kingsbridge, refused: destination}
      - do: knight charge wintergate
        dice: [1, 1, 4, 4]
        expect:
          - knight.location == wintergate and wintergate.cultists == 1
          - knight.actions_left == knight.speed - 1

  Mira goes two roads at once, once a turn:
    given:
      scout: {is: mira, owner: player1, location: wintergate}
    start: {phase: turn, actor: player1, cards: [slag_pit]}
    steps:
      - {do: scout shortcut highcrown, refused: destination}
      - do: scout shortcut kingsbridge
        expect: [scout.location == kingsbridge]
      - {do: scout shortcut wintergate, refused: limit}

  Odo removes two cultists at a time:
    given:
      friar: {is: odo, owner: player1, location: elk_ford, speed: 3}
      elk_ford: {cultists: 3}
    steps:
      - do: friar preach
        expect: [elk_ford.cultists == 1, player1.points == 2]
      - do: friar preach
        expect: [elk_ford.cultists == 0, player1.points == 3]
      - {do: friar preach, refused: listeners}

  Ysolde shoots a cultist next door:
    given:
      archer: {is: ysolde, owner: player1, location: elk_ford}
      kingsbridge: {cultists: 2}
    steps:
      - do: archer long_shot kingsbridge
        expect: [kingsbridge.cultists == 1, player1.points == 1, archer.location == elk_ford]

  Corvin works on a seal from outside the capital:
    given:
      mason: {is: corvin, owner: player1, location: elk_ford, speed: 3}
      frostmark: {seal: 3, sealer: player2}
    steps:
      - do: mason carve_rune
        expect: [frostmark.seal == 1]
      - do: mason carve_rune
        expect: [frostmark.sealed, player1.points == 8]
      - {do: mason carve_rune, refused: running_seal}

  Hedda rallies another player's hero:
    given:
      captain: {is: hedda, owner: player1, location: elk_ford}
      knight: {is: aldric, owner: player2, location: wintergate}
    steps:
      - do: captain rally knight
        expect: [knight.location == elk_ford, knight.actions_left == knight.speed]

  Tamsin works twice as fast on an adventure:
    given:
      thief: {is: tamsin, owner: player1, location: elk_ford}
      mill: {is: haunted_mill, location: elk_ford, difficulty: 3}
    steps:
      - do: thief pick_lock mill
        expect: [mill.difficulty == 1]
      - do: thief pick_lock mill
        expect:
          - player1.won_cards == [haunted_mill]

  Grim's frenzy adds three dice until the round ends:
    given:
      slayer: {is: grim, owner: player1, location: elk_ford, strength: 1, speed: 3}
      elk_ford: {cultists: 3}
    start: {phase: round, cards: [slag_pit]}
    steps:
      - do: slayer frenzy
      - do: slayer fight_world
        dice: [1, 4, 4, 4]
        expect: [elk_ford.cultists == 0]
      - do: done
        cards: [slander, gull_rock, holy_day, saltpans, witch_pool]
        expect: [fight_dice(slayer) == 1]

  Sable flies from anywhere to a capital:
    given:
      witch: {is: sable, owner: player1, location: elk_ford}
    steps:
      - {do: witch crow_flight slag_pit, refused: destination}
      - do: witch crow_flight emberhold
        expect: [witch.location == emberhold]

  Bruna shields everyone in her location:
    given:
      guard: {is: bruna, owner: player1, location: elk_ford, strength: 1, defence: 4}
      scout: {is: mira, owner: player2, location: elk_ford, strength: 1, defence: 1}
      elk_ford: {cultists: 2}
    steps:
      - do: guard shield_wall
        expect: [hits_to_kill(guard) == 6, hits_to_kill(scout) == 3]
      - run: world_attacks(elk_ford)
        dice: [4, 4, 1, 1]
        cards: [player1]
        answers:
          assign: [scout, scout]
        expect: [in_play(scout)]

  Fenn lures a champion out of its region:
    given:
      piper: {is: fenn, owner: player1, location: kingsbridge}
      brute: {is: champion, location: elk_ford}
    steps:
      - do: piper taunt brute
        expect: [brute.location == kingsbridge, not frostmark.has_champion]

  Fenn cannot lure a champion across a seal:
    given:
      crownlands: {sealed: yes}
      piper: {is: fenn, owner: player1, location: kingsbridge}
      brute: {is: champion, location: elk_ford}
    steps:
      - {do: piper taunt brute, refused: unsealed}

  Anselm denounces cultists anywhere in his region:
    given:
      inquisitor: {is: anselm, owner: player1, location: elk_ford}
      rime_tower: {cultists: 3}
      kingsbridge: {cultists: 3}
    steps:
      - {do: inquisitor denounce kingsbridge, refused: target}
      - do: inquisitor denounce rime_tower
        expect: [rime_tower.cultists == 1, player1.points == 2]

  Oriel averts what she foresees:
    given: &seer
      table: {location_deck: [elk_ford, slag_pit]}
      seer: {is: oriel, owner: player1, location: highcrown}
    steps:
      - {do: seer foresee, cards: [elk_ford], answers: {avert: yes}}
      - run: spread_cultists(1, 1)
        expect: [slag_pit.cultists == 1]

  Oriel lets what she foresees come true:
    given: *seer
    steps:
      - {do: seer foresee, cards: [elk_ford], answers: {avert: no}}
      - run: spread_cultists(1, 1)
        expect: [elk_ford.cultists == 1]

  Ignatia burns a champion from next door:
    given:
      mage: {is: ignatia, owner: player1, location: kingsbridge}
      brute: {is: champion, location: elk_ford}
      elk_ford: {cultists: 2}
    steps:
      - do: mage firestorm elk_ford
        dice: [1, 4, 4, 5]
        expect: [not in_play(brute), elk_ford.cultists == 1, player1.points == 11]

  Lucan scores for being where a champion is:
    given:
      scribe: {is: lucan, owner: player1, location: kingsbridge}
      brute: {is: champion, location: wintergate}
    steps:
      - {do: scribe chronicle, refused: dark_days}
      - do: scribe move elk_ford
      - do: scribe chronicle
        expect: [player1.points == 2]
