rulebook: ..
given:
  finn: {is: hero, warrior: 2, wizard: 1, rogue: 4, holds: [missile_weapon]}
  smaur: {is: dragon}
scenarios:
  A close shot needs 2 and does 2 damage, whatever the armour:
    given:
      smaur: {holds: [heavy_armour]}
    steps:
      - {do: finn shoot smaur, dice: [1, 1, 1, 1], expect: [smaur.life == 6]}
      - {do: finn shoot smaur, dice: [2, 1, 1, 1], expect: [smaur.life == 4]}

  A near shot needs 4, with warrior too:
    given:
      smaur: {place: 2}
    steps:
      - {do: finn shoot smaur warrior, dice: [3, 3], expect: [smaur.life == 6]}
      - {do: finn shoot smaur warrior, dice: [4, 1], expect: [smaur.life == 4]}

  A far shot needs 6:
    given:
      smaur: {place: 3}
    steps:
      - {do: finn shoot smaur, dice: [5, 5, 5, 5], expect: [smaur.life == 6]}
      - {do: finn shoot smaur, dice: [6, 1, 1, 1], expect: [smaur.life == 4]}

  An obstacle adds 2, even beyond 6:
    given:
      smaur: {place: 3}
    steps:
      - do: gm judge_obstacle smaur yes
      - {do: finn shoot smaur, dice: [6, 6, 5, 5], expect: [smaur.life == 6]}
      - {do: finn shoot smaur, dice: [6, 6, 6, 1], expect: [smaur.life == 4]}

  Shooting and throwing need the right weapon:
    steps:
      - {do: smaur shoot finn, refused: armed}
      - {do: finn throw smaur, refused: armed}

  A thrown weapon does 1 damage and comes back after the fight:
    given:
      finn: {holds: [throwing_weapon]}
      smaur: {life: 2, place: 2}
    start: {phase: fight, dice: [6, 1]}
    steps:
      - {do: finn throw smaur, dice: [4, 1, 1, 1], says: needs 4, expect: [smaur.life == 1]}
      - do: smaur move 1
      - {do: finn throw smaur, refused: armed}
      - do: finn cast spark [smaur]
        dice: [2]
        expect:
          - not during(fight)
          - not first(held(finn, throwing_weapon)).gone
