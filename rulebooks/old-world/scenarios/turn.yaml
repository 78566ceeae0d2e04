rulebook: ..
players: 2
scenarios:
  A turn brings a cultist, then actions, then an event:
    given:
      knight: {is: aldric, owner: player1, location: highcrown, speed: 2}
      player1: {points: 5, hero_pile: [mira]}
    start:
      phase: turn
      actor: player1
      cards: [elk_ford]
      expect:
        - elk_ford.cultists == 1
        - discards(table.location_deck) == [elk_ford]
        - count(heroes) == 1 and count(player1.hero_pile) == 1
    steps:
      - do: knight move kingsbridge
        expect: [knight.actions_left == 1]
      - do: knight move elk_ford
        cards: [slander]
        says: Player 1 draws Slander
        expect:
          - discards(table.event_deck) == [slander]

  A player may stop with actions to spare:
    given:
      knight: {is: aldric, owner: player1, location: highcrown}
    start: {phase: turn, actor: player1, cards: [elk_ford]}
    steps:
      - do: done
        cards: [slander]
        expect: [knight.location == highcrown, slander in discards(table.event_deck)]

  A player with no hero recruits one, whose location card is put under the deck:
    given:
      table: {location_deck: [elk_ford, slag_pit, gull_rock]}
      player1: {hero_pile: [mira, odo]}
    start:
      phase: turn
      actor: player1
      cards: [elk_ford, odo, slag_pit]
      expect:
        - count(heroes) == 1 and first(heroes) is odo
        - first(heroes).location == slag_pit and first(heroes).owner == player1
        - cards(player1.hero_pile) == [mira]
        - discards(table.location_deck) == [elk_ford]
    steps:
      - run: let order = [draw(table.location_deck), draw(table.location_deck)]
        expect:
          - order == [gull_rock, slag_pit]

  A hero may arrive in a sealed region:
    given:
      ashen_hills: {sealed: yes}
      player1: {hero_pile: [mira]}
    start:
      phase: turn
      actor: player1
      cards: [elk_ford, slag_pit]
      expect: [first(heroes).location == slag_pit]

  The cultist and the event come even to a player who has run out of heroes:
    given:
      frostmark: {seal: 3, sealer: player2}
    start:
      phase: turn
      actor: player1
      cards: [elk_ford, slander]
      expect:
        - frostmark.seal == 2 and elk_ford.cultists == 1
        - count(heroes) == 0
        - discards(table.event_deck) == [slander]

  Only your own heroes act in your turn:
    given:
      knight: {is: aldric, owner: player1, location: highcrown}
      scout: {is: mira, owner: player2, location: highcrown}
    start: {phase: turn, actor: player1, cards: [elk_ford]}
    steps:
      - do: scout move kingsbridge
        refused: not_offered

  Two heroes spend their own actions in any order:
    given:
      knight: {is: aldric, owner: player1, location: highcrown, speed: 2, actions_left: 0}
      scout: {is: mira, owner: player1, location: highcrown, speed: 3}
    start: {phase: turn, actor: player1, cards: [elk_ford]}
    steps:
      - do: knight move kingsbridge
      - do: scout move bell_abbey
      - do: knight move elk_ford
        expect: [knight.actions_left == 0, scout.actions_left == 2]

  Play passes round the table from the first player, and then to the world:
    players: 3
    given:
      table: {first_player: player2}
      knight: {is: aldric, owner: player1, location: highcrown}
      scout: {is: mira, owner: player2, location: highcrown}
      friar: {is: odo, owner: player3, location: highcrown}
    start: {phase: round, cards: [elk_ford], says: It is Player 2's turn}
    steps:
      - {do: done, cards: [slander, gull_rock], says: It is Player 3's turn}
      - {do: done, cards: [holy_day, slag_pit], says: It is Player 1's turn}
      - do: done
        cards: [forced_march, witch_pool, saltpans, rime_tower]
        says: The world stirs
        expect:
          - sum(place.cultists for place in locations) == 6

  An empty location deck is refilled from its discards:
    given:
      table: {location_deck: [elk_ford, slag_pit]}
    steps:
      - run: spread_cultists(2, 1)
        cards: [elk_ford, slag_pit]
        expect: [count(table.location_deck) == 0]
      - run: spread_cultists(1, 1)
        cards: [slag_pit]
        expect:
          - slag_pit.cultists == 2
          - cards(table.location_deck) == [elk_ford]

  Cards drawn together are discarded together, so none comes up twice:
    given:
      table: {location_deck: [elk_ford, slag_pit]}
    steps:
      - run: spread_cultists(1, 1)
        cards: [elk_ford]
      - run: spread_cultists(2, 1)
        expect: [elk_ford.cultists == 2, slag_pit.cultists == 1]
