"""Grids and tracks in play. Only a book with `grids` imports this package.

A cell is a `Word`, its id, and has no row in the world: 1,600 rows would have to be copied at every answer.
Where cells lie is kept in a `Geometry`, which compiled rules hold as a constant. What a field of the cells
holds is one slot of the world, a *layer*, so a board adds as many slots to a game as its cells have fields.

- `geometry`: where cells lie; neighbours, rays and rows.
- `sight`: the cells that a straight line crosses.
- `routes`: distances, paths and reach.
- `layers`: the fields of cells, and `Board`, which is all that a checked book knows of one kind of cell.

An expression in `it`, such as a cost, is a rule of its own. It runs only for the cells that are visited.
"""
