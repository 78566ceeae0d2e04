tags:
  market:
    name: Market
    text: One deal a turn, while stores last.
    needs:
      stocked: table.stores > 0
    cost: {stores: 1}
    limit: once per turn

currencies:
  fortune:
    name: Fortune
    text: The table's luck first, then gold.
    available: table.luck + payer.gold
    pay:
      - let shared = min(amount, table.luck)
      - table.luck -= shared
      - payer.gold -= amount - shared
    refusal: "{payer} lacks {amount} fortune"

actions:
  buy:
    tags: [market]
    choose:
      ware: equipment + weapons
      amount: {one_of: 1 to 3, default: 1}
    cost: {gold: ware.price * amount}
    do:
      - repeat: amount
        do: {give: ware, to: actor}
  pawn:
    tags: [market]
    choose:
      wares: {several_of: "held(actor, item)", at_least: 1, at_most: 2}
    do:
      - actor.gold += round_down(sum(w.price for w in wares) / 2)
      - remove(wares)
  study:
    cost: {fortune: 3}
    limit: 2 per round
    do:
      - let omen = draw(table.omens)
      - omen.befall(actor)
      - discard(table.omens, omen)
      - end turn
  toast:
    tags: [feast]
    of: {host: hero}
    do:
      - host.gold -= 1
      - actor.friends += host

procedures:
  hold_feast:
    of: {host: hero}
    do:
      - offer: feast
        to: h for h in heroes if h != host
        times: 2
        prompt: Who drinks to {host}?
  share_out:
    of: {actor: hero, coins: number}
    do:
      - ask: shares
        share: coins
        among: heroes
        at_least: 1
        at_most: 3
      - for_each: h in shares
        do: h.gold += 1
  gamble:
    of: {actor: hero}
    do:
      - let pool = roll(3, d6)
      - ask: reroll
        who: actor
        prompt: Reroll which dice?
        several_of: pool
        at_least: 0
        at_most: 2
        default: "[d for d in pool if d < 3]"
      - pool = sorted(pool - reroll + roll(count(reroll), d6))
      - let total = sum(pool)
      - ask: double
      - if: double
        then: total *= 2
      - ask: tip
        one_of: 0 to 2
      - return total - tip
  halvings:
    of: {start: number}
    do:
      - let seen be list of number
      - let left be number = start
      - while: left > 1
        do:
          - left = round_down(left / 2)
          - seen += left
      - return seen
  train:
    of: {pupil: hero}
    do:
      - play drill as pupil
      - play vigil
