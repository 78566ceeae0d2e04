"""Puts cells that were copied from a spreadsheet into a grid."""

import csv
import io
from dataclasses import dataclass, field

from interpreter.source.yaml_edits import NotEditable
from interpreter.workspace.values.cell_text import plain_name
from interpreter.workspace.values.writing import ValueWriter

MOST_ROWS = 5000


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
    block = _cells_of(text)
    grid = writer.grid(catalog)
    keys = {plain_name(grid.kind): "name", "kind": "is"} | {
        plain_name(each.key): each.key for each in grid.columns
    }
    for at, line in enumerate(block[:5]):
        header = [keys.get(plain_name(each), "") for each in line]
        if (
            "name" in header
            and len(block) > at + 1
            and (sum(map(bool, header)) > 1 or at == 0 and plain_name(line[header.index("name")]) == "name")
        ):
            pasted = _paste_rows(writer, catalog, block[at + 1 :], header)
            pasted.unknown_columns = [
                each for each, key in zip(line, header, strict=True) if each and not key
            ]
            return pasted
    if columns[:1] == ["name"] and (not rows or any(len(line) > 1 for line in block)):
        return _paste_rows(writer, catalog, block, columns)
    if len(block) == 1 and len(block[0]) == 1:
        block = [block[0] * size[1]] * size[0]
    pasted = Pasted(left_out=sum(map(len, block)))
    for id, line in zip(rows, block, strict=False):
        row = writer.row(catalog, id)
        pasted.changed.append(id)
        for column, typed in zip(columns, line, strict=False):
            writer.set_cell(row, column, typed)
            pasted.left_out -= not typed or (
                column in row.cells and row.cells[column].control.sort != "steps"
            )
    return pasted


def _cells_of(text: str) -> list[list[str]]:
    try:
        block = [
            [cell.strip() for cell in line] or [""]
            for line in csv.reader(io.StringIO(text, newline=""), "excel-tab")
        ]
    except csv.Error:
        raise NotEditable("A pasted cell is too long.") from None
    if len(block) > MOST_ROWS + 1:
        raise NotEditable(f"Paste at most {MOST_ROWS:,} rows at a time.")
    return block


def _paste_rows(writer: ValueWriter, catalog: str, block: list[list[str]], columns: list[str]) -> Pasted:
    present = [row for row in writer.grid(catalog).rows if row.state != "removed"]
    known = {plain_name(row.id): row for row in present} | {plain_name(row.name): row for row in present}
    pasted, seen = Pasted(), set()
    for line in block:
        typed = {key: cell for key, cell in zip(columns, line, strict=False) if key}
        name = plain_name(typed.get("name", ""))
        if name in seen:
            raise NotEditable(f"`{typed['name']}` is in two of the pasted rows. Give each its own name.")
        pasted.left_out += sum(map(bool, line[len(columns) :] if name else line))
        if not name:
            continue
        seen.add(name)
        if name not in known:
            pasted.added.append(writer.add_row(catalog, typed))
            continue
        pasted.changed.append(known[name].id)
        del typed["name"]
        for column, text in typed.items():
            writer.set_cell(known[name], column, text)
    return pasted
