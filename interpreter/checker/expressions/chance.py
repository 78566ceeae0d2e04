"""Dice, cards and random picks."""

from interpreter import ir
from interpreter.checker.context import WRONG, Typed
from interpreter.checker.conversions import item_type
from interpreter.checker.expressions import access
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints import value_warnings
from interpreter.runtime import decks
from interpreter.runtime import dice as rolling
from interpreter.runtime.limits import MOST_DICE, Fault
from interpreter.runtime.types import NUMBER, TRUTH, UNKNOWN, DeckOf, DieOf, ListOf, Type, wording
from interpreter.runtime.waits import Roll
from interpreter.runtime.world import TRACE
from interpreter.source.diagnostics import suggest
from interpreter.source.spans import Span
from interpreter.syntax import tree

ROLL_OPTIONS = ("score", "explode", "reroll")


def dice(reader: Reader, part: tree.Dice, hint: Type | None) -> Typed:
    span = reader.span(part)
    try:
        die = rolling.numbered_die(part.sides)
    except Fault as fault:
        return reader.error(fault.code, fault.message, part, fault.remedy)
    if isinstance(hint, DieOf) and part.count is None and part.keep is None:
        return Typed(ir.Const(die), DieOf(NUMBER))
    if reader.scope.pure:
        remedy = "Roll in the steps of an action or a procedure, and use the result here."
        if reader.scope.pure in ("an entry's field", "a field's value"):
            remedy = (
                "Write a number. Or move it from the kind's `fields` to its `procedures`, as in "
                "`damage: {gives: number}`, and roll it with `thing.damage()`."
            )
        reader.error("not-pure", f"This rolls dice, which {reader.scope.pure} may not do.", part, remedy)
    elif not reader.scope.context.sealed:
        value_warnings.doubt_digit_dice(reader, part)
    count = reader.expect(part.count, NUMBER).expr if part.count else ir.Const(1)
    count = reader.scope.context.settings.built_in(count)
    if isinstance(count, ir.Const) and type(count.value) is int and 0 < count.value <= MOST_DICE:
        return Typed(ir.Wait(ir.Const(Roll(die, count.value, span, True, part.keep)), span), NUMBER)
    arguments = (count, ir.Const(die), ir.Const(part.keep), ir.Const(span))
    return Typed(ir.Delegate(rolling.roll_total, arguments, span), NUMBER)


def roll(reader: Reader, part: tree.Call) -> Typed:
    span, plain = reader.span(part), [each for each in part.arguments if not isinstance(each, tree.Named)]
    if len(plain) != 2 or plain != part.arguments[:2]:
        remedy = "Write `roll(3, d6)` for the faces, or `3d6` for their total."
        return reader.error("bad-call", "`roll` takes the number of dice, then the die.", part, remedy)
    count, die = ir.Var(), ir.Var()
    steps: list[ir.Stmt] = [ir.Set(count, reader.expect(plain[0], NUMBER).expr)]
    found = reader.check(plain[1], DieOf(NUMBER))
    face = (
        found.type.item if isinstance(found.type, DieOf) else reader.fit(found, DieOf(NUMBER), plain[1]).type
    )
    steps.append(ir.Set(die, found.expr))
    tables: dict[str, ir.Expr] = {}
    item = face
    for option in part.arguments[2:]:
        assert isinstance(option, tree.Named)
        name = option.name.name
        if name not in ROLL_OPTIONS or name in tables:
            message = f"`{name}` is given twice." if name in tables else f"`roll` takes no `{name}`."
            reader.error("bad-call", message, option.name, suggest(name, ROLL_OPTIONS))
            continue
        inner = reader.inner(pure=f"`{name}`")
        side = inner.bind("face", face, option.value)
        value, of = inner.check(option.value) if name == "score" else inner.expect(option.value, TRUTH)
        if name == "score":
            item = of
            if isinstance(of, DieOf | DeckOf):
                reader.error(
                    "wrong-type",
                    f"A score cannot be {wording(of)}.",
                    option.value,
                    "Give a number or a word.",
                )
        # Only the sides that come up leave their workings in the trace.
        aside = ir.Apply(rolling.set_aside, (ir.Apply(len, (ir.slot(TRACE),)), value), None, "world")
        kept = aside if name == "score" else ir.Op("item", (aside, ir.Const(0)))
        tables[name] = ir.Gather(
            ir.Traced(kept, value), (ir.Clause(side, ir.Apply(rolling.faces, (die,), span)),), span
        )
    arguments = (count, die, ir.Const(span), *(tables.get(name, ir.NONE) for name in ROLL_OPTIONS))
    made = ir.Delegate(rolling.roll_pool, (*arguments, ir.Traced(ir.YES, ir.NO)), span)
    return Typed(ir.Then(steps, made), ListOf(item))


def only_summed(pool: ir.Expr) -> None:
    """Tells a roll that nothing but its total will be read."""
    match pool:
        case ir.Then(result=ir.Delegate(target=rolling.roll_pool) as made):
            made.arguments += (ir.YES,)


def pick(reader: Reader, part: tree.Call) -> Typed:
    if len(part.arguments) != 1:
        return reader.error("bad-call", "`pick` takes one list.", part, "Write it like `pick([1, 2])`.")
    span, found = reader.span(part), reader.check(part.arguments[0])
    item = item_type(reader.scope.context, found, reader.span(part.arguments[0]))
    return Typed(ir.Wait(ir.Apply(decks.begin_pick, (found.expr, ir.Const(span)), span), span), item)


def draw(reader: Reader, part: tree.Call) -> Typed:
    span, place = reader.span(part), pile(reader, part.arguments[0])
    if place is None or not isinstance(place.type, DeckOf):
        return WRONG
    steps: list[ir.Stmt] = []
    return Typed(ir.Then(steps, drawn_card(place.settled(steps), place.field(), span)), place.type.item)


def drawn_card(slot: ir.Expr, field: ir.Expr, span: Span) -> ir.Expr:
    request = ir.Apply(decks.begin_draw, (slot, field, ir.Const(span)), span, "world")
    return ir.Apply(decks.end_draw, (slot, ir.Wait(request, span)), span, "world")


def pile(reader: Reader, part: tree.Tree) -> access.Place | None:
    found = access.locate(reader, part) if isinstance(part, tree.Member | tree.Index) else reader.check(part)
    if isinstance(found, access.Place) and isinstance(found.type, DeckOf):
        return found
    if found.type is not UNKNOWN:
        message = f"This must be a field that holds a deck, but it is only {wording(found.type)}."
        reader.error(
            "wrong-type", message, part, "Declare a field such as `deck: deck of card`, and name it here."
        )
    return None
