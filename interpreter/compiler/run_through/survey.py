"""What each rule holds, found by one walk through it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from interpreter import ir
from interpreter.compiler.effects import inner_parts
from interpreter.runtime.values import Value


class Survey(NamedTuple):
    """`helpers` are the runtime's functions that the rule calls, and `slots` the places that it names."""

    size: int
    callees: set[ir.Rule]
    helpers: set[Value]
    slots: set[int]
    # The variables that get a value in more than one place.
    changing: set[ir.Var]


def parts_of(steps: ir.Steps) -> Iterator[Any]:
    """Every part that an untraced game may run, and every rule that one of them names."""
    queue: list[Any] = list(steps)
    for part in queue:
        sort: Any = type(part)
        if sort is list or sort is tuple:
            queue += part
        elif sort is ir.Traced:
            queue.append(part.plain)
        elif sort is not ir.Note:
            yield part
            for name in inner_parts(sort):
                queue.append(getattr(part, name))


def survey_of(rule: ir.Rule) -> Survey:
    size, callees, helpers, slots = 0, set(), set(), set()
    assigned = Counter(rule.parameters)
    for part in parts_of(rule.body):
        if isinstance(part, ir.Rule):
            callees.add(part)
        elif isinstance(part, ir.Part):
            size += 1
            if isinstance(part, ir.Apply):
                helpers.add(part.code)
            elif isinstance(part, ir.Set | ir.Each | ir.Clause):
                assigned[part.var] += 1
            elif isinstance(part, ir.Slot) and isinstance(part.index, ir.Const):
                slots.add(part.index.value)
    return Survey(size, callees, helpers, slots, {var for var, times in assigned.items() if times > 1})


class Surveys(dict[ir.Rule, Survey]):
    """Those of a book's rules, each made when it is first wanted."""

    def __missing__(self, rule: ir.Rule) -> Survey:
        found = self[rule] = survey_of(rule)
        return found

    def size_with_callees(self, part: ir.Expr) -> int:
        """About how large it is once the rules that it calls are written into it."""
        return sum(self[each].size if isinstance(each, ir.Rule) else 1 for each in parts_of([ir.Do(part)]))

    def calls_itself(self, rule: ir.Rule) -> bool:
        queue = list(self[rule].callees)
        seen = set(queue)
        for each in queue:
            new = self[each].callees - seen
            queue += new
            seen |= new
        return rule in seen
