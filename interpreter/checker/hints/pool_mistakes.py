"""Slips with pools of dice that would give a wrong figure, as written or after the usual remedy."""

from interpreter.checker.context import Typed
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.types import NUMBER, TRUTH, ListOf
from interpreter.source.diagnostics import rewriting
from interpreter.syntax import tree


def in_list(reader: Reader, name: str, call: tree.Call, found: Typed) -> Typed:
    """The list that the built-in `name` takes first, unless it is a slip."""
    head = call.arguments[0]
    if isinstance(head, tree.Dice) and found.type is NUMBER:
        count = head.count
        number = count.value if isinstance(count, tree.Literal) else reader.source(count) if count else 1
        message = f"`{reader.source(head)}` is the total of the dice, but `{name}` needs their faces."
        faces = f"roll({number}, d{head.sides})"
        if head.keep is not None:
            faces = f"take(sorted({faces}{', by = -it' * (head.keep > 0)}), {abs(head.keep)})"
        remedy = rewriting("Write `{}` for the faces.", faces)
        if name == "sum":
            remedy = reader.rewriting("Leave `sum` out, and write `{}`.", call, reader.source(head))
        return reader.error("wrong-type", message, head, remedy)
    if isinstance(head, tree.ModifiedDice) and found.type is NUMBER:
        message = f"`{reader.source(head)}` is one number, but `{name}` needs a list."
        remedy = "Use it as it is. For the faces, use `roll`, as in `roll(3, d6, explode = face == 6)`."
        return reader.error("wrong-type", message, head, remedy)
    adds_up = name in ("count", "sum") and len(call.arguments) == 1
    if adds_up and isinstance(head, tree.Comprehension) and found.type == ListOf(TRUTH):
        last, test = head.clauses[-1], reader.source(head.item)
        if isinstance(head.item, tree.Name) and name == "count":
            return found
        remedy = f"To count where it holds, write `count({last.name.name} for … if {test})`."
        if len(head.clauses) == 1 and last.condition is None:
            each = last.name.name
            counted = f"count({each} for {each} in {reader.source(last.source)} if {test})"
            remedy = reader.rewriting("To count where it holds, write `{}`.", call, counted)
        problem = "counts every no as well as every yes" if name == "count" else "cannot add up yes and no"
        return reader.error("wrong-type", f"`{name}` {problem}.", head.item, remedy)
    return found


def in_sum(reader: Reader, part: tree.Binary, left: Typed) -> Typed:
    """The list to the left of a sign, unless `pool - 1` would quietly take out a die that shows 1."""
    amount = part.right
    is_pool = left.type == ListOf(NUMBER) and isinstance(part.left, tree.Call | tree.Name | tree.Member)
    if not is_pool or not isinstance(amount, tree.Literal):
        return left
    if amount.value is None or isinstance(amount.value, bool):
        return left
    pool, sign, number = reader.source(part.left), part.operator, reader.source(amount)
    advice = (
        "Write `{}` for the total, `{}` for each number, "
        f"or `{{}}` to {'put in' if sign == '+' else 'take out'} a {number}."
    )
    ways = f"sum({pool}) {sign} {number}", f"[n {sign} {number} for n in {pool}]", f"{pool} {sign} [{number}]"
    remedy = reader.rewriting(advice, part, *ways)
    return reader.error("wrong-type", "The left side is a list of numbers, not one number.", part, remedy)
