"""Checks a book's `grids`, and the expressions that use their cells. Only such a book imports this package.

A cell is a word, and its type is a `CellType`: a choice whose words are the ids. So questions, lookups, lists
and scenarios take cells as they take any word. The kind of the same name only declares their fields.

- `maps`: reads one grid's rows of characters.
- `declarations`: the types, names and starting values, in three steps among the book's other declarations.
- `fields` and `changes`: reading and changing a cell's fields.
- `calls`: the built-ins of geometry.
- `symbols`: grids and cells for editors.
"""
