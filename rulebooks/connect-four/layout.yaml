# How the game looks on the table and in print. Nothing here is a rule.
layout:
  seats:
    - {colour: "#d92d2d"}
    - {colour: "#f2c318"}
  table:
    show: {winning_line: highlight}
  kinds:
    player: {as: disc}
  grids:
    board: {colour: "#1f56c4"}
