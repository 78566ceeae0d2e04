"""Reading the fields of a cell, which lie in layers and not in a row."""

import re

from interpreter import ir
from interpreter.checker.context import Context, Typed
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints.unknown_names import report_unknown
from interpreter.runtime.boards import geometry, layers
from interpreter.runtime.boards.layers import TERRAIN, Board
from interpreter.runtime.types import NUMBER, CellType, Type, wording
from interpreter.runtime.values import Word
from interpreter.source.spans import Span
from interpreter.syntax import tree

COORDINATES = ("column", "row", "number")


def board_of(context: Context, of: Type) -> Board:
    assert isinstance(of, CellType)
    return context.rules.boards[of.name]


def cell_named(context: Context, name: str) -> Typed | None:
    for board in context.rules.boards.values():
        if name in board.geometry.sites:
            return Typed(ir.Const(Word(name)), board.type)
    return None


def missing_cell(reader: Reader, part: tree.Tree) -> Typed | None:
    """Reports a name that is spelt like a cell of one of the grids, but lies off its map."""
    word = reader.source(part)
    for layout in (
        each for board in reader.scope.context.rules.boards.values() for each in board.geometry.layouts
    ):
        cells = layout.cells
        prefix = cells[0][: cells[0].rfind("_") + 1] if cells else ""
        if cells and re.fullmatch(re.escape(prefix) + "[a-z]{0,2}[0-9]+", word):
            remedy = f"Its map runs from `{cells[0]}` to `{cells[-1]}`, and a gap is no cell."
            return reader.error("unknown-name", f"`{layout.name}` has no cell `{word}`.", part, remedy)
    return None


def read(reader: Reader, cell: Typed, name: tree.Name, span: Span) -> Typed:
    context = reader.scope.context
    board = board_of(context, cell.type)
    reader.note_owner(name, ("cell members", board.type.name))
    if name.name in board.kind.fields:
        reader.note_use(board.kind.fields[name.name].span, name)
        return field_of(context, board, cell.expr, name.name, span)
    if name.name in COORDINATES:
        arguments = (ir.Const(board.geometry), cell.expr, ir.Const(name.name))
        return Typed(ir.Apply(geometry.coordinate, arguments, span), NUMBER)
    remedy = f"Declare it under `kinds.{board.kind}.fields`."
    if (terrain := board.kind.fields.get(TERRAIN)) and name.name in getattr(
        context.field_types[terrain](), "fields", ()
    ):
        remedy = reader.rewriting("It is a field of its terrain: write `{}`.", name, f"{TERRAIN}.{name.name}")
        return reader.error(
            "unknown-name", f"{wording(board.type).capitalize()} has no field `{name.name}`.", name, remedy
        )
    message = f"{wording(board.type).capitalize()} has no field `{{}}`."
    return report_unknown(reader, name, message, [*board.kind.fields, *COORDINATES], remedy)


def terrain_of(context: Context, cell: Typed, span: Span) -> Typed | None:
    board = board_of(context, cell.type)
    return field_of(context, board, cell.expr, TERRAIN, span) if TERRAIN in board.kind.fields else None


def field_of(context: Context, board: Board, cell: ir.Expr, name: str, span: Span) -> Typed:
    field = board.kind.fields[name]
    of = context.field_types[field]()
    if field.derived:
        return Typed(ir.Call(context.derived[field], (cell,), span), of)
    return Typed(
        ir.Apply(layers.read, (ir.Const(board.geometry), cell, ir.slot(board.slots[name])), span), of
    )
