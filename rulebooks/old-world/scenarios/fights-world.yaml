rulebook: ..
players: 3
given:
  knight: {is: aldric, owner: player1, location: elk_ford, strength: 3, defence: 2, speed: 2}
scenarios:
  A 4 or a 5 hits and a 3 misses:
    given:
      elk_ford: {cultists: 3}
    steps:
      - do: knight fight_world
        dice: [3, 4, 5]
        expect: [elk_ford.cultists == 1, player1.points == 2, knight.actions_left == 1]

  A 6 hits and is rolled again, as often as it comes:
    given:
      knight: {strength: 1}
      elk_ford: {cultists: 4}
    steps:
      - do: knight fight_world
        dice: [6, 6, 4]
        expect: [elk_ford.cultists == 1, player1.points == 3]

  Spare hits score nothing:
    given:
      elk_ford: {cultists: 1}
    steps:
      - do: knight fight_world
        dice: [4, 4, 4]
        expect: [elk_ford.cultists == 0, player1.points == 1]

  There must be someone to fight:
    steps:
      - {do: knight fight_world, refused: foes}

  A champion with no cultist in its region falls to one hit, for 10 points:
    given:
      brute: {is: champion, location: elk_ford}
      kingsbridge: {cultists: 3}
    steps:
      - do: knight fight_world
        dice: [1, 1, 4]
        expect: [count(champions) == 0, player1.points == 10]

  A champion's defence counts the whole region, and its wounds do not last:
    given:
      brute: {is: champion, location: elk_ford}
      wintergate: {cultists: 2}
      rime_tower: {cultists: 1}
    steps:
      - do: knight fight_world
        dice: [1, 4, 4]
        says: 3/3
      - do: knight fight_world
        dice: [1, 4, 4]
        expect: [in_play(brute), brute.wounds == 0, player1.points == 0]

  A champion's figures stay fixed while its cultists fall:
    given:
      brute: {is: champion, location: elk_ford}
      elk_ford: {cultists: 3}
    steps:
      - do: knight fight_world
        dice: [4, 4, 4]
        answers:
          assign: [cultist, cultist, brute]
        expect: [in_play(brute), elk_ford.cultists == 1, player1.points == 2]
      - do: knight fight_world
        dice: [1, 4, 4]
        expect: [not in_play(brute), elk_ford.cultists == 0, player1.points == 13]

  Hits too few for the champion go to the cultists:
    given:
      brute: {is: champion, location: elk_ford}
      elk_ford: {cultists: 3}
    steps:
      - do: knight fight_world
        dice: [1, 4, 4]
        expect: [in_play(brute), elk_ford.cultists == 1]

  Each chosen hero spends an action and adds dice:
    given:
      scout: {is: mira, owner: player1, location: elk_ford, strength: 1, speed: 3}
      friar: {is: odo, owner: player1, location: elk_ford, speed: 3}
      elk_ford: {cultists: 4}
    steps:
      - do: knight fight_world [scout]
        dice: [4, 4, 4, 4]
        expect:
          - elk_ford.cultists == 0
          - knight.actions_left == 1 and scout.actions_left == 2 and friar.actions_left == 3

  A spent hero or one elsewhere cannot be chosen:
    given:
      scout: {is: mira, owner: player1, location: elk_ford, actions_left: 0}
      friar: {is: odo, owner: player1, location: wintergate}
      elk_ford: {cultists: 1}
    steps:
      - do: knight fight_world [scout]
        refused: companions
      - do: knight fight_world [friar]
        refused: companions

  Other players there may join for free, and the attacker scores:
    given:
      scout: {is: mira, owner: player2, location: elk_ford, strength: 1, speed: 3}
      friar: {is: odo, owner: player3, location: elk_ford}
      brute: {is: champion, location: elk_ford}
      wintergate: {cultists: 4}
    steps:
      - do: knight fight_world
        answers:
          join: [[scout], []]
        dice: [4, 4, 4, 4]
        expect:
          - not in_play(brute)
          - player1.points == 10 and player2.points == 0
          - scout.actions_left == 3

  The world can be set to strike back, at the same time:
    players: 2
    settings: {world_strikes_back: yes}
    given:
      elk_ford: {cultists: 2}
    steps:
      - do: knight fight_world
        dice: [4, 4, 1, 5, 5]
        expect:
          - elk_ford.cultists == 0 and player1.points == 2
          - table.graveyard == [aldric]

  Tougher cultists take more hits each:
    given:
      cultist: {defence: 2}
      elk_ford: {cultists: 3}
    steps:
      - do: knight fight_world
        dice: [4, 4, 4]
        expect: [elk_ford.cultists == 2, cultist.wounds == 0]
