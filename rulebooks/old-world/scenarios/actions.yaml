rulebook: ..
players: 2
given:
  knight: {is: aldric, owner: player1, location: highcrown, speed: 3}
scenarios:
  A move follows one road, in either direction:
    steps:
      - do: knight move kingsbridge
        expect: [knight.location == kingsbridge, knight.actions_left == 2]
      - do: knight move highcrown
        expect: [knight.location == highcrown]

  A move cannot skip a location:
    steps:
      - {do: knight move elk_ford, refused: destination}

  A hero with no action left cannot move:
    given:
      knight: {actions_left: 0}
    steps:
      - {do: knight move kingsbridge, refused: actions_left}

  Removing a cultist takes an action and scores a point:
    given:
      highcrown: {cultists: 2}
    steps:
      - do: knight remove_cultist
        expect: [highcrown.cultists == 1, player1.points == 1, knight.actions_left == 2]

  A cultist next door is out of reach:
    given:
      kingsbridge: {cultists: 2}
    steps:
      - {do: knight remove_cultist, refused: cultists}

  An adventure is laid out where a location card says:
    steps:
      - run: draw_event(player1)
        cards: [haunted_mill, saltpans]
        expect:
          - count(adventures) == 1 and first(adventures).location == saltpans
          - count(discards(table.event_deck)) == 0
          - discards(table.location_deck) == [saltpans]

  An adventure that names its location draws no card:
    given:
      haunted_mill: {location: barley_cross}
    steps:
      - run: draw_event(player1)
        cards: [haunted_mill]
        expect: [first(adventures).location == barley_cross, count(table.location_deck) == 20]

  Whoever takes the difficulty to 0 wins the card, whoever did the work before:
    given:
      scout: {is: mira, owner: player2, location: highcrown}
      mill: {is: haunted_mill, location: highcrown, difficulty: 3, points: 5}
    steps:
      - do: knight explore mill
      - do: knight explore mill
        expect: [mill.difficulty == 1, player1.points == 0, knight.actions_left == 1]
      - do: scout explore mill
        expect:
          - player2.points == 5 and player1.points == 0
          - player2.won_cards == [haunted_mill]
          - count(adventures) == 0

  An adventure elsewhere is out of reach:
    given:
      mill: {is: haunted_mill, location: kingsbridge}
      caravan: {is: lost_caravan, location: highcrown}
    steps:
      - {do: knight explore mill, refused: quest}

  A special action belongs to its own hero:
    given:
      highcrown: {cultists: 2}
      friar: {is: odo, owner: player1, location: highcrown}
    steps:
      - {do: knight preach, refused: not_offered}
