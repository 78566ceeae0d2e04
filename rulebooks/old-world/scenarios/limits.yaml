# The edges of each rule: the last action, the last cultist, the last capital.
rulebook: ..
players: 3
given:
  knight: {is: aldric, owner: player1, location: elk_ford, strength: 2, defence: 2, speed: 2}
scenarios:
  A companion may spend their last action on a fight:
    given:
      friar: {is: odo, owner: player1, location: elk_ford, strength: 1, speed: 1}
      elk_ford: {cultists: 3}
    steps:
      - expect: ["enemies_at(elk_ford) == [cultist]"]
      - do: knight fight_world [friar]
        dice: [4, 4, 4]
        expect: [elk_ford.cultists == 0, friar.actions_left == 0]

  Hits that are just enough go to the champion before the cultists:
    given:
      foe: {is: champion, location: elk_ford}
      elk_ford: {cultists: 2}
    steps:
      - do: knight fight_world
        dice: [4, 4]
        expect: [count(champions) == 0, elk_ford.cultists == 2, player1.points == 10]

  When Chaos attacks, hits are lost if another player has left no enemy:
    given:
      scout: {is: mira, owner: player2, location: elk_ford, strength: 1}
      elk_ford: {cultists: 1}
    steps:
      - run: world_attacks(elk_ford)
        dice: [1, 4, 1, 4]
        expect: [elk_ford.cultists == 0, player1.points == 1, player2.points == 0]

  Whoever takes a side must send in a hero:
    given:
      scout: {is: mira, owner: player2, location: elk_ford}
      friar: {is: odo, owner: player3, location: elk_ford}
      mason: {is: corvin, owner: player3, location: elk_ford}
    steps:
      - do: knight fight_player player2
        answers: {take_side: attackers, send_in: [[]]}
        refused: send_in

  A champion marches on the last capital that is open:
    given:
      foe: {is: champion, location: elk_ford}
      saltcoast: {sealed: yes}
      crownlands: {sealed: yes}
      blackwood: {sealed: yes}
      ashen_hills: {sealed: yes}
    steps:
      - {run: champions_march(), expect: [foe.location == wintergate]}

  A seal's counter stops at 0:
    given:
      mason: {is: corvin, owner: player1, location: elk_ford}
      frostmark: {seal: 1, sealer: player2}
    steps:
      - {do: mason carve_rune, expect: [frostmark.seal == 0, frostmark.sealed, player1.points == 8]}

  An adventure's difficulty stops at 0:
    given:
      thief: {is: tamsin, owner: player1, location: elk_ford}
      card: {is: lost_caravan, location: elk_ford, difficulty: 1}
    steps:
      - {do: thief pick_lock card, expect: [card.difficulty == 0, player1.points == 3]}

  A long shot needs a cultist, and one is enough:
    given:
      archer: {is: ysolde, owner: player1, location: elk_ford}
      wintergate: {cultists: 1}
    steps:
      - {do: archer long_shot wintergate, expect: [wintergate.cultists == 0]}
      - {do: archer long_shot wintergate, refused: target}

  So does denouncing:
    given:
      inquisitor: {is: anselm, owner: player1, location: elk_ford}
      rime_tower: {cultists: 1}
    steps:
      - {do: inquisitor denounce wintergate, refused: target}
      - {do: inquisitor denounce rime_tower, expect: [rime_tower.cultists == 0, player1.points == 1]}

  And so does a firestorm:
    given:
      mage: {is: ignatia, owner: player1, location: elk_ford}
      wintergate: {cultists: 1}
    steps:
      - {do: mage firestorm kingsbridge, refused: target}
      - {do: mage firestorm wintergate, dice: [4, 1, 1, 1], expect: [wintergate.cultists == 0]}

  The villagers drive out a lone cultist, and no more:
    given:
      elk_ford: {cultists: 1}
    steps:
      - {run: draw_event(player1), cards: [torches], expect: [elk_ford.cultists == 0]}
