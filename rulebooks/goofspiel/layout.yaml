# How the game looks on the table and in print. Nothing here is a rule.
layout:
  table:
    colour: "#1f5a6b"
    show:
      prizes: {as: stack, colour: "#b07d1e", icon: trophy}
      prize: row
  kinds:
    player:
      show:
        points: {icon: star, colour: goldenrod}
        bid: row
        hand: fan
