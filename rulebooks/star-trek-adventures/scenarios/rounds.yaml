# Officers hit on 8 or less here, and opponents on 7 or less.
rulebook: ..
given:
  ada: {is: officer, leads: yes, values: [no_one_left_behind], holds: [type_2_phaser]}
  ben: {is: officer, holds: [type_2_phaser]}
  cai: {is: officer}
  rax: {is: enemy, holds: [disruptor_pistol]}
scenarios:
  The crew begins, the sides alternate, and everyone acts once:
    given: {zed: {is: enemy}}
    start: {phase: fight, answers: {next_to_act: ben}}
    steps:
      - {do: rax aim, refused: not_offered}
      - do: ben aim
      - {do: done, answers: {next_to_act: zed}}
      - do: zed aim
      - do: done
      - do: ada aim
      - do: done
      - do: rax aim
      - do: done
      - {do: cai aim, expect: [table.round == 1]}
      - {do: done, says: Round 2}
      - do: ada prepare
  A side with more figures takes its last turns in a row:
    start: fight
    steps:
      - do: done
      - do: rax aim
      - do: done
      - do: ben aim
      - do: done
      - {do: cai aim, expect: [table.round == 1]}
  The injured get no turn:
    given: {ben: {felled: yes}}
    start: fight
    steps:
      - do: done
      - do: done
      - {do: cai aim, expect: [not ben.has_acted]}
  The last opponent to fall ends the fight:
    start: fight
    steps:
      - {do: ada attack rax, dice: [5, 5, 2, 2, 2, 3]}
      - {do: done, expect: [not during(fight)]}
  The game master may spend threat as a round begins, and a newcomer acts in it:
    given: {table: {threat: 1}}
    start: {phase: fight, answers: {threat_spend: [reinforce raider concourse]}}
    steps:
      - {do: done, answers: {next_to_act: raider}}
      - {do: raider_1 aim, expect: [table.threat == 0]}
  Delaying lets an ally go first:
    start: fight
    steps:
      - do: ada delay cai
      - do: cai aim
      - do: done
      - do: rax aim
      - do: done
      - {do: ada delay ben, refused: limit}
      - {do: ada aim, expect: [table.round == 1]}
  A turn that has begun cannot be delayed:
    start: fight
    steps:
      - do: ada aim
      - {do: ada delay ben, refused: not_begun}
  Keeping the initiative costs 2 momentum and may be done twice running:
    given: {table: {momentum: 4}}
    start: fight
    steps:
      - {do: ada keep_initiative ben, expect: [table.momentum == 2]}
      - {do: ben keep_initiative cai, expect: [table.momentum == 0, not rax.has_acted]}
      - do: cai aim
      - do: done
      - do: rax aim
  The initiative is not kept for 1 momentum:
    given: {table: {momentum: 1}}
    start: fight
    steps:
      - {do: ada keep_initiative ben, refused: momentum}

  A turn has one task:
    start: fight
    steps:
      - {do: ada guard ada, dice: [15, 15]}
      - {do: ada attack rax, refused: task_left}
  Determination and a fitting value buy a second task:
    start: fight
    steps:
      - {do: ada draw_on_value no_one_left_behind, refused: second_task}
      - {do: ada attack rax, dice: [15, 15]}
      - {do: ada draw_on_value no_one_left_behind no, refused: fitting_value}
      - {do: ada draw_on_value no_one_left_behind yes, expect: [ada.determination == 0]}
      - {do: ada attack rax, dice: [15, 15], says: difficulty 2}
  A value is no use without determination:
    given: {ada: {determination: 0}}
    start: fight
    steps:
      - {do: ada attack rax, dice: [15, 15]}
      - {do: ada draw_on_value no_one_left_behind yes, refused: determination}
  Two momentum buy a second task that is harder by 1, and never a third:
    given: {table: {momentum: 4}}
    start: fight
    steps:
      - {do: ada attack rax, dice: [15, 15]}
      - {do: ada swift_task, expect: [table.momentum == 2]}
      - {do: ada attack rax, dice: [5, 5], says: [difficulty 3, ada fails]}
      - {do: ada swift_task, refused: second_task}
      - {do: ada draw_on_value no_one_left_behind, refused: second_task}
      - {do: done, expect: ["not has(ada, hurried)"]}
  A leader's order gives an ally a task on top of their own:
    start: fight
    steps:
      - {do: ada order ben, answers: {task: [attack rax]}, dice: [15, 15], says: ben attacks rax}
      - {do: ada attack rax, refused: task_left}
      - do: done
      - do: done
      - {do: ben attack rax, dice: [15, 15]}
  A leader may give orders again in the same scene:
    steps:
      - {do: ada order ben, answers: {task: [guard ben]}, dice: [15, 15]}
      - {do: ada order cai, answers: {task: [guard cai]}, dice: [15, 15], expect: ["has(cai, guarded)"]}
  Only a leader gives orders:
    steps:
      - {do: ben order cai, refused: leader}
  Assisting takes the helper's task and lapses at their next turn:
    given: {cai: {felled: yes}}
    start: fight
    steps:
      - do: ada assist ben control security
      - {do: ada attack rax, refused: task_left}
      - do: done
      - {do: done, expect: ["has(ben, assistance)"]}
      - {do: done, expect: [table.round == 2, "not has(ben, assistance)"]}

  A readied attack is made when its cue comes:
    start: fight
    steps:
      - do: ada ready to_attack "Rax moves"
      - {do: ada attack rax, refused: task_left}
      - do: done
      - do: rax move greenhouse
      - do: gm give_cue ada
        answers: {attacks: [attack rax]}
        dice: [15, 15]
        says: [Rax moves, ada attacks rax]
        expect: ["not has(ada, plan)"]
  Only the readied task can be taken:
    steps:
      - do: ada ready to_guard
      - {do: gm give_cue ada, answers: {guards: [attack rax]}, refused: not_offered}
      - {do: gm give_cue ada, answers: {guards: [guard ada]}, dice: [15, 15], expect: ["has(ada, guarded)"]}
  First aid, a sprint and any other task can be readied:
    given: {cai: {felled: yes, lethal_injuries: 1}}
    steps:
      - do: ada ready to_give_aid
      - {do: gm give_cue ada, answers: {aid: [first_aid cai]}, dice: [5, 15], expect: [cai.stabilised]}
      - do: ada ready to_sprint
      - do: gm give_cue ada
        answers: {sprints: [sprint], route: [greenhouse, concourse]}
        dice: [15, 15]
        expect: [ada.zone == concourse]
      - do: ada ready to_act
      - {do: gm give_cue ada, answers: {other_task: [perceive rax]}, dice: [5, 5], says: ada spots rax}
  A readied task lapses when the next turn starts:
    given: {ben: {felled: yes}, cai: {felled: yes}}
    start: fight
    steps:
      - do: ada ready to_attack
      - {do: done, expect: ["has(ada, plan)"]}
      - {do: done, expect: [table.round == 2, "not has(ada, plan)"]}
