# Rax hits on 7 or less and rolls four challenge dice: 1, 2, 0, 0, 1 + effect, 1 + effect. Ada has 12 stress.
rulebook: ..
given:
  ada: {is: officer, fitness: 11}
  rax: {is: enemy, holds: [phaser_rifle]}
scenarios:
  Stress is fitness + security:
    steps:
      - expect: [ada.stress == 12, rax.stress == 7]
  Five damage is no injury:
    steps:
      - {do: rax attack ada, dice: [5, 5, 2, 2, 1, 3], expect: [ada.stress == 7, not ada.injured]}
  Six damage is an injury and puts the victim out of action:
    steps:
      - {do: rax attack ada, dice: [5, 5, 2, 2, 2, 3], expect: [ada.stress == 6, ada.injuries == 1, ada.down]}
  One stress left is no injury, and none left is:
    given: {ada: {stress: 2}}
    steps:
      - {do: rax attack ada, dice: [5, 5, 1, 3, 3, 3], expect: [ada.stress == 1, not ada.injured]}
      - {do: rax attack ada, dice: [5, 5, 1, 3, 3, 3], expect: [ada.stress == 0, ada.injuries == 1]}
  With no stress left even a hit for no damage injures:
    given: {ada: {stress: 0}}
    steps:
      - {do: rax attack ada, dice: [5, 5, 3, 3, 3, 3], expect: [ada.stress == 0, ada.injuries == 1]}
  One hit can give two injuries, which make a lethal one:
    given: {ada: {stress: 4}}
    steps:
      - do: rax attack ada
        dice: [5, 5, 2, 2, 2, 3]
        expect: [ada.stress == 0, ada.injuries == 0, ada.lethal_injuries == 1, not ada.dead]
  An attack to kill gives a lethal injury, and a second one kills:
    given: {table: {threat: 3}}
    steps:
      - {do: rax attack ada phaser_rifle yes, dice: [5, 5, 2, 2, 2, 3], expect: [ada.lethal_injuries == 1, not ada.dead]}
      - {do: rax attack ada phaser_rifle yes, dice: [5, 5, 2, 2, 2, 3], expect: [ada.dead, ada.lethal_injuries == 2]}
      - {do: rax attack ada, refused: target}
  A lethal and a non-lethal injury do not kill, but one more does:
    given: {table: {threat: 2}, ada: {lethal_injuries: 1, felled: yes}}
    steps:
      - do: rax attack ada
        dice: [5, 5, 2, 2, 2, 2]
        expect: [ada.injuries == 1, ada.lethal_injuries == 1, not ada.dead]
      - {do: rax attack ada, dice: [5, 5, 2, 2, 3, 3], expect: [ada.dead]}

  Two momentum avoid an injury, once a scene:
    given: {table: {momentum: 4}}
    steps:
      - do: rax attack ada
        dice: [5, 5, 2, 2, 2, 3]
        answers: {avoid_with_momentum: yes}
        expect: [not ada.injured, ada.stress == 6, table.momentum == 2, not may_avoid(ada)]
      - {do: gm end_scene, expect: [may_avoid(ada)]}
  A complication avoids an injury:
    steps:
      - do: rax attack ada
        dice: [5, 5, 2, 2, 2, 3]
        answers: {avoid_with_complication: yes}
        expect: [not ada.injured, "difficulty(ada, 1, athletics, nothing) == 2"]
  Avoiding cancels only one of two injuries:
    given: {ada: {stress: 6}, table: {momentum: 6}}
    always: {avoid_with_momentum: yes, avoid_with_complication: yes}
    steps:
      - {do: rax attack ada, dice: [5, 5, 2, 2, 2, 3], expect: [ada.injuries == 1, table.momentum == 4]}
  One momentum is too little to avoid an injury:
    given: {table: {momentum: 1}}
    always: {avoid_with_momentum: yes}
    steps:
      - {do: rax attack ada, dice: [5, 5, 2, 2, 2, 3], expect: [ada.injured, table.momentum == 1]}
  Recovering lets a character avoid an injury again:
    given: {ada: {has_avoided: yes}, table: {momentum: 2}}
    steps:
      - {do: ada recover, dice: [5, 5]}
      - {do: rax attack ada, dice: [5, 5, 2, 2, 2, 3], answers: {avoid_with_momentum: yes}, expect: [not ada.injured]}
  A minor opponent avoids an injury for 2 threat:
    given: {ada: {holds: [type_2_phaser]}, table: {threat: 2}}
    steps:
      - do: ada attack rax
        dice: [5, 5, 2, 2, 2, 3]
        answers: {avoid_with_momentum: yes}
        expect: [not rax.injured, table.threat == 0]
  Determination ignores an injury and makes healing it harder:
    given: {ben: {is: officer}}
    steps:
      - do: rax attack ada
        dice: [5, 5, 2, 2, 2, 3]
        answers: {ignore_injury: yes}
        expect: [ada.injured, not ada.down, ada.determination == 0]
      - {do: ben treat_injury ada, dice: [1, 5], says: difficulty 3, expect: [ada.ignored_injuries == 0]}
  Without determination no injury is ignored:
    given: {ada: {determination: 0}}
    always: {ignore_injury: yes}
    steps:
      - {do: rax attack ada, dice: [5, 5, 2, 2, 2, 3], expect: [ada.down]}
  Whoever is already down cannot ignore a further injury:
    given: {ada: {injuries: 1, felled: yes}, table: {threat: 1}}
    always: {ignore_injury: yes}
    steps:
      - {do: rax attack ada, dice: [5, 5, 2, 2, 2, 3], expect: [ada.down, ada.determination == 1]}
  A new lethal injury needs new first aid:
    given: {ada: {stabilised: yes}, table: {threat: 1}}
    steps:
      - {do: rax attack ada phaser_rifle yes, dice: [5, 5, 2, 2, 2, 3], expect: [not ada.stabilised]}
