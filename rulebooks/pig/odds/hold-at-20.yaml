rulebook: ..
players: 2
scenarios:
  One turn, holding at 20:
    start: {phase: turn, actor: player1}
    always:
      turn: roll if who.pot < 20 else hold
    measure:
      score: player1.score
