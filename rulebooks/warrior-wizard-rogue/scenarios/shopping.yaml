rulebook: ..
given:
  brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2}
scenarios:
  Sword, heavy armour and shield take all 50 gold:
    start: shopping
    steps:
      - do: brakka buy one_handed_weapon
        expect: [brakka.gold == 40]
      - do: brakka buy heavy_armour
        expect: [brakka.gold == 10]
      - do: brakka buy shield
        expect:
          - brakka.gold == 0
          - count(held(brakka)) == 3
          - not during(shopping)

  Every other item has its printed price:
    given:
      brakka: {gold: 200}
    steps:
      - {do: brakka buy throwing_weapon, expect: [brakka.gold == 190]}
      - {do: brakka buy two_handed_weapon, expect: [brakka.gold == 165]}
      - {do: brakka buy missile_weapon, expect: [brakka.gold == 140]}
      - {do: brakka buy light_armour, expect: [brakka.gold == 130]}
      - {do: brakka buy books, expect: [brakka.gold == 100]}
      - {do: brakka buy tools, expect: [brakka.gold == 75]}
      - {do: brakka buy adventuring_gear, expect: [brakka.gold == 55]}
      - {do: brakka buy bandages, expect: [brakka.gold == 35]}
      - do: brakka buy potion
        expect:
          - brakka.gold == 20
          - "[s.uses for s in held(brakka, supply)] == [5, 5, 5, 5, 1]"

  Nobody spends more than they have:
    steps:
      - do: brakka buy books
      - do: brakka buy tools
        refused: gold
        expect:
          - brakka.gold == 20
          - not has(brakka, tools)

  A hero may keep some gold:
    start: shopping
    steps:
      - do: brakka buy potion
      - do: done
        expect: [brakka.gold == 35, not during(shopping)]

  One armour at a time:
    steps:
      - do: brakka buy light_armour
      - do: brakka buy heavy_armour
        refused: one_armour

  No shield for a two-handed weapon:
    steps:
      - do: brakka buy two_handed_weapon
      - do: brakka buy shield
        refused: free_hand

  No missile weapon for a shield bearer:
    steps:
      - do: brakka buy shield
      - do: brakka buy missile_weapon
        refused: free_hand

  A setting lets a shield go with any weapon:
    settings: {shield_needs_free_hand: no}
    steps:
      - do: brakka buy two_handed_weapon
      - do: brakka buy shield
        expect: [protection(brakka) == 1]
