"""Putting things into play."""

from collections.abc import Callable

from interpreter import ir
from interpreter.checker.context import WRONG, Context, Typed
from interpreter.checker.expressions import access, bounded, names
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime import links, world
from interpreter.runtime.types import NOTHING, TEXT, UNKNOWN, Kind, Type, wording
from interpreter.source.diagnostics import Remedy, suggest
from interpreter.source.spans import Span
from interpreter.syntax import tree

ENTRY_KEYS = ("is", "name", "text", "holds", "modifiers", "triggers", "actions")


def makeable(reader: Reader, part: tree.Tree) -> Typed:
    """The entry or kind of which `create`, or a scenario's `given`, makes a thing."""
    if reader.scope.context.refuses_cells(reader.source(part), reader.span(part)):
        return WRONG
    what = names.entry_or_kind(reader, part)
    if what.type is reader.scope.context.kinds["player"]:
        remedy = "Seats are fixed when the game begins. Make a thing of another kind, with a `seat`."
        return reader.error("bad-call", "A player cannot be made in play.", part, remedy)
    return what


def create(reader: Reader, part: tree.Call) -> Typed:
    context, span = reader.scope.context, reader.span(part)
    named = [each for each in part.arguments[1:] if isinstance(each, tree.Named)]
    if len(named) != len(part.arguments) - 1:
        remedy = "Write it like `create(token, size = 3)`."
        return reader.error(
            "bad-call", "`create` takes an entry or a kind, then fields by name.", part, remedy
        )
    what = makeable(reader, part.arguments[0])
    if what.type is NOTHING:
        return names.some_thing(reader, part.arguments[0])
    if not isinstance(what.type, Kind):
        return WRONG
    thing, source = ir.Var(), ir.Var()
    # The values come first, so that no rule ever meets a half-made thing.
    steps: list[ir.Stmt] = [ir.Set(source, what.expr)]
    stores, given = [], [each.name.name for each in named]
    for at, each in enumerate(named):
        if each.name.name in given[:at]:
            reader.error("bad-call", f"`{each.name.name}` is given twice.", each, "Keep one of them.")
        wanted, store = setter(context, thing, what.type, each.name.name, reader.span(each.name))
        value = ir.Var()
        first, place = reader.expect(each.value, wanted).expr, reader.span(each.value)
        steps.append(ir.Set(value, bounded.first_value(context, what.type, each.name.name, first, place)))
        stores.append(store(value))
    if isinstance(what.expr, ir.Const) and isinstance(what.expr.value, Kind):
        require_fields(context, what.type, given, span)
    steps += [
        ir.Set(thing, ir.Apply(world.make, (source,), span, "world")),
        *stores,
        *linked(thing, what.type, span),
    ]
    completed = ir.Apply(world.complete, (thing,), span, "blocks")
    return Typed(ir.Then(steps, ir.Apply(world.announce, (completed,), span, "world")), what.type)


def setter(
    context: Context, thing: ir.Expr, kind: Kind, name: str, span: Span, other_keys: tuple[str, ...] = ()
) -> tuple[Type, Callable[[ir.Expr], ir.Stmt]]:
    """The type of a field that is being given its first value, and the step that stores it."""
    if name == "name":
        return TEXT, lambda value: ir.Do(ir.Apply(world.rename, (thing, value), span, "world"))
    access.note_field(context, kind, name, span)
    place = access.field_of(context, thing, kind, name, span)
    if isinstance(place, access.Place) and any(each.two_way for each in place.fields):
        return place.type, lambda value: ir.Do(
            ir.Apply(links.set_links, (place.address(), value), span, "world")
        )
    if isinstance(place, access.Place):
        return place.type, lambda value: ir.Store(place.bare_address(), value)
    if place is None:
        known = [*(each.name for each in kind.fields.values() if not each.derived), *other_keys, "name"]
        owner = "The table" if kind is context.table_kind else wording(kind).capitalize()
        context.report.error("unknown-name", f"{owner} has no field `{name}`.", span, suggest(name, known))
    elif place.type is not UNKNOWN:
        context.report.error(
            "cannot-change", f"`{name}` is worked out, so it cannot be set.", span, "Leave it out."
        )
    return UNKNOWN, ir.Do


def require_fields(context: Context, kind: Kind, given: list[str], span: Span) -> None:
    # A misspelt field is probably the missing one, and has been reported.
    lacking = context.required[kind].difference(given)
    if lacking and {*kind.fields, *access.COMMON_FIELDS, *ENTRY_KEYS}.issuperset(given):
        missing = [name for name in kind.fields if name in lacking]
        message = f"Every {kind} needs a value for `{'`, `'.join(missing)}`."
        remedy = Remedy(f"Add `{missing[0]}`, or give it a default in the kind.", names=missing)
        context.report.error("missing-field", message, span, remedy)


def linked(thing: ir.Expr, kind: Kind, span: Span) -> list[ir.Stmt]:
    return [
        ir.Do(ir.Apply(links.link_back, (ir.Const(field.offset), thing), span, "world"))
        for field in kind.fields.values()
        if field.two_way
    ]
