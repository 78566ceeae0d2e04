kinds:
  card:
    fields:
      price: 0
      coins: 0
      rumbles: 0
      hint: {type: text, default: ""}
    procedures:
      effect: {of: {miner: player}, do: []}

catalogs:
  starting_mine:
    kind: card
    entries:
      copper: {copies: 6, coins: 1}
      loose_rock: {copies: 4, rumbles: 1}

  wares:
    kind: card
    entries:
      silver: {copies: 6, price: 3, coins: 3, hint: 3 coins}
      gold: {copies: 4, price: 4, coins: 7, rumbles: 1, hint: 7 coins and a rumble}
      diamond: {copies: 2, price: 6, coins: 15, rumbles: 2, hint: 15 coins and 2 rumbles}
      pit_prop: {copies: 4, price: 3, rumbles: -1, hint: takes a rumble away}
      canary: {copies: 2, price: 2, coins: 1, hint: "1 coin, and saves half your haul in a cave-in"}
      cart:
        copies: 3
        price: 4
        hint: 1 coin for each copper dug before it
        effect:
          - miner.haul += count(miner.dug, copper)
          - say: "The cart brings the haul to {miner.haul}"
      lantern:
        copies: 3
        price: 2
        hint: shows you the next 3 cards
        effect:
          - let ahead = peek(miner.mine, 3)
          - {show: ahead, to: miner}
      dynamite:
        copies: 2
        price: 4
        hint: destroys itself and a loose rock dug before it
        effect:
          - if: loose_rock in miner.dug
            then:
              - miner.dug -= [loose_rock, dynamite]
              - say: Boom! A loose rock is gone for good
