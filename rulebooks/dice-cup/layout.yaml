# How the game looks on the table and in print. Nothing here is a rule.
layout:
  table:
    colour: "#17607a"
    show:
      catch: {as: counters, icon: fish, colour: goldenrod}
      sharks: {as: counters, icon: shark-fin, colour: "#c0392b"}
      cup: stack
      hand: row
  kinds:
    player: {show: {score: {icon: star, colour: goldenrod}}}
    water:
      as: card
      icon: dice-6
      back: {colour: "#27477d", icon: cup}
      show: [worth]
  entries:
    lagoon: {colour: "#1f9a6b"}
    reef: {colour: "#d9822b"}
    trench: {colour: "#27477d"}
