"""Checks expressions: resolves their names, works out their types and reduces them."""

from collections.abc import Callable
from typing import Any

from interpreter import ir
from interpreter.checker.context import WRONG, Scope, Typed
from interpreter.checker.conversions import fitted, item_type
from interpreter.checker.expressions import access, calls, cases, chance, names, operators, placeholders
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints import value_warnings
from interpreter.checker.hints.counted_names import refuse_counted_names
from interpreter.runtime import labels
from interpreter.runtime.types import (
    NO_RESULT,
    NOTHING,
    NUMBER,
    TEXT,
    THING,
    TRUTH,
    UNKNOWN,
    CellType,
    DeckOf,
    DieOf,
    Kind,
    ListOf,
    Type,
    common,
    wording,
)
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.spans import Span
from interpreter.source.trees import is_null
from interpreter.syntax import tree


def check(scope: Scope, node: Node | None, hint: Type | None = None) -> Typed:
    """Checks the expression, or the list of them, in a YAML node.

    `hint` is the type that the place expects. It only settles what is ambiguous, such as whether `d6` is a
    die or a roll; `expect` enforces a type.
    """
    if isinstance(node, Scalar):
        if node.text == "~" and is_null(node):
            return Typed(ir.NONE, NOTHING)
        value_warnings.doubt_value(scope, node)
        return ExpressionReader(scope, node).read(hint=hint)
    if isinstance(node, Sequence):
        if any(isinstance(item, Mapping) for item in node.items):
            return cases.check(scope, node, hint, ExpressionReader)
        found = [check(scope, item, _item_hint(hint)) for item in node.items]
        return _list_of(scope, found, [item.span for item in node.items])
    if isinstance(node, Mapping):
        remedy = "Write one value. If it begins with `{`, put it in quotes."
        scope.report.error("wrong-type", "A value is needed here, not a set of keys.", node.span, remedy)
    return WRONG


def expect(scope: Scope, node: Node | None, wanted: Type) -> ir.Expr:
    """Checks an expression that must be of the `wanted` type. An absent node gives nothing."""
    return fitted(scope.context, check(scope, node, wanted), wanted, node.span).expr if node else ir.NONE


def check_list(scope: Scope, node: Node | None) -> Typed:
    """Checks an expression that must be a list. The type that it gives is that of the items."""
    if isinstance(node, Scalar) and value_warnings.refuse_dashed_range(scope.report, node):
        return WRONG
    found = check(scope, node)
    return Typed(found.expr, item_type(scope.context, found, node.span)) if node else WRONG


def field_value(scope: Scope, node: Node, wanted: Type, optional: bool = False) -> ir.Expr:
    """Checks the value of a field in data, where text needs no quotes of its own.

    There `null` is text too, unless the field is `optional`.
    """
    if optional and is_null(node):
        return ir.NONE
    if wanted is TEXT and isinstance(node, Scalar):
        return placeholders.literal_text(scope, node)
    if wanted == ListOf(TEXT) and isinstance(node, Sequence):
        return ir.items([field_value(scope, item, TEXT) for item in node.items])
    item = _item_hint(wanted)
    if isinstance(item or wanted, Kind) and refuse_counted_names(scope, node, is_list=item is not None):
        return ir.NONE
    return expect(scope, node, wanted)


def phrase(scope: Scope, node: Node | None, steps: ir.Steps | None = None) -> ir.Expr:
    """Checks text for players, with its placeholders. The result can still be translated."""
    if not isinstance(node, Scalar):
        return ir.NONE
    value_warnings.doubt_text(scope, node)
    return placeholders.phrase(ExpressionReader(scope, node), steps)


def _item_hint(hint: Type | None) -> Type | None:
    return hint.item if isinstance(hint, ListOf | DeckOf) else None


def _list_of(scope: Scope, found: list[Typed], spans: list[Span]) -> Typed:
    item: Type = found[0].type if found else NOTHING
    for each, span in zip(found, spans, strict=True):
        shared = common(item, each.type)
        if shared is None:
            message = f"This is {wording(each.type)}, but the list began with {wording(item)}."
            scope.report.error("wrong-type", message, span, "Keep the items of a list alike.")
        item = shared or UNKNOWN
    return Typed(ir.items([each.expr for each in found]), ListOf(item))


class ExpressionReader(Reader):
    """Hands each form of expression to the module that checks it."""

    def original(self, node: Node, hint: Type | None) -> Typed:
        return check(self.scope, node, hint)

    def check(self, part: tree.Tree, hint: Type | None = None) -> Typed:
        found = _FORMS[type(part)](self, part, hint)
        of = found.type
        if type(of) is ListOf and type(of.item) is ListOf and type(of.item.item) is ListOf:
            # Lists share their parts, so a few more levels could stand for billions of items.
            return self.error(
                "too-deep", "Lists may hold lists, but no deeper.", part, "Use entries or things with fields."
            )
        return found


