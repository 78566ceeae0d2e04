# Ada hits on 8 or less and Rax on 7 or less. Both have 12 stress.
# The challenge die's sides score 1, 2, 0, 0, 1 + effect, 1 + effect.
rulebook: ..
given:
  ada: {is: officer, fitness: 11, holds: [type_2_phaser, club, unarmed_strike]}
  ben: {is: officer}
  rax: {is: enemy, fitness: 12, holds: [disruptor_pistol, club, unarmed_strike]}
scenarios:
  A shot is control + security at difficulty 2:
    steps:
      - {do: ada attack rax, dice: [8, 9], says: control + security at difficulty 2, expect: [rax.stress == 12]}
  A hit rolls the weapon's dice plus security:
    steps:
      - {do: ada attack rax, dice: [8, 8, 1, 2, 3, 5], expect: [rax.stress == 8, not rax.injured]}
  The sides of the challenge die:
    given: {ada: {security: 3}}
    steps:
      - {do: ada attack rax, dice: [8, 8, 1, 2, 3, 4, 5, 6], says: "damage 5, effects 2"}
  A foe within reach distracts a shooter, and a friend does not:
    given: {ada: {beside: [ben]}, zed: {is: enemy}}
    steps:
      - {do: ada attack rax, dice: [15, 15], says: difficulty 2}
      - run: link(ada, zed)
      - {do: ada attack rax, dice: [15, 15], says: difficulty 3}
      - run: zed.felled = yes
      - {do: ada attack rax, dice: [15, 15], says: difficulty 2}
  A figure beside the target makes 19 a complication, but not 18:
    given: {ben: {beside: [rax]}}
    steps:
      - {do: ada attack rax, dice: [18, 19], expect: ["count(held(ada, complication)) == 1"]}
  The shooter is no bystander:
    given: {ada: {beside: [rax]}}
    steps:
      - {do: ada attack rax, dice: [19, 19], expect: ["not has(ada, complication)"]}
  One die can both score and complicate:
    given: {ada: {control: 18}, ben: {beside: [rax]}}
    steps:
      - {do: ada attack rax, dice: [19, 20], says: ada scores 1, expect: ["count(held(ada, complication)) == 2"]}
  Aiming rerolls one d20 of the next attack only:
    steps:
      - do: ada aim
      - {do: ada attack rax, answers: {reroll: [miss, miss]}, dice: [15, 15], refused: reroll}
      - {do: ada attack rax, dice: [15, 15, 5], says: ada scores 1}
      - {do: ada attack rax, dice: [15, 15], says: ada scores 0}
  A complication that is rerolled is gone:
    given: {ada: {aiming: yes}}
    steps:
      - {do: ada attack rax, dice: [15, 20, 15], answers: {reroll: [botch]}, expect: ["not has(ada, complication)"]}

  Attacking to kill adds 1 threat, even on a miss:
    steps:
      - {do: ada attack rax type_2_phaser yes, dice: [15, 15], expect: [table.threat == 1]}
  Attacking the injured adds 1 threat, and 2 with intent to kill:
    given: {rax: {injuries: 1, felled: yes}}
    steps:
      - {do: ada attack rax, dice: [15, 15], expect: [table.threat == 1]}
      - {do: ada attack rax type_2_phaser yes, dice: [15, 15], expect: [table.threat == 3]}
  An opponent pays that threat, or may not attack so:
    given: {table: {threat: 2}, ben: {injuries: 1, felled: yes}}
    steps:
      - {do: rax attack ada disruptor_pistol yes, dice: [15, 15], expect: [table.threat == 1]}
      - {do: rax attack ben, dice: [15, 15], expect: [table.threat == 0]}
      - {do: rax attack ada disruptor_pistol yes, refused: escalation}

  Melee out of reach is refused and costs nothing:
    steps:
      - {do: ada attack rax club yes, refused: within_reach, expect: [table.threat == 0]}
  Melee is daring + security on both sides, and a tie hits:
    given: {ada: {beside: [rax]}}
    steps:
      - do: ada attack rax club
        dice: [5, 15, 5, 15, 1, 2, 3]
        says: [ada tries daring + security at difficulty 1, rax tries daring + security at difficulty 1]
        expect: [rax.stress == 9, ada.stress == 12]
  A defender who wins strikes back:
    given: {ada: {beside: [rax]}}
    steps:
      - {do: ada attack rax club, dice: [15, 15, 5, 15, 2, 2], expect: [ada.stress == 8, rax.stress == 12]}
  A defender with more to spare strikes back though both succeed:
    given: {ada: {beside: [rax]}}
    steps:
      - do: ada attack rax club
        dice: [5, 15, 5, 5, 2]
        answers: {counter_with: unarmed_strike}
        expect: [ada.stress == 10, table.threat == 1]
  If both fail in melee no one is hit:
    given: {ada: {beside: [rax]}}
    steps:
      - {do: ada attack rax club, dice: [15, 15, 15, 15], expect: [ada.stress == 12, rax.stress == 12]}
  A counterattack to kill adds threat:
    given: {ada: {beside: [rax]}}
    steps:
      - do: rax attack ada club
        dice: [15, 15, 5, 15, 2, 2, 2]
        answers: {counter_to_kill: yes}
        expect: [table.threat == 1, rax.lethal_injuries == 1]
  A defender with nothing to strike with only wards off the blow:
    given: {ben: {beside: [rax]}}
    steps:
      - {do: rax attack ben club, dice: [15, 15, 5, 15], expect: [rax.stress == 12]}
  Those who are out of action do not defend:
    given: {ada: {beside: [rax]}, rax: {injuries: 1, felled: yes}}
    steps:
      - {do: ada attack rax club, dice: [5, 15, 1, 1, 1], expect: [rax.stress == 9]}
  A melee hit on the prone brings 2 bonus momentum, which is spent first and never banked:
    given: {ada: {beside: [rax]}, rax: {prone: yes}, table: {momentum: 1}}
    steps:
      - do: ada attack rax club
        dice: [5, 15, 15, 15, 1, 1, 1]
        answers: {on_hit: [extra_damage]}
        says: 2 bonus momentum
        expect: [rax.stress == 8, table.momentum == 1, momentum_of(ada) == 1]

  Each momentum adds 1 damage:
    given: {table: {momentum: 3}}
    steps:
      - do: ada attack rax
        dice: [5, 5, 1, 1, 3, 3]
        answers: {on_hit: [extra_damage, extra_damage]}
        expect: [rax.stress == 8, table.momentum == 1]
  One momentum rerolls any number of damage dice:
    given: {table: {momentum: 2}}
    steps:
      - do: ada attack rax
        dice: [5, 5, 1, 3, 3, 4, 2, 1, 3]
        answers: {reroll_challenge: [blank, blank, blank]}
        expect: [rax.stress == 8, table.momentum == 1]
  Resistance comes off the damage, down to none:
    given: {rax: {resistance: 3}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 2, 2, 1, 3], expect: [rax.stress == 10]}
      - {do: ada attack rax, dice: [5, 5, 1, 3, 3, 3], expect: [rax.stress == 10]}
  Cover dice come off the damage:
    given: {rax: {zone: cargo_bay}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 2, 2, 2, 2, 2, 5], expect: [rax.stress == 7, not rax.injured]}
  Lying down adds two cover dice against a shot:
    given: {rax: {zone: greenhouse, prone: yes}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 2, 2, 2, 2, 1, 1, 2], expect: [rax.stress == 8]}
  One momentum ignores 2 resistance:
    given: {rax: {resistance: 3}, table: {momentum: 1}}
    steps:
      - do: ada attack rax
        dice: [5, 5, 2, 2, 3, 3]
        answers: {on_hit: [penetrate]}
        expect: [rax.stress == 9, table.momentum == 0]
  Penetration does not cut through cover:
    given: {rax: {zone: greenhouse}, table: {momentum: 1}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 2, 2, 3, 3, 2], answers: {on_hit: [penetrate]}, expect: [rax.stress == 10]}
  Two momentum disarm, and the weapon can be picked up:
    given: {table: {momentum: 2}}
    steps:
      - do: ada attack rax
        dice: [5, 5, 3, 3, 3, 3]
        answers: {on_hit: [disarm disruptor_pistol]}
        expect: [table.momentum == 0, "not has(rax, disruptor_pistol)", "has(landing_pad, disruptor_pistol)"]
      - {do: ben draw_item disruptor_pistol, expect: ["has(ben, disruptor_pistol)"]}
  No one is disarmed of their bare hands:
    given: {table: {momentum: 2}}
    steps:
      - {do: ada attack rax, dice: [5, 5, 3, 3, 3, 3], answers: {on_hit: [disarm unarmed_strike]}, refused: prize}
