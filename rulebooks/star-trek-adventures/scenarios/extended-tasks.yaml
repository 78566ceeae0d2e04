# Ada hits on 9 or less and rolls four challenge dice, whose sides score 1, 2, 0, 0, 1 + effect, 1 + effect.
rulebook: ..
given:
  ada: {is: officer, science: 2}
  cure: {is: extended_task, base_difficulty: 2, work_track: 10, magnitude: 3}
  research: {is: challenge, stages: [cure]}
  table: {challenge: research}
scenarios:
  A failure does no work:
    steps:
      - {do: ada tackle cure, dice: [5, 15], expect: [cure.work == 0]}
  Four work is no breakthrough:
    steps:
      - {do: ada tackle cure, dice: [5, 5, 2, 2, 3, 4], expect: [cure.work == 4, cure.breakthroughs == 0]}
  Five work is a breakthrough and lowers the difficulty:
    steps:
      - {do: ada tackle cure, dice: [5, 5, 2, 2, 1, 4], expect: [cure.work == 5, cure.breakthroughs == 1]}
      - {do: ada tackle cure, dice: [15, 15], says: difficulty 1}
  The difficulty falls no lower than 0, and traits still change it:
    given: {cure: {base_difficulty: 1, breakthroughs: 2}, ada: {holds: [complication]}}
    steps:
      - {do: ada tackle cure, dice: [15, 15], says: difficulty 1, expect: [stage_difficulty(cure) == 0]}
  Resistance comes off the work, down to none:
    given: {cure: {resistance: 2}}
    steps:
      - {do: ada tackle cure, dice: [5, 5, 2, 2, 2, 3], expect: [cure.work == 4, cure.breakthroughs == 0]}
      - {do: ada tackle cure, dice: [5, 5, 1, 3, 3, 3], expect: [cure.work == 4]}
  Momentum buys more work:
    given: {table: {momentum: 3}}
    steps:
      - do: ada tackle cure
        dice: [5, 5, 2, 1, 3, 3]
        answers: {extra_work: 2}
        expect: [cure.work == 5, cure.breakthroughs == 1, table.momentum == 1]
  Momentum rolls work dice again:
    given: {table: {momentum: 1}}
    steps:
      - do: ada tackle cure
        dice: [5, 5, 2, 1, 3, 3, 2, 1]
        answers: {reroll_challenge: [blank, blank]}
        expect: [cure.work == 6, table.momentum == 0]
  Effects can count as work:
    steps:
      - do: ada tackle cure
        dice: [5, 5, 5, 6, 1, 3]
        answers: {use_of_effects: more_work}
        expect: [cure.work == 5, cure.breakthroughs == 1]
  Effects can ignore resistance:
    given: {cure: {resistance: 3}}
    steps:
      - do: ada tackle cure
        dice: [5, 5, 5, 6, 1, 3]
        answers: {use_of_effects: ignore_resistance}
        expect: [cure.work == 2]
  Ignoring more resistance than there is adds nothing:
    given: {cure: {resistance: 1}}
    steps:
      - do: ada tackle cure
        dice: [5, 5, 5, 6, 5, 3]
        answers: {use_of_effects: ignore_resistance}
        expect: [cure.work == 3]
  Two effects can double a breakthrough:
    steps:
      - do: ada tackle cure
        dice: [5, 5, 5, 6, 1, 2]
        answers: {use_of_effects: double_breakthrough}
        expect: [cure.work == 5, cure.breakthroughs == 2]
  One effect cannot:
    steps:
      - do: ada tackle cure
        dice: [5, 5, 5, 1, 1, 2]
        answers: {use_of_effects: double_breakthrough}
        expect: [cure.breakthroughs == 1]
  Effects without a breakthrough double nothing:
    steps:
      - do: ada tackle cure
        dice: [5, 5, 5, 5, 5, 5]
        answers: {use_of_effects: double_breakthrough}
        expect: [cure.work == 4, cure.breakthroughs == 0]
  Filling the track is a breakthrough, and one short is not:
    given: {cure: {work: 8}}
    steps:
      - {do: ada tackle cure, dice: [5, 5, 1, 3, 3, 3], expect: [cure.work == 9, cure.breakthroughs == 0]}
      - {do: ada tackle cure, dice: [5, 5, 1, 3, 3, 3], expect: [cure.work == 10, cure.breakthroughs == 1]}
  Once the track is full, a success breaks through without any work:
    given: {cure: {work: 10}}
    steps:
      - {do: ada tackle cure, dice: [5, 5, 3, 3, 3, 3], expect: [cure.work == 10, cure.breakthroughs == 1]}
  Five work that fills the track is two breakthroughs:
    given: {cure: {work: 7}}
    steps:
      - do: ada tackle cure
        dice: [5, 5, 2, 2, 1, 3]
        expect: [cure.work == 10, cure.breakthroughs == 2, not cure.finished]
  The task is done when the breakthroughs reach the magnitude:
    given: {cure: {breakthroughs: 2}}
    steps:
      - {do: ada tackle cure, dice: [15, 15, 2, 2, 1, 3], expect: [cure.finished, research.complete]}
  A complication can undo four work:
    given: {cure: {work: 6}}
    steps:
      - do: ada tackle cure
        dice: [5, 20]
        answers: {penalty: lose_work}
        expect: [cure.work == 2, "not has(ada, complication)"]
      - {do: ada tackle cure, dice: [5, 20], expect: [cure.work == 0]}
  A complication can add two resistance, which counts at once:
    steps:
      - do: ada tackle cure
        dice: [1, 20, 2, 2, 1, 3]
        answers: {penalty: more_resistance}
        expect: [cure.resistance == 2, cure.work == 3]
  A complication that is warded off sets nothing back:
    given: {cure: {work: 6}, table: {momentum: 2}}
    steps:
      - do: ada tackle cure
        dice: [5, 20]
        answers: {ward_off: yes}
        expect: [cure.work == 6, cure.resistance == 0, table.momentum == 0]
