rulebook: ..
given:
  brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2}
  grub: {is: orc}
scenarios:
  Fierce monsters do more damage:
    with: [fierce-monsters]
    steps:
      - {do: grub melee brakka, dice: [4, 1, 1, 1], expect: [brakka.life == 2]}

  The fierce dragon rolls its damage:
    with: [fierce-monsters]
    given:
      smaur: {is: dragon}
    steps:
      - {do: smaur melee brakka, dice: [3, 1, 1, 1, 1, 1, 3], expect: [brakka.life == 1]}

  The troll can be sent in like any enemy:
    with: [fierce-monsters]
    steps:
      - do: gm send_in troll 1
      - {do: troll_1 melee brakka, dice: [3, 1, 1, 1, 1], expect: [brakka.life == 2]}

  The Borderlands' sheets arm a monster and change a price:
    with: [borderlands]
    given:
      chief: {is: reaver_chief}
    steps:
      - expect: [two_handed_weapon.price == 22, two_handed_weapon.both_hands, "has(chief, light_armour)"]
      - {do: chief melee brakka, dice: [3, 1, 1, 1, 1, 2], expect: [brakka.life == 1]}

  The Borderlands' wight rolls the damage that its row gives:
    with: [borderlands]
    given:
      wight: {is: barrow_wight}
    steps:
      - {do: wight melee brakka, dice: [4, 1, 1, 1, 2], expect: [brakka.life == 2]}

  A last stand works once in a fight:
    with: [last-stand]
    given:
      brakka: {life: 1}
    start: {phase: fight, dice: [1, 6]}
    steps:
      - do: grub melee brakka
        dice: [4, 1, 1, 1, 4, 1, 1, 1]
        says: staggers back up
        expect: [brakka.life == 1]
      - do: brakka wait
      - {do: grub melee brakka, dice: [4, 1, 1, 1], ending: defeat}

  A last stand can fail:
    with: [last-stand]
    given:
      brakka: {life: 1}
    start: {phase: fight, dice: [1, 6]}
    steps:
      - {do: grub melee brakka, dice: [4, 1, 1, 1, 3, 3, 3, 3], ending: defeat}
