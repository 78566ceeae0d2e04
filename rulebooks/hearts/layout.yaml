# How the game looks on the table and in print. Nothing here is a rule.
layout:
  table:
    colour: "#1f6b45"
    show:
      trick: row
      hearts_broken: {icon: heart-broken, colour: crimson}
  kinds:
    player:
      show:
        points:
        taken: {icon: heart, colour: crimson}
        hand: fan
      details:
        won: list
    card:
      back: {colour: "#8f1d2c", icon: heart}
      show: []
