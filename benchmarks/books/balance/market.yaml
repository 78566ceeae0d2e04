format: 1
name: The market
text: >-
  Fame wins, and the famous can afford the dearer trinkets. As it stands none does anything, and it is fair.
players: 2
settings: {boost: 0}
kinds:
  item:
    fields: {price: number, fame: 0}
  player:
    fields: {fame: 0, gold: 0}
equipment:
  bead: {price: 2}
  comb: {price: 2}
  ring: {price: 5, fame: boost}
  crown: {price: 9}
actions:
  buy:
    choose: {ware: equipment}
    cost: {gold: ware.price}
    do:
      - {give: ware, to: actor}
      - actor.fame += ware.fame
phases:
  game: {phases: [turn], end: finish with counted}
  turn:
    for_each: players
    start: [actor.fame = 2d6, actor.gold = actor.fame]
    actions: [buy]
endings:
  counted:
    winners: p for p in players if p.fame == highest(q.fame for q in players)
evaluation: player.fame
