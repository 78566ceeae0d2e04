# Every rule and card that puts Chaos on the board comes through here, so a seal stops them all.
procedures:
  draw_locations:
    text: Draw location cards, then discard them. When the deck runs out, its discards are shuffled to make a new one.
    of: {amount: number}
    do:
      - let drawn be list of location
      - repeat: min(amount, count(locations))
        do: drawn += draw(table.location_deck)
      - for_each: card in drawn
        do: discard(table.location_deck, card)
      - return drawn

  spread_cultists:
    text: Draw location cards, and put cultists in each location drawn.
    of: {card_count: number, each: number}
    do:
      - for_each: place in draw_locations(card_count)
        do: place_cultists(place, each)

  place_cultists:
    text: No cultist appears in a sealed region, and no other card is drawn instead.
    of: {place: location, amount: number}
    do:
      - if: place.region.sealed
        then:
          - say: "The seal keeps the cult out of {place}"
        else:
          - place.cultists += amount
          - say: "The cult in {place} grows to {place.cultists}"

  place_champion:
    text: No champion appears in a sealed region.
    of: {place: location}
    do:
      - if: place.region.sealed
        then:
          - say: "The seal keeps a champion out of {place}"
        else:
          - create(champion, location = place)
          - say: "A Champion of Chaos rises in {place}!"
