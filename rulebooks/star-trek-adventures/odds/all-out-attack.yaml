rulebook: ..
scenarios:
  An aimed phaser shot with five d20s into cover:
    text: Ada buys three dice and rerolls a miss. If she has momentum, she rerolls her blank damage dice too.
    given:
      ada: {is: officer, control: 10, security: 4, focuses: [marksmanship], aiming: yes, holds: [type_2_phaser]}
      rax: {is: enemy, fitness: 12, resistance: 1, zone: cargo_bay}
      table: {momentum: 6}
    always:
      reroll_challenge: d for d in options if d is blank
      upshot: more_threat
    steps:
      - do: ada attack rax
        answers: {before_roll: [buy_die, buy_die, buy_die]}
    measure: {injured: rax.injured, stress_lost: rax.full_stress - rax.stress, momentum: table.momentum}
