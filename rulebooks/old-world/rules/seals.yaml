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
          - if: first_seal_action_counts
            then: lower_seal(land, seal_work, land.sealer)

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
