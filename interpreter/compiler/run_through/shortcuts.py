"""Calls of the runtime that are spelt out, where the call would cost more than the work.

In a spelling, `{0}` and so on are the arguments, `{call}` is the call itself, and any other name is one of
`NAMES`. Where the function would raise a `Fault`, its spelling may raise any error that ends a run-through.
"""

from math import floor

from interpreter.runtime import decks, dice, late_binding, limits, operations, timing, world
from interpreter.runtime.values import Value
from interpreter.runtime.world import HELD, PHASES, USED

NAMES: dict[str, Value] = {"int": int, "len": len, "floor": floor, "type": type}

_WHOLE_AND_NOT_NEGATIVE = "({0} if {type}({0}) is {int} and {0} >= 0 else {call})"
SPELLINGS: dict[Value, str] = {
    limits.sized: "({0} if {type}({0}) is {int} and -999999999 < {0} < 999999999 else {call})",
    operations.price: _WHOLE_AND_NOT_NEGATIVE,
    operations.amount: _WHOLE_AND_NOT_NEGATIVE,
    operations.first: "({0}[0] if {0} else None)",
    operations.last: "({0}[-1] if {0} else None)",
    operations.look_up: "{0}[{1}]",
    operations.row_or: "{0}.get({1}, {2})",
    late_binding.entry_of: "S[{0}].entry",
    late_binding.address_of: "({0} + S[{0}].kind.fields[{1}].offset)",
    late_binding.narrow: "({0} if {0} is None or {1} in S[{0}].kind.lineage else {call})",
    world.rating: f"({{call}} if S[{{0}} + {HELD}] else 0)",
    timing.during: f"({{0}} in S[{PHASES}])",
    timing.times_used: f"({{call}} if S[{USED}] else 0)",
    decks.size: "({len}({0}.top) + {len}({0}.bag) + {len}({0}.bottom))",
    dice.faces: "{0}.faces",
}

# These only look through their lists, which therefore need not be tuples.
ONLY_READ: set[Value] = {
    len, sum, any, all, operations.first, operations.last, operations.highest, operations.lowest,
    operations.highest_by, operations.lowest_by, operations.in_order, operations.in_order_by,
}  # fmt: skip
