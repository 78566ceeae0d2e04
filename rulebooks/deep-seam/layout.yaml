# How the game looks on the table and in print. Nothing here is a rule.
layout:
  table:
    colour: "#3b322b"
    show:
      day: {as: bar, out_of: days, icon: weather-sunny}
      supply: stack
      market: row
  kinds:
    player:
      show:
        savings: {icon: treasure-chest, colour: goldenrod}
        haul: {icon: circle-multiple, colour: goldenrod}
        rumbles: {as: counters, icon: alert, colour: "#c0392b"}
        mine: stack
        dug: row
    card:
      as: card
      colour: "#6b5a48"
      back: {colour: "#4a3a2a", icon: pickaxe}
      show:
        price: {icon: tag}
        hint: text
  entries:
    copper: {colour: "#b0642d", icon: circle-multiple}
    silver: {colour: "#7d8791", icon: gold}
    gold: {colour: "#c29413", icon: gold}
    diamond: {colour: "#2f9bc4", icon: diamond-stone}
    loose_rock: {colour: "#8c2f24", icon: landslide}
    pit_prop: {icon: pillar}
    canary: {colour: "#b8a010", icon: bird}
    cart: {icon: cart}
    lantern: {icon: oil-lamp}
    dynamite: {colour: "#c0392b", icon: bomb}
