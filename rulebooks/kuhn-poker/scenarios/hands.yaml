rulebook: ..
scenarios:
  A player stakes the ante on being dealt a card:
    start: {phase: dealing, actor: player1, cards: [king], expect: [player1.stake == 1, player2.stake == 0]}

  After two checks the higher card wins the ante:
    start: {phase: game, cards: [queen, king]}
    steps:
      - {do: player1 call, refused: bet_made}
      - {do: player1 check, knows: {player1: player1.card}, does_not_know: {player1: player2.card}}
      - {do: player2 check, ending: showdown, winners: player2, scores: {player1: -1, player2: 1}}

  A called bet doubles what is won:
    start: {phase: game, cards: [queen, jack]}
    steps:
      - do: player1 check
      - do: player2 bet
      - {do: player1 bet, refused: no_bet_yet}
      - {do: player1 call, ending: showdown, scores: {player1: 2, player2: -2}}

  A bluff wins the ante with the lowest card:
    start: {phase: game, cards: [jack, queen]}
    steps:
      - do: player1 bet
      - {do: player2 fold, ending: folded, scores: {player1: 1, player2: -1}}

  A bluff that is called loses the bet too:
    start: {phase: game, cards: [jack, queen]}
    steps:
      - do: player1 bet
      - {do: player2 call, ending: showdown, scores: {player1: -2, player2: 2}}
