format: 1
name: Every sort of secret
players: {min: 3, max: 3, game_master: yes}
choices:
  side: [loyal, traitor]
kinds:
  card: {fields: {worth: number}}
  item: {fields: {small: no}}
  player:
    holds: {seen_by: self if it.small else everyone}
    fields:
      hand: {type: list of card, seen_by: self}
      side: {type: side, default: loyal, seen_by: everyone if self.unmasked else self}
      unmasked: no
      code: {default: 0, seen_by: [self, gm]}
      points: 0
equipment:
  dagger: {small: yes}
  poison: {small: yes}
  pike: {}
catalogs:
  pack:
    kind: card
    entries:
      ant: {worth: 1}
      bee: {worth: 2}
      cat: {worth: 3}
      dog: {worth: 4}
      eel: {worth: 5}
      fox: {worth: 6}
      gnu: {worth: 7}
      hen: {worth: 8}
      ibis: {worth: 9}
      jay: {worth: 10}
      koi: {worth: 11}
      lynx: {worth: 12}
table:
  deck: {type: deck of card, default: pack}
  envelope: {type: card or nothing, seen_by: nobody}
actions:
  lay:
    choose: {card: actor.hand}
    do: [actor.hand -= card, actor.points += card.worth]
  slip:
    choose:
      friend: p for p in players if p != actor
      card: {one_of: actor.hand, seen_by: actor}
    do: [actor.hand -= card, friend.hand += card]
  bury:
    choose: {card: {one_of: actor.hand, seen_by: actor}}
    do:
      - actor.hand -= card
      - put_on_top(table.deck, card)
  spy:
    choose: {target: p for p in players if p != actor}
    do: {show: target.hand, to: actor}
  unmask:
    do: actor.unmasked = yes
  arm:
    do:
      - {ask: thing, one_of: equipment, seen_by: actor}
      - {give: thing, to: actor}
  gamble:
    do:
      - {secretly: let luck = 1d6, seen_by: gm}
      - let card = draw(table.deck)
      - {say: "You draw {card}", to: actor}
      - {ask: keep, seen_by: actor}
      - {ask: doubt, who: "starting_with(players, actor)[2]"}
      - actor.code = luck
      - if: keep
        then: actor.hand += card
        else: put_at_bottom(table.deck, card)
phases:
  game: {phases: [setup, round]}
  setup:
    do:
      - let mole = pick(players)
      - for_each: p in players
        do: p.side = traitor if p == mole else loyal
      - table.envelope = draw(table.deck)
      - draw(table.deck)
      - for_each: p in players
        do: {repeat: 2, do: p.hand += draw(table.deck)}
  round:
    repeat: 4
    until: count(table.deck) < 3
    phases: [turn]
    end: finish with counted
  turn: {for_each: players, actions: [lay, slip, bury, spy, unmask, arm, gamble]}
endings:
  counted:
    winners: highest(players, by = it.points + it.code)
evaluation: player.points + player.code + sum(c.worth for c in player.hand) / 2
