rulebook: ..
with: [hard-winter]
given:
  ada: {is: hero, might: 2}
  bo: {is: hero, might: 3}
scenarios:
  What is changed:
    steps:
      - expect: [goal == 6, defence(bo) == 4, rope.price == 2, ada.gold == 20, table.luck == 0]
      - {do: ada study, cards: [hoard], expect: [ada.gold == 21]}
      - {run: let won = gamble(ada), dice: [3, 4, 5], expect: [won == 11]}
      - run: ada.life = 1
      - {do: ada strike bo, refused: standing, says: is down}

  What is added and removed:
    steps:
      - expect: ["weapons == [axe, spear]", "events == [calm, hoard, thief, frost, thaw]", toll(100) == 6]
      - {run: ring(no), expect: ["table.log == [1, 20, 3, 40, 5, 6]"]}

  What is inserted:
    start: {phase: parade, actor: ada, expect: [table.stores == 0]}
    steps:
      - {do: ada howl_back, expect: ["table.log == [1, 2, 3, 4, 55, 6, 7]"]}
      - {do: ada strike bo, dice: [3, 1], expect: [bo.life == 4, last(table.log) == 4]}
