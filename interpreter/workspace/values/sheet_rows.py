"""Finds the rows of a catalog that stand in the user's own CSV files, and changes them there."""

from pathlib import Path

from interpreter.rulebook import outline
from interpreter.rulebook.sheets.columns import Headers
from interpreter.rulebook.sheets.csv_edits import CsvEditor
from interpreter.rulebook.sheets.numbers import suspected_sign
from interpreter.rulebook.sheets.tables import ROWS_ABOVE_HEADER
from interpreter.rulebook.sheets.writing import as_inert_text
from interpreter.source.grids import Grid
from interpreter.source.nodes import Node
from interpreter.source.spans import Span
from interpreter.workspace.values.cell_text import NUMBER


class CatalogCsv:
    """One CSV file, with its columns by the keys of the catalog's entries."""

    def __init__(self, root: Node, catalog: str, grid: Grid) -> None:
        kind, entries = outline.catalogs(root)[catalog]
        headers = Headers(root, kind)
        header = max(
            grid.rows[: ROWS_ABOVE_HEADER + 1],
            key=lambda row: len({headers.key_for(cell.text) for cell in row} - {None}),
        )
        self.columns = {key: cell.column for cell in header if (key := headers.key_for(cell.text))}
        # The `include` may give a column to a field of another name.
        for _, entry in entries.pairs():
            for name, value in entry.pairs():
                if value.span.file is grid and (cell := grid.cell_at(value.span.start)):
                    self.columns[name.text] = cell.column
        self.path = Path(grid.name).absolute()
        self.editor = CsvEditor(grid, header[0].row)
        self._has_decimal_commas = suspected_sign(grid) == "perhaps comma"

    def row_at(self, span: Span) -> int:
        cell = self.editor.grid.cell_at(span.start)
        assert cell
        return cell.row

    def set(self, row: int, key: str, text: str) -> None:
        """Adds the column if the sheet lacks it."""
        if key not in self.columns and not text:
            return
        if key not in self.columns:
            self.columns[key] = self.editor.add_column(key)
        if NUMBER.fullmatch(text):
            text = text.replace(".", ",") if self._has_decimal_commas else text
        else:
            text = as_inert_text(text)
        self.editor.set(row, self.columns[key], text)
