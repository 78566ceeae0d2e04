actions:
  march:
    text: Spend the unit's moves on the hexes that it enters. It may pass friends, but not foes.
    choose:
      to: {one_of: destinations(actor), prompt: "To which hex?"}
    limit: once per activation
    do:
      - say: "{actor} marches from {actor.at} to {to}"
      - actor.at = to

  attack:
    text: >-
      Roll the unit's dice against a foe in range and in sight. Each die that shows at least the foe's
      armour plus its cover takes a life, and a 6 always does.
    choose: {target: foes(actor)}
    needs:
      near: {check: "distance(actor.at, target.at) <= range_of(actor)", refusal: "{target} is out of range"}
      seen:
        check: in_sight(actor.at, target.at, blocked_by = it.terrain.tall)
        refusal: "{target} is out of sight"
    limit: once per activation
    do:
      - let needed = min(6, target.armour + target.at.terrain.cover)
      - let wounds = sum(roll(attack_dice(actor, target), d6, score = 1 if face >= needed else 0))
      - target.life -= wounds
      - say: "{target} loses {wounds} life"
      - if: target.life <= 0
        then:
          - say: "{target} falls"
          - remove(target)

formulas:
  destinations:
    text: The empty hexes that a unit can pay its way to.
    of: {one: unit}
    value: >-
      reach(one.at, one.moves, cost = it.terrain.cost, through = all(f.at != it for f in foes(one)))
      - [u.at for u in units]
  range_of:
    text: How far a unit attacks.
    of: {one: unit}
    value: one.range
  attack_dice:
    text: A unit attacks with its own dice.
    of: {attacker: unit, target: unit}
    value: attacker.dice

modifiers:
  high_ground:
    text: A unit that shoots does so one hex further from a hill.
    formula: range_of
    when: one.range > 1 and one.at is hill
    plus: 1
  flanking:
    text: Each other friend next to the target adds a die.
    formula: attack_dice
    plus: count(u for u in foes(target) - attacker if u.at in neighbours(target.at))
