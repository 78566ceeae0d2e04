# How the game looks on the table and in print. Nothing here is a rule.
layout:
  table:
    colour: "#3d4a34"
    show:
      round: {icon: timer-sand}
      leader: text
  kinds:
    player:
      show:
        points: {as: bar, out_of: goal, icon: fire, colour: "#d9822b"}
    unit:
      as: sheet
      show:
        life: {as: bar, icon: heart, colour: "#c0392b"}
        moves: {icon: run-fast}
        range: {icon: bullseye-arrow}
        dice: {icon: dice-6}
        armour: {icon: shield}
        spent: {icon: check}
  entries:
    rider: {icon: chess-knight}
    guard: {icon: shield-sword}
    archer: {icon: bow-arrow}
    scout: {icon: binoculars}
    forest: {icon: pine-tree}
    hill: {icon: terrain}
    marsh: {icon: grass}
    river: {icon: waves}
    crag: {icon: image-filter-hdr}
    beacon: {icon: fire}
