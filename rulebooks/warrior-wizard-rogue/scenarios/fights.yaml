rulebook: ..
given:
  brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2, holds: [two_handed_weapon]}
  grub: {is: orc}
scenarios:
  Initiative is rogue plus a die, rolled once:
    start:
      phase: fight
      dice: [3, 5]
      expect: [brakka.initiative == 5, grub.initiative == 7]
    steps:
      - {do: brakka wait, refused: not_offered}
      - do: grub wait
      - {do: grub wait, refused: not_offered}
      - do: brakka wait
      - do: grub wait
      - do: brakka wait

  Ties go to the higher rogue, then to heroes, then to who came first:
    given:
      snarl: {is: orc}
      hoot: {is: owlbear}
      mira: {is: hero, warrior: 1, wizard: 4, rogue: 2}
    start: {phase: fight, dice: [4, 4, 4, 3, 4]}
    steps:
      - do: hoot wait
      - do: brakka wait
      - do: mira wait
      - do: grub wait
      - do: snarl wait

  Moving one place takes the turn:
    given:
      grub: {place: 3}
    start: {phase: fight, dice: [6, 1]}
    steps:
      - {do: brakka move 3, refused: one_place}
      - {do: brakka move 1, refused: one_place}
      - do: brakka move 2
      - do: grub move 2
      - {do: brakka melee grub, dice: [4, 1, 1, 1], expect: [grub.life == 2]}

  Whoever goes down loses their turn, and the rest keep theirs:
    given:
      snik: {is: kobold}
    start: {phase: fight, dice: [6, 1, 4]}
    steps:
      - {do: brakka melee snik, dice: [2, 1, 1, 1], expect: [snik.down]}
      - {do: snik wait, refused: not_offered}
      - do: grub wait
      - do: brakka wait

  A latecomer rolls initiative and acts once in the round:
    start: {phase: fight, dice: [6, 1]}
    steps:
      - do: brakka wait
      - {do: gm send_in kobold 3, dice: [1], expect: [kobold_1.initiative == 2, kobold_1.place == 3]}
      - do: grub wait
      - do: kobold_1 wait
      - do: brakka wait

  The fight ends with the last foe, and wounds stay:
    given:
      brakka: {place: 2, situation: -1, behind_obstacle: yes}
      grub: {place: 2}
    start: {phase: fight, dice: [6, 1]}
    steps:
      - {do: brakka melee grub, dice: [4, 1, 1, 1]}
      - {do: grub melee brakka, dice: [4, 1, 1, 1]}
      - do: brakka melee grub
        dice: [5, 1, 1, 1]
        expect:
          - grub.down and not during(fight)
          - brakka.life == 3
          - brakka.place == 1 and brakka.situation == 0 and not brakka.behind_obstacle

  Nobody has a turn after the last foe falls:
    given:
      grub: {life: 1}
      mira: {is: hero, warrior: 1, wizard: 4, rogue: 2}
    start: {phase: fight, dice: [6, 1, 3]}
    steps:
      - {do: brakka melee grub, dice: [4, 1, 1, 1], expect: [not during(fight)]}

  The game is lost with the last hero:
    given:
      brakka: {life: 1}
    start: {phase: fight, dice: [1, 6]}
    steps:
      - {do: grub melee brakka, dice: [4, 1, 1, 1], ending: defeat}

  A fighter who is down does nothing:
    given:
      brakka: {life: 0, holds: [missile_weapon, throwing_weapon, bandages, potion, adventuring_gear]}
    steps:
      - {do: brakka melee grub, refused: standing}
      - {do: brakka shoot grub, refused: standing}
      - {do: brakka throw grub, refused: standing}
      - {do: "brakka cast spark [grub]", refused: standing}
      - {do: brakka prepare, refused: standing}
      - {do: brakka move 2, refused: standing}
      - {do: brakka bandage brakka, refused: standing}
      - {do: brakka use_potion brakka, refused: standing}
      - {do: brakka unpack "Rope", refused: standing}
