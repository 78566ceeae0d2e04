"""Reads a CSV file, whichever separator it has, into cells with spans."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from interpreter.source import limits
from interpreter.source.decoding import decode, file_start, normalised
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.grids import Cell, Grid
from interpreter.source.spans import Span

# Where two fit equally well, the one that is rarer in text wins.
SEPARATORS = ("\t", ";", ",")
_ROWS_SAMPLED = 50
_ZIP_START = b"PK\x03\x04"
_QUOTED = re.compile(r'"(?:[^"]|"")*+"\s*')
# The apostrophe that keeps a spreadsheet from taking text for a formula.
_GUARD = re.compile(r"\A'(?='*[-=+@])")


def read_csv(name: str, content: str | bytes) -> Grid:
    """Raises `InputError`."""
    if isinstance(content, bytes) and content.startswith(_ZIP_START):
        message = "This is no CSV file, but a workbook or a pack."
        remedy = "Give it back its own ending: .xlsx, .ods or .rulebrew."
        raise InputError.at("unreadable-sheet", message, file_start(name), remedy)
    report = Report()
    text = normalised(content) if isinstance(content, str) else decode(name, content, report)
    if text is not None:
        return _grid(name, text)
    place = report.errors[0].span
    with suppress(InputError):
        place = Span(_grid(name, place.file.text), place.start, place.end)
    message = "This letter cannot be read: the file was saved in a Windows or Mac code page, not in UTF-8."
    remedy = "Choose Save As and pick `CSV UTF-8`, or save the workbook as .xlsx and include that."
    raise InputError.at("not-utf8", message, place, remedy)


def _grid(name: str, text: str) -> Grid:
    # Excel takes a first line such as `sep=;` as an instruction, and does not count it as a row.
    stated = re.match(r'"?sep=([\t;,|])"?[\t;,]*\n', text, re.IGNORECASE)
    at = stated.end() if stated else 0
    separator = stated[1] if stated else max(SEPARATORS, key=lambda each: _fit(text, each))
    grid = Grid(name, text, separator=separator)
    # `csv` gives the values, but not where they stand.
    written = re.compile(rf' *((?:"(?:[^"]|"")*+"?)?[^{separator}\n]*)')
    try:
        for number, values in enumerate(_rows(text[at:], separator), 1):
            if not (joined := "".join(values)).strip():
                for _ in range(joined.count("\n") + 1):
                    at = text.find("\n", at) + 1 or len(text)
                continue
            grid.rows.append(row := [])
            for column, value in enumerate(values, 1):
                found = written.match(text, at)
                assert found is not None
                at = found.end() + 1
                if column <= limits.SHEET_COLUMNS or value.strip():
                    span = Span(grid, found.start(1), found.start(1) + len(found[1].rstrip()))
                    row.append(Cell(span, _GUARD.sub("", value.strip()), row=number, column=column))
                    _check(row[-1], len(grid.rows))
    except csv.Error:
        raise _open_quote(Span(grid, at, at + 1)) from None
    return grid


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How well a separator suits the file: by the header that it gives, or else by rows of equal length."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(filter(any, _rows(text, separator)), _ROWS_SAMPLED))
    headers = [len(row) for row in rows if {"name", "id"} & {each.strip().lower() for each in row}]
    lengths = Counter(len(row) for row in rows if len(row) > 1)
    return (max(headers), 0) if headers else (0, max(lengths.values(), default=0))


def _check(cell: Cell, filled_rows: int) -> None:
    if filled_rows > limits.SHEET_ROWS or cell.column > limits.SHEET_COLUMNS:
        raise InputError([limits.sheet_too_large(cell.span)])
    if cell.span.text.startswith('"') and not _QUOTED.fullmatch(cell.span.text):
        raise _open_quote(cell.span.part(0, 1))


def _open_quote(span: Span) -> InputError:
    message = "A quotation mark opens a cell here, but none closes it at the cell's end."
    remedy = 'Put the whole cell in quotes, and double those inside it, as in `"The ""Big"" Axe"`.'
    return InputError.at("unreadable-sheet", message, span, remedy)
