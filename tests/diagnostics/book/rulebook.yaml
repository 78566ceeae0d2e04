# The sound book that every example starts from.
format: 1
name: Market
players: 2
include: [more.yaml]

settings: {goal: 10}
lookups:
  tax: {1 to 3: 0, 4 to 6: 1}
kinds:
  player:
    fields: {gold: 0, rival: player or nothing}
  item:
    fields: {price: 1}
  tool:
    is: item
    fields: {edge: 1}
table:
  stock: {type: deck of item, default: [rope, lamp]}
  tide: {default: 0, at_least: 0}
equipment:
  rope: {price: 2}
  lamp: {price: 3}

actions:
  work:
    do:
      - let face = 1d6
      - actor.gold += face - tax[face]
      - say: "{actor} works"
  buy:
    choose: {ware: equipment}
    cost: {gold: ware.price}
    do: {give: ware, to: actor}
  rest:
    do:
      - ask: nap
      - say: Zzz
      - say: Zzz

phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [work, buy, rest]}
endings:
  rich:
    when: any(p.gold >= goal for p in players)
    winners: p for p in players if p.gold >= goal
