# How the game looks on the table and in print. Nothing here is a rule.
layout:
  seats:
    - {colour: "#d1403a", icon: close-thick}
    - {colour: "#2f6fd0", icon: circle-outline}
  kinds:
    player: {as: mark}
    square: {as: square}
