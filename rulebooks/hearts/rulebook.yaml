format: 1
name: Hearts
text: Take no hearts, and keep clear of the queen of spades. Or take them all.
players: 4
narrated: yes
include: [cards.yaml, tricks.yaml, layout.yaml]

settings:
  limit: {value: 1, text: "Deals go on until someone has so many points: 1 is one deal, and 100 the full game."}

lookups:
  seats_passed: {0: 1, 1: 3, 2: 2, 3: 0}    # to the left, to the right, across, and not at all

kinds:
  player:
    fields:
      hand: {type: list of card, seen_by: self}
      won: {type: list of card, resets: start of hand}
      taken: {value: sum(c.points for c in self.won), text: The points taken in this deal.}
      points: 0

table:
  deck: {type: deck of card, default: pack, resets: start of hand}
  deals_played: 0
  passing: {value: "seats_passed[table.deals_played mod 4]", text: How many seats to the left the cards go.}
  leader: player or nothing
  trick: list of card
  hearts_broken: {default: no, resets: start of hand}

formulas:
  receiver:
    text: Cards go to the left in the first deal, then to the right, then across. The fourth has no passing.
    of: {giver: player}
    value: starting_with(players, giver)[1 + table.passing]

actions:
  pass:
    text: Everyone passes three cards face down, before looking at those that they get.
    choose:
      passed:
        several_of: sorted(actor.hand)
        at_least: 3
        at_most: 3
        prompt: "Pass which three cards to {receiver(actor)}?"
        seen_by: actor
    do:
      - move(passed, actor.hand, receiver(actor).hand)
      - {say: "{receiver(actor)} gets {passed}", to: "[actor, receiver(actor)]"}

procedures:
  count_points:
    text: Each adds the points taken. If one took them all, that is shooting the moon, and the others get them.
    do:
      - let total = sum(c.points for c in pack)
      - let shooter = first(p for p in players if p.taken == total)
      - if: shooter is not nothing
        then: {say: "{shooter} shoots the moon!"}
      - for_each: p in players
        do:
          - p.points += p.taken if shooter is nothing else total - p.taken
          - say: "{p} has {p.points} points"

phases:
  game: {repeat: forever, phases: [hand]}
  hand:
    text: Deal all the cards, pass three, and play them out.
    start: deal(table.deck, 13, p.hand for p in players)
    phases: [passing, tricks]
    end:
      - count_points()
      - table.deals_played += 1
  passing: {for_each: players, when: table.passing > 0, simultaneous: yes, actions: [pass]}

endings:
  limit_reached:
    text: After a deal in which someone reaches the limit, the fewest points win.
    when: any(p.points >= limit for p in players)
    scores: player.points
    best: lowest

view:
  - for_each: p in players
    do:
      - say: "{p}: {p.points} points, and {p.taken} in this deal"
      - for_each: s in suit
        do: {say: "  {s}: {[c.rank for c in sorted(p.hand) if c.suit == s]}", to: p}
  - say: "On the table: {table.trick}"

evaluation: -player.points - player.taken
