"""Steps that change a named value or a field, or one item of a list or tally in it."""

from typing import NamedTuple

from interpreter import ir
from interpreter.checker.context import Binding, Scope, Typed
from interpreter.checker.expressions import access, bounded, operators
from interpreter.checker.expressions.reader import Reader
from interpreter.ir.nodes import Steps
from interpreter.runtime import operations, tallies, world
from interpreter.runtime.trace import Changed, Named
from interpreter.runtime.types import (
    NUMBER,
    TEXT,
    THING,
    UNKNOWN,
    ListOf,
    TallyOf,
    Type,
)
from interpreter.source.spans import Span
from interpreter.syntax import tree

SPELLING = "Write it like `actor.life = 3`."


class _Key(NamedTuple):
    """One pair of brackets after a list or a tally."""

    of: ListOf | TallyOf
    key: ir.Expr
    span: Span


class _Target(NamedTuple):
    """What an assignment changes: the name or field `whole` or, with `keys`, one item within it."""

    whole: tree.Tree
    found: access.Place | Typed
    keys: tuple[_Key, ...] = ()

    def value(self) -> Typed:
        value = access.value_of(self.found)
        for of, key, span in self.keys:
            value = access.item_of(of, value.expr, key, span)
        return value


def assignment(reader: Reader, part: tree.Assignment) -> Steps:
    scope, target, span = reader.scope, part.target, reader.span(part)
    if isinstance(target, tree.Name):
        return _assign_name(reader, part, target)
    if not isinstance(target, tree.Member | tree.Index):
        reader.error("cannot-change", "Only a field or a named value can be changed.", target, SPELLING)
        return []
    if isinstance(target, tree.Member) and target.field.name == "name" and part.operator == "=":
        scope.needs_freedom("changes the game", span)
        arguments = (reader.expect(target.owner, THING).expr, reader.expect(part.value, TEXT).expr)
        return [ir.Do(ir.Apply(world.rename, arguments, span, "world"))]
    whole, place, keys = _target(reader, target)
    if isinstance(whole, tree.Name) and keys:
        return _assign_name(reader, part, whole, keys)
    scope.needs_freedom("changes the game", span)
    if scope.context.rules.boards and isinstance(place, Typed) and isinstance(whole, tree.Member):
        from interpreter.checker.boards import changes

        def new_value(old: Typed, steps: Steps) -> ir.Expr:
            return _changed(reader, part, old, keys, steps)

        if on_cell := changes.assignment(scope.context, place, whole.field.name, span, new_value):
            return on_cell
    if not isinstance(place, access.Place) or any(field.two_way for field in place.fields):
        _refuse(reader, whole, place)
        reader.check(part.value, UNKNOWN)
        return []
    steps: Steps = []
    old = Typed(ir.Slot(address := place.settled(steps)), place.type)
    value = _changed(reader, part, old, keys, steps)
    return steps + stored(scope, place, address, value, span)


def stored(scope: Scope, place: access.Place, address: ir.Expr, value: ir.Expr, span: Span) -> Steps:
    """The steps that put a value into a field. `address` is what `place.settled` gave."""
    new = ir.Var()
    changed = ir.note(Changed, place.owner, place.name, ir.Slot(address), new, ir.Const(span))
    return [
        ir.Set(new, value),
        changed,
        ir.Store(address, new),
        *bounded.after_change(scope, place, new, span),
    ]


def _target(reader: Reader, part: tree.Tree) -> _Target:
    if not isinstance(part, tree.Member | tree.Index):
        return _Target(part, reader.check(part))
    if isinstance(part, tree.Member) or _is_fixed_name(reader, part.owner):
        return _Target(part, access.locate(reader, part))
    outer = _target(reader, part.owner)
    owner = outer.value()
    if not isinstance(owner.type, ListOf | TallyOf):
        return _Target(part, access.locate_in(reader, owner, part))
    key = _Key(owner.type, access.key_of(reader, owner.type, part), reader.span(part))
    return outer._replace(keys=(*outer.keys, key))


def _is_fixed_name(reader: Reader, part: tree.Tree) -> bool:
    return isinstance(part, tree.Name) and part.name not in reader.scope.names


def _refuse(reader: Reader, target: tree.Tree, found: access.Place | Typed) -> None:
    message = f"`{reader.source(target)}` is worked out, so it cannot be changed."
    remedy = "Change the fields that it is worked out from. To change a holder, use `give`."
    if isinstance(found, access.Place):
        message, remedy = "A two-way field changes at both ends.", "Use `link` or `unlink`."
    elif found.type is UNKNOWN:
        return
    elif isinstance(target, tree.Index) and _is_fixed_name(reader, target.owner):
        owner, remedy = reader.source(target.owner), "Keep a value that changes in a field."
        is_lookup = owner in reader.scope.context.lookups
        message = f"`{owner}` is a lookup, so its rows are fixed." if is_lookup else f"`{owner}` is fixed."
    reader.error("cannot-change", message, target, remedy)


def _changed(
    reader: Reader, part: tree.Assignment, old: Typed, keys: tuple[_Key, ...], steps: Steps
) -> ir.Expr:
    """The new value of the whole name or field. Keys are worked out once, and before the right side."""
    if not keys:
        return _new_value(reader, part, old, steps)
    of, key, span = keys[0]
    key = ir.kept(key, steps)
    item = ir.kept(_changed(reader, part, access.item_of(of, old.expr, key, span), keys[1:], steps), steps)
    replace = tallies.with_number if isinstance(of, TallyOf) else operations.with_item
    return ir.Apply(replace, (old.expr, key, item), span)


def _assign_name(
    reader: Reader, part: tree.Assignment, target: tree.Name, keys: tuple[_Key, ...] = ()
) -> Steps:
    scope, name = reader.scope, target.name
    binding = scope.names.get(name)
    if binding is not None:
        reader.note_local_use(target)
    if binding is not None and binding.assign is not None:
        steps: Steps = []
        steps.append(binding.assign(_changed(reader, part, Typed(binding.expr, binding.type), keys, steps)))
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
