choices:
  weapon_style: [hand, thrown, missile]

kinds:
  weapon:
    text: An item to attack with.
    is: item
    fields:
      style: {default: hand, text: "Whether it is swung, thrown or shot."}
      both_hands: {default: no, text: Leaves no hand for a shield.}
      gone: {default: no, resets: end of fight, text: Has been thrown in this fight.}
    procedures:
      damage: {gives: number, text: "The life that a hit takes, as a number or as dice."}

weapons:
  one_handed_weapon: {name: One-handed weapon, price: 10, damage: 1}
  throwing_weapon: {name: Throwing weapon, price: 10, damage: 1, style: thrown}
  two_handed_weapon: {name: Two-handed weapon, price: 25, damage: 2, both_hands: yes}
  missile_weapon: {name: Missile weapon, price: 25, damage: 2, style: missile, both_hands: yes}

formulas:
  weapons_at_hand:
    text: A fighter's weapons of one style, except those already thrown.
    of: {one: fighter, style: weapon_style}
    value: w for w in held(one, weapon) if w.style == style and not w.gone
  armed:
    text: Whether a fighter has a weapon of a style at hand.
    of: {one: fighter, style: weapon_style}
    value: count(weapons_at_hand(one, style)) > 0

procedures:
  wield:
    text: A fighter with several weapons of a style chooses one, by default the dearest.
    of: {one: fighter, style: weapon_style}
    do:
      - ask: wielded
        who: one
        prompt: "With which weapon?"
        one_of: weapons_at_hand(one, style)
        default: highest(weapons_at_hand(one, style), by = it.price)
      - return wielded
