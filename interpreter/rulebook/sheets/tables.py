"""Finds the catalog, the header and the rows of each included sheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from interpreter.rulebook.sheets.catalog_choice import best_fitting, catalog_named, catalog_names
from interpreter.rulebook.sheets.columns import Headers, catalog_kinds
from interpreter.rulebook.sheets.names import id_from_name, loose
from interpreter.rulebook.sheets.numbers import DecimalSign, suspected_sign
from interpreter.rulebook.sheets.reading import IncludedSheet, Sheets
from interpreter.source import limits
from interpreter.source.diagnostics import Report, closest, suggest
from interpreter.source.grids import Cell, Grid
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.plain_text import column_letters
from interpreter.source.scalar_edits import as_scalar
from interpreter.source.spans import Span
from interpreter.source.trees import is_null

# How many rows with something in them may stand above the header.
ROWS_ABOVE_HEADER = 20
_TOTALS = ("total", "totals", "grandtotal", "sum", "average", "summe", "gesamt", "suma", "razem")

# The tab that Numbers puts first in each workbook that it writes.
_NUMBERS_SUMMARY = "exportsummary"
_HEADING_MARK = re.compile(r"^[-*#=—–]|:$|^(?:source|note|quelle|źródło)s?:", re.IGNORECASE)


@dataclass
class Table:
    """`headers` and each row go by the entry's key."""

    catalog: str
    kind: str
    id_key: str
    headers: dict[str, Scalar]
    rows: list[tuple[Span, dict[str, Node]]]
    decimal: DecimalSign


def tables_of(root: Node, sheet: IncludedSheet, report: Report) -> list[Table]:
    finder = _TableFinder(root, sheet, report)
    tables = list(
        finder.of_grids(sheet.content) if isinstance(sheet.content, Sheets) else finder.of_records()
    )
    if tables:
        finder.report_unused_headers()
    return tables


