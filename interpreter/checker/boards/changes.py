"""Steps that change a field of a cell, in a rule or in a scenario's `given`."""

from collections.abc import Callable

from interpreter import ir
from interpreter.checker.boards.fields import board_of, cell_named, field_of
from interpreter.checker.context import Context, Scope, Typed
from interpreter.checker.expressions import bounded
from interpreter.runtime.boards import layers
from interpreter.runtime.boards.layers import Board
from interpreter.runtime.trace import Changed
from interpreter.runtime.types import Type, wording
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Broken, Node, Scalar
from interpreter.source.spans import Span


def assignment(
    context: Context, old: Typed, name: str, span: Span, new_value: Callable[[Typed, ir.Steps], ir.Expr]
) -> ir.Steps | None:
    """The steps that change the field which `old` reads. None if that is no stored field of a cell."""
    match old.expr:
        case ir.Apply(layers.read, (ir.Const(shape), owner, _)):
            board = next(each for each in context.rules.boards.values() if each.geometry is shape)
            steps: ir.Steps = []
            cell, new = ir.kept(owner, steps), ir.Var()
            before = field_of(context, board, cell, name, span)
            steps.append(
                ir.Set(new, bounded.first_value(context, board.kind, name, new_value(before, steps), span))
            )
            event = ir.note(Changed, cell, ir.Const(name), before.expr, new, ir.Const(span))
            return [*steps, event, _store(board, cell, name, new, span)]
    return None


def _store(board: Board, cell: ir.Expr, name: str, value: ir.Expr, span: Span) -> ir.Stmt:
    slot = board.slots[name]
    layer = ir.Apply(layers.changed, (ir.slot(slot), ir.Const(board.geometry), cell, value), span)
    return ir.Store(ir.Const(slot), layer)


def given(
    scope: Scope, name: Scalar, spec: Node, value_of: Callable[[Node, Type, bool], ir.Expr]
) -> ir.Steps:
    """The steps for a cell in a scenario's `given`."""
    context, cell = scope.context, cell_named(scope.context, name.text)
    assert cell is not None
    board, steps = board_of(context, cell.type), list[ir.Stmt]()
    for key, node in spec.pairs():
        if key.text not in board.slots:
            message = f"{wording(board.type).capitalize()} has no field `{key.text}` to set."
            remedy = suggest(key.text, board.slots, "To put a thing there, give the thing's own field.")
            context.report.error("unknown-name", message, key.span, remedy)
        elif not isinstance(node, Broken):
            field = board.kind.fields[key.text]
            context.note_use(field.span, key.span)
            value = bounded.first_value(
                context, board.kind, key.text, value_of(node, field.type, field.optional), node.span
            )
            steps.append(_store(board, cell.expr, key.text, value, node.span))
    return steps
