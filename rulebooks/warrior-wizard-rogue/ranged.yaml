settings:
  obstacle_penalty: {value: 2, text: What an obstacle adds to the difficulty of a shot or throw.}

lookups:
  range_difficulty: {close: 2, near: 4, far: 6}

formulas:
  ranged_difficulty:
    text: The range sets the difficulty. The target's attributes, armour and shield do not count.
    of: {attacker: fighter, target: fighter}
    value: range_difficulty[reach_between(attacker, target)]

modifiers:
  obstacle:
    text: An obstacle adds {obstacle_penalty} to the difficulty.
    formula: ranged_difficulty
    when: target.behind_obstacle
    plus: obstacle_penalty

actions:
  shoot:
    text: Shoot a missile weapon at any foe, with warrior or rogue. Ammunition never runs out.
    tags: [fighting]
    choose:
      target: {one_of: foes(actor), prompt: "Shoot at whom?"}
      using: {one_of: "[warrior, rogue]", prompt: "With which attribute?", default: better_attribute(actor)}
    needs:
      armed:
        check: armed(actor, missile)
        refusal: "{actor} has no missile weapon"
    do:
      - say: "{actor} shoots at {target}"
      - attack(actor, target, using, ranged_difficulty(actor, target), wield(actor, missile))
  throw:
    text: Throw a throwing weapon at any foe, with warrior or rogue. It is gone until the fight ends.
    tags: [fighting]
    choose:
      target: {one_of: foes(actor), prompt: "Throw at whom?"}
      using: {one_of: "[warrior, rogue]", prompt: "With which attribute?", default: better_attribute(actor)}
    needs:
      armed:
        check: armed(actor, thrown)
        refusal: "{actor} has no throwing weapon at hand"
    do:
      - let hurled = wield(actor, thrown)
      - hurled.gone = yes
      - say: "{actor} throws at {target}"
      - attack(actor, target, using, ranged_difficulty(actor, target), hurled)