def _literal(reader: Reader, part: tree.Literal, hint: Type | None) -> Typed:
    value = part.value
    return Typed(ir.Const(value), NOTHING if value is None else TRUTH if isinstance(value, bool) else NUMBER)


def _dice(reader: Reader, part: tree.Dice, hint: Type | None) -> Typed:
    """`d4` is also a cell of most grids. There it is a die only where a number or a die is expected."""
    context = reader.scope.context
    if context.rules.boards and hint is not NUMBER and not isinstance(hint, DieOf):
        from interpreter.checker.boards.fields import cell_named, missing_cell

        if cell := cell_named(context, written := reader.source(part).strip("() ")):
            return cell
        if context.has_lost_cells and written.isidentifier():
            return WRONG
        # `THING` is the hint before a dot.
        if (hint is THING or isinstance(hint, CellType)) and (wrong := missing_cell(reader, part)):
            return wrong
    return chance.dice(reader, part, hint)


def _member(reader: Reader, part: tree.Member, hint: Type | None) -> Typed:
    return names.resolve_full_name(reader, part) or access.read(reader, part)


def _binary(reader: Reader, part: tree.Binary, hint: Type | None) -> Typed:
    value_warnings.doubt_subtraction(reader, part, hint)
    return operators.binary(reader, part, hint)


def _call(reader: Reader, part: tree.Call, hint: Type | None) -> Typed:
    found = calls.call(reader, part)
    return reader.fit(found, NUMBER, part) if found.type is NO_RESULT else found


def _modified_dice(reader: Reader, part: tree.ModifiedDice, hint: Type | None) -> Typed:
    from interpreter.checker.expressions import modified_dice

    return modified_dice.check(reader, part, hint)


def _items(reader: Reader, part: tree.Items, hint: Type | None) -> Typed:
    found = [reader.check(item, _item_hint(hint)) for item in part.items]
    return _list_of(reader.scope, found, [reader.span(item) for item in part.items])


def _misplaced(reader: Reader, part: tree.Tree, hint: Type | None) -> Typed:
    remedy = "To compare two values, write `==`."
    return reader.error("bad-call", "A value cannot be given by name here.", part, remedy)


def _text(reader: Reader, part: tree.Text, hint: Type | None) -> Typed:
    template, values = placeholders.template(reader, part.start + 1, part.end - 1, "tables")
    if not values:
        return Typed(ir.Const(template.parts[0]), TEXT)
    arguments = (ir.Const(template), ir.Items(values))
    return Typed(ir.Apply(labels.fill_text, arguments, reader.span(part), "world"), TEXT)


def _comprehension(reader: Reader, part: tree.Comprehension, hint: Type | None) -> Typed:
    inner, clauses = reader.inner(), []
    for clause in part.clauses:
        source = inner.check(clause.source)
        var = inner.bind(
            clause.name.name,
            item_type(reader.scope.context, source, reader.span(clause.source)),
            part,
            clause.name,
        )
        condition = inner.expect(clause.condition, TRUTH).expr if clause.condition else None
        clauses.append(ir.Clause(var, source.expr, condition))
    item = inner.check(part.item, _item_hint(hint))
    return Typed(ir.Gather(item.expr, tuple(clauses), reader.span(part)), ListOf(item.type))


def _conditional(reader: Reader, part: tree.Conditional, hint: Type | None) -> Typed:
    test = reader.expect(part.condition, TRUTH)
    then = reader.check(part.then, hint)
    otherwise = reader.check(part.otherwise, hint or then.type)
    shared = common(then.type, otherwise.type)
    if shared is None:
        message = f"This is {wording(otherwise.type)}, but the value before `if` is {wording(then.type)}."
        return reader.error("wrong-type", message, part.otherwise, "Make both values alike.")
    context, path = reader.scope.context, reader.scope.path
    first = ir.Reach(context.point("branch", "then", path, reader.span(part.then)), then.expr)
    second = ir.Reach(context.point("branch", "else", path, reader.span(part.otherwise)), otherwise.expr)
    return Typed(ir.Cond(test.expr, first, second), shared)


_FORMS: dict[type[tree.Tree], Callable[[Reader, Any, Type | None], Typed]] = {
    tree.Name: names.resolve,
    tree.Literal: _literal,
    tree.Member: _member,
    tree.Binary: _binary,
    tree.Unary: lambda reader, part, hint: operators.unary(reader, part),
    tree.Call: _call,
    tree.Index: lambda reader, part, hint: access.read(reader, part),
    tree.Dice: _dice,
    tree.ModifiedDice: _modified_dice,
    tree.Text: _text,
    tree.Items: _items,
    tree.Comprehension: _comprehension,
    tree.Conditional: _conditional,
    tree.Named: _misplaced,
    tree.Assignment: _misplaced,
}
