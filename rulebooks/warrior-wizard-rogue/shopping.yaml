settings:
  shield_needs_free_hand: {value: yes, text: A shield cannot go with a two-handed or missile weapon.}

formulas:
  too_few_hands:
    text: Whether some gear has both a shield and a weapon that leaves no hand for it.
    of: {gear: list of item}
    value: >-
      shield_needs_free_hand
      and any(i is buckler for i in gear)
      and any(i is weapon and i.both_hands for i in gear)

actions:
  buy:
    text: Pay for a weapon or a piece of equipment out of your {starting_gold} gold.
    by: hero
    choose:
      ware: {one_of: weapons + equipment, prompt: "What do you buy?"}
    needs:
      one_armour:
        check: not (ware is armour and has(actor, armour))
        refusal: "{actor} wears armour already"
      free_hand:
        check: not too_few_hands(held(actor, item) + [ware])
        refusal: "{actor} cannot use a shield with a weapon that takes both hands"
    cost: {gold: ware.price}
    do:
      - {give: ware, to: actor}

phases:
  shopping:
    text: Each hero buys as much as they like and can pay for.
    for_each: heroes
    repeat: forever
    actions: [buy]
    optional: yes
