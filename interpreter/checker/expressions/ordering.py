"""`sorted` with its order in words: `highest_first = …, then_lowest = …`."""

from interpreter import ir
from interpreter.checker.context import Typed
from interpreter.checker.conversions import item_type
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime import operations
from interpreter.runtime.types import THING, UNKNOWN, DeckOf, DieOf, ListOf, TallyOf, Type, fits, wording
from interpreter.syntax import tree

_FIRST = ("highest_first", "lowest_first")
_TIES = ("then_highest", "then_lowest")
_FORM = "Write it like `sorted(fighters, highest_first = it.speed, then_lowest = it.wounds)`."


def is_in_words(part: tree.Call) -> bool:
    return any(isinstance(each, tree.Named) and each.name.name != "by" for each in part.arguments)


def sort_key(reader: Reader, part: tree.Tree, item: Type, items: ir.Expr) -> ir.Expr:
    """Checks an expression in `it`, and gives the list of its values for the `items`."""
    inner = reader.inner(pure="`by`")
    it = inner.bind("it", item, part)
    key = inner.check(part)
    plain = key.type.item if isinstance(key.type, ListOf) else key.type
    if isinstance(plain, DieOf | DeckOf | TallyOf) or (fits(plain, THING) and plain is not UNKNOWN):
        message = f"This is {wording(plain)}, which has no order."
        inner.error("wrong-type", message, part, "Use one of its numbers.")
    return ir.Gather(key.expr, (ir.Clause(it, items),), reader.span(part))


def sorted_in_words(reader: Reader, part: tree.Call) -> Typed:
    head, *rest = part.arguments
    if isinstance(head, tree.Named):
        return reader.error("bad-call", "`sorted` takes the list first.", head, _FORM)
    found, span = reader.check(head), reader.span(part)
    item = item_type(reader.scope.context, found, reader.span(head))
    items, keys, highest = ir.Var(), [], []
    for position, argument in enumerate(rest):
        words = _TIES if position else _FIRST
        if not isinstance(argument, tree.Named) or argument.name.name not in words:
            return reader.error(
                "bad-call", f"`sorted` takes `{words[0]}` or `{words[1]}` here.", argument, _FORM
            )
        keys.append(sort_key(reader, argument.value, item, items))
        highest.append(argument.name.name == words[0])
    made = ir.Apply(operations.ranked, (items, ir.Items(tuple(keys)), ir.Const(tuple(highest))), span)
    # The list is used more than once, so a clause names it.
    once = ir.Gather(made, (ir.Clause(items, ir.Items((found.expr,))),), span)
    return Typed(ir.Op("item", (once, ir.Const(0))), ListOf(item))
