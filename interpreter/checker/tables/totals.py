"""The numbers that a table's roll can give."""

import operator
from itertools import product

from interpreter.checker.expressions.modified_dice import fixed_count, plan_of
from interpreter.source.spans import Span
from interpreter.syntax import tree

_MOST_PAIRS = 200_000
_SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
# An exploding die is followed this far, which is enough to show that a table needs an open end.
_EXPLOSIONS = 30


def possible_totals(part: tree.Tree, span: Span) -> set[int] | None:
    """None if that depends on the game, or would take long to find. The roll has no mistakes."""
    match part:
        case tree.Literal(value=int(value)):
            return {value}
        case tree.Binary(operator=sign) if sign in _SIGNS:
            return _combined(sign, possible_totals(part.left, span), possible_totals(part.right, span))
        case tree.Dice() if count := fixed_count(part):
            kept = count if part.keep is None else min(count, abs(part.keep))
            return set(range(kept, kept * part.sides + 1)) if kept * part.sides < _MOST_PAIRS else None
        case tree.ModifiedDice() if count := fixed_count(part):
            return _modified(part, count, span)
    return None


def _modified(part: tree.ModifiedDice, count: int, span: Span) -> set[int] | None:
    plan = plan_of(part, span)
    last, more = (
        {worth for again, explodes, worth in plan.rerolled if not again and explodes == wanted}
        for wanted in (0, 1)
    )
    if plan.successes or (more and plan.selections):
        return None
    die: set[int] | None = last
    for _ in range(_EXPLOSIONS if more else 0):
        further = _combined("+", die, more)
        die = further and last | further
    totals: set[int] | None = {0}
    for _ in range(plan.selections[-1][1] if plan.selections else count):
        totals = _combined("+", totals, die)
    return totals


def _combined(sign: str, left: set[int] | None, right: set[int] | None) -> set[int] | None:
    if left is None or right is None or len(left) * len(right) > _MOST_PAIRS:
        return None
    return {_SIGNS[sign](*pair) for pair in product(left, right)}
