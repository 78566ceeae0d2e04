rulebook: ..
given:
  mira: {is: hero, warrior: 1, wizard: 4, rogue: 2}
  smaur: {is: dragon}
measure:
  damage: smaur.full_life - smaur.life
scenarios:
  A spark at a dragon:
    steps:
      - do: mira cast spark [smaur]
  A bolt at a dragon:
    steps:
      - do: mira cast bolt [smaur]
  A blast at a dragon:
    steps:
      - do: mira cast blast [smaur]
