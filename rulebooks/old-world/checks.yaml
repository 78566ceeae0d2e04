# validate runs these on the map and the cards, yours included.
checks:
  one_capital:
    text: A region is sealed from its capital, so it has exactly one.
    for_each: land in regions
    check: count(place for place in land.places if place.capital) == 1
    message: "{land} needs exactly one capital: give one of its locations 'capital: yes'"
  seal_takes_work:
    text: A counter that started at 0 would never close.
    for_each: land in regions
    check: count(land.places) == 0 or seal_difficulty(land) > 0
    message: "The seal of {land} must start above 0: raise seal_per_location"
  connected:
    text: Roads lead from every location to every other.
    for_each: place in locations
    check: distance(first(locations), place) is not nothing
    message: "No way leads from {first(locations)} to {place}: add it to a neighbour's roads"
  fit_to_fight:
    text: A hero can act, and takes at least one hit to kill.
    for_each: card in hero_cards
    check: card.speed >= 1 and card.defence >= 1 and card.strength >= 0
    message: "{card} needs a speed and a defence of at least 1, and a strength of at least 0"
  difficulty_fits_the_die:
    text: A d10 shows an adventure's difficulty.
    for_each: card in adventure_cards
    check: card.difficulty >= 1 and card.difficulty <= highest_difficulty
    message: "{card} needs a difficulty from 1 to {highest_difficulty}"
