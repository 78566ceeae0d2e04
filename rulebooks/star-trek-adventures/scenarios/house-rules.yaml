rulebook: ..
given:
  ada: {is: officer, holds: [type_2_phaser]}
  ben: {is: officer}
  rax: {is: enemy, fitness: 12}
scenarios:
  A venom dart poisons on an effect, and only then:
    with: [../house-rules/venom-dart.yaml]
    given: {ben: {holds: [dart_gun]}}
    steps:
      - {do: ben attack rax, dice: [5, 5, 1, 2], expect: ["not has(rax, poisoned)"]}
      - {do: ben attack rax, dice: [5, 5, 5, 6], expect: ["rating(rax, poisoned) == 1", rax.stress == 7]}
      - {do: ada attack rax, dice: [5, 5, 5, 3, 3, 3], expect: ["rating(rax, poisoned) == 1"]}
  Suppressing fire takes away the target's turn:
    with: [../house-rules/suppressing-fire.yaml]
    given: {table: {momentum: 3}}
    start: fight
    steps:
      - {do: ada attack rax, dice: [5, 5, 3, 3, 3, 3], answers: {on_hit: [suppress]}, expect: [table.momentum == 0]}
      - do: done
      - {do: ben aim, expect: [table.round == 1]}
  Those who have acted cannot be suppressed:
    with: [../house-rules/suppressing-fire.yaml]
    given: {table: {momentum: 3}, rax: {has_acted: yes}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 3, 3, 3, 3], answers: {on_hit: [suppress]}, refused: still_to_act}
  A dodge turns a hit into a miss:
    with: [../house-rules/dodge.yaml]
    steps:
      - {do: ada attack rax, dice: [5, 5, 12, 12], expect: [rax.stress == 12, rax.prone]}
  A failed dodge still ends on the ground, in its cover:
    with: [../house-rules/dodge.yaml]
    steps:
      - {do: ada attack rax, dice: [5, 5, 12, 13, 2, 2, 3, 3, 1, 3], expect: [rax.stress == 9, rax.prone]}
  A dodge may be declined, and a miss needs none:
    with: [../house-rules/dodge.yaml]
    steps:
      - {do: ada attack rax, dice: [5, 15], expect: [not rax.prone]}
      - {do: ada attack rax, dice: [5, 5, 2, 2, 3, 3], answers: {dodge: no}, expect: [rax.stress == 8, not rax.prone]}
