rulebook: ..
players: 2
settings: {highest_card: 3}
scenarios:
  The highest bid takes the prize, and the most points win:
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
    settings: {ties_carry_over: yes}
    start: {phase: game, cards: [3]}
    steps:
      - do: player1 bid 2
      - {do: player2 bid 2, cards: [1], expect: table.prize == 4}
