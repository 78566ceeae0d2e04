rulebook: ..
scenarios:
  Set-up places a champion, a cult of three, and two cults for each player:
    players: 2
    given:
      table: {hero_deck: [aldric, mira, odo, ysolde]}
    start:
      phase: setup
      cards: [aldric, mira, odo, ysolde, slag_pit, elk_ford, gull_rock, saltpans, thornhall, highcrown, player2]
      expect:
        - "[c.location for c in champions] == [slag_pit]"
        - slag_pit.cultists == 0 and elk_ford.cultists == 3
        - gull_rock.cultists == 2 and saltpans.cultists == 2
        - thornhall.cultists == 1 and highcrown.cultists == 1
        - sum(place.cultists for place in locations) == 9
        - count(discards(table.location_deck)) == 6 and count(table.location_deck) == 14
        - table.first_player == player2
        - count(heroes) == 0

  Hero cards are dealt evenly and the rest leave the game:
    players: 3
    given:
      table: {hero_deck: [aldric, mira, odo, ysolde, corvin, hedda, grim]}
    steps:
      - run: deal_heroes()
        cards: [grim, mira, odo, ysolde, corvin, hedda]
        expect:
          - all(count(p.hero_pile) == 2 for p in players)
          - grim in cards(player1.hero_pile) and hedda in cards(player3.hero_pile)
          - cards(table.hero_deck) == [aldric]

  Five players begin with eighteen cultists:
    players: 5
    given:
      table: {hero_deck: [aldric]}
    start:
      phase: setup
      cards: [wintergate, whalebone_bay, rime_tower, elk_ford, port_merrow, gull_rock, saltpans,
              wreckers_cove, highcrown, kingsbridge, barley_cross, bell_abbey, player5]
      expect:
        - count(champions) == 1
        - sum(place.cultists for place in locations) == 18
