rulebook: ..
players: 4
given:
  knight: {is: aldric, owner: player1, location: elk_ford, strength: 2, defence: 2, speed: 2}
  scout: {is: mira, owner: player2, location: elk_ford, strength: 2, defence: 2, speed: 3}
scenarios:
  Hits equal to the defence send a hero to the graveyard, for no points:
    steps:
      - do: knight fight_player player2
        dice: [4, 5, 4, 1]
        expect:
          - table.graveyard == [mira] and not in_play(scout)
          - in_play(knight) and knight.wounds == 0 and knight.actions_left == 1
          - player1.points == 0

  Both sides roll at once, so both may fall:
    steps:
      - do: knight fight_player player2
        dice: [4, 5, 4, 5]
        expect: [count(heroes) == 0, count(table.graveyard) == 2]

  Wounds do not add up from fight to fight:
    steps:
      - {do: knight fight_player player2, dice: [4, 1, 1, 1]}
      - do: knight fight_player player2
        dice: [4, 1, 1, 1]
        expect: [in_play(scout), scout.actions_left == 3]

  Only another player with a hero in the location can be attacked:
    given:
      friar: {is: odo, owner: player3, location: wintergate}
    steps:
      - {do: knight fight_player player3, refused: rival}
      - {do: knight fight_player player1, refused: rival}

  Each chosen attacker spends an action:
    given:
      friar: {is: odo, owner: player1, location: elk_ford, strength: 1, speed: 3}
    steps:
      - do: knight fight_player player2 [friar]
        dice: [1, 4, 4, 1, 1]
        expect: [not in_play(scout), friar.actions_left == 2]

  A defender from next door fights from where it stands:
    given:
      friar: {is: odo, owner: player2, location: wintergate, strength: 1}
    steps:
      - do: knight fight_player player2
        answers:
          call_for_help: [friar]
        dice: [1, 1, 1, 4, 4]
        expect: [not in_play(knight), friar.location == wintergate]

  A defender from next door can die, if the attacker so assigns the hits:
    given:
      friar: {is: odo, owner: player2, location: wintergate, strength: 1, defence: 2}
    steps:
      - do: knight fight_player player2
        answers:
          call_for_help: [friar]
          assign: [friar, friar]
        dice: [4, 4, 1, 1, 1]
        expect: [not in_play(friar), in_play(scout)]

  A hero two roads away cannot be called:
    given:
      friar: {is: odo, owner: player2, location: highcrown}
    always: {call_for_help: options}
    steps:
      - do: knight fight_player player2
        dice: [1, 1, 1, 1]
        expect: [count(heroes) == 3]

  Other players in the location join either side:
    given:
      friar: {is: odo, owner: player3, location: elk_ford, strength: 1, defence: 1, speed: 3}
      archer: {is: ysolde, owner: player4, location: elk_ford, strength: 1, defence: 3}
    steps:
      - do: knight fight_player player2
        answers:
          take_side: [attackers, defenders]
          assign: [[archer, archer, archer], [friar]]
        dice: [4, 4, 4, 1, 1, 5]
        expect:
          - heroes == [knight, scout]

  A bystander who stays out neither rolls nor suffers:
    given:
      friar: {is: odo, owner: player3, location: elk_ford, defence: 1}
    steps:
      - do: knight fight_player player2
        answers: {take_side: neither}
        dice: [4, 4, 4, 4]
        expect:
          - heroes == [friar]

  A player who takes a side chooses which heroes go in:
    given:
      friar: {is: odo, owner: player3, location: elk_ford, strength: 1, speed: 3}
      archer: {is: ysolde, owner: player3, location: elk_ford, strength: 3}
    steps:
      - do: knight fight_player player2
        answers:
          take_side: attackers
          send_in: [friar]
        dice: [1, 4, 4, 1, 1]
        expect: [not in_play(scout), friar.actions_left == 3]
