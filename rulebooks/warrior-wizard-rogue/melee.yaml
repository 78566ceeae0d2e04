settings:
  shield_adds_to_armour: {value: no, text: "Armour and shield add up, instead of the better one counting."}
  outnumbering_bonus: {value: 1, text: What outnumbering the other side takes off the difficulty.}
  unarmed_damage: {value: 1, text: The damage of a hero's bare hands.}
  unarmed_penalty: {value: 1, text: What a hero's bare hands add to the difficulty.}

formulas:
  armour_defence:
    text: One armour counts at a time.
    of: {target: fighter}
    value: highest(a.defence for a in held(target, armour))
  shield_defence:
    text: One shield counts, if a hand is free for it.
    of: {target: fighter}
    value: 0 if too_few_hands(held(target, item)) else highest(s.defence for s in held(target, buckler))
  protection:
    text: Armour or shield protects, whichever is better, and only in melee.
    of: {target: fighter}
    value:
      - when shield_adds_to_armour: armour_defence(target) + shield_defence(target)
      - otherwise: max(armour_defence(target), shield_defence(target))
  melee_difficulty:
    text: The higher of the target's warrior and rogue, plus protection, plus what the situation adds.
    of: {attacker: fighter, target: fighter}
    value: max(target.warrior, target.rogue) + protection(target) + attacker.situation
  standing_with:
    text: How many of a side stand in the same place as a fighter.
    of: {one: fighter, side: list of fighter}
    value: count(f for f in side if f.place == one.place and not f.down)

modifiers:
  outnumbering:
    text: The side with more fighters in a melee takes {outnumbering_bonus} off the difficulty.
    formula: melee_difficulty
    when: standing_with(attacker, friends(attacker)) > standing_with(attacker, foes(attacker))
    plus: -outnumbering_bonus
  unarmed:
    text: A hero without a hand weapon adds {unarmed_penalty} to the difficulty.
    formula: melee_difficulty
    when: attacker is hero and not armed(attacker, hand)
    plus: unarmed_penalty

actions:
  melee:
    text: Strike a foe in your place, with warrior or rogue.
    tags: [fighting]
    choose:
      target: {one_of: foes(actor), prompt: "Strike whom?"}
      using: {one_of: "[warrior, rogue]", prompt: "With which attribute?", default: better_attribute(actor)}
    needs:
      in_reach: {check: actor.place == target.place, refusal: "{target} is out of reach"}
    do:
      - say: "{actor} strikes at {target}"
      - let arms = wield(actor, hand) if armed(actor, hand) else nothing
      - attack(actor, target, using, melee_difficulty(actor, target), arms)
