rulebook: ..
given:
  brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2}
  grub: {is: orc}
scenarios:
  A one-handed weapon hits the orc on a 4 for 1 damage:
    given:
      brakka: {holds: [one_handed_weapon]}
    steps:
      - {do: brakka melee grub, dice: [3, 3, 2, 1], expect: [grub.life == 4]}
      - {do: brakka melee grub, dice: [4, 3, 2, 1], expect: [grub.life == 3]}

  A two-handed weapon does 2, and is used unless the hero says otherwise:
    given:
      brakka: {holds: [one_handed_weapon, two_handed_weapon]}
    steps:
      - {do: brakka melee grub, dice: [4, 3, 2, 1], expect: [grub.life == 2]}
      - do: brakka melee grub
        answers: {wielded: one_handed_weapon}
        dice: [4, 3, 2, 1]
        expect: [grub.life == 1]

  The attacker may choose rogue, with tools, but not wizard:
    given:
      brakka: {holds: [one_handed_weapon, tools]}
    steps:
      - do: brakka melee grub rogue
        answers: {use_aid: yes}
        dice: [3, 1]
        expect: [grub.life == 3]
      - {do: brakka melee grub wizard, refused: using}

  A rogue defends with rogue:
    given:
      brakka: {warrior: 1, rogue: 5}
    steps:
      - {do: grub melee brakka, dice: [4, 4, 4, 4], expect: [brakka.life == 3]}
      - {do: grub melee brakka, dice: [5, 1, 1, 1], expect: [brakka.life == 2]}

  Bare hands do 1 damage at 1 more difficulty:
    steps:
      - {do: brakka melee grub, dice: [4, 3, 2, 1], expect: [grub.life == 4]}
      - {do: brakka melee grub, dice: [5, 3, 2, 1], expect: [grub.life == 3]}

  A bow is no help in melee:
    given:
      brakka: {holds: [missile_weapon]}
    steps:
      - {do: brakka melee grub, dice: [5, 3, 2, 1], says: needs 5, expect: [grub.life == 3]}

  An enemy needs no weapon, and does 1 damage:
    steps:
      - {do: grub melee brakka, dice: [4, 3, 2, 1], expect: [brakka.life == 3]}

  An enemy may carry gear:
    given:
      grub: {holds: [two_handed_weapon, light_armour]}
    steps:
      - {do: grub melee brakka, dice: [4, 3, 2, 1], expect: [brakka.life == 2, protection(grub) == 1]}

  A shield turns the orc's blow:
    given:
      brakka: {holds: [shield]}
    steps:
      - {do: grub melee brakka, dice: [4, 3, 2, 1], expect: [brakka.life == 4]}
      - {do: grub melee brakka, dice: [5, 3, 2, 1], expect: [brakka.life == 3]}

  Of armour and shield, the better counts:
    given:
      brakka: {holds: [heavy_armour, shield]}
    steps:
      - {do: grub melee brakka, dice: [5, 5, 5, 5], expect: [brakka.life == 4]}
      - {do: grub melee brakka, dice: [6, 1, 1, 1], expect: [brakka.life == 3]}

  Two armours or two shields count as the better one:
    given:
      tower_shield: {is: shield, defence: 2}
      brakka: {holds: [light_armour, heavy_armour]}
      grub: {holds: [shield, tower_shield]}
    steps:
      - expect: [protection(brakka) == 2, protection(grub) == 2]

  A setting adds armour and shield, so that only two sixes hit:
    settings: {shield_adds_to_armour: yes}
    given:
      brakka: {holds: [heavy_armour, shield]}
    steps:
      - {do: grub melee brakka, dice: [6, 5, 5, 5], expect: [brakka.life == 4]}
      - {do: grub melee brakka, dice: [6, 6, 1, 1], expect: [brakka.life == 3]}

  A shield is no use with a two-handed weapon:
    given:
      brakka: {holds: [two_handed_weapon, shield]}
    steps:
      - {do: grub melee brakka, dice: [4, 3, 2, 1], expect: [brakka.life == 3]}

  Outnumbering takes off 1, however great the odds:
    given:
      snik: {is: kobold}
      snak: {is: kobold}
    steps:
      - {do: snik melee brakka, dice: [2], expect: [brakka.life == 4]}
      - {do: snik melee brakka, dice: [3], expect: [brakka.life == 3]}

  Friends who are down or elsewhere do not outnumber:
    given:
      snik: {is: kobold, life: 0}
      snak: {is: kobold, place: 2}
    steps:
      - {do: grub melee brakka, dice: [3, 3, 3, 3], expect: [brakka.life == 4]}

  The game master judges the situation:
    steps:
      - do: gm judge_situation grub 2
      - {do: grub melee brakka, dice: [5, 1, 1, 1], says: needs 6, expect: [brakka.life == 4]}
      - do: gm judge_situation grub -1
      - {do: grub melee brakka, dice: [3, 1, 1, 1], expect: [brakka.life == 3]}

  A partial success hits:
    steps:
      - do: brakka melee grub
        dice: [4, 1, 1, 1]
        answers: {offer_partial: yes, accept_partial: yes}
        expect: [grub.life == 3]

  Melee needs a foe in the same place:
    given:
      grub: {place: 2}
    steps:
      - {do: brakka melee grub, refused: in_reach}
      - {do: brakka melee brakka, refused: target}
