# Officers hit on 8 or less here, and have 8 stress.
rulebook: ..
given:
  ada: {is: officer, holds: [type_2_phaser, tricorder]}
  ben: {is: officer}
  rax: {is: enemy, holds: [disruptor_pistol]}
scenarios:
  The first minor action is free and each further one costs 1 momentum:
    given: {table: {momentum: 2}}
    start: fight
    steps:
      - {do: ada aim, expect: [table.momentum == 2]}
      - {do: ada prepare, expect: [table.momentum == 1]}
      - {do: ada drop_prone, expect: [table.momentum == 0]}
      - {do: ada move greenhouse, refused: momentum}
  The same minor action twice is refused and costs nothing:
    given: {table: {momentum: 3}}
    start: fight
    steps:
      - do: ada move greenhouse
      - {do: ada move concourse, refused: limit, expect: [table.momentum == 3, ada.zone == greenhouse]}
  The next round brings a free minor action again:
    given: {ben: {felled: yes}}
    start: fight
    steps:
      - do: ada move greenhouse
      - do: done
      - do: done
      - {do: ada move concourse, expect: [ada.zone == concourse]}
  An opponent pays threat for a further minor action:
    given: {table: {threat: 1}}
    start: {phase: turn, actor: rax}
    steps:
      - do: rax aim
      - {do: rax move greenhouse, expect: [table.threat == 0]}
  Dropping prone and standing up:
    steps:
      - {do: ada stand_up, refused: prone}
      - {do: ada drop_prone, expect: [ada.prone]}
      - {do: ada drop_prone, refused: upright}
      - {do: ada stand_up, expect: [not ada.prone]}
  A weapon must be drawn before it is used:
    given: {blade: {is: knife, in_hand: no}, ben: {holds: [blade], beside: [rax]}}
    steps:
      - {do: ben attack rax blade, refused: in_hand}
      - {do: ben draw_item blade, expect: [blade.in_hand]}
  Using a tricorder helps until the end of the turn:
    start: fight
    steps:
      - {do: ada use_item tricorder, expect: ["difficulty(ada, 2, observation, nothing) == 1"]}
      - {do: done, expect: ["difficulty(ada, 2, observation, nothing) == 2"]}
  The game master says what any other item does:
    given: {lever: {is: item}, ben: {holds: [lever]}}
    steps:
      - {do: ben use_item lever, answers: {what_happens: The hatch opens}, says: The hatch opens}
  The injured take neither tasks nor minor actions:
    given: {ada: {injuries: 1, felled: yes}, table: {momentum: 6}}
    steps:
      - {do: ada attack rax, refused: able}
      - {do: ada attempt reason science 0, refused: able}
      - {do: ada move greenhouse, refused: able}
      - {do: ada swift_task, refused: able, expect: [table.momentum == 6]}
  Outside a fight minor actions are free and may be repeated:
    steps:
      - do: ada move greenhouse
      - {do: ada move concourse, expect: [ada.zone == concourse]}

  Guarding yourself has difficulty 0 and lasts until your next turn:
    given: {ben: {felled: yes}}
    start: fight
    steps:
      - {do: ada guard ada, dice: [15, 15], says: insight + security at difficulty 0}
      - do: done
      - {do: rax attack ada, dice: [5, 5], says: [difficulty 3, rax fails]}
      - {do: done, expect: ["not has(ada, guarded)"]}
  Guarding an ally has difficulty 1 and lasts until the ally's turn:
    start: fight
    steps:
      - {do: ada guard ben, dice: [5, 15], says: difficulty 1}
      - do: done
      - {do: rax attack ben, dice: [5, 5], says: difficulty 3}
      - {do: done, expect: ["not has(ben, guarded)"]}
  A failed guard protects no one:
    steps:
      - {do: ada guard ben, dice: [15, 15], expect: ["not has(ben, guarded)"]}
  Guards do not add up:
    steps:
      - {do: ada guard ben, dice: [5, 15]}
      - {do: ben guard ben, refused: unguarded}
  Recovering in the open has difficulty 2:
    given: {ada: {has_avoided: yes}}
    steps:
      - {do: ada recover, dice: [5, 15], says: fitness + command at difficulty 2, expect: [ada.has_avoided]}
      - {do: ada recover, dice: [5, 5], expect: [not ada.has_avoided]}
  Recovering in cover has difficulty 1 and turns cover effects into resistance:
    given: {ada: {zone: cargo_bay}}
    steps:
      - {do: ada recover, dice: [5, 15], says: difficulty 1}
      # 6 damage, less 2 for the cover dice and 2 for their effects
      - {do: rax attack ada, dice: [5, 5, 2, 2, 2, 5, 6], expect: [ada.stress == 6]}
  After recovering each momentum restores 2 stress, up to the full amount:
    given: {ada: {stress: 5}, table: {momentum: 3}}
    steps:
      - do: ada recover
        dice: [5, 5]
        answers: {recovery: [regain_stress]}
        expect: [ada.stress == 7, table.momentum == 2]
      - {do: ada recover, dice: [5, 5], answers: {recovery: [regain_stress]}, expect: [ada.stress == 8]}
      - {do: ada recover, dice: [5, 5], answers: {recovery: [regain_stress]}, refused: stressed}
  Creating an advantage is a task of difficulty 2:
    steps:
      - {do: ada create_advantage ben reason engineering marksmanship, dice: [5, 15], expect: [count(traits) == 0]}
      - do: ada create_advantage ben reason engineering marksmanship "A floodlight"
        dice: [5, 5]
        expect: ["difficulty(ben, 2, marksmanship, rax) == 1"]
