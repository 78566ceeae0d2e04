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