class _TableFinder:
    def __init__(self, root: Node, sheet: IncludedSheet, report: Report) -> None:
        self.root, self.sheet, self.report = root, sheet, report
        self.kinds = catalog_kinds(root)
        self.stem = PurePosixPath(sheet.file.text.replace("\\", "/")).stem
        self.ignored = {_header_id(name) for name in sheet.item.texts_of("ignore")}
        self.mapped = {
            _header_id(header.text): (header, key)
            for header, key in sheet.item.pairs_of("columns")
            if isinstance(key, Scalar)
        }
        self.seen: dict[str, str] = {}

    def of_grids(self, sheets: Sheets) -> Iterator[Table]:
        unread = {*self.ignored, _NUMBERS_SUMMARY}
        grids = [grid for grid in sheets.grids if not grid.tab or _header_id(grid.tab) not in unread]
        if isinstance(tab := self.sheet.item.get("tab"), Scalar):
            tabs = [grid.tab for grid in sheets.grids if grid.tab]
            grids = [
                grid for grid in sheets.grids if grid.tab and _header_id(grid.tab) == _header_id(tab.text)
            ]
            if not grids:
                message = f"`{self.sheet.file.text}` has no tab `{tab.text}` with anything in it."
                self.report.error("unknown-name", message, tab.span, suggest(tab.text, tabs, ""))
                return
        if not any(grid.rows for grid in grids):
            message = f"`{self.sheet.file.text}` has no rows to read."
            self.report.error("missing-header", message, self.sheet.file.span, "Begin with a row of headers.")
            return
        named = {grid: catalog_named(self.root, grid.tab) for grid in grids}
        if self.sheet.item.get("catalog") or not any(named.values()):
            top = [cell.text for row in grids[0].rows[: ROWS_ABOVE_HEADER + 1] for cell in row]
            if not (catalog := self._catalog([grid.tab for grid in grids if grid.tab], top)):
                return
            own = [grid for grid in grids if named[grid] == catalog]
            free = [grid for grid in grids if not named[grid] and not grid.is_hidden]
            named = dict.fromkeys(own or free or grids, catalog)
        for grid, catalog in named.items():
            if catalog and (table := self._of_grid(grid, catalog)):
                yield table
            elif not catalog and not grid.is_hidden:
                message = f"The tab `{grid.tab}` is not named after a catalog, so it is left out."
                remedy = f"{self._catalogs(grid.tab)} Rename it, or {self._to_ignore(grid.tab)}"
                self.report.warn("unknown-tab", message, _first_cell(grid), remedy)

    def _catalog(self, tabs: list[str], titles: list[str]) -> str | None:
        """The catalog that the long form or the file's name gives. The headers are among `titles`."""
        stated = self.sheet.item.get("catalog")
        if isinstance(stated, Broken):
            return None
        title = stated.text if isinstance(stated, Scalar) else self.stem
        if not stated and self.sheet.title and catalog_named(self.root, self.sheet.title):
            title = self.sheet.title
        if catalog := catalog_named(self.root, title):
            return catalog
        message = f"The book has no catalog {' or '.join(f'`{each}`' for each in [title, *tabs[:5]])}."
        name = id_from_name(title) or "things"
        declare = (
            f"For a new one, declare it under `catalogs`, as in `{name}: {{kind: {name.removesuffix('s')}}}`"
            ", and that kind with its `fields` under `kinds`."
        )
        if stated or not self.kinds:
            remedy = f"{self._catalogs(title)} {declare}"
        else:
            meant = closest(title, self.kinds) or best_fitting(self.root, [titles]) or next(iter(self.kinds))
            remedy = (
                f"{self._catalogs(title)} Say which it is: {self._long_form('catalog', meant)}. {declare}"
            )
        self.report.error("unknown-catalog", message, (stated or self.sheet.file).span, remedy.strip())
        return None

    def _catalogs(self, title: str) -> str:
        if meant := closest(title, self.kinds):
            return f"Did you mean `{meant}`?"
        return "The book has " + ", ".join(f"`{each}`" for each in self.kinds) + "." if self.kinds else ""

    def _long_form(self, key: str, value: str) -> str:
        if isinstance(self.sheet.item, Mapping):
            return f"add `{key}: {value}` where the file is included"
        return f"include `{{file: {_yaml(self.sheet.file.text)}, {key}: {value}}}`"

    def _to_ignore(self, name: str) -> str:
        return f"ignore it: {self._long_form('ignore', f'[{_yaml(name)}]')}."

    def _of_grid(self, grid: Grid, catalog: str) -> Table | None:
        headers = Headers(self.root, self.kinds[catalog])
        tried = [self._keys(list(row), headers, catalog) for row in grid.rows[: ROWS_ABOVE_HEADER + 1]]
        # A title may be the catalog's name too, so the row with the most known headers wins.
        scores = [
            (
                _names_rows(keys, headers),
                len(set(keys) - {None}),
                any(loose(cell.text) == "name" for cell in row),
            )
            for keys, row in zip(tried, grid.rows, strict=False)
        ]
        at = scores.index(max(scores))
        header, keys = grid.rows[at], tried[at]
        titles = [cell.text for cell in header if cell.text]
        body = [row for row in grid.rows[at + 1 :] if [cell.text for cell in row if cell.text] != titles]
        table = self._table(catalog, list(header), keys, headers, suspected_sign(grid))
        if table is None:
            return None
        self._report_stray_cells(grid, header, body)
        for row in body:
            cells: dict[str, Node] = {
                key: cell for key, cell in zip(keys, row, strict=False) if key and cell.text
            }
            if cells:
                table.rows.append((next(iter(cells.values())).span, cells))
        self._drop_totals(table)
        self._warn_of_headings(table, {row[0].row for row in grid.rows})
        return table

    def _warn_of_headings(self, table: Table, filled_rows: set[int]) -> None:
        """A name with no values may be an entry that takes every default, so it takes a second sign."""
        valued = [cells["name"] for _, cells in table.rows if len(cells) > 1 and "name" in cells]
        is_spaced = all(isinstance(name, Cell) and name.row - 1 not in filled_rows for name in valued[1:])
        is_shouted = any(isinstance(name, Scalar) and name.text.isupper() for name in valued)
        for _, cells in table.rows if valued else ():
            if len(cells) == 1 and isinstance(name := cells.get("name"), Cell):
                is_apart = name.row - 1 not in filled_rows and not is_spaced
                is_loud = name.text.isupper() and len(name.text) > 3 and not is_shouted
                names_all = loose(name.text).endswith(loose(table.catalog))
                if is_apart or is_loud or names_all or _HEADING_MARK.search(name.text):
                    message = f"`{name.text}` looks like a heading or a remark, but is read as an entry."
                    remedy = "Clear the row. If it is an entry, fill in another of its cells."
                    self.report.warn("doubtful-value", message, name.span, remedy)

    def _drop_totals(self, table: Table) -> None:
        """The word may stand under `Id`, which an export puts first. In small letters it is a true id."""
        while len(table.rows) > 2 and not {table.id_key, "name"} <= (cells := table.rows[-1][1]).keys():
            name = cells.get("name") or cells.get(table.id_key)
            if not isinstance(name, Scalar) or loose(name.text) not in _TOTALS:
                return
            if "name" not in cells and name.text.islower():
                return
            message = f"`{name.text}` is taken for a sum of the rows above it, and is left out."
            remedy = "Clear the row. If it is an entry, move it up or give it both a name and an `Id`."
            self.report.warn("doubtful-value", message, name.span, remedy)
            table.rows.pop()

    def _report_stray_cells(self, grid: Grid, header: list[Cell], body: list[list[Cell]]) -> None:
        titled = {cell.column for cell in header if cell.text}
        strays = [cell for row in body for cell in row if cell.text and cell.column not in titled]
        for cell in {cell.column: cell for cell in reversed(strays)}.values():
            letters = column_letters(cell.column).upper()
            if letters.lower() in self.ignored:
                continue
            if grid.separator and cell.column > len(header):
                message = f"This row has more cells than the header, so `{cell.text}` belongs to no column."
                remedy = f"If a cell has `{grid.separator}` in it, put that cell in quotes. Or add a header."
                self.report.error("unreadable-sheet", message, cell.span, remedy)
            else:
                message = f"Column {letters} has no header, so `{cell.text}` is left out."
                remedy = f"Give it a header, or {self._to_ignore(letters)}"
                self.report.warn("unknown-column", message, cell.span, remedy)

    def of_records(self) -> Iterator[Table]:
        records = self.sheet.content.listed()
        if len(records) > limits.SHEET_ROWS:
            self.report.add(limits.sheet_too_large(records[limits.SHEET_ROWS].span))
            return
        if wrong := next((each for each in records if not isinstance(each, Mapping | Broken)), None):
            message = "A file that is a list must list records, each with its keys."
            self.report.error("wrong-shape", message, wrong.span, "Write it like `{name: Dagger, price: 4}`.")
            return
        titles = {key.text: key for record in records for key, _ in record.pairs()}
        if not (catalog := self._catalog([], list(titles))) or not titles:
            return
        headers = Headers(self.root, self.kinds[catalog])
        keys = dict(zip(titles, self._keys(list(titles.values()), headers, catalog), strict=True))
        # One record may spell a key `Price` and the next `price`.
        first = {key or title: title for title, key in reversed(keys.items())}
        header = [titles[title] for title in reversed(first.values())]
        if table := self._table(catalog, header, [keys[each.text] for each in header], headers, "unknown"):
            for record in records:
                cells: dict[str, Node] = {}
                for title, value in record.pairs():
                    if (key := keys[title.text]) in cells:
                        self._report_twice(title, key or "", titles[first[key or ""]])
                    elif key and not is_null(value):
                        cells[key] = _record_value(value)
                table.rows += [(record.span, cells)] if record.pairs() else []
            yield table

    def _keys(self, row: list[Scalar], headers: Headers, catalog: str) -> list[str | None]:
        """The key that each cell would stand for, if this row were the header."""
        keys: list[str | None] = []
        for cell in row:
            title = _header_id(cell.text)
            meant = self.mapped[title][1].text if title in self.mapped else cell.text
            keys.append(None if title in self.ignored or not cell.text else headers.key_for(meant))
        if "name" not in keys:
            # The column of names is often headed with what they name.
            names = catalog_names(self.root, catalog, self.kinds[catalog])
            for at, cell in enumerate(row):
                is_free = not keys[at] and _header_id(cell.text) not in self.ignored
                if is_free and loose(cell.text).removesuffix("name") in names:
                    keys[at] = "name"
                    break
        return keys

    def _table(
        self,
        catalog: str,
        header: list[Scalar],
        keys: list[str | None],
        headers: Headers,
        decimal: DecimalSign,
    ) -> Table | None:
        """A table with no rows yet, after reporting what is wrong with its header."""
        if not _names_rows(keys, headers):
            first = next((cell for cell in header if cell.text), header[0])
            message = "No column is headed `Name` or `Id`, so the rows have no names."
            mapping = self._long_form("columns", f"{{{_yaml(first.text)}: name}}")
            self.report.error(
                "missing-header", message, first.span, f"Add that header, or say which it is: {mapping}."
            )
            return None
        stated = self.sheet.item.text_of("decimal")
        decimal = "comma" if stated == "comma" else "point" if stated == "point" else decimal
        table = Table(catalog, self.kinds[catalog], headers.id_key, {}, [], decimal)
        for cell, key in zip(header, keys, strict=True):
            self.seen[title := _header_id(cell.text)] = cell.text
            if key in table.headers:
                self._report_twice(cell, key, table.headers[key])
            elif key:
                table.headers[key] = cell
            elif title in self.mapped and title not in self.ignored:
                meant = self.mapped[title][1]
                message = f"The entries of `{catalog}` have no field `{meant.text}`."
                self.report.error("unknown-name", message, meant.span, suggest(meant.text, headers.keys))
            elif cell.text and title not in self.ignored:
                self._report_unknown(cell, table, [each for each in headers.keys if each not in keys])
        return table

    def _report_twice(self, header: Scalar, key: str, first: Scalar) -> None:
        message = f"`{first.text}` and `{header.text}` both give `{key}`."
        notes = [("The first is here.", first.span)]
        self.report.error("duplicate-key", message, header.span, "Keep one of the two, or rename one.", notes)

    def _report_unknown(self, header: Scalar, table: Table, free_keys: list[str]) -> None:
        name = id_from_name(header.text) or "my_field"
        meant = closest(name, free_keys)
        remedy = f"Did you mean `{meant}`? If not, declare" if meant else "Declare"
        remedy += f" it as the field `kinds.{table.kind}.fields.{name}`, with `0`, `no` or `text or nothing` "
        remedy += f"as its value, or {self._to_ignore(header.text)}"
        if name in ("notes", "note", "description", "comment", "comments") and "text" in free_keys:
            remedy += f" `columns: {{{_yaml(header.text)}: text}}` there makes it the entries' description."
        message = f"The column `{header.text}` is no field of `{table.kind}`, so it is left out."
        self.report.warn("unknown-column", message, header.span, remedy)

    def report_unused_headers(self) -> None:
        for title, (header, _) in self.mapped.items():
            if title not in self.seen:
                message = f"`{self.sheet.file.text}` has no column `{header.text}`."
                remedy = suggest(header.text, filter(None, self.seen.values()))
                self.report.error("unknown-name", message, header.span, remedy)


def _header_id(header: str) -> str:
    return loose(header) or header


def _names_rows(keys: list[str | None], headers: Headers) -> bool:
    return "name" in keys or headers.id_key in keys


def _yaml(text: str) -> str:
    return as_scalar(text[:80], in_brackets=True)


def _first_cell(grid: Grid) -> Span:
    return next(cell.span for cell in grid.rows[0] if cell.text)


def _record_value(value: Node) -> Node:
    """A bare number in JSON or YAML has a decimal point, whatever the author's country."""
    if isinstance(value, Sequence):
        return Sequence(value.span, [_record_value(each) for each in value.items])
    if not isinstance(value, Scalar):
        return value
    is_number = not value.quoted and re.fullmatch(r"-?[0-9]+\.[0-9]+", value.text)
    return Cell(value.span, value.text.strip(), sort="number" if is_number else "text")
