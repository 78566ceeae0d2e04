"""Settings, choices, lookups and dice: values that are fixed once the book is loaded."""

from functools import partial
from itertools import chain
from math import isinf

from interpreter import ir
from interpreter.checker.context import WRONG, Context, Lazy, Lookup, Typed
from interpreter.checker.conversions import fitted, widened
from interpreter.checker.expressions import checks
from interpreter.checker.hints.bare_text import report_bare_text
from interpreter.checker.hints.value_warnings import refuse_dashed_range
from interpreter.runtime.limits import LONGEST_LIST
from interpreter.runtime.lookup_rows import OpenRows
from interpreter.runtime.types import NUMBER, UNKNOWN, Choice, DieOf, ListOf, Type, common, wording
from interpreter.runtime.values import Die, Value, Word
from interpreter.source.nodes import Mapping, Node, Rewritten, Scalar
from interpreter.syntax.parser import check_name
from interpreter.syntax.row_keys import OTHERWISE, Interval, printed_intervals


def fixed(value: Value, of: Type) -> "partial[Typed]":
    return partial(Typed, ir.Const(value), of)


def declare_choices(context: Context) -> None:
    for name, node in context.root.pairs_of("choices"):
        check_name(name, context.report)
        words: dict[str, Scalar] = {}
        for word in node.listed():
            if isinstance(word, Scalar) and word.text in words:
                context.report.error(
                    "duplicate-name", f"`{word.text}` is in this choice twice.", word.span, "Remove one."
                )
            elif isinstance(word, Scalar) and check_name(word, context.report):
                words[word.text] = word
                context.declare(word.text, name.text, fixed(Word(word.text), Choice((word.text,))))
        choice = context.choices[name.text] = Choice(tuple(words), name.text)
        context.declare(name.text, "choices", fixed(tuple(map(Word, words)), ListOf(choice)))


def declare_constants(context: Context) -> None:
    for name, node in context.root.pairs_of("settings"):
        check_name(name, context.report)
        setting = context.later(name, partial(_setting, context, name, node), WRONG)
        context.declare(name.text, "settings", partial(_use, context, name.text, setting))
    for name, node in context.root.pairs_of("dice"):
        check_name(name, context.report)
        context.declare(name.text, "dice", context.later(name, partial(_die, context, name, node), WRONG))
    for name, node in context.root.pairs_of("lookups"):
        check_name(name, context.report)
        context.lookups[name.text] = context.later(
            name, partial(_lookup, context, name, node), Lookup({}, UNKNOWN, UNKNOWN)
        )


def _use(context: Context, name: str, setting: Lazy[Typed]) -> Typed:
    if not context.sealed:
        context.used.add(f"settings.{name}")
    found = setting()
    return Typed(context.settings.use(name, found.expr), found.type)


def constant(context: Context, path: str, node: Node | None, hint: Type | None = None) -> Typed:
    errors = context.report.error_count
    with context.settings.fixed():
        found = checks.check(context.scope(path, pure="a fixed value"), node, hint)
    if isinstance(found.expr, ir.Const) or node is None:
        return found
    if context.report.error_count == errors:
        remedy = (
            "Write a number, yes or no, a word or an entry. For a value that is worked out, use a formula."
        )
        context.report.error("not-fixed", "This value cannot be fixed before play begins.", node.span, remedy)
    return WRONG


def _setting(context: Context, name: Scalar, node: Node) -> Typed:
    path = f"settings.{name.text}"
    value = node.get("value") if isinstance(node, Mapping) else node
    first = value
    while isinstance(first, Rewritten) and first.original is not None:
        first = first.original.get("value") or first.original
    # A changed setting keeps its type, so that a wrong value is reported where it was written.
    declared = widened(context, constant(context, path, first).type)
    found = constant(context, path, value, declared)
    if value is not None and value is not first and not isinstance(declared, ListOf):
        found = fitted(context, found, declared, value.span)
    if not isinstance(found.expr, ir.Const) or found.type is UNKNOWN:
        return WRONG
    context.settings.declare(name.text, found.expr.value)
    return Typed(found.expr, common(declared, found.type) or found.type)


