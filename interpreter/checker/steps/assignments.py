"""Steps that change a named value or a field."""

import re

from interpreter import ir
from interpreter.checker.context import Binding, Typed
from interpreter.checker.expressions import access, bounded, operators
from interpreter.checker.expressions.reader import Reader
from interpreter.ir.nodes import Steps
from interpreter.runtime import world
from interpreter.runtime.trace import Changed, Named
from interpreter.runtime.types import (
    NUMBER,
    TEXT,
    THING,
    UNKNOWN,
    ListOf,
    Type,
)
from interpreter.syntax import tree

SPELLING = "Write it like `actor.life = 3`."


def assignment(reader: Reader, part: tree.Assignment) -> Steps:
    scope, target, span = reader.scope, part.target, reader.span(part)
    if isinstance(target, tree.Name):
        return _assign_name(reader, part, target)
    if not isinstance(target, tree.Member | tree.Index):
        reader.error("cannot-change", "Only a field or a named value can be changed.", target, SPELLING)
        return []
    scope.needs_freedom("changes the game", span)
    if isinstance(target, tree.Member) and target.field.name == "name" and part.operator == "=":
        arguments = (reader.expect(target.owner, THING).expr, reader.expect(part.value, TEXT).expr)
        return [ir.Do(ir.Apply(world.rename, arguments, span, "world"))]
    place = access.locate(reader, target)
    if not isinstance(place, access.Place) or any(field.two_way for field in place.fields):
        if isinstance(place, access.Place):
            reader.error(
                "cannot-change", "A two-way field changes at both ends.", target, "Use `link` or `unlink`."
            )
        elif place.type is not UNKNOWN and not _refuse_item(reader, part):
            remedy = "Change the fields that it is worked out from. To change a holder, use `give`."
            reader.error(
                "cannot-change",
                f"`{reader.source(target)}` is worked out, so it cannot be changed.",
                target,
                remedy,
            )
        reader.check(part.value, UNKNOWN)
        return []
    steps: Steps = []
    address, new = place.settled(steps), ir.Var()
    steps.append(ir.Set(new, _new_value(reader, part, Typed(ir.Slot(address), place.type), steps)))
    changed = ir.note(Changed, place.owner, place.name, ir.Slot(address), new, ir.Const(span))
    return [*steps, changed, ir.Store(address, new), *bounded.after_change(scope, place, new, span)]


def _refuse_item(reader: Reader, part: tree.Assignment) -> bool:
    """Reports a change to one item of a list or one row of a lookup. False for any other target."""
    target = part.target
    if not isinstance(target, tree.Index):
        return False
    owner, key = reader.source(target.owner), reader.source(target.key)
    if owner in reader.scope.context.lookups and owner not in reader.scope.names:
        message = f"`{owner}` is a lookup, so its rows are fixed."
        reader.error("cannot-change", message, target, "Keep a value that changes in a field.")
        return True
    if not isinstance(reader.check(target.owner).type, ListOf):
        return False
    at = "at"
    while re.search(rf"\b{at}\b", reader.source(part)):
        at += "_"
    new = reader.source(part.value)
    if isinstance(part.value, tree.Binary | tree.Conditional | tree.Comprehension):
        new = f"({new})"
    if part.operator != "=":
        new = f"{owner}[{at}] {part.operator[0]} {new}"
    step = f"{owner} = [{new} if {at} == {key} else {owner}[{at}] for {at} in 1 to count({owner})]"
    remedy = reader.rewriting("Replace the whole list: `{}`", part, step)
    # The position is worked out once for each item, so it must not roll or call anything.
    if not isinstance(target.key, tree.Literal | tree.Name | tree.Member):
        remedy = "Name the position with `let`, and then replace the whole list."
    reader.error("cannot-change", "One item of a list cannot be changed by itself.", target, remedy)
    return True


def _assign_name(reader: Reader, part: tree.Assignment, target: tree.Name) -> Steps:
    scope, name = reader.scope, target.name
    binding = scope.names.get(name)
    if binding is not None:
        reader.note_local_use(target)
    if binding is not None and binding.assign is not None:
        steps: Steps = []
        steps.append(binding.assign(_new_value(reader, part, Typed(binding.expr, binding.type), steps)))
        return [*steps, ir.note(Named, ir.Const(name), binding.expr, ir.Const(reader.span(part)))]
    owners = [scope.context.table_kind, *(each.type for each in scope.names.values())]
    if binding is not None or name in scope.context.meanings:
        remedy = f"Work on a copy, as in `let my_{name} = {name}`, or keep the value in a field."
        if binding is None and f"settings.{name}" in scope.context.full_names:
            remedy = f"Declare a value that changes in play under `table`, and use it as in `table.{name}`."
        reader.error("cannot-change", f"`{name}` is fixed here, so it cannot be changed.", target, remedy)
    elif part.operator == "=" and not any(name in getattr(each, "fields", ()) for each in owners):
        reader.error(
            "unknown-name",
            f"Nothing is named `{name}` yet.",
            target,
            reader.rewriting("To name a new value, write `{}`.", part, f"let {reader.source(part)}"),
        )
        scope.names[name] = Binding(ir.NONE, UNKNOWN, ir.Do)
    else:
        reader.check(target)
    return []


def _new_value(reader: Reader, part: tree.Assignment, old: Typed, steps: Steps) -> ir.Expr:
    """Gives the value to store. The right side is worked out first, since it may change the old value."""
    wanted: Type = old.type
    span, sign = reader.span(part), part.operator[0]
    if sign == "=" or wanted is UNKNOWN:
        return reader.expect(part.value, wanted).expr
    if isinstance(wanted, ListOf) and sign in "+-":
        right = reader.check(part.value, wanted.item)
        joined = operators.combined(
            reader, sign, old, Typed(ir.kept(right.expr, steps), right.type), part.value
        )
        return reader.fit(joined, wanted, part.value).expr
    left, amount = (
        reader.fit(old, NUMBER, part.target),
        ir.kept(reader.expect(part.value, NUMBER).expr, steps),
    )
    return operators.arithmetic(sign, left.expr, amount, span).expr
