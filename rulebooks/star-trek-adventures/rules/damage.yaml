settings:
  challenge_reroll_price: {value: 1, text: Momentum to roll any of your challenge dice again.}
  extra_damage_price: {value: 1, text: Momentum for one more point of damage.}
  penetration_price: {value: 1, text: Momentum to ignore some resistance.}
  penetration_depth: {value: 2, text: The resistance that one penetration ignores.}
  disarm_price: {value: 2, text: Momentum to knock a weapon out of the target's hand.}
  prone_cover: {value: 2, text: The cover dice that lying down gives against shots.}

dice:
  challenge_die: {faces: [one_pip, two_pips, blank, blank, effect, effect]}

kinds:
  challenge_face:
    text: One side of the challenge die.
    fields: {pips: 0, effects: 0}
  blow:
    text: A hit that is being worked out. Momentum spends and weapon qualities read it and change it.
    fields:
      attacker: character
      target: character
      weapon: weapon
      lethal: no
      damage: number
      effects: number
      penetration: 0

catalogs:
  challenge_faces:
    kind: challenge_face
    entries:
      blank: {name: a blank}
      one_pip: {name: a 1, pips: 1}
      effect: {name: a 1 with an effect, pips: 1, effects: 1}
      two_pips: {name: a 2, pips: 2}

formulas:
  pips_of:
    text: What some challenge dice add up to.
    of: {pool: list of challenge_face}
    value: sum(d.pips for d in pool)
  effects_of:
    text: The effects that some challenge dice show.
    of: {pool: list of challenge_face}
    value: sum(d.effects for d in pool)
  damage_dice:
    text: A hit rolls the weapon's challenge dice plus one for each point of security.
    of: {attacker: character, weapon: weapon}
    value: weapon.dice + attacker.security
  cover_dice:
    text: A zone gives its cover dice. Lying down adds {prone_cover} against shots.
    of: {victim: character, style: style}
    value: victim.zone.cover + (prone_cover if victim.prone and style == ranged else 0)
  damage_of:
    text: A blow's damage before anything is taken off.
    of: {blow: blow}
    value: blow.damage
  penetration_of:
    text: The resistance that a blow ignores.
    of: {blow: blow}
    value: blow.penetration
  resistance_to:
    text: The resistance that a victim sets against a blow.
    of: {victim: character, blow: blow, cover_effects: number}
    value: victim.resistance

procedures:
  roll_challenge_dice:
    text: Rolls challenge dice. For {challenge_reroll_price} momentum, any of them may be rolled again, once.
    of: {who: character, how_many: number}
    do:
      - let pool = roll(how_many, challenge_die)
      - offer_momentum(who, challenge_reroll_price)
      - if: momentum_of(who) < challenge_reroll_price or who.down
        then: return pool
      - ask: reroll_challenge
        who: who
        prompt: "Roll any again for {challenge_reroll_price} momentum?"
        several_of: pool
      - if: count(reroll_challenge) > 0
        then: spend_momentum(who, challenge_reroll_price)
      - return sorted(pool - reroll_challenge + roll(count(reroll_challenge), challenge_die))

  deal_damage:
    text: Roll the damage, spend momentum on it, and let the blow land, unless the attacker is felled first.
    of: {attacker: character, target: character, weapon: weapon, lethal: truth}
    do:
      - let began_in_action = not attacker.down
      - step: roll_damage
        do:
          - let pool = roll_challenge_dice(attacker, damage_dice(attacker, weapon))
          - let blow = create(blow, attacker = attacker, target = target, weapon = weapon, lethal = lethal,
            damage = pips_of(pool), effects = effects_of(pool))
          - say: "The hit: damage {damage_of(blow)}, effects {blow.effects}"
      - step: spend_on_hit
        do: {offer: on_hit, to: attacker, prompt: "Spend momentum on this hit?"}
      - if: not (began_in_action and breaks_off(attacker))
        then:
          - step: land_blow
            do: land(blow)
      - remove(blow)

  land:
    text: A blow lands on its target.
    of: {blow: blow}
    do:
      - suffer(blow.target, blow)

  suffer:
    text: Resistance and the cover dice come off the damage. What is left comes off stress, and may injure.
    of: {victim: character, blow: blow}
    do:
      - step: soak
        do:
          - let cover = roll(cover_dice(victim, blow.weapon.style), challenge_die)
          - let resisted = max(0, resistance_to(victim, blow, effects_of(cover)) - penetration_of(blow))
          - let damage = max(0, damage_of(blow) - resisted - pips_of(cover))
          - if: resisted + pips_of(cover) > 0
            then:
              say: "Of {damage_of(blow)} damage, resistance stops {resisted} and cover {pips_of(cover)}"
              to: readers(victim)
      - step: lose_stress
        do:
          - victim.stress = max(0, victim.stress - damage)
          - say: "{victim} takes {damage} damage and has {victim.stress} stress left"
            to: readers(victim)
          - if: secret_sheets and victim is enemy
            then: {say: "{victim} takes {damage} damage"}
      - step: take_injuries
        do:
          repeat: injuries_from(victim, damage)
          do:
            if: not victim.dead
            then: injure(victim, blow)

actions:
  extra_damage:
    text: Each {extra_damage_price} momentum adds one damage.
    tags: [on_hit, part_of_task]
    of: {blow: blow}
    cost: {momentum: extra_damage_price}
    do:
      - blow.damage += 1
      - say: "{actor} drives it home for {damage_of(blow)}"

  penetrate:
    text: Each {penetration_price} momentum ignores {penetration_depth} resistance.
    tags: [on_hit, part_of_task]
    of: {blow: blow}
    cost: {momentum: penetration_price}
    do:
      - blow.penetration += penetration_depth
      - say: "{actor} finds a weak spot"

  disarm:
    text: For {disarm_price} momentum, a weapon falls from the target's hand into their zone.
    tags: [on_hit, part_of_task]
    of: {blow: blow}
    choose:
      prize:
        one_of: w for w in weapons_of(blow.target) if w.in_hand and not w.natural
        prompt: Knock away which weapon?
    cost: {momentum: disarm_price}
    do:
      - prize.in_hand = no
      - {give: prize, to: blow.target.zone}
      - say: "{actor} knocks the {prize} out of the hand of {blow.target}"
