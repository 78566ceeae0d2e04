"""Slips with cards that break no rule of the language, and so would show only as odd play."""

import re
from functools import partial

from interpreter import ir
from interpreter.checker.context import Context, Scope
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime import operations
from interpreter.runtime.types import Kind, ListOf, Type, fits
from interpreter.source.diagnostics import rewriting
from interpreter.source.nodes import Node, Scalar
from interpreter.source.trees import descendants
from interpreter.syntax import tree

_HOLDING_KEYS = frozenset({"give", "holds", "holding"})


def doubt_has(reader: Reader, call: tree.Call, holder: Type, what: Type) -> None:
    """Keeps a call of `has` for `warn_of_has`, since the types of fields are not all known yet."""
    context = reader.scope.context
    if not context.sealed and isinstance(holder, Kind) and isinstance(what, Kind):
        context.has_warnings.append(partial(_warn_if_in_list, reader, call, holder, what))


def warn_of_has(context: Context) -> None:
    """Warns of `has(actor, queen)` where cards lie in a list, and the book lets nobody hold anything."""
    keys = (key.text for node in descendants(context.root) for key, _ in node.pairs())
    if context.has_warnings and _HOLDING_KEYS.isdisjoint(keys):
        for warn in context.has_warnings:
            warn()


def _warn_if_in_list(reader: Reader, call: tree.Call, holder: Kind, what: Kind) -> None:
    owner, sought = map(reader.source, call.arguments)
    form = "any(x is {} for x in {}.{})" if sought in reader.scope.context.kinds else "{} in {}.{}"
    ways = [
        form.format(sought, owner, name)
        for name, field in holder.fields.items()
        if isinstance(field.type, ListOf) and fits(what, field.type.item)
    ][:3]
    if ways:
        message = "`has` finds only what was handed over with `give`, and nothing in this book is."
        advice = f"To look in a list, write {' or '.join(['`{}`'] * len(ways))}."
        remedy = reader.rewriting(advice, call, *ways)
        reader.scope.report.warn("doubtful-value", message, reader.span(call), remedy)


def doubt_options(scope: Scope, written: Node, options: ir.Expr) -> None:
    """Warns of `pack - guard` as the options of a question, where the pack has several guards."""
    match options:
        case ir.Apply(operations.without, (ir.Const(tuple() as pack), ir.Items((ir.Const(card),)))):
            found = isinstance(written, Scalar) and re.fullmatch(r"([\w.]+) *- *([\w.]+)", written.text)
            if found and (copies := pack.count(card)) > 1:
                message = (
                    f"`{found[2]}` is still offered: the list has it {copies} times, and `-` takes out one."
                )
                remedy = rewriting("Write `{}`.", f"unique({found[1]}) - {found[2]}")
                scope.report.warn("doubtful-value", message, written.span, remedy)
