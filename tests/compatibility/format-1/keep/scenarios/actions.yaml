format: 1
rulebook: ..
text: Actions, questions and holding.
players: 2
given:
  ada: {is: hero, might: 2, owner: player1}
  bo: {is: hero, might: 3, owner: player2}
scenarios:
  Fields start from their defaults:
    text: A narrower kind may restate a default.
    given:
      fang: {is: wolf}
    steps:
      - expect:
          - ada.life == 4 and fang.life == 3 and not ada.down
          - ada.wits == 2 and fang.wits == 1
          - ada.motto == "Hold fast" and ada.friends == [] and ada.keepsake is nothing
          - fighters == [ada, bo, fang] and raiders == [fang]
          - seat(bo) == player2 and seat(fang) == gm
          - fang.entry == wolf and fang is wolf and fang is enemy and ada is not enemy

  A blow must reach the defence:
    given:
      bo: {holds: [charm]}
    steps:
      - {do: ada strike bo, dice: [3, 1], says: ada misses, expect: [bo.life == 5]}
      - {do: ada strike bo wits, dice: [4, 1], expect: [bo.life == 4]}
      - {do: ada strike ada, refused: target}
      - run: ada.life = 0
      - {do: ada strike bo, refused: standing, says: is down}

  An entry's procedure and trigger:
    given:
      ada: {holds: [axe]}
      grub: {is: troll}
      fang: {is: wolf}
    steps:
      - do: ada strike grub
        dice: [3, 3, 2]
        expect:
          - grub.life == 5 - 3 + 1
          - rating(first(held(ada)), keen) == 2 and has(first(held(ada, axe)), heavy)
      - do: ada strike fang
        answers: {using: wits}
        dice: [4, 1, 2]
        says: falls
        expect: [fang.down, player1.renown == 2]
      - {run: "hurt(grub, 0)", expect: [grub.life == 4]}

  An optional trigger is paid for and limited:
    start: round
    given:
      bo: {life: 1}
    steps:
      - do: ada strike bo
        dice: [3, 1]
        expect: [bo.life == 1, bo.gold == 5]
      - do: ada strike bo
        dice: [6, 1]
        ending: renowned
        winners: [player1]
        expect: [bo.down, bo.gold == 5]

  An optional trigger may be declined:
    steps:
      - run: hurt(bo, 9)
        answers: {second_wind: no}
        expect: [bo.life == -4, bo.gold == 10]

  A tag adds its needs, cost and limit:
    start: round
    steps:
      - {do: ada buy axe 2, refused: gold}
      - do: ada buy potion 2
        expect: [ada.gold == 4, "count(held(ada, potion)) == 2", table.stores == 2, "table.log == [4]"]
      - {do: "ada pawn [potion]", refused: limit}
      - {do: bo buy rope, refused: not_offered}
      - do: done
      - {do: bo buy rope, expect: [bo.gold == 9, table.stores == 1]}

  Things are pawned and used up:
    given:
      ada: {holds: [potion, club, charm, rope]}
      table: {stores: 1}
    steps:
      - {do: "ada pawn [charm, rope]", expect: [ada.gold == 12, count(held(ada)) == 2]}
      - {do: "ada pawn [club]", refused: stocked}
      - {do: ada drink, expect: [ada.life == 6, "not has(ada, potion)"]}
      - run: {give: "first(held(ada, club))", to: bo}
        expect: ["held(ada) == []", first(held(bo)).holder == bo]

  A currency and a deck that refills:
    steps:
      - {do: ada study, cards: [hoard], expect: [table.luck == 0, ada.gold == 19]}
      - {do: ada study, cards: [calm], expect: [ada.gold == 17, count(table.omens) == 1]}
      - {do: ada study, expect: [ada.gold == 0, count(discards(table.omens)) == 3]}
      - {do: ada study, refused: fortune, says: lacks 3 fortune}
      - {do: bo study, cards: [hoard], expect: [bo.gold == 17, count(table.omens) == 2]}

  Questions take their defaults:
    steps:
      - {run: let won = gamble(ada), dice: [1, 2, 5, 6, 4], expect: [won == 15]}
      - {run: "share_out(ada, 5)", expect: [ada.gold == 13, bo.gold == 12]}

  Questions take the script's answers:
    steps:
      - run: let won = gamble(ada)
        dice: [1, 2, 5, 3]
        answers: {reroll: [5], double: yes, tip: 2}
        expect: [won == 10]
      - run: share_out(ada, 4)
        answers: {shares: [ada, bo, bo, bo]}
        expect: [ada.gold == 11, bo.gold == 13]

  Standing answers:
    let: {keep_from: 2}
    always:
      reroll: "[d for d in options if d < keep_from]"
      double: who == ada
      tip: highest(options)
    steps:
      - {run: let won = gamble(ada), dice: [1, 2, 5, 3], expect: [won == 18]}

  A window closes when its times are used:
    steps:
      - {run: hold_feast(ada), expect: [ada.gold == 10]}
      - run: hold_feast(ada)
        answers: {feast: [bo toast, bo toast]}
        expect: [ada.gold == 8, "bo.friends == [ada, ada]"]

  The game master interrupts a question:
    steps:
      - run: let won = gamble(ada)
        dice: [3, 4, 5]
        answers: {double: [{do: gm send_in wolf}, {run: wolf_1.life = 1}, yes]}
        expect: [won == 24, wolf_1.life == 1]

  A script may stop in the middle of an action:
    steps:
      - {do: ada strike bo, unfinished: yes}
