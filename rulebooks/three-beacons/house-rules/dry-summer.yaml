extends: ..
name: Dry summer
text: The river can be waded, and a rockfall has closed the marsh beside the middle ford.
change:
  terrains.river.cost: 3
  grids.field.cells.f5: crag
