"""A CSV file, or one tab of a workbook, as cells that know their place."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal

from interpreter.source.nodes import Scalar
from interpreter.source.plain_text import column_letters
from interpreter.source.spans import SourceFile, Span

# What a workbook says that a cell holds. `text` is all that a CSV file can say.
Sort = Literal["text", "number", "date", "error", "formula"]


@dataclass(eq=False, slots=True)
class Cell(Scalar):
    """`text` has no spaces round it. `span` is all of the cell, with its quotes. Counts are from 1."""

    row: int = 0
    column: int = 0
    sort: Sort = "text"


@dataclass(eq=False)
class Grid(SourceFile):
    """A workbook's tab has no text of its own, so it is given one line for each row, for messages to show."""

    # Empty for a workbook's tab.
    separator: str = ""
    tab: str = ""
    is_hidden: bool = False
    # Only the rows that hold something, each from its first column on.
    rows: list[list[Cell]] = field(default_factory=list)

    def cell_at(self, offset: int) -> Cell | None:
        index = bisect_right(self.rows, offset, key=lambda row: row[0].span.start) - 1
        if index < 0 or offset > self.rows[index][-1].span.end:
            return None
        row = self.rows[index]
        return row[bisect_right(row, offset, key=lambda cell: cell.span.start) - 1]

    def place_name(self, offset: int) -> str:
        cell = self.cell_at(offset)
        parts = [f"tab {self.tab}"] if self.tab else []
        return ", ".join(
            parts + ([f"row {cell.row}", f"column {column_letters(cell.column).upper()}"] if cell else [])
        )

    def splice(self, span: Span, text: str) -> tuple[Span, str]:
        """What to replace in a CSV file, and by what, so that its cell has `text` in the place of `span`."""
        cell = self.cell_at(span.start)
        if cell is None:
            return span, text
        whole = cell.span
        if span.start == whole.start and span.end >= whole.end:
            return whole, as_cell(text, self.separator)
        if whole.text.startswith('"'):
            return span, text.replace('"', '""')
        changed = self.text[whole.start : span.start] + text + self.text[span.end : whole.end]
        return whole, as_cell(changed, self.separator)


def as_cell(text: str, separator: str) -> str:
    """The text as a CSV file holds it."""
    needs_quotes = any(sign in text for sign in (separator, '"', "\n"))
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text
