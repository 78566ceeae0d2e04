# A party. Edit it as you like; `rulebrew play BOOK --bring FILE` begins a game with it.
format: 1
players: 2
things:
  wren: {is: thief, name: Wren, owner: player1, at: b2, nerve: 1}
  moth: {is: thief, name: Moth, owner: player2, at: a2}
