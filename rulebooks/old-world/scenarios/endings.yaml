rulebook: ..
players: 2
scenarios:
  The fifth seal ends the game on the spot, and the most points win:
    given: &one_region_left
      frostmark: {sealed: yes}
      saltcoast: {sealed: yes}
      crownlands: {sealed: yes}
      blackwood: {sealed: yes}
      ashen_hills: {seal: 1, sealer: player2}
      knight: {is: aldric, owner: player1, location: emberhold}
      player1: {points: 20}
      player2: {points: 25}
    steps:
      - do: knight seal
        ending: all_sealed
        winners: [player1]
        expect: [player1.points == 26]

  A seal that runs down wins before the rest of the turn:
    given: *one_region_left
    start:
      phase: turn
      actor: player1
      ending: all_sealed
      winners: [player2]
      expect: [player2.points == 31, count(discards(table.location_deck)) == 0]

  Players level on points share the win:
    given:
      <<: *one_region_left
      player1: {points: 19}
    steps:
      - do: knight seal
        ending: all_sealed
        winners: [player1, player2]

  The last event can still seal the last region:
    given:
      <<: *one_region_left
      table: {event_deck: [holy_day]}
    steps:
      - run: draw_event(player1)
        ending: all_sealed

  The world wins once the last event has taken effect, and points count for nothing:
    given:
      table: {event_deck: [secret_coven]}
      player1: {points: 40}
    steps:
      - run: draw_event(player1)
        cards: [elk_ford]
        ending: out_of_time
        winners: []
        expect: [elk_ford.cultists > 0]

  The world wins with a champion in every region:
    given:
      north: {is: champion, location: wintergate}
      west: {is: champion, location: port_merrow}
      middle: {is: champion, location: highcrown}
      east: {is: champion, location: thornhall}
      slag_pit: {cultists: 4}
    start: {phase: world_turn, ending: overrun, winners: []}

  Champions are counted after they have marched:
    text: The champion of the Crownlands leaves Barley Cross for the Saltcoast.
    given:
      north: {is: champion, location: wintergate}
      west: {is: champion, location: port_merrow}
      middle: {is: champion, location: barley_cross}
      east: {is: champion, location: thornhall}
      south: {is: champion, location: emberhold}
    start:
      phase: world_turn
      cards: [elk_ford, slag_pit]
      expect: [not crownlands.has_champion]

  One sealed region rules out a champion in every region:
    given: &four_champions
      ashen_hills: {sealed: yes}
      north: {is: champion, location: wintergate}
      west: {is: champion, location: port_merrow}
      middle: {is: champion, location: highcrown}
      east: {is: champion, location: thornhall}
    start:
      phase: world_turn
      cards: [elk_ford, saltpans]
      expect: [saltpans.cultists == 1]

  The world can be set to need only the unsealed regions:
    settings: {overrun_ignores_sealed: yes}
    given: *four_champions
    start: {phase: world_turn, ending: overrun}

  The world wins when two champions meet:
    given:
      one: {is: champion, location: elk_ford}
      other: {is: champion, location: wintergate}
    start: {phase: world_turn, ending: champions_meet, winners: []}

  A champion left in a capital raises a second one there:
    given:
      brute: {is: champion, location: wintergate}
      wintergate: {cultists: 4}
    start: {phase: world_turn, ending: champions_meet}

  Two champions together in a player's turn do not yet end the game:
    given:
      one: {is: champion, location: wintergate}
      other: {is: champion, location: wintergate}
      knight: {is: aldric, owner: player1, location: wintergate, strength: 1, speed: 2}
    start: {phase: turn, actor: player1, cards: [slag_pit]}
    steps:
      - do: knight fight_world
        dice: [4]
        expect: [count(champions) == 1]
