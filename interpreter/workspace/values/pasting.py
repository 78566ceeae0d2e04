"""Puts cells that were copied from a spreadsheet into a grid."""

import csv
import io
import re
from dataclasses import dataclass, field

from interpreter.rulebook import outline
from interpreter.rulebook.sheets.columns import Headers
from interpreter.rulebook.sheets.names import loose
from interpreter.source import limits
from interpreter.source.yaml_edits import NotEditable
from interpreter.workspace.values.writing import ValueWriter

_ROWS_ABOVE_HEADER = 3


@dataclass
class Pasted:
    """`added` and `changed` hold the ids of rows."""

    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    unknown_columns: list[str] = field(default_factory=list)
    # The cells that had no place to go.
    left_out: int = 0


def paste(
    writer: ValueWriter, catalog: str, text: str, rows: list[str], columns: list[str], size: tuple[int, int]
) -> Pasted:
    """`rows` and `columns` are those on show, from the selection's corner on; `size` is the selection's.

    Whole rows, which have a header or begin in the column of names, go by their names: a known name changes
    that entry, and any other adds one. Other cells go where the selection is, and a single one fills it.
    """
    block, kind = _cells_of(text), outline.catalogs(writer.root)[writer.grid(catalog).name][0]
    headers = Headers(writer.root, kind)
    for at, line in enumerate(block[:-1][: _ROWS_ABOVE_HEADER + 1]):
        keys = [headers.key_for(each) or "" for each in line]
        if "name" not in keys and any(keys):
            # The names may stand under `Weapon` or `Weapons`.
            keys = [
                key or "name" * (loose(each) in (loose(kind), loose(catalog)))
                for each, key in zip(line, keys, strict=True)
            ]
        if "name" in keys:
            pasted = _paste_rows(writer, catalog, block[at + 1 :], keys)
            pasted.unknown_columns = [each for each, key in zip(line, keys, strict=True) if each and not key]
            return pasted
    if columns[:1] == ["name"] and (not rows or any(len(line) > 1 for line in block)):
        return _paste_rows(writer, catalog, block, columns)
    if len(block) == 1 and len(block[0]) == 1:
        block = [block[0] * size[1]] * size[0]
    pasted = Pasted(left_out=sum(bool(cell) for line in block for cell in line))
    for id, line in zip(rows, block, strict=False):
        row = writer.row(catalog, id)
        pasted.changed.append(id)
        for column, typed in zip(columns, line, strict=False):
            writer.set_cell(row, column, typed)
            cell = row.cells.get(column) if row.state != "removed" else None
            pasted.left_out -= bool(typed and cell and cell.control.sort != "steps")
    return pasted


def _cells_of(text: str) -> list[list[str]]:
    """The clipboard always has tabs, and its empty rows count, which is not so in a CSV file."""
    try:
        lines = list(csv.reader(io.StringIO(text, newline=""), "excel-tab"))
    except csv.Error:
        raise NotEditable("A pasted cell is too long.") from None
    if len(lines) > limits.SHEET_ROWS:
        raise NotEditable(f"Paste at most {limits.SHEET_ROWS:,} rows at a time.")
    return [[re.sub("^'(?=[-=+@])", "", cell.strip()) for cell in line] or [""] for line in lines]


def _paste_rows(writer: ValueWriter, catalog: str, block: list[list[str]], columns: list[str]) -> Pasted:
    present = [row for row in writer.grid(catalog).rows if row.state != "removed"]
    known = {loose(row.id): row for row in present} | {loose(row.name): row for row in present}
    pasted, seen = Pasted(), set()
    for line in block:
        typed = {key: cell for key, cell in zip(columns, line, strict=False) if key}
        name = loose(typed.get("name", ""))
        if name in seen:
            raise NotEditable(f"`{typed['name']}` is in two of the pasted rows. Give each its own name.")
        pasted.left_out += sum(map(bool, line[len(columns) :] if name else line))
        if not name:
            continue
        seen.add(name)
        try:
            if name not in known:
                pasted.added.append(writer.add_row(catalog, typed))
                continue
            pasted.changed.append(known[name].id)
            for column, text in typed.items():
                if column != "name":
                    writer.set_cell(known[name], column, text)
        except NotEditable as refusal:
            raise NotEditable(
                f"Nothing was pasted, because of the row `{typed['name']}`. {refusal}"
            ) from None
    return pasted
