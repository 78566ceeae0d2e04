# Officers hit on 8 or less here, and Rax on 7 or less.
rulebook: ..
given:
  ada: {is: officer}
  ben: {is: officer}
  rax: {is: enemy}
scenarios:
  The pool holds six momentum at most:
    given: {table: {momentum: 5}}
    steps:
      - {do: ada attempt reason science 0, dice: [1, 1], expect: [table.momentum == 6]}
  Momentum beyond six can be spent before it is lost:
    given: {table: {momentum: 6}}
    steps:
      - do: ada attempt reason science 0
        dice: [5, 5]
        answers: {after_success: [seize_advantage]}
        expect: [table.momentum == 6, "has(ada, advantage)"]
  An advantage costs 2 momentum and makes its subject easier:
    steps:
      - do: ada attempt reason science 0
        dice: [5, 5]
        answers: {after_success: [seize_advantage computers "Knows the password"]}
        says: Knows the password
        expect:
          - table.momentum == 0
          - difficulty(ada, 2, computers, nothing) == 1
          - difficulty(ada, 2, botany, nothing) == 2
          - difficulty(ben, 2, computers, nothing) == 2
          - difficulty(ada, 0, computers, nothing) == 0
  An advantage cannot be had for 1 momentum:
    steps:
      - do: ada attempt reason science 1
        dice: [5, 5]
        answers: {after_success: [seize_advantage]}
        refused: momentum
  Warding off a complication costs 2 momentum:
    given: {table: {momentum: 2}}
    always: {short_of_momentum: buy_momentum}
    steps:
      - do: ada attempt reason science 1
        dice: [5, 20]
        answers: {ward_off: yes}
        expect: [table.momentum == 0, "not has(ada, complication)"]
  A problem costs 2 momentum and hinders one task:
    given: {table: {momentum: 2}}
    steps:
      - {do: ada create_problem rax, expect: [table.momentum == 0]}
      - {do: rax attempt reason science 1, dice: [5, 15], says: [difficulty 2, rax fails]}
      - {do: rax attempt reason science 1, dice: [5, 15], says: [difficulty 1, rax succeeds]}
  Information costs 1 momentum after a success:
    steps:
      - do: ada attempt reason science 1
        dice: [5, 5]
        answers:
          after_success:
            - obtain_information "Who was here?"
          reply: Pirates
        says: ["ada asks: Who was here?", "answers: Pirates"]
        expect: [table.momentum == 0]
  Those who are out of action spend no momentum:
    given: {table: {momentum: 2}, ada: {felled: yes}}
    steps:
      - {do: ada create_problem rax, refused: able}
      - {do: ada buy_momentum 1, refused: able}

  A complication makes its subject harder by 1:
    steps:
      - do: ada attempt reason science 1 computers
        dice: [15, 20]
        answers: {mishap: A burnt-out console}
        says: A burnt-out console
        expect:
          - difficulty(ada, 1, computers, nothing) == 2
          - difficulty(ada, 1, botany, nothing) == 1
  A complication can make a task impossible:
    steps:
      - {do: ada attempt reason science 1 computers, dice: [15, 20], answers: {upshot: impossible}}
      - {do: ada attempt reason science 0 computers, says: [ada has no chance, ada fails]}
      - {do: ada attempt reason science 0 botany, dice: [15, 15], says: ada succeeds}
  The game master may take 2 threat for a complication:
    steps:
      - do: ada attempt reason science 1
        dice: [15, 20]
        answers: {upshot: more_threat}
        expect: [table.threat == 2, "not has(ada, trait)"]

  Momentum is bought with threat, as far as the pool has room:
    steps:
      - {do: ada buy_momentum 4, expect: [table.momentum == 4, table.threat == 4]}
      - {do: ada buy_momentum 3, refused: room}
      - {do: ada buy_momentum 2, expect: [table.momentum == 6, table.threat == 6]}
  Danger and escalation add threat:
    steps:
      - {do: gm raise_threat 2 "An ion storm", says: An ion storm, expect: [table.threat == 2]}
      - {do: gm raise_threat 1 "The crew brings rifles to a banquet", expect: [table.threat == 3]}
  An opponent's momentum becomes threat:
    steps:
      - {do: rax attempt reason science 1, dice: [1, 7], expect: [table.threat == 2, table.momentum == 0]}
  An opponent spends threat as momentum:
    given: {table: {threat: 4, momentum: 6}}
    steps:
      - do: rax attempt reason science 4
        answers: {before_roll: [buy_die, buy_die]}
        dice: [5, 5, 5, 5]
        expect: [table.threat == 1, table.momentum == 6]
      - {do: rax create_problem ada, refused: momentum}
  An opponent avoids a complication for 2 threat:
    given: {table: {threat: 2}}
    steps:
      - do: rax attempt reason science 1
        dice: [15, 20]
        answers: {ward_off: yes}
        expect: [table.threat == 0, "not has(rax, complication)"]
      - {do: rax attempt reason science 1, dice: [15, 20], expect: ["has(rax, complication)"]}
  The game master springs a complication for 2 threat:
    given: {table: {threat: 3}}
    steps:
      - do: gm spring_complication ada athletics "A sprained ankle"
        expect: [table.threat == 1, "difficulty(ada, 1, athletics, nothing) == 2"]
      - {do: gm spring_complication ben, refused: threat}
  Reinforcements cost by their rank:
    given: {table: {threat: 6}}
    steps:
      - {do: gm reinforce raider cargo_bay, expect: [table.threat == 5, raider_1.zone == cargo_bay]}
      - {do: gm reinforce enforcer concourse, expect: [table.threat == 3]}
      - {do: gm reinforce captain_vosk concourse, expect: [table.threat == 0, count(opponents) == 4]}
      - {do: gm reinforce raider cargo_bay, refused: threat}
  A zone's trait costs 2 threat and bears on everyone there:
    given: {table: {threat: 2}, ben: {zone: greenhouse}}
    steps:
      - do: gm establish_trait landing_pad complication observation "Fog"
        expect:
          - table.threat == 0
          - difficulty(ada, 1, observation, nothing) == 2
          - difficulty(rax, 1, observation, nothing) == 2
          - difficulty(ben, 1, observation, nothing) == 1
  Determination starts at 1 and stops at 3:
    steps:
      - {do: gm award_determination ada, expect: [ada.determination == 2]}
      - {do: gm award_determination ada, expect: [ada.determination == 3]}
      - {do: gm award_determination ada, refused: room}
