settings:
  melee_difficulty: {value: 1, text: The difficulty for both sides of a melee attack.}
  ranged_difficulty: {value: 2, text: The difficulty of a shot.}
  distraction_penalty: {value: 1, text: How much harder a shot is with a foe within the shooter's reach.}
  bystander_risk: {value: 1, text: How far a figure within the target's reach widens the complication range.}
  lethal_threat: {value: 1, text: The threat for attacking to kill.}
  injured_target_threat: {value: 1, text: The threat for attacking someone who is injured.}
  aim_rerolls: {value: 1, text: The d20s that may be rolled again after aiming.}
  prone_bonus_momentum: {value: 2, text: Bonus momentum for a melee hit on someone who is prone.}

formulas:
  weapons_of:
    text: The weapons that a character carries.
    of: {who: character}
    value: held(who, weapon)
  attack_difficulty:
    text: A melee attack has difficulty {melee_difficulty}, and a shot {ranged_difficulty}.
    of: &attack {attacker: character, target: character, weapon: weapon, lethal: truth}
    value: melee_difficulty if weapon.style == melee else ranged_difficulty
  attack_threat:
    text: Attacking to kill is worth {lethal_threat} threat, and attacking the injured {injured_target_threat}.
    of: {target: character, lethal: truth}
    value: (lethal_threat if lethal else 0) + (injured_target_threat if target.injured else 0)
  attack_rerolls:
    text: After aiming, {aim_rerolls} d20 may be rolled again.
    of: {attacker: character, weapon: weapon}
    value: aim_rerolls if attacker.aiming else 0

modifiers:
  distraction:
    text: A foe within your reach makes your shot harder by {distraction_penalty}.
    formula: attack_difficulty
    when: weapon.style == ranged and any(c.side != attacker.side and not c.down for c in attacker.beside)
    plus: distraction_penalty

procedures:
  shot_hits:
    text: A shot is control + security. Anyone else within the target's reach makes complications likelier.
    of: *attack
    do:
      - let base = attack_difficulty(attacker, target, weapon, lethal)
      - let risk = bystander_risk if any(c != attacker and not c.dead for c in target.beside) else 0
      - return succeeds(attacker, control, security, base, marksmanship, target, attack_rerolls(attacker, weapon), risk)

  melee_hits:
    text: Melee is daring + security on both sides, opposed. A defender who wins strikes back.
    of: *attack
    do:
      - let base = attack_difficulty(attacker, target, weapon, lethal)
      - let push = roll_task(attacker, daring, security, base, hand_to_hand, target, attack_rerolls(attacker, weapon))
      - if: attacker.down
        then: return no
      - let pushback = roll_task(target, daring, security, melee_difficulty, hand_to_hand)
      - let outcome = settle_contest(attacker, push, target, pushback)
      - if: outcome == repelled
        then: counterattack(target, attacker)
      - return outcome == prevails

  counterattack:
    text: The defender hits with a melee weapon in hand, and pays the usual threat to make it lethal.
    of: {defender: character, target: character}
    do:
      - let arms = [w for w in weapons_of(defender) if w.style == melee and w.in_hand]
      - if: count(arms) == 0
        then: stop
      - {ask: counter_with, who: defender, prompt: "Strike back with what?", one_of: arms}
      - ask: counter_to_kill
        who: defender
        prompt: Strike to kill?
        one_of: "[no, yes] if can_escalate(defender, lethal_threat) else [no]"
      - if: not breaks_off(defender)
        then:
          - escalate(defender, lethal_threat if counter_to_kill else 0)
          - say: "{defender} strikes back"
          - deal_damage(defender, target, counter_with, counter_to_kill)

actions:
  attack:
    text: Choose a target and a weapon, say whether you mean to kill, and roll to hit.
    tags: [task, attacks]
    choose:
      target: {one_of: foes(actor), prompt: "Attack whom?"}
      weapon: {one_of: weapons_of(actor), prompt: "With what?"}
      lethal: {prompt: "Attack to kill?"}
    needs:
      in_hand: {check: weapon.in_hand, refusal: "{actor} must draw the {weapon} first"}
      within_reach:
        check: weapon.style == ranged or target in actor.beside
        refusal: "{target} is out of reach"
    cost:
      escalation: attack_threat(target, lethal)
    do:
      - step: declare
        do:
          if: lethal
          then: {say: "{actor} attacks {target} with the {weapon}, and means to kill"}
          else: {say: "{actor} attacks {target} with the {weapon}"}
      - step: roll_to_hit
        do:
          - let hit = melee_hits(actor, target, weapon, lethal) if weapon.style == melee
            else shot_hits(actor, target, weapon, lethal)
          - actor.aiming = no
      - step: damage
        do:
          if: hit
          then: deal_damage(actor, target, weapon, lethal)
      - step: aftermath
        do:
          if: weapon.style == melee
          then: wrap_up(target)

triggers:
  easy_prey:
    text: A melee hit on someone who is prone brings {prone_bonus_momentum} bonus momentum.
    before: deal_damage
    when: weapon.style == melee and target.prone
    do:
      - attacker.bonus_momentum += prone_bonus_momentum
      - say: "{attacker} has {prone_bonus_momentum} bonus momentum against a foe on the ground"
