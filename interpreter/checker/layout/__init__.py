"""Checks a book's `layout`, and gives it to the rules as a `BookLayout`, which `scene` reads.

A layout holds no expression and adds no rule, so it changes nothing in play. A house rule need not know of
it: what the book's layout says of a part that a house rule has removed or altered is dropped in silence.

- `sections.py`: seats, words, entries and grids, and the check as a whole.
- `kinds.py`: what a kind is on the table, and the fields that it shows.
- `paints.py`: colours, icons and pictures, and the reporting that the others share.
"""

from interpreter.checker.layout.sections import check_layout

__all__ = ["check_layout"]
