# Every stage has difficulty 1, and Ada hits on 8 or less.
rulebook: ..
given:
  ada: {is: officer}
  relay: {is: stage}
  drive: {is: stage}
  shields: {is: stage, subject: power_systems}
  repairs: {is: challenge, stages: [relay, drive, shields]}
  table: {challenge: repairs}
scenarios:
  Stages may be done in any order:
    steps:
      - {do: ada tackle shields, dice: [5, 15]}
      - {do: ada tackle relay, dice: [5, 15], expect: [not repairs.complete]}
      - {do: ada tackle drive, dice: [5, 15], expect: [repairs.complete, repairs.elapsed == 0]}
  A fixed order must be kept:
    given: {repairs: {in_order: yes}}
    steps:
      - {do: ada tackle drive, refused: order}
      - {do: ada tackle relay, dice: [5, 15]}
      - {do: ada tackle shields, refused: order}
      - {do: ada tackle drive, dice: [5, 15], expect: [drive.finished]}
  In a tree a stage waits for all those that it follows:
    given: {shields: {follows: [relay, drive]}}
    steps:
      - {do: ada tackle drive, dice: [5, 15]}
      - {do: ada tackle shields, refused: order}
      - {do: ada tackle relay, dice: [5, 15]}
      - {do: ada tackle shields, dice: [5, 15], expect: [repairs.complete]}
  A failed stage may be tried again, and a finished one may not:
    steps:
      - {do: ada tackle relay, dice: [15, 15], expect: [not relay.finished]}
      - {do: ada tackle relay, dice: [5, 15], expect: [relay.finished]}
      - {do: ada tackle relay, refused: part}
  An obstacle blocks a stage:
    given: {ada: {holds: [obstacle]}}
    steps:
      - {do: ada tackle shields, refused: feasible}

  A timed task takes two intervals, whether it succeeds or not:
    given: {repairs: {intervals: 15}}
    steps:
      - {do: ada tackle relay, dice: [5, 15], says: 20 of 150 minutes, expect: [repairs.elapsed == 2]}
      - {do: ada tackle drive, dice: [15, 15], expect: [repairs.elapsed == 4]}
  One momentum makes it one interval:
    given: {repairs: {intervals: 15}}
    steps:
      - do: ada tackle relay
        dice: [5, 5]
        answers: {hurry: yes}
        expect: [repairs.elapsed == 1, table.momentum == 0]
  Momentum may be saved instead:
    given: {repairs: {intervals: 15}}
    steps:
      - {do: ada tackle relay, dice: [5, 5], expect: [repairs.elapsed == 2, table.momentum == 1]}
  A complication makes it three intervals and does nothing else:
    given: {repairs: {intervals: 15}}
    steps:
      - {do: ada tackle relay, dice: [5, 20], expect: [repairs.elapsed == 3, "not has(ada, complication)"]}
  A complication that is warded off costs no time:
    given: {repairs: {intervals: 15}, table: {momentum: 4}}
    steps:
      - {do: ada tackle relay, dice: [5, 20], answers: {ward_off: yes}, expect: [repairs.elapsed == 2, table.momentum == 2]}
      - do: ada tackle drive
        dice: [20, 20]
        answers: {ward_off: yes}
        expect: [repairs.elapsed == 5, table.momentum == 0, "not has(ada, complication)"]
  A second complication becomes a trait:
    given: {repairs: {intervals: 15}}
    steps:
      - {do: ada tackle relay, dice: [20, 20], expect: [repairs.elapsed == 3, "count(held(ada, complication)) == 1"]}
  Momentum and a complication together make two intervals:
    given: {repairs: {intervals: 15}, table: {momentum: 1}}
    steps:
      - {do: ada tackle relay, dice: [5, 20], answers: {hurry: yes}, expect: [repairs.elapsed == 2]}
  A task that ends in the last interval counts:
    given: {repairs: {intervals: 6, elapsed: 4}, relay: {finished: yes}, drive: {finished: yes}}
    steps:
      - {do: ada tackle shields, dice: [5, 15], expect: [repairs.complete, not repairs.out_of_time]}
  A task that runs past the last interval is too late:
    given: {repairs: {intervals: 6, elapsed: 5}, relay: {finished: yes}, drive: {finished: yes}}
    steps:
      - {do: ada tackle shields, dice: [5, 15], says: too late, expect: [not shields.finished, repairs.out_of_time]}
  Nothing can be tried once the time is up:
    given: {repairs: {intervals: 2}}
    steps:
      - {do: ada tackle relay, dice: [5, 15]}
      - {do: ada tackle drive, refused: time_left}
