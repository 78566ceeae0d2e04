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
    value:
      - when land.sealed: 100
      - when land.seal > 0: 90 - 3 * land.seal
      - otherwise: 0
  way_to_work:
    text: >-
      For bots, how far a hero is from the nearest champion or capital that waits for its seal. A
      short adventure will also do, but counts as a little farther off.
    of: {h: hero}
    value: >-
      lowest([distance(h.location, c.location) for c in champions]
      + [distance(h.location, c) for c in open_capitals() if c.region.seal == 0]
      + [distance(h.location, quest.location) + 2 for quest in adventures if quest.difficulty <= 5])
