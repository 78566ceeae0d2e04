rulebook: ..
with: [../house-rules/rat-catcher.yaml]
players: 2
given:
  catcher: {is: wenna, owner: player1, location: elk_ford}
  kingsbridge: {cultists: 2}
scenarios:
  The new cards are in their decks:
    steps:
      - expect:
          - wenna in cards(table.hero_deck)
          - rat_swarm in cards(table.event_deck)

  Wenna draws a cult to herself:
    steps:
      - do: catcher flush_out kingsbridge
        expect: [elk_ford.cultists == 2, kingsbridge.cultists == 0]

  Wenna cannot draw a cult across a seal:
    given:
      frostmark: {sealed: yes}
    steps:
      - {do: catcher flush_out kingsbridge, refused: unsealed}

  The rats come only where a hero stands among cultists:
    given:
      knight: {is: aldric, owner: player2, location: kingsbridge}
    steps:
      - run: draw_event(player1)
        cards: [rat_swarm]
        expect: [kingsbridge.cultists == 3, elk_ford.cultists == 0]
