"""Reads .xlsx and .ods workbooks into grids. The values come from python-calamine."""

import io
from decimal import Decimal
from functools import partial
from math import isfinite
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from interpreter.rulebook.sheets.workbook_survey import Survey, TooLarge, survey
from interpreter.source import limits
from interpreter.source.decoding import file_start, normalised
from interpreter.source.diagnostics import InputError
from interpreter.source.grids import Cell, Grid, Sort
from interpreter.source.spans import Span

_Content = tuple[str, Sort]
_BETWEEN_CELLS = " | "
_LONGEST_SHOWN = 200


def read_workbook(name: str, data: bytes) -> list[Grid]:
    """The tabs that hold something. Raises `InputError`."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
                message = f"This workbook unpacks to more than {limits.WORKBOOK_UNPACKED_BYTES:,} bytes."
                remedy = "Copy the catalogs' cells into a new workbook, without pictures."
                raise InputError.at("sheet-too-large", message, file_start(name), remedy)
            if archive.testzip():
                raise _damaged(name)
            surveys = survey(archive)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheet = partial(workbook.get_sheet_by_name, load_merged_cells=False)
        tabs = [
            (tab, sheet(tab.name).to_python(skip_empty_area=False))
            for tab in workbook.sheets_metadata
            if tab.typ == SheetTypeEnum.WorkSheet and tab.name in surveys
        ]
    except TooLarge as error:
        raise InputError([limits.sheet_too_large(Span(Grid(name, "", tab=error.tab), 0, 0))]) from None
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:
        # The three readers raise errors of many classes, and calamine's panic is no Exception.
        raise _damaged(name) from None
    grids = []
    characters = 0
    for tab, values in tabs:
        # One long text may be shared by any number of cells.
        characters += sum(len(each) for row in values for each in row if isinstance(each, str))
        grid = Grid(name, "", tab=normalised(tab.name), is_hidden=tab.visible != SheetVisibleEnum.Visible)
        if characters > limits.BOOK_CHARACTERS:
            raise InputError([limits.sheet_too_large(Span(grid, 0, 0))])
        _fill(grid, _contents([list(row) for row in values], surveys[tab.name]))
        grids.append(grid)
    return [grid for grid in grids if grid.rows]


def _damaged(name: str) -> InputError:
    message = "This file cannot be read as a workbook. It may be damaged, or locked with a password."
    remedy = "Open it in your spreadsheet program, and save it again as .xlsx or .ods with no password."
    return InputError.at("unreadable-sheet", message, file_start(name), remedy)


def _content(value: object) -> _Content:
    if isinstance(value, str):
        return normalised(value).strip(), "text"
    if isinstance(value, bool):
        return str(value).upper(), "text"
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits; the rest is the noise of binary fractions.
        return (f"{Decimal(f'{value:.15g}'):f}", "number") if isfinite(value) else ("#NUM!", "error")
    return str(value), "date"


def _contents(values: list[list[object]], found: Survey) -> dict[int, dict[int, _Content]]:
    """What is not empty, by row and column."""
    rows: dict[int, dict[int, _Content]] = {}
    for row, cells in enumerate(values, 1):
        for column, value in enumerate(cells, 1):
            if value != "" and (content := _content(value))[0]:
                rows.setdefault(row, {})[column] = content
    for (row, column), content in found.faults.items():
        rows.setdefault(row, {})[column] = content
    # A cell that is merged downwards holds for each of its rows.
    for (first, column), height in found.merged.items():
        for row in range(first + 1, first + height) if column in rows.get(first, ()) else ():
            if row in rows:
                rows[row].setdefault(column, rows[first][column])
    return rows


def _fill(grid: Grid, rows: dict[int, dict[int, _Content]]) -> None:
    pieces: list[str] = []
    at, line = 0, 1
    for number, contents in sorted(rows.items()):
        pieces.append("\n" * (number - line))
        at, line = at + number - line, number
        grid.rows.append(row := [])
        for column in range(1, max(contents) + 1):
            text, sort = contents.get(column, ("", "text"))
            before, shown = _BETWEEN_CELLS * (column > 1), text[:_LONGEST_SHOWN].replace("\n", " ")
            pieces += before, shown
            at += len(before) + len(shown)
            row.append(Cell(Span(grid, at - len(shown), at), text, row=number, column=column, sort=sort))
    grid.text = "".join(pieces)
