# An odds question is a scenario without dice. It is worked out for every way that they can fall.
rulebook: ..
players: 2
scenarios:
  One dig with a spade:
    given:
      player1: {gold: 0, holds: [spade]}
    steps:
      - do: player1 dig
    measure:
      gold_found: player1.gold
      enough_for_a_lantern: player1.gold >= lantern.price
