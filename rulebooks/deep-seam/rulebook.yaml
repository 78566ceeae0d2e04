format: 1
name: Deep Seam
text: >
  Your deck is your mine. Dig as deep as you dare, and climb out before the roof falls.
  Keep your haul, or spend it on a richer mine. The richest miner after {days} days wins.
players: {min: 2, max: 4}
narrated: yes
include: [cards.yaml, layout.yaml]

settings:
  days: {value: 10, text: How many turns each miner has.}
  collapse_at: {value: 3, text: The rumbles that bring the roof down.}
  stalls: {value: 4, text: How many cards the market shows.}

kinds:
  player:
    fields:
      mine: {type: deck of card, default: starting_mine}
      dug: list of card
      haul: {default: 0, text: The coins dug today.}
      rumbles: {value: sum(c.rumbles for c in self.dug)}
      savings: {default: 0, text: Coins that are safe. They cannot be spent.}

table:
  day: 0
  supply: {type: deck of card, default: wares}
  market: list of card

procedures:
  cave_in:
    text: When the roof falls, you lose your haul and your day ends. With a canary dug, you flee with half.
    of: {miner: player}
    do:
      - miner.haul = round_up(miner.haul / 2) if canary in miner.dug else 0
      - say: "The roof falls! {miner} gets out with {miner.haul}"
      - end digging

actions:
  dig:
    text: Turn up the top card of your mine, and add its coins to your haul. Mind the rumbles.
    needs:
      cards_left: {check: count(actor.mine) > 0, refusal: The mine is dug out}
    do:
      - let found = draw(actor.mine)
      - actor.dug += found
      - actor.haul += found.coins
      - say: "{actor} finds {found}. Haul {actor.haul}, rumbles {actor.rumbles}"
      - if: actor.rumbles >= collapse_at
        then: cave_in(actor)
        else: found.effect(actor)
  climb_out:
    text: Stop digging, and take your haul to the market.
    do: end digging
  buy:
    text: Pay from today's haul for a card of the market. It goes into your mine.
    choose: {card: unique(table.market)}
    cost: {haul: card.price}
    do: move(card, table.market, actor.mine)

phases:
  game: {repeat: days, phases: [day], end: finish with last_day}
  day:
    text: Everyone takes a turn. Then the oldest card of the market is shuffled back into the supply.
    start: table.day += 1
    phases: [turn]
    end: move(take(table.market, 1), table.market, table.supply)
  turn:
    text: Fill the market, dig and shop. Then save what is left of your haul, and shuffle all your cards.
    for_each: players
    start: deal(table.supply, stalls - count(table.market), table.market)
    phases: [digging, shopping]
    end:
      - actor.savings += actor.haul
      - say: "{actor} saves {actor.haul}, and has {actor.savings}"
      - actor.haul = 0
      - actor.mine = shuffled(cards(actor.mine) + actor.dug)
      - actor.dug = []
  digging: {repeat: forever, actions: [dig, climb_out]}
  shopping: {repeat: forever, optional: yes, actions: [buy]}

endings:
  last_day:
    text: After the last day, the largest savings win.
    scores: player.savings

view:
  - say: "Day {table.day} of {days}. The market:"
  - for_each: c in sorted(table.market)
    do: {say: "  {c}, for {c.price}: {c.hint}"}
  - for_each: p in players
    do:
      - say: "{p}: {p.savings} saved"
      - if: p.dug != []
        then: {say: "  Haul {p.haul}, rumbles {p.rumbles} of {collapse_at}, from {p.dug}"}

# A bought card earns back about a quarter of its price on each day that is left.
evaluation: >
  player.savings + player.haul
  + sum(c.price for c in cards(player.mine) + player.dug) * (days - table.day) / 4
