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
      - begin_attacks()
      - for_each: place in [spot for spot in locations if spot.region.has_champion]
        do: world_attacks(place)
      - end_attacks()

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
