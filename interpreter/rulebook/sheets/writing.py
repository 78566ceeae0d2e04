"""Writes rows as CSV or as a workbook, so that a spreadsheet takes no text for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from interpreter.rulebook.sheets.export import SheetValue

Rows = Iterable[Sequence[SheetValue]]
_LONGEST_TAB = 31
_WIDEST_COLUMN = 60
_FORMULA = re.compile(r"'*\s*[-=+@]")
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def csv_text(rows: Rows) -> str:
    """Text that begins like a formula gets an apostrophe in front, which `include` takes off again."""
    written = io.StringIO()
    csv.writer(written, lineterminator="\n").writerows([_csv_cell(each) for each in row] for row in rows)
    return written.getvalue()


def _csv_cell(value: SheetValue) -> SheetValue:
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, str):
        return value
    text = _CONTROL.sub(" ", value)
    return "'" + text.lstrip() if _FORMULA.match(text) else text


def workbook_bytes(tabs: Mapping[str, Sequence[Sequence[SheetValue]]]) -> bytes:
    """An .xlsx file. The first row of each tab is its header."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name[:_LONGEST_TAB])
        sheet.freeze_panes = "B2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if isinstance(value, str):
                    cell = sheet.cell(number, column, _CONTROL.sub(" ", value))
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
