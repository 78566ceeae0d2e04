# The game is our own, so these lists only keep its figures from changing unseen.
rulebook: ..
scenarios:
  Up to four miners dig for ten days, and their first cards have no price:
    players: 4
    steps:
      - expect: [days == 10, copper.price == 0, loose_rock.price == 0]

  The wares, each with its copies, price, coins and rumbles:
    steps:
      - expect:
          - "[count(wares, silver), silver.price, silver.coins, silver.rumbles] == [6, 3, 3, 0]"
          - "[count(wares, gold), gold.price, gold.coins, gold.rumbles] == [4, 4, 7, 1]"
          - "[count(wares, diamond), diamond.price, diamond.coins, diamond.rumbles] == [2, 6, 15, 2]"
          - "[count(wares, pit_prop), pit_prop.price, pit_prop.coins, pit_prop.rumbles] == [4, 3, 0, -1]"
          - "[count(wares, canary), canary.price, canary.coins, canary.rumbles] == [2, 2, 1, 0]"
          - "[count(wares, cart), cart.price, cart.coins, cart.rumbles] == [3, 4, 0, 0]"
          - "[count(wares, lantern), lantern.price, lantern.coins, lantern.rumbles] == [3, 2, 0, 0]"
          - "[count(wares, dynamite), dynamite.price, dynamite.coins, dynamite.rumbles] == [2, 4, 0, 0]"
