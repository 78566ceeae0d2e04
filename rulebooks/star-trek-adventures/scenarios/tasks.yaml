# Ada's target number is 12 in reason + science. Ben's is 8 in everything.
rulebook: ..
given:
  ada: {is: officer, reason: 8, science: 4, focuses: [botany]}
  ben: {is: officer}
  cai: {is: officer}
scenarios:
  A die at the target number succeeds and one above it does not:
    steps:
      - do: ada attempt reason science 1
        dice: [12, 13]
        says: [ada scores 1 and needs 1, ada succeeds]
        expect: [table.momentum == 0]
  One success short is a failure:
    steps:
      - do: ada attempt reason science 2
        dice: [12, 13]
        says: ada fails
        expect: [table.momentum == 0]
  Spare successes become momentum:
    steps:
      - {do: ada attempt reason science 1, dice: [5, 6], expect: [table.momentum == 1]}
  A task of difficulty 0 succeeds without a success:
    steps:
      - {do: ada attempt reason science 0, dice: [18, 19], says: ada succeeds}
  Without a focus a 1 scores two and a 2 scores one:
    steps:
      - {do: ada attempt reason science 0 computers, dice: [1, 2], expect: [table.momentum == 3]}
  A focus doubles a 3 at science 4:
    steps:
      - {do: ada attempt reason science 0 botany, dice: [3, 13], expect: [table.momentum == 2]}
  With a focus a die equal to the discipline scores one:
    steps:
      - {do: ada attempt reason science 0 botany, dice: [4, 13], expect: [table.momentum == 1]}
  A 1 with a focus scores two and never three:
    steps:
      - {do: ada attempt reason science 0 botany, dice: [1, 13], expect: [table.momentum == 2]}
  A 1 scores two even with a focus in a discipline of 1:
    steps:
      - {do: ada attempt reason medicine 0 botany, dice: [1, 13], expect: [table.momentum == 2]}
  A 19 is no complication and each 20 is one:
    steps:
      - {do: ada attempt reason science 1, dice: [19, 19], expect: ["count(held(ada, complication)) == 0"]}
      - {do: ada attempt reason science 1, dice: [20, 20], expect: ["count(held(ada, complication)) == 2"]}
  A task can succeed and bring a complication:
    steps:
      - do: ada attempt reason science 1
        dice: [5, 20]
        says: ada succeeds
        expect: ["has(ada, complication)"]

  One extra die costs 1 momentum:
    given: {table: {momentum: 6}}
    steps:
      - do: ada attempt reason science 3
        answers: {before_roll: [buy_die]}
        dice: [5, 5, 5]
        expect: [table.momentum == 5]
  Two extra dice cost 3 momentum:
    given: {table: {momentum: 6}}
    steps:
      - do: ada attempt reason science 4
        answers: {before_roll: [buy_die, buy_die]}
        dice: [5, 5, 5, 5]
        expect: [table.momentum == 3]
  Three extra dice cost 6 momentum, and the next task starts afresh:
    given: {table: {momentum: 6}}
    steps:
      - do: ada attempt reason science 5
        answers: {before_roll: [buy_die, buy_die, buy_die]}
        dice: [5, 5, 5, 5, 5]
        expect: [table.momentum == 0]
      - {do: ada attempt reason science 2, dice: [5, 5], says: ada succeeds}
  Three extra dice add 6 threat:
    steps:
      - do: ada attempt reason science 5
        answers: {before_roll: [buy_die_with_threat, buy_die_with_threat, buy_die_with_threat]}
        dice: [5, 5, 5, 5, 5]
        expect: [table.threat == 6, table.momentum == 0]
  Momentum and threat can be mixed:
    given: {table: {momentum: 1}}
    steps:
      - do: ada attempt reason science 4
        answers: {before_roll: [buy_die, buy_die_with_threat]}
        dice: [5, 5, 5, 5]
        expect: [table.threat == 2, table.momentum == 0]
  A sixth die is refused and costs nothing:
    given: {table: {momentum: 6}}
    steps:
      - do: ada attempt reason science 5
        answers: {before_roll: [buy_die_with_threat, buy_die_with_threat, buy_die_with_threat, buy_die]}
        refused: dice_limit
        expect: [table.momentum == 6, table.threat == 0]
      - do: ada attempt reason science 5
        answers: {before_roll: [buy_die, buy_die, buy_die, buy_die_with_threat]}
        refused: dice_limit
        expect: [table.momentum == 6, table.threat == 0]
  A die that cannot be paid for is refused:
    given: {table: {momentum: 2}}
    steps:
      - do: ada attempt reason science 3
        answers: {before_roll: [buy_die, buy_die]}
        refused: momentum
        expect: [table.momentum == 2]

  A helper who succeeds adds one success, to one task:
    steps:
      - do: ben assist ada reason science
      - {do: ada attempt reason science 2, dice: [12, 13, 8], says: ada scores 2}
      - {do: ada attempt reason science 2, dice: [12, 13], says: ada scores 1}
  A helper rolls against their own target number:
    steps:
      - do: ben assist ada reason science
      - {do: ada attempt reason science 2, dice: [12, 13, 9], says: ada fails}
  A helper's critical still adds only one:
    steps:
      - do: ben assist ada reason science
      - {do: ada attempt reason science 0, dice: [12, 13, 1], says: ada scores 2}
  Help counts even if the leader scores nothing:
    steps:
      - do: ben assist ada reason science
      - {do: ada attempt reason science 1, dice: [13, 13, 8], says: ada succeeds}
  Several may help:
    steps:
      - do: ben assist ada reason science
      - do: cai assist ada control engineering
      - {do: ada attempt reason science 4, dice: [5, 5, 8, 8], says: ada succeeds}
  A helper can roll a complication:
    steps:
      - do: ben assist ada reason science
      - {do: ada attempt reason science 1, dice: [5, 13, 20], expect: ["has(ada, complication)"]}
  No one helps two allies at once:
    steps:
      - do: ben assist ada reason science
      - {do: ben assist cai reason science, refused: hands_free}
  A helper who has gone down rolls nothing:
    steps:
      - do: ben assist ada reason science
      - run: ben.felled = yes
      - {do: ada attempt reason science 1, dice: [13, 13], says: ada fails}
  The leader's reroll leaves the helper's target number alone:
    given:
      ada: {control: 11, security: 4, aiming: yes, holds: [type_1_phaser]}
      rax: {is: enemy}
    steps:
      - do: ben assist ada control security
      - do: ada attack rax
        answers: {reroll: [miss]}
        dice: [15, 16, 17, 11]
        says: [ada scores 1, ada fails]
