"""Reads moments such as `end of their next turn`, at which things expire and fields reset."""

import re
from typing import NamedTuple

from interpreter.checker.context import Context
from interpreter.checker.steps.statements import word_at
from interpreter.runtime import timing
from interpreter.source.nodes import Node, Scalar

_MOMENT = re.compile(
    r"(?:the )?(?P<edge>start|end) of (?:the |this |(?P<their>their )|(?P<whose>\S+)['’]s "
    r")?(?P<next>next )?(?P<phase>\S+)"
)


class Moment(NamedTuple):
    edge: str
    phase: str
    theirs: bool
    # Where someone else is named, the start and end of their expression.
    whose: tuple[int, int] | None
    skips_current: bool


def read_moment(context: Context, node: Node) -> Moment | None:
    if not isinstance(node, Scalar):
        return None
    found = _MOMENT.fullmatch(node.text)
    if found is None:
        remedy = "Write it like `end of round`, `start of their next turn` or `end of actor's turn`."
        if node.text[:1].isdigit():
            remedy += " To last longer, give it a `rating` and let a trigger count that down."
        context.report.error("bad-moment", f"`{node.text}` is not a moment of the game.", node.span, remedy)
        return None
    if context.find("phase", context.phases, found["phase"], word_at(node, found, "phase").span) is None:
        return None
    whose = found.span("whose") if found["whose"] else None
    return Moment(
        found["edge"],
        found["phase"],
        bool(found["their"]),
        whose,
        bool(found["next"]) and found["edge"] == timing.END,
    )
