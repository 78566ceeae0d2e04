rulebook: ..
scenarios:
  One challenge die:
    steps:
      - run: let pool = roll(1, challenge_die)
    measure: {score: pips_of(pool), effects: effects_of(pool)}
