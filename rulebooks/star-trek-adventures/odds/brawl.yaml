rulebook: ..
scenarios:
  Lieutenant Shral throws a punch at an enforcer:
    text: A melee attack is opposed, so either of them may be the one who is hurt.
    given:
      hero: {is: shral}
      thug: {is: enforcer, beside: [hero]}
    steps:
      - do: hero attack thug unarmed_strike
    measure: {thug_injured: thug.injured, thug_prone: thug.prone, hero_injured: hero.injured}
