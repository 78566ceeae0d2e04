# How the game looks on the table and in print. Nothing here is a rule.
layout:
  table: {colour: "#1f6b45"}
  kinds:
    player:
      show:
        chips: {icon: poker-chip}
        stake: {as: counters, icon: poker-chip, colour: goldenrod}
        checked:
        card: row
    card:
      as: card
      colour: "#1d2330"
      back: {colour: "#27477d", icon: cards-spade}
      show: []
  entries:
    jack: {icon: chess-bishop, sign: J}
    queen: {icon: chess-queen, sign: Q}
    king: {icon: chess-king, sign: K}
