format: 1
name: Sealed auction
players: 2
kinds:
  player:
    fields:
      hand: {type: list of number, default: 1 to 5, seen_by: self}
      bid: 0
      points: 0
table:
  prizes: {type: deck of number, default: 1 to 5}
  prize: 0
actions:
  bid:
    choose: {card: actor.hand}
    do: [actor.hand -= card, actor.bid = card]
phases:
  game: {repeat: 5, phases: [round]}
  round:
    start: table.prize = draw(table.prizes)
    phases: [bidding]
    end:
      - for_each: p in players
        do:
          if: all(p.bid > q.bid for q in players if q != p)
          then: p.points += table.prize
      - if: count(table.prizes) == 0
        then: finish with counted
  bidding: {for_each: players, simultaneous: yes, actions: [bid]}
endings:
  counted:
    winners: p for p in players if all(p.points > q.points for q in players if q != p)
evaluation: player.points
