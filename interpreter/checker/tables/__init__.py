"""Random tables. Nothing here is imported for a book that has none.

A table becomes two ordinary rules: one gives the row for a number, and the other rolls and calls the first.
`declaration` makes them, `rows` works out which numbers each row covers, and `totals` which numbers the roll
can give, so that a gap is found before play. `uses` checks a table's name in an expression.
"""
