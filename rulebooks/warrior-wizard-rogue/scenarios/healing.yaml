rulebook: ..
given:
  brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2, life: 1, holds: [potion]}
  mira: {is: hero, warrior: 1, wizard: 4, rogue: 2, holds: [bandages]}
scenarios:
  A bandage heals 1, and again only after a new wound:
    steps:
      - do: mira bandage brakka
        expect:
          - brakka.life == 2
          - first(held(mira, bandages)).uses == 4
      - do: mira bandage brakka
        refused: fresh_wound
      - do: gm harm brakka 1
      - do: mira bandage brakka
        expect: [brakka.life == 2]

  A potion heals 1d3 and is gone:
    steps:
      - do: brakka use_potion brakka
        dice: [2]
        expect:
          - brakka.life == 3
          - not has(brakka, potion)

  Healing stops at full life:
    given:
      mira: {life: 1}
    steps:
      - do: brakka use_potion mira
        dice: [3]
        expect: [mira.life == 2]

  Remedies are not wasted on the unhurt:
    steps:
      - {do: mira bandage mira, refused: wounded}
      - {do: brakka use_potion mira, refused: wounded}

  A patient must be in the same place:
    given:
      mira: {place: 2}
    steps:
      - {do: mira bandage brakka, refused: patient}

  In a fight, healing takes the turn:
    given:
      grub: {is: orc}
    start: {phase: fight, dice: [6, 5, 1]}
    steps:
      - {do: brakka use_potion brakka, dice: [1]}
      - {do: brakka melee grub, refused: not_offered}
      - {do: mira bandage brakka, expect: [brakka.life == 3]}
      - {do: mira wait, refused: not_offered}
      - do: grub wait

  A fallen hero can be treated only after the fight:
    given:
      brakka: {life: 0}
      snik: {is: kobold}
    start: {phase: fight, dice: [6, 1]}
    steps:
      - {do: mira bandage brakka, refused: patient}
      - {do: "mira cast spark [snik]", dice: [2, 1, 1, 1]}
      - {do: mira bandage brakka, expect: [brakka.life == 1, not brakka.down]}

  At a rest, each hero acts until done:
    start: rest
    steps:
      - {do: brakka use_potion brakka, dice: [1]}
      - {do: mira bandage brakka, expect: [brakka.life == 3, not during(rest)]}
