"""One question, asked again for each of several values.

`varied` reads `--vary`, and a *cell* is one combination of its values. `subjects` finds the book or the
scenario that is meant, and `variants` makes the rules of each cell from it without a disk, so that any worker
can. `runs` shares the cells' exact odds or games out among the workers, and gives them back in order. Every
cell gets the same seed, so luck that they share drops out of their differences. A cell that the rules
refuse is given back as such, and the others go on.

`tuning` looks for the cell whose figure, read by one of the `gauges`, is nearest a target. `findings` judges
what it has found so far, `plateaus` spares it games, and `house_rule` writes the answer down.
"""
