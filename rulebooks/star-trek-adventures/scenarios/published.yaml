# Each case here comes out the other way under the summary's rules.
rulebook: ..
with: [../house-rules/published.yaml]
given:
  ada: {is: officer, science: 2, leads: yes, focuses: [botany], holds: [type_2_phaser]}
  ben: {is: officer, science: 3, focuses: [botany]}
  cai: {is: officer}
  rax: {is: enemy, fitness: 12}
  cure: {is: extended_task, base_difficulty: 2, work_track: 10, magnitude: 3}
  research: {is: challenge, stages: [cure]}
scenarios:
  With a focus a die equal to the discipline scores two, and one above it scores one:
    steps:
      - {do: ada attempt reason science 0 botany, dice: [2, 3], expect: [table.momentum == 3]}
  A helper adds what the die scores, with their own focus:
    steps:
      - do: ben assist ada reason science
      - {do: ada attempt reason science 0 botany, dice: [5, 15, 3], expect: [table.momentum == 3]}
  Help counts only if the leader scores:
    steps:
      - do: ben assist ada reason science
      - {do: ada attempt reason science 1, dice: [15, 15, 1], says: ada fails}
  One effect doubles a breakthrough:
    given: {table: {challenge: research}}
    steps:
      - do: ada tackle cure
        dice: [5, 5, 5, 1, 1, 2]
        answers: {use_of_effects: double_breakthrough}
        expect: [cure.breakthroughs == 2]
  A full track needs 1 work to break through:
    given: {table: {challenge: research}, cure: {work: 10}}
    steps:
      - {do: ada tackle cure, dice: [5, 5, 3, 3, 3, 3], expect: [cure.breakthroughs == 0]}
      - {do: ada tackle cure, dice: [5, 5, 1, 3, 3, 3], expect: [cure.breakthroughs == 1]}
  Five damage injures, and four does not:
    steps:
      - {do: ada attack rax, dice: [5, 5, 2, 2, 3, 3], expect: [not rax.injured]}
      - {do: ada attack rax, dice: [5, 5, 2, 2, 1, 3], expect: [rax.injuries == 1]}
  With no stress left it takes 1 damage to injure:
    given: {rax: {stress: 0}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 3, 3, 3, 3], expect: [not rax.injured]}
      - {do: ada attack rax, dice: [5, 5, 1, 3, 3, 3], expect: [rax.injured]}
  A leader gives one order a scene:
    steps:
      - do: ada order ben
      - {do: ada order cai, refused: one_order}
      - do: gm end_scene
      - {do: ada order cai, says: ada gives cai an order}
  A notable opponent may avoid an injury, and a minor one may not:
    given: {zed: {is: enemy, rank: notable}}
    always: {avoid_with_complication: yes}
    steps:
      - {do: ada attack zed, dice: [5, 5, 2, 2, 2, 3], expect: [not zed.injured]}
      - {do: ada attack rax, dice: [5, 5, 2, 2, 2, 3], expect: [rax.injured]}
  The initiative is not kept twice running:
    given: {table: {momentum: 6}}
    start: fight
    steps:
      - do: ada keep_initiative ben
      - {do: ben keep_initiative cai, refused: not_twice}
  It may be kept again after the other side has acted:
    given: {table: {momentum: 6}, dov: {is: officer}}
    start: fight
    steps:
      - do: ada keep_initiative ben
      - do: done
      - do: done
      - {do: cai keep_initiative dov, expect: [table.momentum == 2]}
