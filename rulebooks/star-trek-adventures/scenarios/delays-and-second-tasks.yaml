# A delay changes only the order, and only the task that momentum has bought is 1 harder.
rulebook: ..
given:
  ada: {is: officer, leads: yes, holds: [type_2_phaser]}
  ben: {is: officer, holds: [type_2_phaser]}
  rax: {is: enemy, holds: [disruptor_pistol, club]}
  table: {momentum: 4}
scenarios:
  A guard outlasts a delay, and ends when the turn is taken:
    start: fight
    steps:
      - {do: ada guard ada, dice: [15, 15]}
      - do: done
      - do: done
      - {do: done, expect: [table.round == 2]}
      - {do: ada delay ben, expect: ["has(ada, guarded)"]}
      - do: done
      - {do: rax attack ada disruptor_pistol, dice: [15, 15], says: difficulty 3}
      - {do: done, expect: ["not has(ada, guarded)"]}
  So do a readied task and a promise of help:
    start: fight
    steps:
      - do: ada assist ben reason science
      - do: ada swift_task
      - do: ada ready to_attack "Rax moves"
      - do: done
      - do: done
      - {do: done, expect: [table.round == 2]}
      - do: ada delay ben
      - {do: ben attempt reason science 2, dice: [5, 15, 8], says: ben scores 2}
      - do: gm give_cue ada
        answers: {attacks: [attack rax]}
        dice: [15, 15]
        says: ["has come: Rax moves", difficulty 3]

  A bought task stays harder when it is readied:
    start: fight
    steps:
      - {do: ada attack rax, dice: [15, 15], says: difficulty 2}
      - do: ada swift_task
      - do: ada ready to_attack
      - do: done
      - {do: gm give_cue ada, answers: {attacks: [attack rax]}, dice: [15, 15], says: difficulty 3}
  A readied first task is no harder when it comes just before the bought one:
    start: fight
    steps:
      - do: ada ready to_attack
      - do: ada swift_task
      - {do: gm give_cue ada, answers: {attacks: [attack rax]}, dice: [15, 15], says: difficulty 2}
      - {do: ada attack rax, dice: [15, 15], says: difficulty 3}
  A readied task counts once, so a second can still be bought:
    start: fight
    steps:
      - do: ada ready to_attack
      - {do: gm give_cue ada, answers: {attacks: [attack rax]}, dice: [15, 15]}
      - {do: ada swift_task, expect: [table.momentum == 2]}
  Of two readied tasks, the game master says whose cue has come:
    start: fight
    steps:
      - do: ada ready to_guard
      - do: ada swift_task
      - do: ada ready to_attack
      - do: gm give_cue ada
        answers: {cued_task: to_attack, attacks: [attack rax]}
        dice: [15, 15]
        says: difficulty 3
        expect: ["has(ada, to_guard)", "not has(ada, to_attack)"]
  A readied task is cued only once:
    steps:
      - do: ada ready to_attack
      - do: gm give_cue ada
        answers: {attacks: [{do: gm give_cue ada}]}
        refused: who
  A bought task stays harder when it is given as an order:
    start: fight
    steps:
      - {do: ada attack rax, dice: [15, 15]}
      - do: ada swift_task
      - {do: ada order ben, answers: {task: [attack rax]}, dice: [15, 15], says: difficulty 3}
      - do: done
      - do: done
      - {do: ben attack rax, dice: [15, 15], says: difficulty 2}
  Defending is no bought task:
    given: {rax: {beside: [ada]}}
    start: fight
    steps:
      - run: {give: to_attack, to: rax}
      - {do: ada attempt reason science 1, dice: [15, 15]}
      - {do: ada swift_task, expect: [not resists(ada)]}
      - do: gm give_cue rax
        answers: {attacks: [attack ada club]}
        dice: [15, 15, 15, 15]
        says: ada tries daring + security at difficulty 1
      - {do: ada attempt reason science 1, dice: [15, 15], says: difficulty 2}
  Where a turn allows three tasks, the penalties do not add up:
    settings: {most_tasks_per_turn: 3}
    start: fight
    steps:
      - {do: ada attack rax, dice: [15, 15]}
      - do: ada swift_task
      - {do: ada attack rax, dice: [15, 15], says: difficulty 3}
      - do: ada swift_task
      - {do: ada attack rax, dice: [15, 15], says: difficulty 3}
