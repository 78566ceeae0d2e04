"""Sheets that hold a random table: a column of numbers or weights, and a column of results."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from interpreter.rulebook.sheets.catalog_choice import catalog_named
from interpreter.rulebook.sheets.names import bare_title, id_from_name, is_unnamed, loose
from interpreter.rulebook.sheets.reading import IncludedSheet, Sheets
from interpreter.rulebook.sheets.tables import ROWS_ABOVE_HEADER
from interpreter.source.diagnostics import Report
from interpreter.source.grids import Cell, Grid
from interpreter.source.nodes import Mapping, Node, Scalar

_DICE = re.compile(r"(?:roll\W*)?([0-9]*[dwk](?:[0-9]+|%|f)(?:[-+!0-9 ]|[kd][hl]?)*)\)?", re.IGNORECASE)
_WEIGHTS = ("weight", "weights", "chance")
Named = tuple[Scalar, Mapping]


def split_off_tables(
    root: Node, sheets: list[IncludedSheet], report: Report
) -> tuple[list[Named], list[IncludedSheet]]:
    """The random tables, and what is left for catalogs. A sheet that is named after a catalog fills that."""
    tables: list[Named] = []
    others = []
    for sheet in sheets:
        content, stem = sheet.content, PurePosixPath(sheet.file.text.replace("\\", "/")).stem
        if not isinstance(content, Sheets) or sheet.item.get("catalog"):
            others.append(sheet)
            continue
        ignored, tab = {*map(loose, sheet.item.texts_of("ignore"))}, loose(sheet.item.text_of("tab"))
        grids = [grid for grid in content.grids if not tab or loose(grid.tab) == tab]
        left = []
        for grid in grids:
            title = bare_title(stem) if is_unnamed(grid.tab) else grid.tab
            is_free = not (grid.is_hidden or loose(grid.tab) in ignored or catalog_named(root, title))
            found = _tables_in(grid, title, ignored, report) if is_free else []
            tables += found
            left += [] if found else [grid]
        if len(left) == len(grids):
            others.append(sheet)
        elif any(catalog_named(root, grid.tab) for grid in left):
            others.append(replace(sheet, content=Sheets(content.span, left)))
        else:
            for grid in left:
                if grid.rows and not grid.is_hidden and loose(grid.tab) not in ignored:
                    message = (
                        f"The tab `{grid.tab}` is neither a catalog nor a random table, so it is left out."
                    )
                    remedy = "Head its first column with dice, such as `d6`, or list it under `ignore`."
                    report.warn("unknown-tab", message, grid.rows[0][0].span, remedy)
    return tables, others


def _tables_in(grid: Grid, title: str, ignored: set[str], report: Report) -> list[Named]:
    """One table for each column of results."""
    for at, row in enumerate(grid.rows[: ROWS_ABOVE_HEADER + 1]):
        header = [cell for cell in row if cell.text and loose(cell.text) not in ignored]
        rolls = [cell for cell in header[:1] if _DICE.fullmatch(cell.text) or loose(cell.text) == "roll"]
        weights = [cell for cell in header if loose(cell.text) in _WEIGHTS] if len(header) == 2 else []
        if len(header) > 1 and (numbers := next(iter(rolls + weights), None)):
            columns, name = [cell for cell in header if cell is not numbers], id_from_name(title)
            body = [each for each in grid.rows[at + 1 :] if [c.text for c in each] != [c.text for c in row]]
            return [
                (
                    Scalar(column.span, f"{name}_{id_from_name(column.text)}" if len(columns) > 1 else name),
                    _table(body, numbers, column, len(row), report),
                )
                for column in columns
            ]
    return []


def _table(body: list[list[Cell]], numbers: Cell, results: Cell, width: int, report: Report) -> Mapping:
    table, rows, is_weighted = Mapping(numbers.span), Mapping(numbers.span), loose(numbers.text) in _WEIGHTS
    if dice := _DICE.fullmatch(numbers.text):
        table.put(Scalar(numbers.span, "roll"), Scalar(numbers.span, dice[1].strip()))
    table.put(Scalar(numbers.span, "weights" if is_weighted else "rows"), rows)
    for row in body:
        cells = {cell.column: Scalar(cell.span, cell.text) for cell in row if cell.text}
        number, result = cells.get(numbers.column), cells.get(results.column)
        if cells and max(cells) > width:
            remedy = "If a cell has a comma in it, put that cell in quotes. Or add a header."
            report.error("unreadable-sheet", "This cell has no header.", cells[max(cells)].span, remedy)
        elif number and result:
            key, value = (result, number) if is_weighted else (number, result)
            if key.text in rows.keys:
                notes = [("The first is here.", rows.keys[key.text].span)]
                report.error(
                    "bad-table", f"Two rows have `{key.text}`.", key.span, "Keep one of them.", notes
                )
            rows.put(key, value)
        elif alone := number or result:
            message = f"This row has nothing under `{(results if number else numbers).text}`."
            report.error("missing-value", message, alone.span, "Fill it in, or clear the row.")
    return table
