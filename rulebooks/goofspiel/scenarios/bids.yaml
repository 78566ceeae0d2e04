rulebook: ..
scenarios:
  The highest bid takes the prize, and the most points win:
    settings: {highest_card: 3}
    start: {phase: game, cards: [3]}
    steps:
      - {do: player1 bid 3, expect: player1.hand == 1 to 3}
      - {do: player2 bid 1, cards: [1], expect: [player1.points == 3, player1.hand == 1 to 2]}
      - {do: player1 bid 3, refused: card}
      - do: player1 bid 1
      - {do: player2 bid 3, expect: player2.points == 1}
      - do: player1 bid 2
      - {do: player2 bid 2, says: nobody takes, ending: prizes_gone, scores: {player1: 3, player2: 1}}

  A shared bid can leave the prize for the next round:
    settings: {highest_card: 3, ties_carry_over: yes}
    start: {phase: game, cards: [3]}
    steps:
      - do: player1 bid 2
      - {do: player2 bid 2, cards: [1], expect: table.prize == 4}
      - do: player1 bid 3
      - {do: player2 bid 1, expect: [player1.points == 4, table.prize == 2]}

  Up to four play, each with a suit of thirteen cards:
    players: 4
    start: {phase: game, cards: [13], expect: [player4.hand == 1 to 13, player4.bid == 0]}
