"""Arithmetic, comparisons and logic."""

from collections.abc import Callable

from interpreter import ir
from interpreter.checker.context import WRONG, Typed
from interpreter.checker.conversions import item_type
from interpreter.checker.expressions import names
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints import pool_mistakes
from interpreter.runtime import limits, operations, world
from interpreter.runtime.types import (
    NOTHING,
    NUMBER,
    THING,
    TRUTH,
    UNKNOWN,
    CellType,
    Choice,
    DeckOf,
    Kind,
    ListOf,
    TallyOf,
    Type,
    common,
    fits,
    wording,
)
from interpreter.runtime.values import Value
from interpreter.source.spans import Span
from interpreter.syntax import tree

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not")


def _plus(left: Value, right: Value) -> Value:
    return limits.sized(left + right)


def _minus(left: Value, right: Value) -> Value:
    return limits.sized(left - right)


def _times(left: Value, right: Value) -> Value:
    return limits.sized(left * right)


# The IR names only functions that pickle can find again, so no lambdas.
_FIXED = (ir.Const, ir.Setting)
_ARITHMETIC: dict[str, Callable[[Value, Value], Value]] = {
    "+": _plus,
    "-": _minus,
    "*": _times,
    "/": operations.divide,
    "mod": operations.remainder,
    "to": operations.numbers_from,
}


def unary(reader: Reader, part: tree.Unary) -> Typed:
    if part.operator == "not":
        return Typed(ir.negation(reader.expect(part.operand, TRUTH).expr), TRUTH)
    operand = reader.expect(part.operand, NUMBER)
    return arithmetic(part.operator, ir.Const(0), operand.expr, reader.span(part))


def binary(reader: Reader, part: tree.Binary, hint: Type | None) -> Typed:
    sign = part.operator
    if sign in ("and", "or"):
        return _logic(reader, part)
    if sign in ("is", "is not"):
        test = _is(reader, part)
        if sign == "is not" and isinstance(test, ir.Op) and test.operator == "is":
            return Typed(ir.Op(sign, test.operands), TRUTH)
        return Typed(test if sign == "is" else ir.negation(test), TRUTH)
    if sign in ("in", "not in"):
        if (has_row := _in_lookup(reader, part)) is not None:
            return Typed(has_row if sign == "in" else ir.negation(has_row), TRUTH)
        items = reader.check(part.right)
        item = item_type(reader.scope.context, items, reader.span(part.right))
        sought = reader.check(part.left, item)
        comparable(reader, item, sought, part.left)
        return Typed(ir.Op(sign, (sought.expr, items.expr)), TRUTH)
    if not isinstance(hint, ListOf):
        hint = None if sign in ("==", "!=") else NUMBER
    left = reader.check(part.left, hint)
    if sign in ("==", "!="):
        if isinstance(left.type, Kind) and _names_only_a_kind(reader, part.right):
            word = "is" if sign == "==" else "is not"
            remedy = reader.rewriting(
                "Write `{}`.", part, f"{reader.source(part.left)} {word} {reader.source(part.right)}"
            )
            return reader.error("wrong-type", "A thing's kind is tested with `is`.", part, remedy)
        right = reader.check(part.right, left.type)
        if isinstance(left.type, TallyOf):
            right = reader.fit(right, left.type, part.right)
        if remedy := _membership(reader, part, left.type, right.type):
            message = (
                f"This compares {wording(left.type)} with {wording(right.type)}, which can never be equal."
            )
            return reader.error("wrong-type", message, part.right, remedy)
        comparable(reader, left.type, right, part.right)
        return Typed(ir.Op(sign, (left.expr, right.expr)), TRUTH)
    if sign in ("+", "-") and (isinstance(left.type, ListOf) or left.type is UNKNOWN):
        left = pool_mistakes.in_sum(reader, part, left)
        return combined(reader, sign, left, reader.check(part.right, left.type), part)
    first, second = reader.fit(left, NUMBER, part.left).expr, reader.expect(part.right, NUMBER).expr
    if sign in COMPARISONS:
        return Typed(ir.Op(sign, (_unsized(first), _unsized(second)), reader.span(part)), TRUTH)
    if isinstance(first, _FIXED) and isinstance(second, _FIXED):
        # Worked out once here, not each time in play.
        first, second = map(reader.scope.context.settings.built_in, (first, second))
    return arithmetic(sign, first, second, reader.span(part))


