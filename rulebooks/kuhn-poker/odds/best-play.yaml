rulebook: ..
scenarios:
  Best play:
    text: Neither player can do better than this. The first loses 1/18 of a chip a hand.
    start: game
    always:
      # The first action of the list that is on offer is taken.
      turn: >
        [bet if who == player2 else check, call] if who.card is king
        else [check, call if d3 == 1 else fold] if who.card is queen
        else [bet if who == player2 and d3 == 1 else check, fold]
    measure: {chips: player1.chips}
