rulebook: ..
scenarios:
  A warrior's duel with an orc:
    text: Both stand toe to toe and strike until one is down.
    given:
      brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2, holds: [two_handed_weapon, light_armour]}
      grub: {is: orc}
    start: fight
    always: {turn: melee}
    measure:
      hero_wins: grub.down
      life_left: brakka.life
