format: 1
name: Goofspiel
text: Everyone holds the cards from 1 to {highest_card}, and bids them in secret for prizes of the same values.
players: {min: 2, max: 4}
narrated: yes

settings:
  highest_card: {value: 13, text: How many cards each hand and the prizes have.}
  ties_carry_over: {value: no, text: A prize that nobody wins is added to the next.}

kinds:
  player:
    fields:
      hand: {type: list of number, default: 1 to highest_card, text: Anyone can count what is left here.}
      bid: {default: 0, name: Last bid}
      points: 0

table:
  prizes: {type: deck of number, default: 1 to highest_card}
  prize: 0

actions:
  bid:
    text: Lay a card face down. All are turned up together, and none comes back.
    choose:
      card: {one_of: actor.hand, prompt: "Bid which card for a prize of {table.prize}?"}
    do:
      - actor.hand -= [card]
      - actor.bid = card

phases:
  game: {repeat: highest_card, phases: [round], end: finish with prizes_gone}
  round:
    text: Turn up a prize, and bid. The highest bid takes it, unless that bid is shared.
    start:
      - table.prize += draw(table.prizes)
      - say: "The prize is {table.prize}"
    phases: [bidding]
    end:
      - let best = [p for p in players if p.bid == highest(q.bid for q in players)]
      - if: count(best) == 1
        then:
          - say: "{best[1]} takes the {table.prize}"
          - best[1].points += table.prize
        else:
          - say: The highest bid is shared, so nobody takes the prize
      - if: count(best) == 1 or not ties_carry_over
        then: table.prize = 0
  bidding: {for_each: players, simultaneous: yes, actions: [bid]}

endings:
  prizes_gone:
    text: After the last prize, the most points win.
    scores: player.points

view:
  - say: "Prize: {table.prize}. Still to come: {cards(table.prizes)}"
  - for_each: p in players
    do:
      - say: "{p}: {p.points} points, holding {p.hand}"

# A card in hand is worth about half its value in prizes.
evaluation: player.points + sum(player.hand) / 2

include: [layout.yaml]
