# The edges of each rule, and the values that the other scenarios take for granted.
rulebook: ..
scenarios:
  The game has not been lost before there is a hero:
    players: 5
    start: game
    steps:
      - do: gm send_in kobold 1
      - {do: player1 pick_hero hedda, expect: [count(heroes) == 1]}

  A negative attribute is not even on offer:
    steps:
      - {do: player1 make_hero "Ada" -1 4 4, refused: as_warrior}
      - {do: player1 make_hero "Ada" 4 -1 4, refused: as_wizard}
      - {do: player1 make_hero "Ada" 4 4 -1, refused: as_rogue}

  Gear that says nothing else has one use, and an aid takes off 1:
    given:
      chalk: {is: aid, price: 1}
    steps:
      - expect: [chalk.uses == 1, chalk.bonus == 1, handy_item.price == 0]

  A shield without a free hand changes nothing:
    given:
      brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2, holds: [shield, two_handed_weapon]}
      grub: {is: orc}
    steps:
      - expect: [shield_defence(brakka) == 0, "melee_difficulty(grub, brakka) == 4"]

  Books that stay shut change nothing:
    given:
      mira: {is: hero, warrior: 1, wizard: 4, rogue: 2, holds: [books]}
    steps:
      - do: gm call_challenge mira wizard normal
        answers: {use_aid: no}
        dice: [4, 1, 1, 1]
        says: needs 4 and gets 4

  The battle line begins at place 1:
    given:
      grub: {is: orc}
    steps:
      - {do: grub move 0, refused: destination}
      - {do: gm send_in kobold 0, refused: at_place}

  A spell needs a target:
    given:
      mira: {is: hero, warrior: 1, wizard: 4, rogue: 2}
      grub: {is: orc}
    steps:
      - {do: "mira cast spark []", refused: targets}

  The game master deals at least 1 damage, and judges a situation to be even unless told otherwise:
    given:
      grub: {is: orc, situation: 2}
    steps:
      - {do: gm harm grub 0, refused: amount}
      - {do: gm judge_situation grub, expect: [grub.situation == 0]}

  A won fight is counted, and its initiative is forgotten:
    given:
      brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2}
      snik: {is: kobold}
    steps:
      - expect: [table.fights_won == 0, initiative_die == 6]
      - {do: gm start_fight, dice: [6, 1], expect: [brakka.initiative == 8]}
      - {do: brakka melee snik, dice: [6, 1, 1, 1], expect: [table.fights_won == 1, brakka.initiative == 0]}

  A single round of preparation is lost by waiting:
    given:
      mira: {is: hero, warrior: 1, wizard: 4, rogue: 2, prepared: 1}
      grub: {is: orc}
    start: {phase: turn, actor: mira}
    steps:
      - {do: mira wait, says: loses the thread, expect: [mira.prepared == 0]}

  Two heroes meet one orc and no owlbear:
    given:
      brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2}
      mira: {is: hero, warrior: 1, wizard: 4, rogue: 2}
    start:
      phase: inner_shrine
      dice: [1, 1, 1]
      expect: [count(monsters) == 1, first(monsters) is orc]
