choices:
  suit: [clubs, diamonds, spades, hearts]
  rank: [two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace]

kinds:
  card:
    fields:
      suit: suit
      rank: rank
      strength: {default: "position(rank, self.rank) + 1", text: Aces are high.}
      points: 0

catalogs:
  pack:
    kind: card
    entries:
      "{rank}_of_{suit}": {suit: [clubs, diamonds, spades], rank: rank}
      "{rank}_of_hearts": {suit: hearts, rank: rank, points: 1}
      queen_of_spades: {points: 13}
