format: 1
name: The voyage
text: >-
  The crew draws a card each day, and wins by lasting eight. So every card is drawn more often in games that
  are won, though as it stands none does anything.
players: 2
settings: {boost: 0}
kinds:
  card:
    fields: {repair: 0}
  player:
    fields: {hand: list of card}
catalogs:
  finds:
    kind: card
    entries:
      rope: {copies: 8}
      net: {copies: 4}
      tar: {copies: 2, repair: boost}
      oar: {copies: 2}
      flag: {}
      bell: {}
table:
  deck: {type: deck of card, default: finds}
  hull: 28
phases:
  game: {repeat: 4, phases: [day], end: finish with harbour}
  day:
    for_each: players
    do:
      - let found = draw(table.deck)
      - actor.hand += found
      - table.hull += found.repair - (12 if 1d4 == 1 else 1)
endings:
  sunk: {when: table.hull <= 0}
  harbour: {winners: players}
