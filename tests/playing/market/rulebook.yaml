# A game with every shape of question, for the tests of play.
format: 1
name: Market
text: Be the first with {goal} gold.
players: {min: 2, max: 3, game_master: yes}

settings: {goal: 40}
choices:
  wind: [north, south]
dice:
  vane: {faces: [north, north, south]}

kinds:
  player:
    fields: {gold: 5, motto: {type: text, default: "-"}, rich: {value: self.gold >= 10}}
  item:
    plural: items
    fields: {price: 1, charges: 0}
  enemy:
    plural: mules
    fields: {load: 0}
  trait: {plural: traits}
table:
  wares: {type: deck of item, default: "[lamp, rope]", refill: yes}
  blows: {type: wind, default: north}
  share: 1

equipment:
  lamp: {name: Old lamp, price: 2, text: It smokes.}
  rope: {price: 9}
enemies:
  mule: {name: Mule}

formulas:
  profit: {of: {base: number}, value: base}
modifiers:
  fair_wind: {formula: profit, when: table.blows == south, plus: 1}

actions:
  gamble:
    text: Win the total of two dice.
    tags: [trade]
    do:
      - let won = 2d6
      - actor.gold += profit(won)
  buy:
    tags: [trade]
    choose:
      ware: {one_of: equipment, prompt: "Buy what?"}
      amount: {one_of: 1 to 3, prompt: "How many?"}
    needs:
      affordable: {check: actor.gold >= ware.price * amount, refusal: "{actor} cannot pay for {ware}"}
    do:
      - actor.gold -= ware.price * amount
      - repeat: amount
        do: {give: ware, to: actor}
  rummage:
    tags: [trade]
    do:
      - let ware = draw(table.wares)
      - discard(table.wares, ware)
      - {give: ware, to: actor}
  charge:
    tags: [trade]
    choose:
      chosen: {several_of: "held(actor, item)", at_least: 1, at_most: 2}
    needs:
      equipped: {check: "has(actor, item)", refusal: "{actor} has nothing to charge"}
    do:
      - for_each: each in chosen
        do: each.charges += 1
  boast:
    tags: [trade]
    choose:
      words: {type: text, prompt: "What do you cry?"}
    do:
      - actor.motto = words
      - say: "{actor} cries {words}"
  pack:
    tags: [trade]
    needs:
      small_herd: {check: count(mules) < 4, refusal: The stable is full}
    do:
      - repeat: 2
        do: create(mule)
      - {ask: loads, share: 3, among: mules, prompt: "Load which?"}
      - for_each: each in loads
        do: each.load += 1
  haggle:
    tags: [trade]
    do:
      - let pool = roll(3, d6)
      - {ask: dropped, several_of: pool, at_most: 2, prompt: "Drop which dice?"}
      - {ask: insist, prompt: "Insist?"}
      - actor.gold += sum(pool - dropped) + (1 if insist else 0)
      - {offer: favours, to: actor}
  sail:
    tags: [trade]
    do:
      - table.blows = first(roll(1, vane))
  split:
    tags: [trade]
    do:
      - actor.gold += 1d2 / table.share
  look:
    tags: [trade]
    do:
      - say: "{actor} looks about"
  tip:
    tags: [favours]
    cost: {gold: 1}
  tax:
    text: Take gold from a player.
    anytime: yes
    choose:
      victim: players
      due: {one_of: 1 to 2}
    do:
      - victim.gold -= due

phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, repeat: 2, actions: [trade], optional: yes}

endings:
  wealth:
    when: any(p.gold >= goal for p in players)
    winners: p for p in players if p.gold >= goal

view:
  - for_each: p in players
    do: {say: "{p} has {p.gold} gold"}
evaluation: player.gold
