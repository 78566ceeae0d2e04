"""Calls of the built-ins that take a cell."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from interpreter import ir
from interpreter.checker.boards.fields import board_of
from interpreter.checker.context import WRONG, Typed
from interpreter.checker.expressions.access import narrower
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.boards import geometry, routes, sight
from interpreter.runtime.boards.geometry import DIRECTIONS
from interpreter.runtime.boards.layers import Board
from interpreter.runtime.types import NUMBER, TRUTH, UNKNOWN, CellType, Choice, Kind, ListOf, Type, wording
from interpreter.runtime.values import Value
from interpreter.source.diagnostics import suggest
from interpreter.syntax import tree


class _Form(NamedTuple):
    """`takes` follows the first value. `options` are expressions in `it`, which are given by name."""

    code: Callable[..., Value]
    takes: tuple[str, ...]
    gives: str
    example: str
    options: tuple[str, ...] = ()


_WAY = ("through", "cost")
_FORMS = {
    "cell_at": _Form(geometry.cell_at, ("number", "number"), "cell", "board, 3, 4"),
    "neighbours": _Form(geometry.neighbours, (), "cells", "c4"),
    "next_cell": _Form(geometry.next_cell, ("direction", "number"), "cell", "c4, east, 2"),
    "direction_to": _Form(geometry.direction_to, ("cell",), "direction", "c4, f4"),
    "ray": _Form(geometry.ray, ("direction",), "cells", "c4, east, until = it is wall", ("through", "until")),
    "in_a_row": _Form(geometry.in_a_row, (), "number", "c4, by = it.owner", ("by",)),
    "between": _Form(sight.between, ("cell",), "cells", "c4, f4"),
    "in_sight": _Form(sight.in_sight, ("cell",), "truth", "c4, f6, blocked_by = it is wall", ("blocked_by",)),
    "distance": _Form(routes.distance, ("cell",), "number", "c4, f6, cost = it.terrain.cost", _WAY),
    "path": _Form(routes.path, ("cell",), "cells", "c4, f6, through = it is not wall", _WAY),
    "next_step": _Form(routes.next_step, ("cell",), "cell", "c4, f6, through = it is not wall", _WAY),
    "reach": _Form(routes.reach, ("number",), "cells", "c4, 3, cost = it.terrain.cost", _WAY),
}
_OPTION_TYPES: dict[str, Type | None] = {"until": TRUTH, "blocked_by": TRUTH, "cost": NUMBER}
_NEEDED = ("by", "blocked_by")


def first_value(reader: Reader, part: tree.Call) -> Typed | None:
    is_given = part.arguments and not isinstance(part.arguments[0], tree.Named)
    cell = next((each.type for each in reader.scope.context.rules.boards.values()), None)
    return reader.check(part.arguments[0], cell) if is_given else None


def is_place(reader: Reader, head: Typed | None) -> bool:
    """Whether `distance` or `next_step` is meant to go along the links between things."""
    if head is None or not isinstance(head.type, Kind):
        return False
    kinds = (head.type, *narrower(reader.scope.context, head.type))
    return any(field.two_way for kind in kinds for field in kind.fields.values())


def call(reader: Reader, part: tree.Call, name: str, head: Typed | None) -> Typed:
    """`head` is the first value, which has been checked, if there is one."""
    form, context = _FORMS[name], reader.scope.context
    usage = f"Write it like `{name}({form.example})`."
    plain = [each for each in part.arguments if not isinstance(each, tree.Named)]
    counts = (len(form.takes) + 1, *[len(form.takes)] * (name == "next_cell"))
    if head is None or len(plain) not in counts or plain != part.arguments[: len(plain)]:
        return reader.error("bad-call", f"`{name}` does not take these values.", part, usage)
    of = head.type.item if name == "cell_at" and isinstance(head.type, ListOf) else head.type
    if of is UNKNOWN:
        return WRONG
    if not isinstance(of, CellType) or (name == "cell_at" and of is head.type):
        wanted = "a grid" if name == "cell_at" else "a cell"
        message = f"This is {wording(head.type)}, but here it must be {wanted}."
        return reader.error("wrong-type", message, plain[0], _remedy(reader, head, plain[0], usage))
    board = board_of(context, of)
    shapes = [each.shape for each in board.geometry.layouts]
    directions = Choice(
        tuple(dict.fromkeys(word for each in shapes for word in DIRECTIONS[each])), "direction"
    )
    types: dict[str, Type] = {
        "cell": of,
        "cells": ListOf(of),
        "number": NUMBER,
        "truth": TRUTH,
        "direction": directions,
    }
    values = [ir.Const(board.geometry), head.expr]
    for takes, argument in zip(form.takes, plain[1:], strict=False):
        values.append(_value(reader, argument, types[takes], shapes[0] if takes == "direction" else ""))
    options: dict[str, ir.Expr] = {}
    for each in part.arguments[len(plain) :]:
        assert isinstance(each, tree.Named)
        key = each.name.name
        if key in options:
            return reader.error("bad-call", f"`{key}` is given twice.", each, "Keep one of them.")
        if key not in form.options:
            return reader.error(
                "bad-call", f"`{name}` takes no `{key}`.", each.name, suggest(key, form.options, usage)
            )
        options[key] = _closure(reader, board, key, each.value)
    if missing := [key for key in form.options if key in _NEEDED and key not in options]:
        return reader.error("bad-call", f"`{name}` also needs `{missing[0]}`.", part, usage)
    values += [options.get(key, ir.NONE) for key in form.options]
    made = ir.Apply(form.code, tuple(values), reader.span(part), "blocks" if form.options else "")
    return Typed(made, types[form.gives])


def _remedy(reader: Reader, given: Typed, part: tree.Tree, usage: str) -> str:
    context = reader.scope.context
    if not context.rules.boards:
        return "Cells belong to a grid. Draw one under `grids`."
    for name, field in getattr(given.type, "fields", {}).items():
        if isinstance(context.field_types[field](), CellType):
            return reader.rewriting("For where it stands, write `{}`.", part, f"{reader.source(part)}.{name}")
    return usage


def _value(reader: Reader, part: tree.Tree, wanted: Type, shape: str) -> ir.Expr:
    """`shape` is given for a direction. One that may or may not suit the grid is tested in play."""
    found = reader.check(part, wanted)
    if shape and isinstance(found.type, Choice) and isinstance(wanted, Choice):
        if not set(found.type.words).isdisjoint(wanted.words):
            return found.expr
        fault = geometry.no_such_direction(shape, reader.source(part))
        return reader.error(fault.code, fault.message, part, fault.remedy).expr
    if isinstance(wanted, CellType) and (remedy := _remedy(reader, found, part, "")):
        return reader.error(
            "wrong-type", f"This is {wording(found.type)}, but here it must be a cell.", part, remedy
        ).expr
    return reader.fit(found, wanted, part).expr


def _closure(reader: Reader, board: Board, option: str, part: tree.Tree) -> ir.Expr:
    """Makes a rule of an expression in `it`. The rule is handed each local name that the expression reads."""
    outer, inner = reader.scope, reader.inner(pure=f"`{option}`")
    scope = inner.scope = replace(inner.scope, reads=set())
    copies = {name: ir.Var(name) for name in outer.names}
    scope.names = {name: each._replace(expr=copies[name], assign=None) for name, each in outer.names.items()}
    own = ("it", "previous") if option == "cost" and "previous" not in outer.names else ("it",)
    cells = [inner.bind(name, board.type, part) for name in own]
    cells += [ir.Var()] * (option == "cost" and len(own) == 1)
    found = inner.check(part, _OPTION_TYPES.get(option))
    if option == "through" and isinstance(found.type, ListOf):
        found = Typed(ir.Op("in", (cells[0], inner.fit(found, ListOf(board.type), part).expr)), TRUTH)
    if option != "by":
        found = inner.fit(found, _OPTION_TYPES.get(option) or TRUTH, part)
    read = [name for name in outer.names if name in scope.reads and name not in own]
    outer.reads.update(read)
    rule = outer.context.new_rule(
        outer.path, reader.span(part), [*cells, *map(copies.__getitem__, read)], pure=True
    )
    rule.body = [ir.Return(found.expr)]
    return ir.Items((ir.Const(rule.key), ir.Items(tuple(outer.names[name].expr for name in read))))
