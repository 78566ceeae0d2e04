"""Builds the decisions that rules ask for, and the refusals that actions give."""

from typing import NamedTuple

from interpreter.runtime.limits import Fault, check_length
from interpreter.runtime.operations import amount, whole
from interpreter.runtime.selections import shares, subsets
from interpreter.runtime.trace import Point
from interpreter.runtime.values import Number, Phrase, Thing, Value
from interpreter.runtime.waits import FREE_TEXT, ONE, SEVERAL, SHARE, Decision

Options = tuple[Value, ...]


class Unmet(NamedTuple):
    """A need, cost or limit that stands in an action's way."""

    need: Point
    reason: Phrase | None


def one_of(name: str, who: Thing, prompt: Phrase | None, default: Value, options: Options) -> Decision:
    if len(options) > 1 and len(set(options)) < len(options):
        options = tuple(dict.fromkeys(options))
    if options and default not in options:
        default = options[0]
    # Twice as quick as the constructor, in the commonest question.
    return tuple.__new__(
        Decision, (name, who, ONE, options, default, 0, 0, 0, prompt, None, None, None, None, (), False)
    )


def several_of(
    name: str, who: Thing, prompt: Phrase | None, default: Value, options: Options, least: Number, most: Value
) -> Decision:
    limit = len(options) if most is None else min(len(options), whole(most, "`at_most`"))
    floor = max(0, whole(least, "`at_least`"))
    if default is not None:
        return with_default(Decision(name, who, SEVERAL, options, default, floor, limit, 0, prompt))
    # The usual case, and a hot one: every offer of the action builds this question.
    default = () if floor == 0 <= limit else next(subsets(options, floor, limit), None)
    return tuple.__new__(Decision, (
        name, who, SEVERAL, options, default, floor, limit, 0, prompt, None, None, None, None, (), False,
    ))  # fmt: skip


def share(
    name: str,
    who: Thing,
    prompt: Phrase | None,
    default: Value,
    among: Options,
    least: Number,
    most: Value,
    points: Number,
) -> Decision:
    total = amount(points, "The number of points to share")
    check_length(total)
    limit = total if most is None else whole(most, "`at_most`")
    floor = max(0, whole(least, "`at_least`"))
    among = tuple(dict.fromkeys(among))
    if default is not None:
        return with_default(Decision(name, who, SHARE, among, default, floor, limit, total, prompt))
    default = next(shares(among, total, floor, limit), None)
    return Decision(name, who, SHARE, among, default, floor, limit, total, prompt)


def free_text(name: str, who: Thing, prompt: Phrase | None, default: Value) -> Decision:
    return Decision(name, who, FREE_TEXT, (), default or "", 0, 0, 0, prompt)


def with_default(decision: Decision) -> Decision:
    if decision.accepts(decision.default):
        return decision._replace(default=decision.in_order(decision.default))
    return decision._replace(default=next(decision.answers(), None))


def answerable(decision: Decision) -> Decision:
    if not decision.has_an_answer:
        raise Fault(
            "no-options",
            f"The question `{decision.name}` has no possible answer here.",
            "Ask it only if there are enough options: test them with `count`.",
        )
    return decision
