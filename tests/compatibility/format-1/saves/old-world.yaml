# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: cb6e2ef10fb18eb4, seed: 4, dice: ask}
rulebook: old-world
scenarios:
  The Old World:
    players: 3
    start:
      phase: game
      cards: [bruna, ysolde, hedda, fenn, odo, corvin, grim, sable, tamsin, ignatia, oriel, anselm,
        lucan, aldric, mira, thornhall, gallows_hill, highcrown, old_barrows, cinder_pass, saltpans,
        gull_rock, emberhold, player3, charcoal_camp, aldric, kingsbridge]
      expect:
        - gallows_hill.cultists == 3
        - highcrown.cultists == 2
        - old_barrows.cultists == 2
        - cinder_pass.cultists == 2
        - saltpans.cultists == 1
        - gull_rock.cultists == 1
        - emberhold.cultists == 1
        - table.first_player == player3
        - table.round == 1
        - charcoal_camp.cultists == 1
    steps:
      - do: aldric_1 charge highcrown
        dice: [6, 5, 1, 2, 3]
        expect:
          - aldric_1.actions_left == 2
          - aldric_1.location == highcrown
          - highcrown.cultists == 0
          - player3.points == 2
      - do: aldric_1 seal
        expect: [aldric_1.actions_left == 1, crownlands.seal == 5, crownlands.sealer == player3]
      - do: aldric_1 charge gallows_hill
        dice: [1, 1, 4, 4]
        cards: [saints_bell, wreckers_cove, elk_ford, ysolde, barley_cross]
        expect:
          - aldric_1.actions_left == 3
          - aldric_1.location == gallows_hill
          - gallows_hill.cultists == 1
          - player3.points == 4
          - crownlands.seal == 4
          - elk_ford.cultists == 1
      - do: ysolde_1 move saltpans
        expect: [ysolde_1.actions_left == 3, ysolde_1.location == saltpans]
      - do: ysolde_1 move port_merrow
        expect: [ysolde_1.actions_left == 2, ysolde_1.location == port_merrow]
      - do: ysolde_1 seal
        expect: [ysolde_1.actions_left == 1, saltcoast.seal == 4, saltcoast.sealer == player1]
      - do: ysolde_1 move wreckers_cove
        cards: [iron_cage, wintergate, port_merrow, grim, witch_pool]
        expect:
          - ysolde_1.actions_left == 4
          - ysolde_1.location == wreckers_cove
          - saltcoast.seal == 3
          - crownlands.seal == 3
          - port_merrow.cultists == 1
      - do: grim_1 move thornhall
        expect: [grim_1.actions_left == 2, grim_1.location == thornhall]
      - do: grim_1 fight_world []
        dice: [3, 5, 5, 2, 5]
        expect: [grim_1.actions_left == 1, player2.points == 10]
      - do: grim_1 seal
        cards: [broken_vigil, rime_tower, slag_pit, bell_abbey, whalebone_bay]
        expect:
          - grim_1.actions_left == 3
          - blackwood.seal == 3
          - blackwood.sealer == player2
          - saltcoast.seal == 0
          - saltcoast.sealer is nothing
          - crownlands.seal == 0
          - crownlands.sealer is nothing
          - rime_tower.cultists == 1
          - slag_pit.cultists == 1
          - bell_abbey.cultists == 1
          - table.round == 2
          - whalebone_bay.cultists == 1
      - do: aldric_1 move highcrown
        expect: [aldric_1.actions_left == 2, aldric_1.location == highcrown]
      - do: aldric_1 seal
        expect: [aldric_1.actions_left == 1, crownlands.seal == 5, crownlands.sealer == player3]
      - do: aldric_1 charge gallows_hill
        dice: [1, 6, 5, 6, 1, 5]
        cards: [ambush, kingsbridge]
        expect:
          - aldric_1.actions_left == 3
          - aldric_1.location == gallows_hill
          - gallows_hill.cultists == 0
          - player3.points == 5
          - crownlands.seal == 4
          - blackwood.seal == 2
          - kingsbridge.cultists == 1
      - do: ysolde_1 explore saints_bell_1
        expect: [ysolde_1.actions_left == 3, saints_bell_1.difficulty == 2]
      - do: ysolde_1 explore saints_bell_1
        expect: [ysolde_1.actions_left == 2, saints_bell_1.difficulty == 1]
      - do: ysolde_1 explore saints_bell_1
        expect:
          - ysolde_1.actions_left == 1
          - player1.points == 5
          - port_merrow.cultists == 0
          - gull_rock.cultists == 0
          - saltpans.cultists == 0
          - player1.won_cards == [saints_bell]
      - do: ysolde_1 move port_merrow
        cards: [weeping_rift, barley_cross, witch_pool]
        expect:
          - ysolde_1.actions_left == 4
          - ysolde_1.location == port_merrow
          - crownlands.seal == 3
          - blackwood.seal == 1
          - witch_pool.cultists == 1
      - do: grim_1 seal
        expect:
          - grim_1.actions_left == 2
          - blackwood.seal == 0
          - blackwood.sealed
          - player2.points == 18
      - do: grim_1 move witch_pool
        expect: [grim_1.actions_left == 1, grim_1.location == witch_pool]
      - do: grim_1 move rime_tower
        cards: [lost_caravan, barley_cross, bell_abbey, highcrown, witch_pool, thornhall, gull_rock,
          port_merrow]
        expect:
          - grim_1.actions_left == 3
          - grim_1.location == rime_tower
          - bell_abbey.cultists == 2
          - highcrown.cultists == 1
          - gull_rock.cultists == 1
          - table.round == 3
          - crownlands.seal == 2
          - port_merrow.cultists == 1
      - do: aldric_1 charge cinder_pass
        dice: [3, 2, 1, 4]
        expect:
          - aldric_1.actions_left == 2
          - aldric_1.location == cinder_pass
          - cinder_pass.cultists == 1
          - player3.points == 6
      - do: aldric_1 charge emberhold
        dice: [6, 1, 4, 6, 2, 3]
        expect:
          - aldric_1.actions_left == 1
          - aldric_1.location == emberhold
          - emberhold.cultists == 0
          - player3.points == 7
      - do: aldric_1 seal
        cards: [wild_horses, elk_ford, old_barrows]
        expect:
          - aldric_1.actions_left == 3
          - ashen_hills.seal == 2
          - ashen_hills.sealer == player3
          - crownlands.seal == 1
      - do: ysolde_1 seal
        expect: [ysolde_1.actions_left == 3, saltcoast.seal == 4, saltcoast.sealer == player1]
      - do: ysolde_1 move gull_rock
        expect: [ysolde_1.actions_left == 2, ysolde_1.location == gull_rock]
      - do: ysolde_1 move whalebone_bay
        expect: [ysolde_1.actions_left == 1, ysolde_1.location == whalebone_bay]
      - do: ysolde_1 move wintergate
        cards: [blood_moon, wreckers_cove]
        expect:
          - ysolde_1.actions_left == 4
          - ysolde_1.location == wintergate
          - bell_abbey.cultists == 0
          - saltcoast.seal == 3
          - ashen_hills.seal == 1
          - wreckers_cove.cultists == 1
      - do: grim_1 move wintergate
        expect: [grim_1.actions_left == 2, grim_1.location == wintergate]
      - do: grim_1 seal
        expect: [grim_1.actions_left == 1, frostmark.seal == 4, frostmark.sealer == player2]
      - do: grim_1 explore iron_cage_1
        cards: [sellswords, emberhold, gallows_hill, charcoal_camp, saltpans, slag_pit, rime_tower,
          wintergate]
        expect:
          - grim_1.actions_left == 3
          - iron_cage_1.difficulty == 2
          - bell_abbey.cultists == 1
          - champion_1.location == highcrown
          - gallows_hill.cultists == 1
          - saltpans.cultists == 1
          - slag_pit.cultists == 2
          - rime_tower.cultists == 2
          - table.round == 4
          - frostmark.seal == 3
          - saltcoast.seal == 2
          - ashen_hills.seal == 0
      - do: aldric_1 explore sellswords_1
        expect: [aldric_1.actions_left == 2, sellswords_1.difficulty == 1]
      - do: aldric_1 explore sellswords_1
        cards: [mira]
        expect: [aldric_1.actions_left == 1, "player3.won_cards == [sellswords]"]
      - do: mira_1 shortcut gallows_hill
        expect: [mira_1.actions_left == 3, mira_1.location == gallows_hill]
      - do: mira_1 remove_cultist
        expect: [mira_1.actions_left == 2, gallows_hill.cultists == 0, player3.points == 14]
      - do: aldric_1 charge cinder_pass
        dice: [3, 4, 2, 4]
        expect:
          - aldric_1.actions_left == 0
          - aldric_1.location == cinder_pass
          - cinder_pass.cultists == 0
          - player3.points == 15
      - do: mira_1 move highcrown
        expect: [mira_1.actions_left == 1, mira_1.location == highcrown]
      - do: mira_1 fight_world []
        dice: [4, 5]
        cards: [turncoats, kingsbridge]
        answers: {assign: [cultist, cultist]}
        expect:
          - mira_1.actions_left == 4
          - champion_1.strength == 3
          - champion_1.defence == 3
          - highcrown.cultists == 2
          - player3.points == 16
          - frostmark.seal == 2
          - saltcoast.seal == 1
          - kingsbridge.cultists == 2
      - do: ysolde_1 explore iron_cage_1
        expect: [ysolde_1.actions_left == 3, iron_cage_1.difficulty == 1]
      - do: ysolde_1 explore iron_cage_1
        cards: [odo]
        expect:
          - ysolde_1.actions_left == 2
          - player1.points == 7
          - player1.won_cards == [saints_bell, iron_cage]
      - do: ysolde_1 move elk_ford
        expect: [ysolde_1.actions_left == 1, ysolde_1.location == elk_ford]
      - do: ysolde_1 long_shot kingsbridge
        expect: [ysolde_1.actions_left == 0, kingsbridge.cultists == 1, player1.points == 8]
      - do: odo_1 move elk_ford
        expect: [odo_1.actions_left == 2, odo_1.location == elk_ford]
      - do: odo_1 explore wild_horses_1
        expect: [odo_1.actions_left == 1, wild_horses_1.difficulty == 2]
      - do: odo_1 explore wild_horses_1
        cards: [torches, whalebone_bay]
        expect:
          - odo_1.actions_left == 3
          - wild_horses_1.difficulty == 1
          - rime_tower.cultists == 0
          - frostmark.seal == 1
          - saltcoast.seal == 0
          - saltcoast.sealed
          - player1.points == 16
          - whalebone_bay.cultists == 2
      - do: grim_1 seal
        expect:
          - grim_1.actions_left == 2
          - frostmark.seal == 0
          - frostmark.sealed
          - player2.points == 26
      - do: grim_1 move elk_ford
        expect: [grim_1.actions_left == 1, grim_1.location == elk_ford]
      - do: grim_1 explore wild_horses_1
        dice: [3, 2, 2, 3, 3, 4, 5, 1]
        cards: [grand_tourney, cinder_pass, player1, old_barrows, witch_pool, gallows_hill,
          emberhold, rime_tower, wreckers_cove]
        answers: {assign: [cultist]}
        expect:
          - grim_1.actions_left == 4
          - player2.points == 27
          - grim_1.speed == 4
          - player2.won_cards == [wild_horses]
          - champion_1.strength == 4
          - champion_1.defence == 4
          - player3.points == 17
          - gallows_hill.cultists == 1
          - table.round == 5
      - do: mira_1 fight_world []
        dice: [6, 6, 1, 5]
        unfinished: yes
        expect: [mira_1.actions_left == 3, champion_1.strength == 5, champion_1.defence == 5]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: The Old World
      text: >-
        Chaos is spreading across the Old World. Seal every region before it falls, and end with more
        victory points than your allies. This rulebook is unofficial. Its rules follow the Polish
        original; the map, the heroes and the events are our own invention.
      players: {min: 2, max: 5}
      actions_by: hero

      include:
        - settings.yaml
        - pieces.yaml
        - rules/setup.yaml
        - rules/turn.yaml
        - rules/actions.yaml
        - rules/seals.yaml
        - rules/fights.yaml
        - rules/damage.yaml
        - rules/chaos.yaml
        - rules/world-turn.yaml
        - rules/endings.yaml
        # Swap any of these files for your own; no rule names a place or a card.
        - content/map.yaml
        - content/heroes.yaml
        - content/events.yaml
        - content/adventures.yaml
        - content/boons.yaml
        - checks.yaml
        - view.yaml
        - evaluation.yaml

      phases:
        game:
          text: Set up the board, then play rounds until the world is saved or lost.
          phases: [setup, rounds]
        rounds:
          text: Rounds follow one another until the game ends.
          repeat: forever
          phases: [round]
        round:
          text: Every player takes a turn, and then the world takes one.
          start:
            - table.round += 1
            - say: "Round {table.round}"
          phases: [turn, world_turn]
    settings.yaml: |
      settings:
        # Set-up
        starting_champions: {value: 1, text: Champions on the board at the start.}
        first_cult: {value: 3, text: Cultists in the first cult of the set-up.}
        cults_per_player:
          value: [2, 1]
          text: The sizes of the further cults that the set-up places for each player.

        # The player's turn
        cultists_a_turn: {value: 1, text: "Location cards drawn in a player's turn, each for a cultist."}
        events_a_turn: {value: 1, text: Event cards drawn at the end of a player's turn.}
        move_cost: {value: 1, text: Actions that a move along one road costs.}
        remove_cost: {value: 1, text: Actions that removing a cultist costs.}
        fight_cost: {value: 1, text: Actions that a fight costs each hero chosen for it.}
        explore_cost: {value: 1, text: Actions that work on an adventure costs.}
        special_cost: {value: 1, text: Actions that a hero's special action costs.}
        seal_cost: {value: 1, text: Actions that work on a seal costs.}
        explore_work: {value: 1, text: How far one action lowers an adventure's difficulty.}
        highest_difficulty: {value: 10, text: The most that the d10 on an adventure can show.}

        # Seals
        seal_per_location: {value: 1, text: What a seal's counter starts at for each location of its region.}
        seal_work: {value: 1, text: How far one action lowers a seal's counter.}
        seal_drop: {value: 1, text: How far a seal's counter drops at the start of a turn.}
        seals_drop_every_turn:
          value: yes
          text: A counter drops in every player's turn. With no, only in the turn of whoever began it.

        # Fights
        fight_die_sides: {value: 6, text: The sides of a fight die.}
        hit_from: {value: 4, text: The lowest face that hits.}
        roll_again_from: {value: 6, text: The lowest face that is also rolled again.}
        weakest_champion: {value: 1, text: The least strength and defence that a champion has.}
        world_strikes_back: {value: no, text: Cultists and champions also roll when heroes attack them.}

        # The world's turn
        largest_cult: {value: 3, text: The most cultists that a location holds without raising a champion.}
        champion_followers: {value: 1, text: Cultists that each champion gathers before it marches.}
        world_cards_per_player:
          value: 1
          text: Location cards that the world draws for each player, each for a cultist.
        champions_to_meet: {value: 2, text: Champions in one location that lose the game.}
        overrun_ignores_sealed:
          value: no
          text: The world wins with a champion in every unsealed region, and not only in every region.

        # Victory points
        cultist_points: {value: 1, text: Points for removing or slaying a cultist.}
        champion_points: {value: 10, text: Points for slaying a champion.}
        seal_points: {value: 2, text: Points for each location of a region that you seal.}
    pieces.yaml: |
      kinds:
        player:
          fields:
            points: {default: 0, text: Victory points.}
            hero_pile: {type: deck of hero, text: Hero cards not yet played.}
            won_cards: {type: list of adventure, text: The adventures that this player has resolved.}

        region:
          text: A group of locations with one capital.
          fields:
            seal: {default: 0, text: The counter of a seal under way.}
            sealer: {type: player or nothing, text: Who began the seal.}
            sealed: {default: no, text: Chaos is shut out for good.}
            places: {value: "[place for place in locations if place.region == self]"}
            cultists: {value: sum(place.cultists for place in self.places)}
            has_champion: {value: any(c.location.region == self for c in champions)}

        location:
          text: A space on the board. Each has one card in the location deck.
          fields:
            region: region
            capital: no
            roads: {type: list of location, two_way: yes}
            x: number
            y: number
            cultists: 0

        unit:
          text: Anyone who fights.
          fields:
            strength: {type: number, text: Dice rolled in a fight.}
            defence: {type: number, text: Hits in one fight that kill it.}
            points: {default: 0, text: Victory points for killing it.}
            wounds: {default: 0, text: Hits taken in the fight under way.}

        hero:
          text: A player's unit.
          is: unit
          plural: heroes
          seat: self.owner
          fields:
            speed: {type: number, text: Actions in each turn.}
            power: {default: 1, text: The number in its special action.}
            actions_left: {default: self.speed, resets: start of turn}
            owner: player or nothing
            location: location or nothing

        enemy:
          text: A unit of the world.
          is: unit

        champion:
          text: >-
            A Champion of Chaos. When a fight begins, its strength and defence become the number of
            cultists in its region, and at least {weakest_champion}.
          is: enemy
          plural: champions
          fields:
            location: location
            strength: {default: weakest_champion}
            defence: {default: weakest_champion}
            points: {default: champion_points}

        event:
          text: A card that takes effect when it is drawn.
          fields:
            amount: {default: 1, text: The number in its text.}
          procedures:
            effect: {of: {player: player}}

        adventure:
          text: An event that stays on the board until someone takes its difficulty to 0 and wins it.
          is: event
          plural: adventures
          fields:
            difficulty: {type: number, text: Actions still needed to resolve it.}
            points: {default: 0, text: Victory points for resolving it.}
            location: {type: location or nothing, text: "Where it lies. Without one, a location card decides."}
          procedures:
            reward:
              of: {finder: hero}
              do:
                - say: "The tale of {self} will be told for years"

      enemies:
        cultist:
          name: Cultist
          text: Cultists are all alike, so a location only counts them.
          strength: 1
          defence: 1
          points: cultist_points

      table:
        round: 0
        first_player: {type: player, default: first(players)}
        location_deck: {type: deck of location, default: locations, refill: yes}
        event_deck: {type: deck of event, default: event_cards + adventure_cards}
        hero_deck: {type: deck of hero, default: hero_cards, text: What is not dealt stays out of the game.}
        graveyard: {type: list of hero, text: The cards of fallen heroes.}

      formulas:
        heroes_of:
          text: A player's heroes on the board.
          of: {player: player}
          value: h for h in heroes if h.owner == player
        heroes_at:
          text: Everyone's heroes in a location.
          of: {place: location}
          value: h for h in heroes if h.location == place
        champions_at:
          text: The champions in a location.
          of: {place: location}
          value: c for c in champions if c.location == place
        enemies_at:
          text: The champions in a location, and its cultists as one.
          of: {place: location}
          value: champions_at(place) + repeated(cultist, min(place.cultists, 1))
        adventures_at:
          text: The adventures that lie in a location.
          of: {place: location}
          value: a for a in adventures if a.location == place
        owners:
          text: The players who own any of these heroes, in seat order.
          of: {party: list of hero}
          value: p for p in players if any(h.owner == p for h in party)
        open_locations:
          text: The locations of the regions that are not sealed.
          value: place for place in locations if not place.region.sealed
        open_capitals:
          text: The capitals of the regions that are not sealed.
          value: place for place in locations if place.capital and not place.region.sealed
    rules/setup.yaml: |
      phases:
        setup:
          name: Set-up
          text: >-
            Deal the hero cards evenly. Location cards then place {starting_champions} champion, a cult of
            {first_cult}, and further cults for each player. A random player begins.
          do:
            - step: deal
              do: deal_heroes()
            - step: first_champion
              do:
                - for_each: place in draw_locations(starting_champions)
                  do: place_champion(place)
            - step: first_cults
              do:
                - spread_cultists(1, first_cult)
                - for_each: size in cults_per_player
                  do: spread_cultists(count(players), size)
            - step: who_begins
              do:
                - table.first_player = pick(players)
                - say: "{table.first_player} begins"

      procedures:
        deal_heroes:
          text: Every player gets the same number of hero cards, face down. The rest leave the game.
          do:
            - let each = round_down(count(table.hero_deck) / count(players))
            - for_each: player in players
              do:
                - let hand be list of hero
                - repeat: each
                  do: hand += draw(table.hero_deck)
                - player.hero_pile = shuffled(hand)
    rules/turn.yaml: |
      phases:
        turn:
          name: A player's turn
          text: >-
            Seals count down and a cultist appears. If you have no hero, you recruit one. Your heroes act,
            and you draw an event.
          for_each: starting_with(players, table.first_player)
          start:
            - say: "It is {actor}'s turn"
          do:
            - step: seals_drop
              do: run_down_seals(actor)
            - step: cultist_appears
              do: spread_cultists(cultists_a_turn, 1)
            - step: new_hero
              do:
                - if: count(heroes_of(actor)) == 0 and count(actor.hero_pile) > 0
                  then: recruit_anywhere(actor)
          phases: [hero_actions, event_step]

        hero_actions:
          name: Heroes act
          text: Spend your heroes' actions in any order. You may stop early.
          by: player
          offer_to: heroes_of(actor)
          repeat: forever
          optional: yes
          actions: [move, remove_cultist, fight_world, fight_player, explore, seal, special]

        event_step:
          name: Event
          text: Draw {events_a_turn} event card.
          by: player
          do:
            - repeat: events_a_turn
              do: draw_event(actor)

      procedures:
        recruit_anywhere:
          text: A location card tells where your next hero arrives, and goes to the bottom of its deck.
          of: {player: player}
          do:
            - let card = draw(player.hero_pile)
            - let place = draw(table.location_deck)
            - create(card, owner = player, location = place)
            - put_at_bottom(table.location_deck, place)
            - say: "{card} takes up {player}'s cause in {place}"

        draw_event:
          text: >-
            An adventure goes onto the board; any other event takes effect and is discarded. If that was
            the last card, the world wins.
          of: {player: player}
          do:
            - let card = draw(table.event_deck)
            - say: "{player} draws {card}"
            - if: card is adventure
              then: lay_out(card)
              else:
                - card.effect(player)
                - discard(table.event_deck, card)
            - if: count(table.event_deck) == 0
              then: finish with out_of_time

        discard_events:
          text: Some cards cost time, by discarding events unread.
          of: {amount: number}
          do:
            - repeat: min(amount, count(table.event_deck))
              do: discard(table.event_deck, draw(table.event_deck))
            - say: "Event cards left: {count(table.event_deck)}"

        lay_out:
          text: An adventure lies where its card says, or else where a location card says.
          of: {card: event}
          do:
            - let place = card.location
            - if: place is nothing
              then: place = first(draw_locations(1))
            - create(card, location = place)
            - say: "{card} waits in {place}, at difficulty {card.difficulty}"
    rules/actions.yaml: |
      # Fights are in fights.yaml, seals in seals.yaml, and special actions on the heroes' cards.
      actions:
        move:
          name: Move
          text: Walk along a road to a neighbouring location.
          choose:
            destination: {one_of: actor.location.roads, prompt: "Where to?"}
          cost: {actions_left: move_cost}
          do: travel(actor, destination)

        remove_cultist:
          name: Remove a cultist
          text: Take a cultist off your location, for {cultist_points} point.
          needs:
            cultists: {check: actor.location.cultists > 0, refusal: "There is no cultist in {actor.location}"}
          cost: {actions_left: remove_cost}
          do: remove_cultists(actor.owner, actor.location, 1)

        explore:
          name: Adventure
          text: Lower the difficulty of an adventure in your location by {explore_work}. At 0 you win it.
          choose:
            quest: {one_of: adventures_at(actor.location), prompt: "Which adventure?"}
          cost: {actions_left: explore_cost}
          do: work_on(actor, quest, explore_work)

      procedures:
        travel:
          text: A hero goes to another location. Enemies do not bar the way.
          of: {traveller: hero, place: location}
          do:
            - traveller.location = place
            - say: "{traveller} goes to {place}"

        remove_cultists:
          text: Each cultist that you take off the board is worth {cultist_points} point.
          of: {player: player, place: location, amount: number}
          do:
            - let removed = min(amount, place.cultists)
            - if: removed > 0
              then:
                - place.cultists -= removed
                - say: "{player} roots out {removed} of the cult in {place}"
                - score(player, removed * cultist.points)

        work_on:
          text: Whoever takes an adventure's difficulty to 0 wins the card, its points and its reward.
          of: {finder: hero, quest: adventure, amount: number}
          do:
            - quest.difficulty = max(quest.difficulty - amount, 0)
            - if: quest.difficulty > 0
              then:
                - say: "{finder} presses on with {quest}: {quest.difficulty} to go"
                - stop
            - say: "{finder} resolves {quest}"
            - score(finder.owner, quest.points)
            - quest.reward(finder)
            - finder.owner.won_cards += quest.entry
            - remove(quest)

        recruit_beside:
          text: A further hero, if your pile still has one, appears beside the finder and may act at once.
          of: {finder: hero}
          do:
            - if: count(finder.owner.hero_pile) == 0
              then:
                - say: "{finder.owner} has no hero card left"
                - stop
            - let recruit = create(draw(finder.owner.hero_pile), owner = finder.owner, location = finder.location)
            - say: "{recruit} joins {finder}"

        score:
          text: A player gains victory points.
          of: {player: player, amount: number}
          do:
            - player.points += amount
            - say: "{player} scores {amount} and now has {player.points}"
    rules/seals.yaml: |
      actions:
        seal:
          name: Seal
          text: >-
            In the capital of a region with no champion, begin a seal: its counter starts at the number of
            the region's locations. If it is already begun, lower the counter by {seal_work}.
          needs:
            capital: {check: actor.location.capital, refusal: "{actor.location} is not a capital"}
            unsealed:
              check: not actor.location.region.sealed
              refusal: "{actor.location.region} is already sealed"
            no_champion:
              check: not actor.location.region.has_champion
              refusal: "A champion is at large in {actor.location.region}"
          cost: {actions_left: seal_cost}
          do:
            - let land = actor.location.region
            - if: land.seal > 0
              then: lower_seal(land, seal_work, actor.owner)
              else:
                - land.seal = seal_difficulty(land)
                - land.sealer = actor.owner
                - say: "{actor} begins to seal {land}: the counter shows {land.seal}"

      formulas:
        seal_difficulty:
          text: A seal's counter starts at {seal_per_location} for each location of the region.
          of: {land: region}
          value: seal_per_location * count(land.places)
        running_seals:
          text: The regions whose seal is begun and not paused by a champion.
          value: land for land in regions if land.seal > 0 and not land.has_champion

      procedures:
        run_down_seals:
          text: >-
            As a turn starts, every counter drops by {seal_drop}, unless a champion is in its region. A
            seal that closes this way scores for whoever began it.
          of: {player: player}
          do:
            - for_each: land in running_seals()
              do:
                - if: seals_drop_every_turn or land.sealer == player
                  then: lower_seal(land, seal_drop, land.sealer)

        lower_seal:
          text: >-
            At 0 the region is sealed for good, for {seal_points} points a location. Sealing the last
            region wins the game at once.
          of: {land: region, amount: number, scorer: player}
          do:
            - land.seal = max(land.seal - amount, 0)
            - if: land.seal > 0
              then:
                - say: "The seal on {land} drops to {land.seal}"
                - stop
            - land.sealed = yes
            - say: "{land} is sealed!"
            - score(scorer, seal_points * count(land.places))
            - if: all(r.sealed for r in regions)
              then: finish with all_sealed
    rules/fights.yaml: |
      actions:
        fight_world:
          name: Fight the world
          text: >-
            Attack the cultists and champions in your location, with any of your other heroes there. Each
            hero chosen spends {fight_cost} action.
          choose:
            companions: {several_of: ready_companions(actor), prompt: "Who else attacks?"}
          needs:
            foes:
              check: count(enemies_at(actor.location)) > 0
              refusal: "There is nobody to fight in {actor.location}"
          cost: {actions_left: fight_cost}
          do: attack_world(actor.owner, muster(actor, companions), actor.location)

        fight_player:
          name: Fight a player
          text: >-
            Attack another player's heroes in your location, with any of your other heroes there. Each
            hero chosen spends {fight_cost} action. Killing a hero scores nothing.
          choose:
            rival: {one_of: "owners(heroes_at(actor.location)) - [actor.owner]", prompt: "Attack whom?"}
            companions: {several_of: ready_companions(actor), prompt: "Who else attacks?"}
          cost: {actions_left: fight_cost}
          do: attack_player(actor.owner, muster(actor, companions), rival, actor.location)

      choices:
        side: [neither, attackers, defenders]

      formulas:
        party_at:
          text: A player's heroes in one location.
          of: {player: player, place: location}
          value: h for h in heroes if h.owner == player and h.location == place
        ready_companions:
          text: Your other heroes in the same location who can still pay for a fight.
          of: {leader: hero}
          value: h for h in party_at(leader.owner, leader.location) if h != leader and h.actions_left >= fight_cost

      procedures:
        muster:
          text: Every companion chosen for a fight spends {fight_cost} action, as the leader did.
          of: {leader: hero, companions: list of hero}
          do:
            - for_each: companion in companions
              do: companion.actions_left -= fight_cost
            - return [leader] + companions

        attack_world:
          text: >-
            Other players in the location may join in, for free. The attacker assigns all the hits. The
            world does not roll, unless it is set to strike back.
          of: {attacker: player, party: list of hero, place: location}
          do:
            - say: "{attacker} attacks the forces of Chaos in {place}"
            - let band = party
            - for_each: ally in owners(heroes_at(place)) - [attacker]
              do:
                - ask: join
                  who: ally
                  prompt: Which of your heroes join the attack?
                  several_of: party_at(ally, place)
                  default: party_at(ally, place)
                - band += join
            - size_up_champions(place)
            - let hits = roll_for_heroes(band)
            - let hits_back = roll_for_world(place) if world_strikes_back else 0
            - strike_world(attacker, hits, place)
            - world_strikes(hits_back, band)
            - end_fight()

        attack_player:
          text: >-
            The attacked player defends with every hero in the location and may call more from next door,
            who stay where they are. Other players there may join either side. Both sides roll at once,
            and the two players assign their side's hits.
          of: {attacker: player, party: list of hero, rival: player, place: location}
          do:
            - say: "{attacker} turns on {rival} in {place}"
            - ask: call_for_help
              who: rival
              prompt: Which heroes help from next door?
              several_of: h for h in heroes_of(rival) if h.location in place.roads
            - let attack = party
            - let guard = party_at(rival, place) + call_for_help
            - for_each: bystander in owners(heroes_at(place)) - [attacker, rival]
              do:
                - ask: take_side
                  who: bystander
                  prompt: Whom do you join?
                  one_of: side
                - if: take_side == attackers
                  then: attack += volunteers(bystander, place)
                - if: take_side == defenders
                  then: guard += volunteers(bystander, place)
            - let hits = roll_for_heroes(attack)
            - let hits_back = roll_for_heroes(guard)
            - strike_heroes(attacker, hits, guard)
            - strike_heroes(rival, hits_back, attack)
            - end_fight()

        volunteers:
          text: A player who takes a side sends in one or more heroes from the location, for free.
          of: {player: player, place: location}
          do:
            - ask: send_in
              who: player
              prompt: Which of your heroes join the fight?
              several_of: party_at(player, place)
              at_least: 1
              default: party_at(player, place)
            - return send_in

        world_attacks:
          text: >-
            The cultists and champions in a location attack every hero there. Both sides roll at once, and
            each player assigns the hits of their own heroes.
          of: {place: location}
          do:
            - let band = heroes_at(place)
            - if: count(band) == 0 or count(enemies_at(place)) == 0
              then: stop
            - say: "Chaos falls upon the heroes in {place}"
            - size_up_champions(place)
            - let world_hits = roll_for_world(place)
            # This list names a player once for each hit, so that all have rolled before anyone assigns.
            - let hits_by be list of player
            - for_each: player in owners(band)
              do: hits_by += repeated(player, roll_for_heroes(party_at(player, place)))
            - for_each: player in owners(band)
              do: strike_world(player, count(hits_by, player), place)
            - world_strikes(world_hits, band)
            - end_fight()
    rules/damage.yaml: |
      formulas:
        fight_dice:
          text: A unit rolls as many dice as its strength.
          of: {fighter: unit}
          value: fighter.strength
        hits_to_kill:
          text: A unit dies when the hits that it takes in one fight reach its defence.
          of: {fighter: unit}
          value: fighter.defence
        champion_might:
          text: A champion is as strong as the cultists in its region are many, and at least {weakest_champion}.
          of: {land: region}
          value: max(land.cultists, weakest_champion)

      procedures:
        roll_hits:
          text: Each die that shows {hit_from} or more is a hit. A {roll_again_from} is also rolled again.
          of: {dice: number}
          do:
            - >-
              return sum(roll(dice, die(fight_die_sides),
              explode = face >= roll_again_from, score = 1 if face >= hit_from else 0))

        roll_for_heroes:
          text: Heroes on one side roll their dice together.
          of: {party: list of hero}
          do:
            - let hits = roll_hits(sum(fight_dice(h) for h in party))
            - say: "Hits for {party}: {hits}"
            - return hits

        roll_for_world:
          text: The world rolls for every cultist and champion in the location.
          of: {place: location}
          do:
            - let dice = place.cultists * fight_dice(cultist) + sum(fight_dice(c) for c in champions_at(place))
            - let hits = roll_hits(dice)
            - say: "Hits for Chaos: {hits}"
            - return hits

        size_up_champions:
          text: A champion's strength and defence are fixed when the fight begins.
          of: {place: location}
          do:
            - for_each: foe in champions_at(place)
              do:
                - foe.strength = champion_might(place.region)
                - foe.defence = foe.strength
                - say: "The champion stands at {foe.strength}/{foe.defence}"

        assign_hits:
          text: A player shares hits among the enemy in any way.
          of: {player: player, hits: number, targets: list of unit}
          do:
            - if: hits == 0 or count(targets) == 0
              then: stop
            - let deadliest = deadliest_share(hits, targets)
            - ask: assign
              who: player
              prompt: Who takes the hits?
              share: hits
              among: targets
              default: deadliest
            - for_each: target in assign
              do: target.wounds += 1

        deadliest_share:
          text: Unless a player says otherwise, hits kill what is worth most, then what is weakest.
          of: {hits: number, targets: list of unit}
          do:
            - let blows be list of unit
            - for_each: target in sorted(targets, by = [-it.points, hits_to_kill(it)])
              do:
                - let needed = hits_to_kill(target) - target.wounds
                - if: count(blows) + needed <= hits
                  then: blows += repeated(target, needed)
            - return blows + repeated(last(targets), hits - count(blows))

        strike_world:
          text: Whoever assigns the killing hits scores for a champion or a cultist.
          of: {player: player, hits: number, place: location}
          do:
            - assign_hits(player, hits, enemies_at(place))
            - for_each: foe in champions_at(place)
              do:
                - if: foe.wounds >= hits_to_kill(foe)
                  then:
                    - say: "{player} slays the champion in {place}!"
                    - score(player, foe.points)
                    - remove(foe)
            - remove_cultists(player, place, round_down(cultist.wounds / hits_to_kill(cultist)))
            - cultist.wounds = cultist.wounds mod hits_to_kill(cultist)

        strike_heroes:
          text: A hero who dies goes to the graveyard.
          of: {player: player, hits: number, party: list of hero}
          do:
            - assign_hits(player, hits, party)
            - for_each: victim in party
              do:
                - if: victim.wounds >= hits_to_kill(victim)
                  then:
                    - say: "{victim} falls"
                    - table.graveyard += victim.entry
                    - remove(victim)

        world_strikes:
          text: A random player outside the fight assigns the world's hits. If all are in it, any random player does.
          of: {hits: number, party: list of hero}
          do:
            - if: hits == 0
              then: stop
            - let outsiders = players - owners(party)
            - let judge = pick(outsiders if count(outsiders) > 0 else players)
            - say: "{judge} assigns the hits of Chaos"
            - strike_heroes(judge, hits, party)

        end_fight:
          text: Wounds do not outlast the fight.
          do:
            - for_each: survivor in heroes + champions + [cultist]
              do: survivor.wounds = 0
    rules/chaos.yaml: |
      # Every rule and card that puts Chaos on the board comes through here, so a seal stops them all.
      procedures:
        draw_locations:
          text: Draw location cards, then discard them. When the deck runs out, its discards are shuffled to make a new one.
          of: {amount: number}
          do:
            - let drawn be list of location
            - repeat: min(amount, count(locations))
              do: drawn += draw(table.location_deck)
            - for_each: card in drawn
              do: discard(table.location_deck, card)
            - return drawn

        spread_cultists:
          text: Draw location cards, and put cultists in each location drawn.
          of: {card_count: number, each: number}
          do:
            - for_each: place in draw_locations(card_count)
              do: place_cultists(place, each)

        place_cultists:
          text: No cultist appears in a sealed region, and no other card is drawn instead.
          of: {place: location, amount: number}
          do:
            - if: place.region.sealed
              then:
                - say: "The seal keeps the cult out of {place}"
              else:
                - place.cultists += amount
                - say: "The cult in {place} grows to {place.cultists}"

        place_champion:
          text: No champion appears in a sealed region.
          of: {place: location}
          do:
            - if: place.region.sealed
              then:
                - say: "The seal keeps a champion out of {place}"
              else:
                - create(champion, location = place)
                - say: "A Champion of Chaos rises in {place}!"
    rules/world-turn.yaml: |
      phases:
        world_turn:
          name: The world's turn
          text: >-
            Chaos attacks, large cults raise champions, and the champions gather followers and march. If
            the world has not won by then, more cultists appear.
          start:
            - say: The world stirs
          do:
            - step: attack
              do: chaos_attacks()
            - step: rise
              do: champions_rise()
            - step: march
              do:
                - champions_gather(champion_followers)
                - champions_march()
            - step: check_overrun
              do:
                - if: is_overrun()
                  then: finish with overrun
            - step: check_meeting
              do:
                - if: any(count(champions_at(c.location)) >= champions_to_meet for c in champions)
                  then: finish with champions_meet
            - step: spread
              do: spread_cultists(world_cards_per_player * count(players), 1)

      formulas:
        is_overrun:
          text: Every region holds a champion. A sealed region never can, unless it is set not to count.
          value: all(land.has_champion or (land.sealed and overrun_ignores_sealed) for land in regions)

      procedures:
        chaos_attacks:
          text: In each region that has a champion as this step begins, Chaos attacks in every location.
          do:
            - for_each: place in [spot for spot in locations if spot.region.has_champion]
              do: world_attacks(place)

        champions_rise:
          text: Outside sealed regions, more than {largest_cult} cultists in a location all give way to one champion.
          do:
            - for_each: place in open_locations()
              do:
                - if: place.cultists > largest_cult
                  then:
                    - place.cultists = 0
                    - place_champion(place)

        champions_gather:
          text: Cultists appear where each champion stands.
          of: {amount: number}
          do:
            - for_each: foe in champions
              do: place_cultists(foe.location, amount)

        champions_march:
          text: >-
            Each champion outside a capital takes one step towards the nearest unsealed capital, never
            through a sealed region. Ties go by the order of the map. With no way there, it stays.
          do:
            - let ways = open_locations()
            - for_each: foe in [c for c in champions if not c.location.capital]
              do:
                - let goals = [c for c in open_capitals() if distance(foe.location, c, through = ways) is not nothing]
                - if: count(goals) > 0
                  then:
                    - let goal = lowest(goals, by = distance(foe.location, it, through = ways))
                    - let ahead = next_step(foe.location, goal, through = ways)
                    - say: "The champion in {foe.location} marches to {ahead}"
                    - foe.location = ahead
    rules/endings.yaml: |
      endings:
        all_sealed:
          name: The Old World is saved
          text: Every region is sealed. The players win, and whoever has the most points wins among them.
          winners: p for p in players if p.points == highest(rival.points for rival in players)
        overrun:
          name: Chaos overruns the land
          text: In the world's turn, every region holds a champion. The world wins.
        champions_meet:
          name: The champions unite
          text: In the world's turn, {champions_to_meet} champions stand in one location. The world wins.
        out_of_time:
          name: Time runs out
          text: The event deck is empty. The world wins.
          when: count(table.event_deck) == 0
    content/map.yaml: |
      # Our own map. A road runs both ways, so it is written at one end only.
      # x grows to the east and y to the south. The order here breaks ties when champions march.
      catalogs:
        regions:
          kind: region
          entries:
            frostmark: {name: Frostmark, text: "Pine, ice and long nights."}
            saltcoast: {name: The Saltcoast, text: Grey harbours where nobody asks what a ship carries.}
            crownlands: {name: The Crownlands, text: "The rich heart of the realm, open on every side."}
            blackwood: {name: The Blackwood, text: A forest older than any crown.}
            ashen_hills: {name: The Ashen Hills, text: Mines and forges under a smoking sky.}

        locations:
          kind: location
          entries:
            wintergate: {name: Wintergate, region: frostmark, capital: yes, x: 6, y: 0, roads: [whalebone_bay, rime_tower, elk_ford]}
            whalebone_bay: {name: Whalebone Bay, region: frostmark, x: 3, y: 1, roads: [gull_rock]}
            rime_tower: {name: Rime Tower, region: frostmark, x: 9, y: 1, roads: [witch_pool]}
            elk_ford: {name: Elk Ford, region: frostmark, x: 6, y: 2, roads: [kingsbridge]}

            port_merrow: {name: Port Merrow, region: saltcoast, capital: yes, x: 0, y: 5, roads: [gull_rock, saltpans, wreckers_cove]}
            gull_rock: {name: Gull Rock, region: saltcoast, x: 1, y: 3}
            saltpans: {name: The Saltpans, region: saltcoast, x: 2, y: 5, roads: [barley_cross]}
            wreckers_cove: {name: Wreckers' Cove, region: saltcoast, x: 1, y: 8, roads: [cinder_pass]}

            highcrown: {name: Highcrown, region: crownlands, capital: yes, x: 6, y: 6, roads: [kingsbridge, bell_abbey, gallows_hill]}
            kingsbridge: {name: Kingsbridge, region: crownlands, x: 6, y: 4, roads: [barley_cross, bell_abbey]}
            barley_cross: {name: Barley Cross, region: crownlands, x: 4, y: 5, roads: [gallows_hill]}
            bell_abbey: {name: Bell Abbey, region: crownlands, x: 8, y: 5, roads: [charcoal_camp]}
            gallows_hill: {name: Gallows Hill, region: crownlands, x: 4, y: 7, roads: [cinder_pass]}

            thornhall: {name: Thornhall, region: blackwood, capital: yes, x: 12, y: 5, roads: [witch_pool, charcoal_camp, old_barrows]}
            witch_pool: {name: Witch Pool, region: blackwood, x: 11, y: 3, roads: [charcoal_camp]}
            charcoal_camp: {name: Charcoal Camp, region: blackwood, x: 10, y: 5}
            old_barrows: {name: The Old Barrows, region: blackwood, x: 11, y: 8, roads: [slag_pit]}

            emberhold: {name: Emberhold, region: ashen_hills, capital: yes, x: 6, y: 10, roads: [cinder_pass, slag_pit]}
            cinder_pass: {name: Cinder Pass, region: ashen_hills, x: 4, y: 9}
            slag_pit: {name: The Slag Pit, region: ashen_hills, x: 8, y: 9}
    content/heroes.yaml: |
      # Our own heroes. speed is actions a turn; power is the number in the special action.
      catalogs:
        hero_cards:
          kind: hero
          entries:
            aldric:
              name: Sir Aldric
              text: A knight who has outlived three kings and one oath.
              strength: 4
              defence: 3
              speed: 3
              actions:
                charge:
                  name: Charge
                  text: Ride to a neighbouring location that holds enemies, and attack them.
                  tags: [special]
                  choose:
                    destination: place for place in actor.location.roads if count(enemies_at(place)) > 0
                  cost: {actions_left: special_cost}
                  do:
                    - travel(actor, destination)
                    - attack_world(actor.owner, [actor], destination)

            mira:
              name: Mira Swiftfoot
              text: A scout who knows the paths that the maps leave out.
              strength: 2
              defence: 2
              speed: 4
              power: 2
              actions:
                shortcut:
                  name: Shortcut
                  text: Once a turn, go to a location {mira.power} roads away.
                  tags: [special]
                  choose:
                    destination: place for place in locations if distance(actor.location, place) == self.power
                  cost: {actions_left: special_cost}
                  limit: once per turn
                  do: travel(actor, destination)

            odo:
              name: Brother Odo
              text: A friar whose voice carries across a market square.
              strength: 2
              defence: 3
              speed: 3
              power: 2
              actions:
                preach:
                  name: Preach
                  text: Remove up to {odo.power} cultists from his location.
                  tags: [special]
                  needs:
                    listeners: {check: actor.location.cultists > 0, refusal: "Nobody in {actor.location} needs saving"}
                  cost: {actions_left: special_cost}
                  do: remove_cultists(actor.owner, actor.location, self.power)

            ysolde:
              name: Ysolde the Fletcher
              text: She makes her own arrows and wastes none.
              strength: 3
              defence: 2
              speed: 4
              actions:
                long_shot:
                  name: Long Shot
                  text: Remove {ysolde.power} cultist from a neighbouring location.
                  tags: [special]
                  choose:
                    target: place for place in actor.location.roads if place.cultists > 0
                  cost: {actions_left: special_cost}
                  do: remove_cultists(actor.owner, target, self.power)

            corvin:
              name: Corvin Runecutter
              text: A mason who builds in stone what others only pray for.
              strength: 2
              defence: 3
              speed: 4
              power: 2
              actions:
                carve_rune:
                  name: Carve a Rune
                  text: Lower the running seal of his region by {corvin.power}, from anywhere in it.
                  tags: [special]
                  needs:
                    running_seal:
                      check: actor.location.region in running_seals()
                      refusal: "No seal is running in {actor.location.region}"
                  cost: {actions_left: special_cost}
                  do: lower_seal(actor.location.region, self.power, actor.owner)

            hedda:
              name: Captain Hedda
              text: When she sounds the horn, even strangers fall into line.
              strength: 4
              defence: 2
              speed: 3
              actions:
                rally:
                  name: Rally
                  text: Bring any player's hero from a neighbouring location to hers.
                  tags: [special]
                  choose:
                    comrade: h for h in heroes if h.location in actor.location.roads
                  cost: {actions_left: special_cost}
                  do: travel(comrade, actor.location)

            tamsin:
              name: Tamsin Lightfingers
              text: No lock has yet been told that it should keep her out.
              strength: 1
              defence: 2
              speed: 5
              power: 2
              actions:
                pick_lock:
                  name: Pick the Lock
                  text: Lower the difficulty of an adventure in her location by {tamsin.power}.
                  tags: [special]
                  choose:
                    quest: adventures_at(actor.location)
                  cost: {actions_left: special_cost}
                  do: work_on(actor, quest, self.power)

            grim:
              name: Grim the Doomed
              text: He seeks a good death, and keeps being disappointed.
              strength: 5
              defence: 2
              speed: 3
              power: 3
              actions:
                frenzy:
                  name: Frenzy
                  text: Once a turn, gain {grim.power} strength until the round ends.
                  tags: [special]
                  cost: {actions_left: special_cost}
                  limit: once per turn
                  do:
                    - {give: battle_rage, to: actor, rating: self.power, until: end of round}
                    - say: "{actor} bites his shield and howls"

            sable:
              name: Sable of the Crows
              text: She leaves as a flock and arrives as a woman.
              strength: 2
              defence: 1
              speed: 3
              actions:
                crow_flight:
                  name: Crow Flight
                  text: Once a turn, fly to any other capital.
                  tags: [special]
                  choose:
                    destination: place for place in locations if place.capital and place != actor.location
                  cost: {actions_left: special_cost}
                  limit: once per turn
                  do: travel(actor, destination)

            bruna:
              name: Bruna the Wall
              text: Her shield was once the door of her village's hall.
              strength: 3
              defence: 4
              speed: 3
              power: 2
              actions:
                shield_wall:
                  name: Shield Wall
                  text: Once a turn, every hero in her location gains {bruna.power} defence until the round ends.
                  tags: [special]
                  cost: {actions_left: special_cost}
                  limit: once per turn
                  do:
                    - for_each: comrade in heroes_at(actor.location)
                      do: {give: raised_shield, to: comrade, rating: self.power, until: end of round}
                    - say: "{actor} plants her shield in {actor.location}"

            fenn:
              name: Fenn the Piper
              text: He knows a rude song about every lord of Chaos.
              strength: 3
              defence: 3
              speed: 3
              actions:
                taunt:
                  name: Taunt
                  text: Lure a champion from a neighbouring location to his, unless his region is sealed.
                  tags: [special]
                  choose:
                    foe: c for c in champions if c.location in actor.location.roads
                  needs:
                    unsealed: {check: not actor.location.region.sealed, refusal: No champion can cross the seal}
                  cost: {actions_left: special_cost}
                  do:
                    - foe.location = actor.location
                    - say: "The champion storms after {actor} into {actor.location}"

            anselm:
              name: Inquisitor Anselm
              text: Everyone has something to confess.
              strength: 3
              defence: 2
              speed: 3
              power: 2
              actions:
                denounce:
                  name: Denounce
                  text: Once a turn, remove up to {anselm.power} cultists from any location in his region.
                  tags: [special]
                  choose:
                    target: place for place in actor.location.region.places if place.cultists > 0
                  cost: {actions_left: special_cost}
                  limit: once per turn
                  do: remove_cultists(actor.owner, target, self.power)

            oriel:
              name: Blind Oriel
              text: She remembers tomorrow better than yesterday.
              strength: 1
              defence: 1
              speed: 4
              actions:
                foresee:
                  name: Foresee
                  text: Once a turn, look at the top location card, and leave it or put it at the bottom.
                  tags: [special]
                  cost: {actions_left: special_cost}
                  limit: once per turn
                  do:
                    - let omen = draw(table.location_deck)
                    - ask: avert
                      prompt: "Chaos will come to {omen}. Put that card at the bottom?"
                    - if: avert
                      then: put_at_bottom(table.location_deck, omen)
                      else: put_on_top(table.location_deck, omen)

            ignatia:
              name: Ignatia the Bright
              text: Expelled from the college, along with its east wing.
              strength: 3
              defence: 1
              speed: 3
              power: 4
              actions:
                firestorm:
                  name: Firestorm
                  text: Once a turn, roll {ignatia.power} fight dice against the enemies in a neighbouring location.
                  tags: [special]
                  choose:
                    target: place for place in actor.location.roads if count(enemies_at(place)) > 0
                  cost: {actions_left: special_cost}
                  limit: once per turn
                  do:
                    - say: "{actor} rains fire on {target}"
                    - size_up_champions(target)
                    - strike_world(actor.owner, roll_hits(self.power), target)
                    - end_fight()

            lucan:
              name: Lucan the Chronicler
              text: Whoever saves the world, he decides who is remembered for it.
              strength: 2
              defence: 2
              speed: 3
              power: 2
              actions:
                chronicle:
                  name: Chronicle
                  text: Once a turn, score {lucan.power} points in a region that holds a champion.
                  tags: [special]
                  needs:
                    dark_days:
                      check: actor.location.region.has_champion
                      refusal: "Nothing in {actor.location.region} is worth writing down"
                  cost: {actions_left: special_cost}
                  limit: once per turn
                  do: score(actor.owner, self.power)
    content/events.yaml: |
      # Our own immediate events. In an effect, player is whoever drew the card.
      catalogs:
        event_cards:
          kind: event
          entries:
            whispers:
              name: Whispers in the Dark
              text: Draw {whispers.amount} location cards for each player. A cultist appears in each location.
              amount: 2
              effect: spread_cultists(self.amount * count(players), 1)

            secret_coven:
              name: A Secret Coven
              text: Draw a location card. {secret_coven.amount} cultists appear there.
              amount: 3
              effect: spread_cultists(1, self.amount)

            dark_pilgrims:
              name: Dark Pilgrims
              text: Draw a location card. {dark_pilgrims.amount} cultist appears in every location of its region.
              effect:
                - let land = first(draw_locations(1)).region
                - for_each: place in land.places
                  do: place_cultists(place, self.amount)

            rot_at_court:
              name: Rot at Court
              text: In every unsealed capital, {rot_at_court.amount} cultist appears.
              effect:
                - for_each: place in open_capitals()
                  do: place_cultists(place, self.amount)

            dancing_plague:
              name: The Dancing Plague
              text: Next to the largest cult outside the seals, {dancing_plague.amount} cultist appears in every location.
              effect:
                - for_each: place in worst_cult().roads
                  do: place_cultists(place, self.amount)

            turncoats:
              name: Turncoats
              text: Beside each of your heroes, {turncoats.amount} cultists appear.
              amount: 2
              effect:
                - for_each: h in heroes_of(player)
                  do: place_cultists(h.location, self.amount)

            black_banners:
              name: Black Banners
              text: Every champion gathers {black_banners.amount} cultists.
              amount: 2
              effect: champions_gather(self.amount)

            dark_anointing:
              name: A Dark Anointing
              text: Draw a location card. A champion appears there.
              effect: place_champion(first(draw_locations(1)))

            blood_moon:
              name: Blood Moon
              text: The largest cult outside the seals gives way to a champion.
              effect:
                - let place = worst_cult()
                - place.cultists = 0
                - place_champion(place)

            pretender:
              name: The Pretender
              text: A champion appears in the unsealed capital whose region has the most cultists.
              effect: place_champion(highest(open_capitals(), by = it.region.cultists))

            forced_march:
              name: Forced March
              text: The champions march, as in the world's turn.
              effect: champions_march()

            ambush:
              name: Ambush
              text: Chaos attacks wherever you have a hero, even in a region with no champion.
              effect:
                - for_each: place in unique(h.location for h in heroes_of(player))
                  do: world_attacks(place)

            cracked_runes:
              name: Cracked Runes
              text: Every seal under way goes back to its starting number.
              effect:
                - for_each: land in [r for r in regions if r.seal > 0]
                  do:
                    - land.seal = seal_difficulty(land)
                    - say: "The seal on {land} slips back to {land.seal}"

            broken_vigil:
              name: The Broken Vigil
              text: Every seal under way is lost, unless a hero stands in its capital.
              effect:
                - for_each: place in open_capitals()
                  do:
                    - if: place.region.seal > 0 and count(heroes_at(place)) == 0
                      then:
                        - place.region.seal = 0
                        - place.region.sealer = nothing
                        - say: "Nobody tends the seal in {place}, and it fades"

            lost_days:
              name: Lost Days
              text: For each player, discard the top {lost_days.amount} event cards unread.
              amount: 3
              effect: discard_events(self.amount * count(players))

            long_winter:
              name: The Long Winter
              text: For each sealed region, discard the top {long_winter.amount} event cards unread.
              amount: 2
              effect: discard_events(self.amount * count(land for land in regions if land.sealed))

            slander:
              name: Slander
              text: You lose {slander.amount} points, or all that you have.
              amount: 3
              effect:
                - player.points = max(player.points - self.amount, 0)
                - say: "Tongues wag, and {player} is left with {player.points}"

            torches:
              name: Torches and Pitchforks
              text: Villagers drive up to {torches.amount} cultists out of the largest cult outside the seals. Nobody scores.
              amount: 2
              effect:
                - let place = worst_cult()
                - place.cultists = max(place.cultists - self.amount, 0)
                - say: "The cult in {place} shrinks to {place.cultists}"

            fair_winds:
              name: Fair Winds
              text: Each of your heroes may move along one road.
              effect:
                - for_each: h in heroes_of(player)
                  do:
                    - ask: sail_to
                      who: player
                      prompt: "Where does {h} go?"
                      one_of: "[h.location] + h.location.roads"
                    - travel(h, sail_to)

            holy_day:
              name: A Holy Day
              text: Every running seal drops by {holy_day.amount}.
              effect:
                - for_each: land in running_seals()
                  do: lower_seal(land, self.amount, land.sealer)

      formulas:
        worst_cult:
          text: The largest cult outside the seals; of equals, the first on the map.
          value: highest(open_locations(), by = it.cultists)
    content/adventures.yaml: |
      # Our own adventures, which are shuffled into the event deck. In a reward, finder is the hero who
      # resolved the card. Give one a location to have it always appear there.
      catalogs:
        adventure_cards:
          kind: adventure
          entries:
            lost_caravan:
              name: The Lost Caravan
              text: Its wheel tracks end in the middle of the road.
              difficulty: 2
              points: 3

            haunted_mill:
              name: The Haunted Mill
              text: It grinds all night, and nobody brings it grain.
              difficulty: 3
              points: 5

            sleeping_wyrm:
              name: The Sleeping Wyrm
              text: Carry off its hoard one quiet sackful at a time.
              difficulty: 10
              points: 20

            sellswords:
              name: Sellswords at the Inn
              text: Outdrink their captain, and a further hero joins you.
              difficulty: 2
              reward: recruit_beside(finder)

            iron_cage:
              name: The Iron Cage
              text: Free the prisoner at the crossroads, and a further hero joins you.
              difficulty: 3
              points: 2
              reward: recruit_beside(finder)

            grand_tourney:
              name: The Grand Tourney
              text: Win the lists, and a further hero joins you.
              difficulty: 4
              points: 5
              reward: recruit_beside(finder)

            kings_tomb:
              name: The King's Tomb
              text: The finder takes the Barrow Blade.
              difficulty: 3
              points: 1
              reward: {give: barrow_blade, to: finder}

            cold_forge:
              name: The Cold Forge
              text: Light it again, and the finder takes Ember Mail.
              difficulty: 2
              points: 1
              reward: {give: ember_mail, to: finder}

            wild_horses:
              name: Wild Horses
              text: From the next turn on, the finder has {wild_horses.amount} more action.
              difficulty: 3
              points: 1
              reward: finder.speed += self.amount

            saints_bell:
              name: The Saint's Bell
              text: Ring it to remove {saints_bell.amount} cultist from every location of its region.
              difficulty: 3
              points: 2
              reward:
                - for_each: place in self.location.region.places
                  do: remove_cultists(finder.owner, place, self.amount)

            drowned_library:
              name: The Drowned Library
              text: Its books lower every running seal by {drowned_library.amount}, as if by your own action.
              difficulty: 3
              points: 3
              amount: 2
              reward:
                - for_each: land in running_seals()
                  do: lower_seal(land, self.amount, finder.owner)

            healing_spring:
              name: The Healing Spring
              text: The hero who fell last returns to life beside the finder, as yours.
              difficulty: 4
              points: 2
              reward:
                - let card = last(table.graveyard)
                - if: card is not nothing
                  then:
                    - table.graveyard -= card
                    - create(card, owner = finder.owner, location = finder.location)
                    - say: "{card} rises from the water"

            black_altar:
              name: The Black Altar
              text: Until it is torn down, {black_altar.amount} cultist appears here before each of the world's turns.
              difficulty: 3
              points: 4
              triggers:
                altar_calls:
                  before: world_turn
                  do: place_cultists(self.location, self.amount)

            weeping_rift:
              name: The Weeping Rift
              text: Until it is closed, {weeping_rift.amount} more location cards bring a cultist after each of the world's turns.
              difficulty: 5
              points: 8
              amount: 2
              triggers:
                rift_weeps:
                  after: world_turn
                  do: spread_cultists(self.amount, 1)

            doom_clock:
              name: The Doom Clock
              text: Until it is stopped, discard {doom_clock.amount} event cards unread before each of the world's turns.
              difficulty: 3
              points: 6
              amount: 3
              triggers:
                clock_strikes:
                  before: world_turn
                  do: discard_events(self.amount)
    content/boons.yaml: |
      # Our own treasures and passing blessings, given by adventures and special actions.
      kinds:
        item:
          text: Something that strengthens the hero who holds it.
          held_by: hero
          fields:
            bonus: {default: 1, text: How much it adds.}

      equipment:
        barrow_blade:
          name: The Barrow Blade
          text: Adds {barrow_blade.bonus} to strength.
          bonus: 2
          modifiers:
            keen_edge: {formula: fight_dice, holder_is: fighter, plus: self.bonus}
        ember_mail:
          name: Ember Mail
          text: Adds {ember_mail.bonus} to defence.
          bonus: 2
          modifiers:
            tempered: {formula: hits_to_kill, holder_is: fighter, plus: self.bonus}
        battle_rage:
          name: Battle Rage
          text: Adds its rating to strength.
          modifiers:
            raging: {formula: fight_dice, holder_is: fighter, plus: self.rating}
        raised_shield:
          name: Raised Shield
          text: Adds its rating to defence.
          modifiers:
            sheltered: {formula: hits_to_kill, holder_is: fighter, plus: self.rating}
    checks.yaml: |
      # validate runs these on the map and the cards, yours included.
      checks:
        one_capital:
          text: A region is sealed from its capital, so it has exactly one.
          for_each: land in regions
          check: count(place for place in land.places if place.capital) == 1
          message: "{land} needs exactly one capital: give one of its locations 'capital: yes'"
        seal_takes_work:
          text: A counter that started at 0 would never close.
          for_each: land in regions
          check: count(land.places) == 0 or seal_difficulty(land) > 0
          message: "The seal of {land} must start above 0: raise seal_per_location"
        connected:
          text: Roads lead from every location to every other.
          for_each: place in locations
          check: distance(first(locations), place) is not nothing
          message: "No way leads from {first(locations)} to {place}: add it to a neighbour's roads"
        fit_to_fight:
          text: A hero can act, and takes at least one hit to kill.
          for_each: card in hero_cards
          check: card.speed >= 1 and card.defence >= 1 and card.strength >= 0
          message: "{card} needs a speed and a defence of at least 1, and a strength of at least 0"
        difficulty_fits_the_die:
          text: A d10 shows an adventure's difficulty.
          for_each: card in adventure_cards
          check: card.difficulty >= 1 and card.difficulty <= highest_difficulty
          message: "{card} needs a difficulty from 1 to {highest_difficulty}"
    view.yaml: |
      view:
        - say: "Round {table.round}. Event cards left: {count(table.event_deck)}"
        - for_each: land in regions
          do:
            - if: land.sealed
              then:
                - say: "{land}: sealed"
              else:
                if: land.seal > 0
                then:
                  - say: "{land}: seal at {land.seal}, begun by {land.sealer}"
                else:
                  - say: "{land}: open"
            - for_each: place in land.places
              do:
                - let notes be list of text
                - notes += repeated("capital", 1 if place.capital else 0)
                - notes += ["cultists {n}" for n in [place.cultists] if n > 0]
                - notes += ["CHAMPION {champion_might(land)}/{champion_might(land)}" for c in champions_at(place)]
                - notes += ["{quest} ({quest.difficulty} to go)" for quest in adventures_at(place)]
                - notes += ["{h} ({h.owner})" for h in heroes_at(place)]
                - if: count(notes) > 0
                  then:
                    - say: "  {place}: {notes}"
        - for_each: player in players
          do:
            - say: "{player}: points {player.points}, hero cards {count(player.hero_pile)}"
            - for_each: h in heroes_of(player)
              do:
                - say: "  {h} {fight_dice(h)}/{hits_to_kill(h)} in {h.location}, actions left {h.actions_left}"
    evaluation.yaml: |
      # How the greedy bot judges the board. It looks one action ahead, so being near a task counts too.
      evaluation: >-
        player.points / 2
        + sum(seal_worth(land) for land in regions)
        - sum(100 + 8 * c.location.region.cultists + 6 * c.location.cultists for c in champions)
        - sum(place.cultists * place.cultists for place in open_locations())
        + 30 * (count(heroes_of(player)) - count(table.graveyard))
        - 6 * sum(min(quest.difficulty, 5) for quest in adventures)
        - 5 * sum(way_to_work(h) for h in heroes_of(player))

      formulas:
        seal_worth:
          text: For bots, a seal that is begun is worth most of a finished one, since it runs down by itself.
          of: {land: region}
          value: 100 if land.sealed else (90 - 3 * land.seal if land.seal > 0 else 0)
        way_to_work:
          text: >-
            For bots, how far a hero is from the nearest champion or capital that waits for its seal. A
            short adventure will also do, but counts as a little farther off.
          of: {h: hero}
          value: >-
            lowest([distance(h.location, c.location) for c in champions]
            + [distance(h.location, c) for c in open_capitals() if c.region.seal == 0]
            + [distance(h.location, quest.location) + 2 for quest in adventures if quest.difficulty <= 5])
