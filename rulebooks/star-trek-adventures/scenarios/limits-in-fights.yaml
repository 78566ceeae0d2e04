# The edges of the rules for fights. Ada hits on 8 or less, and Rax on 7 or less.
# A standing answer takes a window's action as often as it is offered, and a second roll would find no dice.
rulebook: ..
given:
  ada: {is: officer, leads: yes, values: [no_one_left_behind], holds: [type_2_phaser, club]}
  ben: {is: officer, holds: [type_2_phaser]}
  rax: {is: enemy, fitness: 12}
scenarios:
  Determination buys one more task, not two:
    start: {phase: turn, actor: ada}
    steps:
      - {do: ada attack rax, dice: [15, 15]}
      - do: ada draw_on_value no_one_left_behind
      - {do: ada attack rax, dice: [15, 15]}
      - {do: ada attack rax, refused: task_left}
  So does momentum:
    given: {table: {momentum: 2}}
    start: {phase: turn, actor: ada}
    steps:
      - {do: ada attack rax, dice: [15, 15]}
      - do: ada swift_task
      - {do: ada attack rax, dice: [15, 15]}
      - {do: ada attack rax, refused: task_left}
  An order is for one task:
    always: {task: attack}
    steps:
      - {do: ada order ben, dice: [15, 15], says: ben attacks rax, expect: [ben.tasks_left == 0]}
  A cue is for one task:
    given: {ben: {injuries: 1, felled: yes}, cai: {is: officer}}
    always: {attacks: attack, guards: guard, aid: first_aid, sprints: sprint, other_task: attempt}
    steps:
      - do: ada ready to_attack
      - {do: gm give_cue ada, dice: [15, 15], says: ada attacks rax}
      - do: ada ready to_guard
      - {do: gm give_cue ada, dice: [15, 15], expect: ["has(ada, guarded)", "not has(cai, guarded)"]}
      - do: ada ready to_give_aid
      - {do: gm give_cue ada, dice: [5, 15], expect: [ben.stabilised]}
      - do: ada ready to_sprint
      - {do: gm give_cue ada, dice: [15, 15], says: ada sprints}
      - do: ada ready to_act
      - {do: gm give_cue ada, dice: [15, 15], says: ada fails}
  The game master spends threat once as a round begins:
    given: {table: {threat: 2}}
    always: {threat_spend: reinforce}
    start: {phase: fight, expect: [table.threat == 1, count(opponents) == 2]}
  With two free minor actions only the third costs momentum:
    settings: {free_minor_actions: 2}
    given: {table: {momentum: 1}}
    start: {phase: turn, actor: ada}
    steps:
      - do: ada aim
      - {do: ada prepare, expect: [table.momentum == 1]}
      - {do: ada drop_prone, expect: [table.momentum == 0]}

  A move ends beside one figure, not two:
    steps:
      - {do: ada move landing_pad, answers: {approach: [ben, rax]}, refused: approach}
  A sprint without momentum ends after two zones:
    always: {route: "highest(options, by = position(zones, it))"}
    steps:
      - {do: ada sprint, dice: [15, 15], expect: [ada.zone == concourse]}
  A complication raises guarding and sprinting from 0 to 1:
    given: {ben: {holds: [complication]}}
    steps:
      - {do: ben guard ben, dice: [15, 15], says: difficulty 1, expect: ["not has(ben, guarded)"]}
      - {do: ben sprint, dice: [15, 15], says: [difficulty 1, ben fails]}
  One cover die is cover enough for recovering:
    given: {ada: {zone: greenhouse}}
    steps:
      - {do: ada recover, dice: [15, 15], says: difficulty 1}

  A defender in melee suffers their own complication:
    given: {ada: {beside: [rax]}}
    steps:
      - do: ada attack rax club
        dice: [15, 15, 15, 20]
        expect: ["has(rax, complication)", "not has(ada, complication)"]
  Rolling a single damage die again costs the momentum too:
    given: {table: {momentum: 1}}
    steps:
      - do: ada attack rax
        dice: [5, 5, 1, 1, 1, 3, 2]
        answers: {reroll_challenge: [blank]}
        expect: [rax.stress == 7, table.momentum == 0]
  One resistance stops one damage:
    given: {rax: {resistance: 1}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 1, 1, 3, 3], says: resistance stops 1, expect: [rax.stress == 11]}
  An opponent may spend the last threat to stay up:
    given: {ada: {beside: [rax]}, table: {threat: 1}}
    steps:
      - do: ada attack rax club
        dice: [5, 15, 15, 15, 5, 3, 3]
        answers: {keep_footing: yes}
        expect: [not rax.prone, table.threat == 0]
  A charge that is set to vicious 2 adds two damage for each effect:
    settings: {charged_vicious: 2}
    given: {ada: {prepared: yes}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 5, 3, 3, 3], answers: {charge_with: vicious}, expect: [rax.stress == 9]}
