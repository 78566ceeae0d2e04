rulebook: ..
given:
  ada: {is: hero, might: 2}
  bo: {is: hero, might: 3, holds: [{guarded: 2}, {guarded: 1}]}
  cy: {is: hero, might: 3}
scenarios:
  Numbers are exact:
    steps:
      - expect:
          - 7 / 2 == 3.5 and 1 / 3 + 1 / 3 + 1 / 3 == 1 and 0.1 + 0.2 == 0.3
          - 2 + 3 * 4 == 14 and (2 + 3) * 4 == 20 and 10 - 3 - 2 == 5
          - 7 mod 2 == 1 and 010 == 10
          - round_down(-7 / 2) == -4 and round_up(7 / 2) == 4 and abs(-2) == 2
          - min(3, 1, 2) == 1 and max(3, 1, 2) == 3
          - 1 < 2 and 2 <= 2 and 3 > 2 and 3 >= 3 and 1 != 2
          - triangle(4) == 10

  Constants:
    steps:
      - expect:
          - settings.goal == 3 and home == places.gate and wages[3] == 4 and not generous
          - penalty[usual_reach] == 2 and penalty[reach.far] == 4
          - bounty[3] == 0 and bounty[4] == 1 and bounty[6] == 2
          - reach == [close, near, far] and ada[might] == 2 and ada is kinds.hero
          - old_sword is weapon and events == [calm, hoard, thief]
          - '"{ada.might} {{dice}}" == "2 {{dice}}"'

  Lists:
    let: {xs: "[3, 1, 3, 2]"}
    steps:
      - expect:
          - count(xs) == 4 and count(xs, 3) == 2 and sum(xs) == 9
          - xs[1] == 3 and first(xs) == 3 and last(xs) == 2 and position(xs, 2) == 4
          - xs + [7] == [3, 1, 3, 2, 7] and sorted(xs - [3]) == [1, 2, 3]
          - 2 in xs and 4 not in xs and (1 to 3) == [1, 2, 3]
          - highest(xs) == 3 and lowest(xs) == 1 and highest(x for x in xs if x > 5) == 0
          - take(xs, 2) == [3, 1]
          - unique(xs) == [3, 1, 2] and repeated(5, 2) == [5, 5]
          - starting_with(heroes, bo) == [bo, cy, ada]
          - any(x == 1 for x in xs) and not all(x > 1 for x in xs)
          - "[a * b for a in [1, 2] for b in [10, 20]] == [10, 20, 20, 40]"
          - highest(heroes, by = it.might) == bo and lowest(heroes, by = it.might) == ada
          - sorted(heroes, by = [-it.might, it.life]) == [bo, cy, ada]
          - first(raiders) is nothing
      - {run: let seen = halvings(20), expect: ["seen == [10, 5, 2, 1]"]}

  Holding:
    steps:
      - expect: ["rating(bo, guarded) == 3", "count(held(bo, mark)) == 2", defence(bo) == 6]
      - run: [let cover = first(held(bo)), remove(bo)]
        expect: [not in_play(bo), not in_play(cover), "heroes == [ada, cy]"]

  Roads:
    steps:
      - expect:
          - distance(hall, gate) == 2 and next_step(gate, hall) == yard
          - next_step(gate, hall, through = [gate, wall, hall]) == wall
          - distance(gate, tower) is nothing
      - run: ["link(tower, hall)", "unlink(yard, gate)"]
        expect: ["distance(gate, tower) == 3", "distance(gate, yard) == 3"]

  Dice:
    steps:
      - {run: let a = d20 + 2d6, dice: [11, 3, 4], expect: [a == 18]}
      - {run: let b = 2W6 + 1K4 + (ada.might)d8, dice: [1, 2, 3, 7, 8], expect: [b == 21]}
      - {run: let c = 3d6kh2 - 2d20kl1, dice: [5, 3, 3, 17, 2], expect: [c == 6]}
      - {run: "let e = roll(3, d6, reroll = face < 3)", dice: [1, 2, 5, 1, 6], expect: ["e == [1, 5, 6]"]}
      - run: let f = roll(2, d10, explode = face >= 9, score = 1 if face >= 8 else 0)
        dice: [9, 3, 7]
        expect: ["f == [0, 0, 1]"]
      - {run: "let g = roll(2, fudge)", dice: [1, -1], expect: ["g == [-1, 1]"]}
      - {run: "let h = roll(2, ada.aim_die)", dice: [far, close], expect: ["h == [close, far]"]}
      - {run: "let i = roll(1, loot)", dice: [charm], expect: ["i == [charm]"]}
      - run: let j = sum(roll(1, die(7)) + roll(1, ada.luck_die) + roll(0, d6))
        dice: [7, 4]
        expect: [j == 11]
      - {run: let k = pick(heroes), cards: [cy], expect: [k == cy]}
      - {run: "let l = challenge(bonus = 2, dice = 1)", dice: [3], expect: [l == 5]}

  Decks:
    steps:
      - run:
          - table.omens = shuffled([calm, calm])
          - put_on_top(table.omens, hoard)
          - put_at_bottom(table.omens, thief)
        expect: [count(table.omens) == 4, "count(cards(table.omens), calm) == 2"]
      - run:
          - let drawn be list of event
          - {repeat: 4, do: drawn += draw(table.omens)}
        expect: ["drawn == [hoard, calm, calm, thief]"]
      - run: discard(table.omens, thief)
        expect: ["cards(table.omens) == []", "discards(table.omens) == [thief]"]
