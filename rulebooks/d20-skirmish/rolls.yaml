# Attacks and saving throws.

settings:
  critical_from: {value: 20, text: The lowest face of the d20 that is a critical hit.}
  fumble_up_to: {value: 1, text: The highest face of the d20 that always misses.}

formulas:
  advantages:
    text: The reasons for an attack to have advantage. Conditions add to them.
    of: {attacker: fighter, target: fighter}
    value: 0
  disadvantages:
    text: The reasons for an attack to have disadvantage. Conditions add to them.
    of: {attacker: fighter, target: fighter}
    value: 0

procedures:
  attack_die:
    text: >-
      With advantage roll two d20 and keep the higher; with disadvantage, the lower.
      If you have both, from however many sources, roll one.
    of: {attacker: fighter, target: fighter}
    do:
      - let helped = advantages(attacker, target) > 0
      - let hindered = disadvantages(attacker, target) > 0
      - return 1d20 if helped == hindered else 2d20kh1 if helped else 2d20kl1
  hit:
    text: A hit does the attacker's damage dice plus might. A critical hit rolls the dice twice.
    of: {attacker: fighter, target: fighter, critical: truth}
    do:
      - let damage = attacker.damage_dice() + attacker.might
      - if: critical
        then:
          - say: A critical hit!
          - damage += attacker.damage_dice()
      - hurt(target, damage)
  saves:
    text: A saving throw is a d20 plus an ability, and must reach the difficulty.
    of: {one: fighter, using: ability, difficulty: number}
    do:
      - let total = 1d20 + one[using]
      - say: "{one} tries to save with {using}: {total} against {difficulty}"
      - return total >= difficulty

actions:
  strike:
    text: >-
      Roll a d20 plus might against the target's armour. A {critical_from} on the die is always a
      critical hit, and a {fumble_up_to} always misses.
    choose:
      target: {one_of: foes(actor), prompt: "Strike whom?"}
    do:
      - let face = attack_die(actor, target)
      - let critical = face >= critical_from
      - if: critical or (face > fumble_up_to and face + actor.might >= target.armour)
        then: hit(actor, target, critical)
        else:
          - say: "{actor} misses {target}"
