formulas:
  suit_led:
    text: The suit of a trick's first card.
    value: table.trick[1].suit

actions:
  play:
    text: Play a card to the trick. The first card with points breaks hearts.
    choose:
      card: {one_of: sorted(actor.hand), prompt: "Play which card?"}
    needs:
      follow_suit:
        check: table.trick == [] or card.suit == suit_led() or all(c.suit != suit_led() for c in actor.hand)
        refusal: "You must follow {suit_led()} if you can"
      opening_lead:
        check: card is two_of_clubs or two_of_clubs not in actor.hand
        refusal: The two of clubs opens
      no_early_points:
        check: card.points == 0 or count(actor.hand) < 13 or all(c.points > 0 for c in actor.hand)
        refusal: No points may be played to the first trick
      hearts_broken:
        check: >
          card.suit != hearts or table.hearts_broken or table.trick != []
          or all(c.suit == hearts for c in actor.hand)
        refusal: Hearts may not be led until they are broken
    do:
      - move(card, actor.hand, table.trick)
      - if: card.points > 0
        then: table.hearts_broken = yes

phases:
  tricks:
    text: Whoever holds the two of clubs leads the first trick.
    start: table.leader = first(p for p in players if two_of_clubs in p.hand)
    until: count(table.leader.hand) == 0
    phases: [trick]
  trick:
    text: The highest card of the suit led takes the trick, and its player leads the next.
    phases: [turn]
    end:
      - let best = highest([c for c in table.trick if c.suit == suit_led()], by = it.strength)
      - table.leader = starting_with(players, table.leader)[position(table.trick, best)]
      - say: "{table.leader} takes the trick with the {best}"
      - move(table.trick, table.leader.won)
  turn:
    for_each: starting_with(players, table.leader)
    actions: [play]
