# A warrior and an orc stand toe to toe and strike until one is down.
rulebook: ..
given:
  brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2}
  grub: {is: orc}
always: {turn: melee}
measure:
  hero_wins: grub.down
  life_left: brakka.life
scenarios:
  A duel with an orc, with one-handed weapon and shield:
    given:
      brakka: {holds: [one_handed_weapon, shield]}
    start: fight
  A duel with an orc, with a two-handed weapon:
    given:
      brakka: {holds: [two_handed_weapon]}
    start: fight
