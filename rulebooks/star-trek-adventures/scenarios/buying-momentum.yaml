# Momentum costs 1 threat a point wherever it can be spent, and the pool is cut to 6 only after the task.
rulebook: ..
given:
  ada: {is: officer, holds: [type_2_phaser, club]}
  rax: {is: enemy, fitness: 12, holds: [disruptor_pistol]}
scenarios:
  Buying takes none of the tries of a challenge:
    settings: {most_tries: 1}
    given: {table: {challenge: meltdown}}
    start: {phase: teamwork, actor: ada}
    steps:
      - {do: ada buy_momentum 1, expect: [table.momentum == 1, table.threat == 1]}
      - {do: ada tackle vent_coolant, dice: [5, 15], answers: {hurry: yes}, expect: [meltdown.elapsed == 1]}
      - expect: [not during(teamwork)]
  Nor any of the exchanges of a parley:
    settings: {most_exchanges: 1}
    start: {phase: parley, actor: ada}
    steps:
      - {do: ada buy_momentum 2, expect: [table.momentum == 2, during(parley)]}
      - {do: ada present_evidence rax, expect: [not during(parley)]}
  In sickbay it is sold while someone needs treatment:
    given: {ben: {is: officer, injuries: 1, felled: yes}}
    start: {phase: sickbay, actor: ada}
    steps:
      - {do: ada buy_momentum 1, expect: [table.momentum == 1]}
      - do: ada treat_injury ben
        dice: [5, 5]
        answers: {after_success: [buy_momentum 1, seize_advantage]}
        expect: ["has(ada, advantage)", table.threat == 2, not during(sickbay)]
  With no patient, it is not:
    start: {phase: sickbay, actor: ada, expect: [not during(sickbay)]}
  It is sold for dice and for damage:
    text: The four challenge dice show 2, and one point is added.
    steps:
      - do: ada attack rax type_2_phaser
        dice: [5, 5, 15, 2, 3, 3, 3]
        answers: {before_roll: [buy_momentum 1, buy_die], on_hit: [buy_momentum 1, extra_damage]}
        expect: [rax.stress == 9, table.threat == 2, table.momentum == 0]
  It is sold for a reroll of the damage:
    steps:
      - do: ada attack rax type_2_phaser
        dice: [5, 5, 2, 2, 1, 3, 2]
        answers: {short_of_momentum: [buy_momentum 1], reroll_challenge: [blank]}
        expect: [rax.stress == 5, table.threat == 1]
  It is sold to put a patient back in the fight:
    given: {ben: {is: officer, injuries: 1, felled: yes}}
    steps:
      - do: ada first_aid ben
        dice: [5, 15]
        answers: {after_first_aid: [buy_momentum 2, revive]}
        expect: [not ben.down, table.threat == 2]
  It is sold to run further and to regain stress:
    given: {ada: {stress: 4}}
    steps:
      - do: ada sprint
        dice: [15, 15]
        answers: {route: [greenhouse, concourse], sprinting: [buy_momentum 1, run_on cargo_bay]}
        expect: [ada.zone == cargo_bay]
      - do: ada recover
        dice: [5, 15]
        answers: {recovery: [buy_momentum 1, regain_stress]}
        expect: [ada.stress == 6, table.threat == 2]
  It is sold to ward off a complication:
    given: {table: {momentum: 1}}
    steps:
      - do: ada attempt reason science 1
        dice: [15, 20]
        answers: {short_of_momentum: [buy_momentum 1], ward_off: yes}
        expect: ["not has(ada, trait)", table.momentum == 0, table.threat == 1]
  It is sold to avoid an injury in a foe's turn:
    steps:
      - do: rax attack ada
        dice: [5, 5, 2, 2, 2]
        answers: {short_of_momentum: [buy_momentum 2], avoid_with_momentum: yes}
        expect: [not ada.injured, ada.stress == 2, table.threat == 2]
  It is sold to save time and to do more work:
    given:
      hull: {is: extended_task}
      repairs: {is: challenge, stages: [hull], intervals: 4}
      table: {challenge: repairs}
    steps:
      - do: ada tackle hull
        dice: [5, 15, 1, 3, 3]
        answers: {short_of_momentum: [buy_momentum 1, done, buy_momentum 1, buy_momentum 2], hurry: yes, extra_work: 3}
        expect: [repairs.elapsed == 1, hull.work == 4, table.threat == 4]

  The winner of a contest spends before the pool is cut:
    text: Each win brings 2 momentum and each advantage costs 2, so the pool stays at 6.
    given: {rax: {beside: [ada]}, table: {momentum: 6}}
    steps:
      - do: ada oppose rax daring security daring security
        dice: [1, 5, 15, 15]
        answers: {after_success: [seize_advantage botany]}
        expect: [table.momentum == 6]
      - do: ada deceive rax
        dice: [1, 5, 15, 15]
        answers: {after_success: [seize_advantage botany]}
        expect: [table.momentum == 6]
      - do: ada attack rax club
        dice: [1, 5, 15, 15, 3, 3, 3]
        answers: {after_success: [seize_advantage botany]}
        expect: [table.momentum == 6]
  A defender's momentum is cut when the attack is over:
    given: {table: {momentum: 6}}
    steps:
      - {do: rax intimidate ada, dice: [15, 15, 1, 5], expect: [table.momentum == 6]}
  A readied task in between does not cut the pool either:
    text: Ada's 2 spare successes make 8, Ben adds nothing, and her advantage leaves 6.
    given: {ben: {is: officer}, table: {momentum: 6}}
    steps:
      - do: ben ready to_guard
      - do: ada attempt reason science 1
        dice: [1, 5, 15, 15]
        answers: {after_success: [{do: gm give_cue ben}, ada seize_advantage], guards: [guard ben]}
        expect: [table.momentum == 6, "has(ben, guarded)", "has(ada, advantage)"]
