format: 1
name: Dice under a cup, and a deck each
players: 2
kinds:
  card: {fields: {worth: number}}
  player:
    fields:
      deck: {type: deck of card, default: pack, refill: yes}
      hand: {type: list of card, seen_by: self}
      cup: {type: list of number, seen_by: self}
      points: 0
catalogs:
  pack:
    kind: card
    entries: {copper: {worth: 1, copies: 4}, silver: {worth: 2, copies: 2}, gold: {worth: 3}}
actions:
  spend:
    choose: {card: unique(actor.hand)}
    do:
      - actor.hand -= card
      - actor.points += card.worth
      - discard(actor.deck, card)
      - actor.hand += draw(actor.deck)
  look:
    do:
      - let top = peek(actor.deck, 2)
      - {show: top, to: actor}
  shake:
    do:
      - {secretly: "actor.cup = roll(2, d3)", seen_by: actor}
  guess:
    choose: {total: 2 to 6}
    do:
      - if: any(sum(p.cup) == total for p in players if p != actor)
        then: actor.points += 3
phases:
  game: {phases: [setup, round], end: finish with counted}
  setup: {for_each: players, do: "actor.hand += draw(actor.deck, 2)"}
  round: {repeat: 8, phases: [turn]}
  turn: {for_each: players, actions: [spend, look, shake, guess]}
endings:
  counted: {scores: player.points}
evaluation: player.points
