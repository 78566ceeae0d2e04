# The edges of the rules for tasks, momentum and threat. Ada hits on 8 or less, and Rax on 7 or less.
rulebook: ..
players: 1
given:
  ada: {is: officer}
  ben: {is: officer}
  rax: {is: enemy}
scenarios:
  A difficulty runs from 0 to 5, and is 1 unless the game master says otherwise:
    steps:
      - {do: ada attempt reason science -1, refused: base}
      - {do: ada attempt reason science 6, refused: base}
      - {do: ada attempt reason science, dice: [15, 15], says: difficulty 1}
  Either side of an opposed task may have difficulty 0, and no less:
    steps:
      - {do: ada oppose rax control conn control conn -1 0, refused: base}
      - {do: ada oppose rax control conn control conn 0 -1, refused: their_base}
      - {do: ada oppose rax control conn control conn 0 0, dice: [15, 15, 15, 15], says: ada succeeds}
  So may either side of a lie:
    steps:
      - {do: ada deceive rax "A fib" -1 0, refused: far_fetched}
      - {do: ada deceive rax "A fib" 0 -1, refused: gullible}
      - {do: ada deceive rax "A fib" 0 0, dice: [15, 15, 15, 15], expect: ["has(rax, leverage)"]}
  A defender who wins although both succeed gains no upper hand:
    steps:
      - do: ada oppose rax control conn control conn
        dice: [5, 15, 5, 5]
        expect: [table.threat == 1, "not has(rax, upper_hand)"]
  A helper's 20 is one complication:
    steps:
      - do: ben assist ada reason science
      - {do: ada attempt reason science 1, dice: [5, 13, 20], expect: ["count(held(ada, complication)) == 1"]}
  Where nothing widens the range, only the 20 is a complication:
    steps:
      - run: let pool = roll_d20s(ada, 2, reason, science, anything)
        dice: [19, 20]
        expect: ["count(pool, botch) == 1"]
  Momentum is bought one point at the least:
    steps:
      - {do: ada buy_momentum 0, refused: points}
      - {do: ada buy_momentum 1, expect: [table.momentum == 1, table.threat == 1]}
  One danger adds 1 to 6 threat:
    steps:
      - {do: gm raise_threat 0, refused: points}
      - {do: gm raise_threat 7, refused: points}
      - {do: gm raise_threat 6, expect: [table.threat == 6]}
  A single interval is too short for a task:
    given:
      relay: {is: stage}
      repairs: {is: challenge, stages: [relay], intervals: 1}
      table: {challenge: repairs}
    steps:
      - {do: ada tackle relay, dice: [5, 15], says: too late, expect: [not relay.finished]}
  Unless the game master picks, a complication undoes work if there is any and else adds resistance:
    given:
      cure: {is: extended_task, work: 1}
      research: {is: challenge, stages: [cure]}
      table: {challenge: research}
    steps:
      - {do: ada tackle cure, dice: [15, 20], expect: [cure.work == 0, cure.resistance == 0]}
      - {do: ada tackle cure, dice: [15, 20], expect: [cure.resistance == 2]}
  Camouflage adds to nothing within reach or close by, and to 1 at medium range:
    steps:
      - {do: ada perceive rax 1, dice: [15, 15], says: difficulty 1}
      - run: link(ada, rax)
      - {do: ada perceive rax 1, dice: [15, 15], says: difficulty 1}
      - run: enter(rax, greenhouse)
      - {do: ada perceive rax 1, dice: [15, 15], says: difficulty 2}
