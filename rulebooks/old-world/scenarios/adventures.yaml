rulebook: ..
players: 2
given:
  knight: {is: aldric, owner: player1, location: elk_ford, strength: 2, defence: 2, speed: 2}
scenarios:
  The Lost Caravan:
    given:
      card: {is: lost_caravan, location: elk_ford}
    steps:
      - do: knight explore card
      - do: knight explore card
        expect: [player1.points == 3]

  The Haunted Mill:
    given:
      card: {is: haunted_mill, location: elk_ford, difficulty: 1}
    steps:
      - do: knight explore card
        expect: [player1.points == 5]

  The Sleeping Wyrm:
    given:
      card: {is: sleeping_wyrm, location: elk_ford}
    steps:
      - run: work_on(knight, card, 9)
        expect: [player1.points == 0]
      - do: knight explore card
        expect: [player1.points == 20]

  Sellswords bring a further hero, who may act at once:
    given:
      card: {is: sellswords, location: elk_ford, difficulty: 1}
      player1: {hero_pile: [mira, odo]}
    start: {phase: turn, actor: player1, cards: [slag_pit]}
    steps:
      - do: knight explore card
        cards: [mira]
        expect: [count(heroes_of(player1)) == 2, count(player1.hero_pile) == 1]
      - do: mira_1 move wintergate
        expect: [last(heroes).location == wintergate]

  The Iron Cage:
    given:
      card: {is: iron_cage, location: elk_ford, difficulty: 1}
      player1: {hero_pile: [odo]}
    steps:
      - do: knight explore card
        expect: [last(heroes) is odo, last(heroes).location == elk_ford, player1.points == 2]

  The Grand Tourney gives only points to a player with no hero card:
    given:
      card: {is: grand_tourney, location: elk_ford, difficulty: 1}
    steps:
      - do: knight explore card
        expect: [count(heroes) == 1, player1.points == 5]

  The King's Tomb:
    given:
      card: {is: kings_tomb, location: elk_ford, difficulty: 1}
      elk_ford: {cultists: 4}
    steps:
      - do: knight explore card
      - do: knight fight_world
        dice: [4, 4, 4, 4]
        expect: [elk_ford.cultists == 0]

  The Cold Forge:
    given:
      card: {is: cold_forge, location: elk_ford, difficulty: 1}
      elk_ford: {cultists: 3}
    steps:
      - do: knight explore card
      - run: world_attacks(elk_ford)
        dice: [4, 4, 4, 1, 1]
        expect: [in_play(knight), hits_to_kill(knight) == 4]

  Wild Horses:
    given:
      card: {is: wild_horses, location: elk_ford, difficulty: 1}
    steps:
      - do: knight explore card
        expect: [knight.speed == 3, knight.actions_left == 1]

  The Saint's Bell:
    given:
      card: {is: saints_bell, location: elk_ford, difficulty: 1}
      wintergate: {cultists: 2}
      rime_tower: {cultists: 1}
      kingsbridge: {cultists: 1}
    steps:
      - do: knight explore card
        expect: [frostmark.cultists == 1, kingsbridge.cultists == 1, player1.points == 4]

  The Drowned Library:
    given:
      card: {is: drowned_library, location: elk_ford, difficulty: 1}
      ashen_hills: {seal: 2, sealer: player2}
      crownlands: {seal: 5, sealer: player2}
    steps:
      - do: knight explore card
        expect: [ashen_hills.sealed, crownlands.seal == 3, player1.points == 9]

  The Healing Spring raises the last hero to fall:
    given:
      card: {is: healing_spring, location: elk_ford, difficulty: 1}
      table: {graveyard: [mira, odo]}
    steps:
      - do: knight explore card
        expect:
          - last(heroes) is odo and last(heroes).owner == player1
          - table.graveyard == [mira]

  The Healing Spring with nobody to raise:
    given:
      card: {is: healing_spring, location: elk_ford, difficulty: 1}
    steps:
      - do: knight explore card
        expect: [count(heroes) == 1, player1.points == 2]

  The Black Altar calls a cultist in time to raise a champion:
    given:
      card: {is: black_altar, location: slag_pit}
      slag_pit: {cultists: 3}
    start:
      phase: world_turn
      cards: [saltpans, gull_rock]
      expect: [count(champions) == 1]

  The Weeping Rift draws two more cards:
    given:
      card: {is: weeping_rift, location: slag_pit}
    start:
      phase: world_turn
      cards: [saltpans, gull_rock, witch_pool, highcrown]
      expect:
        - sum(place.cultists for place in locations) == 4

  The Doom Clock can use up the event deck:
    given:
      table: {event_deck: [holy_day, slander, torches]}
      card: {is: doom_clock, location: slag_pit}
    start:
      phase: world_turn
      cards: [holy_day, slander, torches]
      ending: out_of_time
