rulebook: ..
given:
  ada: {is: hero, might: 2}
  bo: {is: hero, might: 3}
measure:
  hit: bo.life < 5
scenarios:
  One blow:
    steps:
      - do: ada strike bo
    measure:
      life: bo.life
