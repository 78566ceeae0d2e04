"""Spares checking the same lines again for each action that they apply to.

A trigger on a tag is written into every action that has the tag, and so are the tag's needs. Most name
nothing of the action but its `actor`, which is one variable in all actions, so they reduce to the same IR.
"""

import re
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from interpreter.checker.context import Scope
from interpreter.source.nodes import Node, Scalar

T = TypeVar("T")
_DECLARES = re.compile(r"\s*let\b")


def checked_once(scope: Scope, lines: list[Node], purpose: Hashable, check: Callable[[], T]) -> T:
    """What `check` gives for these lines, now or earlier. `purpose` is all else that it depends on.

    Only plain lines are shared, since only they spell every local name that they use, except `actor`.
    A check that reported something or made a rule is done again, as is any for the symbol index.
    """
    context, report = scope.context, scope.report
    texts = [each.text for each in lines if type(each) is Scalar and not _DECLARES.match(each.text)]
    if context.symbols or len(texts) < len(lines):
        return check()
    spelt = " ".join(["actor", *texts])
    key = purpose, *lines, *[pair for pair in scope.names.items() if pair[0] in spelt]
    if key in context.repeats:
        return cast(T, context.repeats[key])
    before = report.error_count, report.count, len(context.rules.by_key)
    found = check()
    if before == (report.error_count, report.count, len(context.rules.by_key)):
        context.repeats[key] = found
    return found
