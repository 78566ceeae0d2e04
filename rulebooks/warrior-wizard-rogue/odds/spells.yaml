rulebook: ..
given:
  mira: {is: hero, warrior: 1, wizard: 4, rogue: 2}
  smaur: {is: dragon}
scenarios:
  A spark at a dragon:
    steps:
      - do: mira cast spark [smaur]
    measure: {damage: smaur.full_life - smaur.life}
  A bolt at a dragon:
    steps:
      - do: mira cast bolt [smaur]
    measure: {damage: smaur.full_life - smaur.life}
  A blast at a dragon:
    steps:
      - do: mira cast blast [smaur]
    measure: {damage: smaur.full_life - smaur.life}
