# A game that asks every shape of question, among options that share their names.
format: 1
name: Bazaar
players: {min: 1, max: 2, game_master: yes}

settings: {goal: 30, price: 2}
choices:
  wind: [north, south]
dice:
  vane: {faces: [north, north, south]}

kinds:
  player:
    fields: {gold: 5, motto: {type: text, default: "-"}}
  item:
    plural: items
    fields: {charges: 1}
  mule:
    plural: mules
    fields: {load: 0}
table:
  wares: {type: deck of item, default: "[lamp, rope]", refill: yes}
  blows: {type: wind, default: north}

equipment:
  lamp:
    actions:
      use: {tags: [trade], do: [actor.gold += 1]}
  rope:
    actions:
      use: {tags: [trade], do: [actor.gold += 3]}

formulas:
  profit: {of: {base: number}, value: base}
modifiers:
  fair_wind: {formula: profit, when: table.blows == south, plus: 1}

actions:
  gamble:
    tags: [trade]
    do:
      - let won = 2d6
      - actor.gold += profit(won)
      - say: "{actor} wins {won}"
  buy:
    tags: [trade]
    choose:
      amount: {one_of: 1 to 3}
    cost: {gold: amount * price}
    do:
      - repeat: amount
        do:
          - let ware = draw(table.wares)
          - discard(table.wares, ware)
          - {give: ware, to: actor}
  charge:
    tags: [trade]
    choose:
      chosen: {several_of: "held(actor, item)", at_least: 1, at_most: 2}
    do:
      - for_each: each in chosen
        do: each.charges += 1
  boast:
    tags: [trade]
    choose:
      words: {type: text}
      route: {one_of: "[[1, 2], [3], [2, 1]]"}
    do:
      - actor.motto = words
      - actor.gold += route[1]
      - say: "{actor} cries {words}"
  pack:
    tags: [trade]
    needs:
      few_mules: {check: count(mules) < 3, refusal: The stable is full}
    do:
      - create(mule)
      - {ask: loads, share: 2, among: mules}
      - for_each: each in loads
        do: each.load += 1
  haggle:
    tags: [trade]
    do:
      - repeat: 2
        do:
          - {ask: insist, prompt: "Insist?"}
          - if: insist
            then: actor.gold += 1
          - {offer: favours, to: actor}
  sail:
    tags: [trade]
    do:
      - table.blows = first(roll(1, vane))
  tip:
    tags: [favours]
    choose:
      coins: {one_of: 1 to 2}
    cost: {gold: coins}
  tax:
    anytime: yes
    choose:
      victim: players
      sum_due: {one_of: 0 to 1}
    do:
      - victim.gold -= sum_due

phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, repeat: 3, actions: [trade], optional: yes}

endings:
  rich:
    when: any(p.gold >= goal for p in players)
    winners: p for p in players if p.gold >= goal
