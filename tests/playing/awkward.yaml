# Options and questions that are hard to write down, for the test that whatever is saved opens.
name: Awkward
players: {min: 2, max: 2, game_master: yes}
choices:
  word: [done, none, one, all]
dice:
  odd: {faces: [-1, 0, 0, 2]}
  worded: {faces: [done, none, one]}
kinds:
  player:
    fields: {n: 0, note: {type: text, default: x}, pal: item or nothing}
  item:
    plural: items
    fields: {n: 0}
table:
  pile: {type: deck of item, default: "[gem, gem, orb]", refill: yes}
  numbers: {type: deck of number, default: "[1, 1, -2]", refill: yes}
equipment:
  gem:
    actions:
      rub: {tags: [any], do: self.n += 1}
  orb: {}

actions:
  texts:
    tags: [any]
    choose: {a: {type: text}, b: {type: text}}
    do: 'actor.note = "{a}|{b}"'
  labels:
    tags: [any]
    choose:
      label: {one_of: '["1", "yes", "a b", "", "a#2", "a", "null", "[x]", " a"]'}
    do:
      - {ask: again, several_of: '["1", "yes", "a b", "", "a#2", "a", "a", "null"]'}
      - 'actor.note = "{label}|{again}"'
  figures:
    tags: [any]
    choose:
      figure: {one_of: "[1 / 3, -2, 0.25, 10000000000000000000000 / 7]"}
    do:
      - let card = draw(table.numbers)
      - discard(table.numbers, card)
      - actor.n += figure + sum(roll(2, odd)) + card
  lists:
    tags: [any]
    choose:
      row: {one_of: "[[1, 2], [2, 1], [3]]"}
    do:
      - {ask: rows, several_of: "[[1, 2], [2, 1], [3]]"}
      - {ask: other, one_of: "[[1], [4, 5]]"}
      - actor.n += first(row) + count(rows) + first(other) + first(pick([[1], [2, 3]]))
  one_name:
    tags: [any]
    do:
      - repeat: 2
        do:
          - let most = 1d2
          - if: 1d2 == 1
            then: [{ask: q, several_of: 1 to most}, actor.n += sum(q)]
            else: [{ask: q, one_of: 1 to most}, actor.n += 10 * q]
  words:
    tags: [any]
    choose: {said: {one_of: "[done, none, all]"}}
    do: ["let faces = roll(1, worded)", 'actor.note = "{said} {faces}"']
  gather:
    tags: [any]
    do:
      - let card = draw(table.pile)
      - discard(table.pile, card)
      - {give: card, to: actor}
      - {ask: pal, one_of: "held(actor, item) + [gem]"}
      - actor.pal = pal
      - {ask: marks, share: 2, among: items}
      - {for_each: each in marks, do: each.n += 1}
      - pick(items).n += 5
  windows:
    tags: [any]
    do:
      - {for_each: p in players, do: {offer: asides, to: p}}
      - {offer: asides, to: actor}
  aside:
    tags: [asides]
    needs: {lucky: actor.n < 5}
    choose: {by: {one_of: 1 to 2}}
    do: [actor.n += by, {if: 1d3 == 1, then: {offer: asides, to: actor}}]
  reset:
    anytime: yes
    choose: {whom: players}
    do: [{ask: q, one_of: 0 to 1}, whom.n = q]

phases:
  game: {for_each: players, repeat: forever, actions: [any]}