def _die(context: Context, name: Scalar, node: Node) -> Typed:
    written = node.get("faces")
    if isinstance(written, Scalar) and refuse_dashed_range(context.report, written):
        return WRONG
    faces = constant(context, f"dice.{name.text}", written)
    if written is None or not isinstance(faces.expr, ir.Const) or faces.type is UNKNOWN:
        return WRONG
    if not isinstance(faces.type, ListOf) or not faces.expr.value or None in faces.expr.value:
        if faces.type != ListOf(UNKNOWN):
            remedy = "Write it like `[1, 1, 2]`, or like `1 to 20`."
            context.report.error("bad-die", "A die needs a list of faces.", written.span, remedy)
        return WRONG
    return Typed(ir.Const(Die(name.text, faces.expr.value)), DieOf(faces.type.item))


def _lookup(context: Context, name: Scalar, node: Node) -> Lookup:
    path, rows = f"lookups.{name.text}", dict[Value, Value]()
    ends: list[tuple[float, float, Value]] = []
    types: list[Type] = []
    texts = set(report_bare_text(context, [value for _, value in node.pairs()]))
    rest = None if OTHERWISE in context.meanings else node.get(OTHERWISE)
    for key_node, value_node in node.pairs():
        if rest and key_node.text == OTHERWISE:
            continue
        key, open_ends = _row_key(context, path, key_node, types[0] if types else None)
        value = (
            WRONG if value_node in texts else constant(context, path, value_node, types[1] if types else None)
        )
        if not isinstance(key.expr, ir.Const) or not isinstance(value.expr, ir.Const):
            continue
        keys, key_type = [key.expr.value], key.type
        if isinstance(key.type, ListOf):
            keys, key_type = key.expr.value, key.type.item
        types = types or [key_type, value.type]
        for at, (of, where) in enumerate(((key_type, key_node), (value.type, value_node))):
            shared = common(types[at], of)
            if shared is None:
                message = f"This is {wording(of)}, but the first row has {wording(types[at])}."
                context.report.error("wrong-type", message, where.span, "Keep the rows alike.")
            types[at] = shared or UNKNOWN
        if types[0] is UNKNOWN:
            continue
        if _overlaps(OpenRows(rows, tuple(ends)), keys, open_ends):
            message, remedy = "An earlier row already covers this.", "Let each value have one row."
            context.report.error("duplicate-name", message, key_node.span, remedy)
        rows |= dict.fromkeys(keys, value.expr.value)
        ends += [(low, high, value.expr.value) for low, high in open_ends]
    # `00` on percentile dice is 100, unless the table says otherwise.
    if node.get("00") and 0 in rows and 99 in rows:
        rows.setdefault(100, rows[0])
    keyed_by, gives = types or (UNKNOWN, UNKNOWN)
    lookup = Lookup(OpenRows(rows, tuple(ends)) if ends else rows, keyed_by, gives)
    if rest and rest not in texts:
        if len(node.pairs()) == 1:
            context.report.error("missing-key", "This lookup has no other row.", rest.span, "Add one.")
        found = constant(context, path, rest, gives)
        lookup.value = common(gives, found.type) or fitted(context, found, gives, rest.span).type
        lookup.otherwise = found.expr if isinstance(found.expr, ir.Const) else None
    return lookup


def _row_key(context: Context, path: str, key: Scalar, hint: Type | None) -> tuple[Typed, list[Interval]]:
    """The key or keys of a row, and apart from them any range that has no end."""
    intervals = printed_intervals(key.text)
    if not intervals:
        return constant(context, path, key, hint), []
    open_ends = [each for each in intervals if isinf(each.high - each.low)]
    ranges = [range(int(each.low), int(each.high) + 1) for each in intervals if each not in open_ends]
    if sum(map(len, ranges)) > LONGEST_LIST:
        message = f"This row covers more than {LONGEST_LIST:,} numbers."
        context.report.error("too-large", message, key.span, "Leave its end open, as in `19+`.")
        return WRONG, []
    return Typed(ir.Const(tuple(chain(*ranges))), ListOf(NUMBER)), open_ends


def _overlaps(earlier: OpenRows, keys: list[Value], open_ends: list[Interval]) -> bool:
    if len(set(keys)) < len(keys) or any(key in earlier for key in keys):
        return True
    return any(
        any(key is not None and low <= key <= high for key in earlier)
        or any(low <= top and bottom <= high for bottom, top, _ in earlier.ends)
        for low, high in open_ends
    )
