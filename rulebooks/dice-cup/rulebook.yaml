format: 1
name: Pearl Divers
text: >-
  A push-your-luck game of our own. Draw dice from the cup and roll them for pearls, but come up
  before the sharks gather.
players: {min: 2, max: 6}

settings:
  goal: {value: 10, text: The score that makes this round the last.}
  hand_size: {value: 3, text: The dice rolled in one dive.}
  shark_limit: {value: 3, text: This many sharks in a turn lose the catch.}

choices:
  symbol: [pearl, current, shark]

dice:
  blue: {faces: [pearl, pearl, current, current, current, shark]}
  green: {faces: [pearl, pearl, current, current, shark, shark]}
  black: {faces: [pearl, pearl, current, shark, shark, shark]}

kinds:
  player:
    fields: {score: 0}
  water:
    text: A sort of die. The deeper the water, the richer and the more dangerous.
    fields:
      symbols: {type: die of symbol, text: The faces that it shows.}
      worth: {type: number, text: The points for a pearl on this die.}
      copies: {type: number, text: How many the cup holds.}

catalogs:
  waters:
    kind: water
    entries:
      lagoon: {name: Lagoon, symbols: blue, worth: 1, copies: 5}
      reef: {name: Reef, symbols: green, worth: 2, copies: 4}
      trench: {name: Trench, symbols: black, worth: 3, copies: 2}

table:
  cup:
    text: The dice not yet drawn in this turn.
    type: deck of water
    default: w for w in waters for n in 1 to w.copies
    resets: start of turn
  hand: {type: list of water, resets: start of turn, text: The dice that showed a current.}
  catch: {default: 0, resets: start of turn, text: The points at stake.}
  sharks: {default: 0, resets: start of turn, text: The sharks rolled in this turn.}

procedures:
  roll_one:
    text: A pearl adds to the catch, a shark is set aside, and a current stays in the hand.
    of: {drawn: water}
    do:
      - let shown = first(roll(1, drawn.symbols))
      - if: shown == current
        then: stop
      - table.hand -= drawn
      - if: shown == pearl
        then: table.catch += drawn.worth
        else: table.sharks += 1

actions:
  dive:
    text: >-
      Draw from the cup until you hold {hand_size} dice, and roll them.
      With {shark_limit} sharks your turn is over and you score nothing.
    needs:
      enough_dice:
        check: count(table.hand) + count(table.cup) >= hand_size
        refusal: The cup has too few dice left
    do:
      - while: count(table.hand) < hand_size
        do: table.hand += draw(table.cup)
      - for_each: drawn in table.hand
        do: roll_one(drawn)
      - if: table.sharks >= shark_limit
        then:
          - say: "{actor} flees the sharks and drops a catch of {table.catch}"
          - table.catch = 0
          - end turn
  surface:
    text: Score your catch and end your turn.
    do:
      - actor.score += table.catch
      - say: "{actor} comes up with {table.catch} and now has {actor.score}"
      - table.catch = 0
      - end turn

phases:
  game:
    text: Play whole rounds until someone has {goal} points.
    until: any(p.score >= goal for p in players)
    phases: [turn]
    end: [finish with richest]
  turn:
    text: Dive as often as you dare.
    for_each: players
    repeat: forever
    actions: [dive, surface]

endings:
  richest:
    text: The highest score wins. Players who tie share the win.
    winners: p for p in players if p.score == highest(q.score for q in players)

view:
  - for_each: p in players
    do:
      - say: "{p}: {p.score} points"
  - say: "Catch {table.catch}, sharks {table.sharks}, dice in the cup {count(table.cup)}, in hand {table.hand}"

# A catch is not yet safe, so it counts for a little less than the score.
evaluation: player.score + table.catch * 0.95

include: [layout.yaml]