def _membership(reader: Reader, part: tree.Binary, left: Type, right: Type) -> str:
    """The remedy where a list of things is compared with one such thing, as in `actor.hand == guess`."""
    for whole, item, sides in (
        (left, right, (part.right, part.left)),
        (right, left, (part.left, part.right)),
    ):
        if isinstance(whole, ListOf) and isinstance(item, Kind | CellType) and common(whole.item, item):
            among = " in " if part.operator == "==" else " not in "
            advice = "To ask whether it is in the list, write `{}`."
            return reader.rewriting(advice, part, among.join(map(reader.source, sides)))
    return ""


def _in_lookup(reader: Reader, part: tree.Binary) -> ir.Expr | None:
    """Whether a lookup has a row of its own for the left side. None if the right side is no lookup."""
    context, name = reader.scope.context, part.right
    if (
        not isinstance(name, tree.Name)
        or name.name not in context.lookups
        or reader.scope.declares(name.name)
    ):
        return None
    context.used.add(f"lookups.{name.name}")
    reader.note_use(("lookups", name.name), name)
    lookup = context.lookups[name.name]()
    key = reader.check(part.left, lookup.key)
    if common(key.type, lookup.key) is None:
        reader.fit(key, lookup.key, part.left)
    return ir.Apply(operations.has_row, (ir.Const(lookup.rows), key.expr), reader.span(part))


def _names_only_a_kind(reader: Reader, part: tree.Tree) -> bool:
    scope, word = reader.scope, reader.source(part)
    return word in scope.context.kinds and word not in scope.names and word not in scope.context.meanings


def _logic(reader: Reader, part: tree.Binary) -> Typed:
    left, right = reader.expect(part.left, TRUTH), reader.check(part.right, TRUTH)
    first = part.left
    # A list is more likely meant as "there are some" than as a second value to compare with.
    is_value = not fits(right.type, TRUTH) and not isinstance(right.type, ListOf)
    if is_value and isinstance(first, tree.Binary) and first.operator in COMPARISONS:
        repeated = f"{reader.source(first.left)} {first.operator} {reader.source(part.right)}"
        message = f"Each side of `{part.operator}` must be a whole condition."
        remedy = reader.rewriting("Write `{}`.", part, f"{reader.source(first)} {part.operator} {repeated}")
        if (first.operator, part.operator) in (("==", "or"), ("!=", "or"), ("!=", "and")):
            # Said twice, a roll on the left would be made twice, and `x != 1 or x != 2` always holds.
            options = f"{reader.source(first.right)}, {reader.source(part.right)}"
            among = "in" if first.operator == "==" else "not in"
            remedy = reader.rewriting("Write `{}`.", part, f"{reader.source(first.left)} {among} [{options}]")
        if isinstance(part.right, tree.Name | tree.Literal):
            return reader.error("wrong-type", message, part.right, remedy)
    return Typed(ir.Logic(part.operator, left.expr, reader.fit(right, TRUTH, part.right).expr), TRUTH)


def arithmetic(sign: str, left: ir.Expr, right: ir.Expr, span: Span) -> Typed:
    result = ListOf(NUMBER) if sign == "to" else NUMBER
    if isinstance(left, ir.Const) and isinstance(right, ir.Const) and None not in (left.value, right.value):
        try:
            return Typed(ir.Const(_ARITHMETIC[sign](left.value, right.value)), result)
        except limits.Fault:
            # It may be guarded, as in `9 / n if n > 0 else 0` with a setting, so it fails only if reached.
            return Typed(ir.Apply(_ARITHMETIC[sign], (left, right), span), result)
    if sign in ("+", "-"):
        return Typed(added(sign, left, right, span), result)
    if sign == "*":
        return Typed(ir.Apply(limits.sized, (ir.Op(sign, (left, right)),), span), result)
    return Typed(ir.Apply(_ARITHMETIC[sign], (left, right), span), result)


def added(sign: str, left: ir.Expr, right: ir.Expr, span: Span | None = None) -> ir.Expr:
    """Builds a sum or a difference. Its size is tested in play, unless one side is a constant."""
    if isinstance(left, _FIXED) or isinstance(right, _FIXED):
        return ir.Op(sign, (left, right), span)
    return ir.Apply(limits.sized, (ir.Op(sign, (_unsized(left), _unsized(right)), span),), span)


def _unsized(number: ir.Expr) -> ir.Expr:
    """Takes the test of size off a sum that is only compared, or is part of a longer one."""
    match number:
        case ir.Apply(limits.sized, (ir.Op("+" | "-") as inner,)):
            return inner
    return number


