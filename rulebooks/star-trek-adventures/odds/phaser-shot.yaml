rulebook: ..
scenarios:
  A plain shot with three d20s:
    text: Target 14 and no focus, for seven challenge dice against stress 12. No cover, spends or avoiding.
    given:
      ada: {is: officer, control: 10, security: 4, holds: [type_2_phaser]}
      rax: {is: enemy, fitness: 12}
      table: {momentum: 1}
    always: {upshot: more_threat}
    steps:
      - do: ada attack rax
        answers: {before_roll: [buy_die]}
    measure: {injured: rax.injured, stress_lost: rax.full_stress - rax.stress}
