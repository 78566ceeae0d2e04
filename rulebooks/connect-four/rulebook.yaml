format: 1
name: Connect Four
text: Take turns to drop a disc into a column. Four of yours in a line win.
players: 2
narrated: yes
grids:
  board:
    first_row: bottom
    map: [".......", ".......", ".......", ".......", ".......", "......."]
kinds:
  cell:
    fields: {disc: player or nothing}
table:
  open: {default: c for c in board if c.row == 1, text: The lowest empty slot of each column.}
  winner: player or nothing
  winning_line: {value: "c for c in board if in_a_row(c, by = it.disc) >= 4"}
actions:
  drop:
    text: Drop a disc. It falls to the lowest empty slot of its column.
    choose:
      slot: {one_of: table.open, prompt: "Where do you drop your disc?"}
    do:
      - slot.disc = actor
      - table.open = sorted(table.open - slot + take(ray(slot, north), 1))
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
    text: Every column is full.
    when: count(table.open) == 0

include: [layout.yaml]
