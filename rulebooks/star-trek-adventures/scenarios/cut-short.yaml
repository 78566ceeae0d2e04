# An injury puts its victim out of action at once, also in the middle of a task.
rulebook: ..
given:
  ada: {is: officer, holds: [type_2_phaser, club]}
  rax: {is: enemy, fitness: 12, holds: [disruptor_pistol, club]}
scenarios:
  A readied shot that fells the shooter stops the shot:
    text: Four challenge dice make 6 damage, which is an injury. The die that Rax bought is lost.
    given: {table: {threat: 1}}
    start: fight
    steps:
      - do: ada ready to_attack "Rax raises his pistol"
      - do: done
      - do: rax attack ada disruptor_pistol
        answers: {before_roll: [buy_die, {do: gm give_cue ada}], attacks: [attack rax type_2_phaser]}
        dice: [3, 8, 2, 2, 1, 1]
        says: rax is out of action and cannot finish
        expect: [rax.down, rax.dice_bought == 0, ada.stress == 8]
  Whoever collapses while choosing does nothing:
    steps:
      - do: ada present_evidence rax
        answers: {proof: [{run: ada.unconscious = yes}, The logbook]}
        expect: ["not has(rax, leverage)"]
  Whoever collapses before the roll buys no dice:
    steps:
      - do: ada attempt reason science 0
        answers: {before_roll: [{run: ada.unconscious = yes}, buy_die_with_threat]}
        refused: able
  Whoever collapses over a reroll scores nothing:
    given: {ada: {aiming: yes}}
    steps:
      - do: ada attack rax type_2_phaser
        dice: [1, 1]
        answers: {reroll: [{run: ada.felled = yes}, []]}
        expect: [rax.stress == 12, table.momentum == 0]
  A felled attacker needs no parrying:
    given: {rax: {beside: [ada]}}
    steps:
      - do: ada attack rax club
        answers: {before_roll: [{run: ada.felled = yes}]}
        expect: [rax.stress == 12, ada.stress == 8, "not has(rax, upper_hand)"]
  Nor does anyone resist a felled opponent in another contest:
    steps:
      - do: ada oppose rax daring security daring security
        answers: {before_roll: [{run: ada.felled = yes}]}
      - run: ada.felled = no
      - do: ada deceive rax
        answers: {before_roll: [{run: ada.felled = yes}]}
      - run: ada.felled = no
      - do: ada intimidate rax
        answers: {before_roll: [{run: ada.felled = yes}]}
        expect: ["not has(rax, trait)", table.threat == 0]
  A good roll is no use to one who is felled before the defender rolls:
    given: {rax: {beside: [ada]}, table: {threat: 1}}
    steps:
      - do: ada attack rax club
        dice: [1, 5, 15, 15]
        answers: {before_roll: [done, {run: ada.felled = yes}]}
        expect: [rax.stress == 12, table.momentum == 0]
  A blow does not land if its attacker is felled first:
    steps:
      - do: ada attack rax type_2_phaser
        dice: [5, 5, 2, 2, 2, 2]
        answers: {on_hit: [{run: ada.felled = yes}]}
        expect: [rax.stress == 12]
  A defender who is felled does not strike back:
    given: {rax: {beside: [ada]}}
    steps:
      - do: rax attack ada club
        dice: [15, 15, 5, 15]
        answers: {counter_to_kill: [{run: ada.felled = yes}, yes]}
        expect: [rax.stress == 12, table.threat == 0]
  A sprinter stays where she falls:
    steps:
      - do: ada sprint
        dice: [15, 15]
        answers: {route: [greenhouse, {run: ada.felled = yes}, concourse]}
        expect: [ada.zone == greenhouse]
  Whoever falls on the move reaches no one:
    steps:
      - do: ada move landing_pad
        answers: {approach: [{run: ada.felled = yes}, [rax]]}
        expect: [rax not in ada.beside]
  A stage is not finished by one who collapses over it:
    given: {table: {challenge: meltdown, momentum: 1}}
    steps:
      - do: ada tackle vent_coolant
        dice: [5, 15]
        answers: {hurry: [{run: ada.unconscious = yes}, no]}
        expect: [not vent_coolant.finished]
  Nor is work done on an extended task:
    given:
      hull: {is: extended_task}
      repairs: {is: challenge, stages: [hull]}
      table: {challenge: repairs, momentum: 1}
    steps:
      - do: ada tackle hull
        dice: [5, 15, 2, 2, 2]
        answers: {extra_work: [{run: ada.unconscious = yes}, 0]}
        expect: [hull.work == 0]
  The initiative stays with a side whose next fighter is felled:
    given: {ben: {is: officer}, cai: {is: officer}, table: {momentum: 2}}
    start: fight
    steps:
      - do: ada ready to_guard
      - do: ada keep_initiative ben
        answers: {cues: [{run: ben.felled = yes}]}
      - {do: cai aim, expect: [not rax.has_acted]}