def combined(reader: Reader, sign: str, left: Typed, right: Typed, part: tree.Tree) -> Typed:
    """Checks `list + x` or `list - x`, where `x` is one item or another list."""
    if not isinstance(left.type, ListOf) or right.type is UNKNOWN:
        return WRONG
    if not isinstance(right.type, ListOf) or common(left.type, right.type) is None:
        right = Typed(ir.Items((right.expr,)), ListOf(right.type))
    shared = common(left.type, right.type)
    if shared is None:
        assert isinstance(right.type, ListOf)
        message = (
            f"The left side is {wording(left.type)}, so {wording(right.type.item)} does not belong in it."
        )
        return reader.error("wrong-type", message, part, "Keep the items of a list alike.")
    if sign == "+" and isinstance(left.expr, ir.Const) and isinstance(right.expr, ir.Const):
        both = (left.expr.value or ()) + (right.expr.value or ())
        if len(both) <= limits.LONGEST_LIST:
            return Typed(ir.Const(both), shared)
    code = operations.joined if sign == "+" else operations.without
    return Typed(
        ir.Apply(code, (left.expr, right.expr), reader.span(part)), shared if sign == "+" else left.type
    )


def comparable(reader: Reader, known: Type, other: Typed, part: tree.Tree) -> None:
    if known is NOTHING:
        return
    if common(known, other.type) is None:
        message = f"This compares {wording(known)} with {wording(other.type)}, which can never be equal."
        remedy = (
            "Write the word without quotes."
            if type(known) is Choice
            else f"Compare it with {wording(known)}."
        )
        reader.error("wrong-type", message, part, remedy)
    elif disjoint(known, other.type):
        message = f"This is {wording(other.type)}, so it is never the same as {wording(known)}."
        hint = " A terrain is tested with `is`, not `==`." * isinstance(known, CellType)
        remedy = f"Compare it with {wording(known)}.{hint}"
        reader.scope.report.warn("never-equal", message, reader.span(part), remedy)


def disjoint(first: Type, second: Type) -> bool:
    if isinstance(first, Choice) and isinstance(second, Choice):
        return not set(first.words) & set(second.words)
    return (
        isinstance(first, Kind)
        and isinstance(second, Kind)
        and not fits(first, second)
        and not fits(second, first)
    )


def _is(reader: Reader, part: tree.Binary) -> ir.Expr:
    left = reader.check(part.left)
    if isinstance(part.right, tree.Literal) and part.right.value is None:
        if not fits(NOTHING, left.type):
            remedy = "Test for an empty list with `count(…) == 0`, and for no with `not`."
            reader.error(
                "wrong-type", f"This is {wording(left.type)}, which is never nothing.", part.left, remedy
            )
        if isinstance(left.expr, ir.Const):
            return ir.Const(left.expr.value is None)
        return ir.Op("is", (left.expr, ir.NONE))
    asks_if_empty = reader.source(part.right) == "empty" and not reader.scope.declares("empty")
    if asks_if_empty and isinstance(left.type, ListOf | DeckOf):
        test = f"count({reader.source(part.left)}) {'==' if part.operator == 'is' else '>'} 0"
        remedy = reader.rewriting("Write `{}`.", part, test)
        return reader.error("unknown-name", "Nothing is named `empty` here.", part.right, remedy).expr
    if not fits(left.type, THING):
        right = reader.check(part.right, left.type)
        if isinstance(left.type, CellType) and not fits(right.type, left.type):
            from interpreter.checker.boards.fields import terrain_of

            left = terrain_of(reader.scope.context, left, reader.span(part)) or left
        comparable(reader, left.type, right, part.right)
        return ir.Op("==", (left.expr, right.expr))
    what = names.entry_or_kind(reader, part.right, part.left)
    if disjoint(left.type, what.type):
        test = f"has({reader.source(part.left)}, {reader.source(part.right)})"
        message = f"This is {wording(what.type)}, which {wording(left.type)} never is."
        test = f"not {test}" if part.operator == "is not" else test
        remedy = reader.rewriting("To ask what it holds, write `{}`.", part, test)
        reader.scope.report.warn("never-equal", message, reader.span(part.right), remedy)
    else:
        comparable(reader, left.type, what, part.right)
    return ir.Apply(world.is_a, (left.expr, what.expr), reader.span(part), "world")
