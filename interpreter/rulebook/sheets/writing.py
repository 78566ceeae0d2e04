"""Writes rows as CSV or as a workbook, so that a spreadsheet takes no text for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

# A spreadsheet keeps 15 digits.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{0,5}[1-9])?")
SheetValue = str | bool | int | Decimal | None
Rows = Iterable[Sequence[SheetValue]]
LONGEST_TAB = 31
_WIDEST_COLUMN = 60
_FORMULA = re.compile(r"'*\s*[-=+@]")
CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def as_number(text: str) -> SheetValue:
    """The number, if the text is one that a spreadsheet would give back unchanged."""
    return Decimal(text) if _NUMBER.fullmatch(text) else text


def csv_text(rows: Rows) -> str:
    """Text that begins like a formula gets an apostrophe in front, which `include` takes off again."""
    written = io.StringIO()
    csv.writer(written, lineterminator="\n").writerows([_csv_cell(each) for each in row] for row in rows)
    return written.getvalue()


def _csv_cell(value: SheetValue) -> SheetValue:
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, str):
        return f"{value:f}" if isinstance(value, Decimal) else value
    return as_inert_text(value)


def as_inert_text(value: str) -> str:
    text = CONTROL.sub(" ", value)
    return "'" + text.lstrip() if _FORMULA.match(text) else text


def workbook_bytes(tabs: Mapping[str, Sequence[Sequence[SheetValue]]]) -> bytes:
    """An .xlsx file. The first row of each tab is its header."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name[:LONGEST_TAB])
        sheet.freeze_panes = "B2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if isinstance(value, str):
                    cell = sheet.cell(number, column, CONTROL.sub(" ", value))
                    # As text, the cell also stays what it is when someone edits it.
                    cell.data_type, cell.number_format = "s", "@"
                elif value is not None:
                    sheet.cell(number, column, value)
        for column, values in enumerate(zip(*rows, strict=True), 1):
            sheet.cell(1, column).font = Font(bold=True)
            widest = max(len(str(each)) for each in values if each is not None)
            sheet.column_dimensions[get_column_letter(column)].width = min(widest + 3, _WIDEST_COLUMN)
    workbook.save(written := io.BytesIO())
    return written.getvalue()
