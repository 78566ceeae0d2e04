choices:
  weapon_style: [hand, thrown, missile]

kinds:
  weapon:
    text: An item to attack with.
    is: item
    fields:
      damage: {type: number, text: The life that a hit takes.}
      style: {default: hand, text: "Whether it is swung, thrown or shot."}
      both_hands: {default: no, text: Leaves no hand for a shield.}
      gone: {default: no, resets: end of fight, text: Has been thrown in this fight.}

weapons:
  one_handed_weapon: {name: One-handed weapon, price: 10, damage: 1}
  throwing_weapon: {name: Throwing weapon, price: 10, damage: 1, style: thrown}
  two_handed_weapon: {name: Two-handed weapon, price: 25, damage: 2, both_hands: yes}
  missile_weapon: {name: Missile weapon, price: 25, damage: 2, style: missile, both_hands: yes}

formulas:
  best_weapon:
    text: Of several weapons of a style, a fighter uses the one that does most damage.
    of: {one: fighter, style: weapon_style}
    value: highest((w for w in held(one, weapon) if w.style == style and not w.gone), by = it.damage)
