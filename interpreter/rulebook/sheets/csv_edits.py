"""Changes cells and rows of a CSV file, and keeps its separator, its quotes and all other rows."""

from collections import defaultdict

from interpreter.source.grids import Cell, Grid, as_cell


class CsvEditor:
    """Rows and columns count from 1, as a `Cell`'s do."""

    def __init__(self, grid: Grid, header_row: int) -> None:
        self.grid = grid
        self._rows = {row[0].row: row for row in grid.rows}
        self._header_row = header_row
        self._new: dict[int, dict[int, str]] = defaultdict(dict)
        self._removed: set[int] = set()
        self._last_row = max(self._rows)
        self._last_column = max(row[-1].column for row in grid.rows)

    def set(self, row: int, column: int, text: str) -> None:
        self._new[row][column] = text

    def add_row(self) -> int:
        self._last_row += 1
        return self._last_row

    def add_column(self, header: str) -> int:
        self._last_column += 1
        self.set(self._header_row, self._last_column, header)
        return self._last_column

    def remove_row(self, row: int) -> None:
        self._removed.add(row)

    def text(self) -> str:
        source, pieces, at = self.grid.text, [], 0
        for number in sorted({*self._new, *self._removed} & self._rows.keys()):
            row = self._rows[number]
            if number in self._removed:
                pieces.append(source[at : source.rfind("\n", 0, row[0].span.start) + 1])
                at = source.find("\n", row[-1].span.end) + 1 or len(source)
                continue
            new = self._new[number]
            for cell in (each for each in row if each.column in new):
                pieces += [source[at : cell.span.start], self._written(new[cell.column], cell)]
                at = cell.span.end
            further = range(row[-1].column + 1, max(new) + 1)
            pieces.append(source[at : row[-1].span.end])
            pieces += [self.grid.separator + self._written(new.get(column, "")) for column in further]
            at = row[-1].span.end
        text = "".join(pieces) + source[at:]
        added = [cells for number, cells in self._new.items() if number not in self._rows]
        columns = range(1, self._last_column + 1)
        lines = [
            self.grid.separator.join(self._written(cells.get(each, "")) for each in columns)
            for cells in added
        ]
        return "\n".join([text.removesuffix("\n"), *lines, ""]) if lines else text

    def _written(self, text: str, old: Cell | None = None) -> str:
        if old and old.span.text.startswith('"'):
            return '"' + text.replace('"', '""') + '"'
        return as_cell(text, self.grid.separator)
