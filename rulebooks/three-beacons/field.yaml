grids:
  field:
    name: The field
    text: Each of the three fords has a beacon.
    shape: hex
    map: |
      . . . . . . . . .
       . f . . ^ . . f .
      . f f . . . h . .
       . . , . f . . , .
      ~ * ~ ~ * , ~ * ~
       . . , . f . . , .
      . f f . . . h . .
       . f . . ^ . . f .
      . . . . . . . . .
    legend: {".": meadow, f: forest, h: hill, ",": marsh, "~": river, "^": crag, "*": beacon}

kinds:
  ground:
    fields:
      cost: {type: number or nothing, text: The moves that it takes to enter. Without a cost nobody can.}
      cover: {default: 0, text: Added to the armour of a unit that stands here.}
      tall: {default: no, text: "It blocks sight past it, but not into it."}
      colour: text

catalogs:
  terrains:
    kind: ground
    entries:
      meadow: {cost: 1, colour: "#e6ecc5"}
      forest: {cost: 2, cover: 1, tall: yes, colour: "#8fb57a"}
      hill: {cost: 2, tall: yes, colour: "#d9bf8c"}
      marsh: {cost: 3, cover: -1, colour: "#b5cdbd"}
      river: {colour: "#9cc4e4"}
      crag: {tall: yes, colour: "#aaa49b"}
      beacon: {cost: 1, colour: "#f4c95d"}

formulas:
  beacons:
    text: The three hexes that score.
    value: c for c in field if c is beacon
