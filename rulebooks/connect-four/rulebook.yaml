format: 1
name: Connect Four
text: Take turns to drop a disc into a column. Four of yours in a line win.
players: 2
grids:
  board:
    first_row: bottom
    map: [".......", ".......", ".......", ".......", ".......", "......."]
kinds:
  cell:
    fields: {disc: player or nothing}
table:
  winner: player or nothing
formulas:
  open_slots:
    text: The lowest empty slot of each column.
    value: >-
      sorted(c for c in board
      if c.disc is nothing and (c.row == 1 or next_cell(c, south).disc is not nothing))
actions:
  drop:
    text: Drop a disc. It falls to the lowest empty slot of its column.
    choose: {slot: open_slots()}
    do:
      - slot.disc = actor
      - if: in_a_row(slot, by = it.disc) >= 4
        then: table.winner = actor
phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [drop]}
endings:
  four_in_a_row:
    text: A player has four discs in a line, across, up or aslant, and wins.
    when: table.winner is not nothing
    winners: table.winner
  draw:
    text: The top row is full.
    when: all(c.disc is not nothing for c in [a6] + ray(a6, east))
