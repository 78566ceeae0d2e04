"""What an odds question may measure: whatever changed when its draft was played."""

from collections.abc import Iterator
from typing import NamedTuple

from interpreter.session.drafts.draft import Replay
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.syntax import tree
from interpreter.syntax.parser import parse

# No expression tells how a game has ended, so this stands in the place of one.
ENDING = "the ending"


class Measure(NamedTuple):
    """`key` is the expression, and `text` its name in the question."""

    key: str
    text: str
    ticked: bool


def measures_of(played: Replay) -> list[Measure]:
    """One for each value, however often it changed. What changed only at the start is not ticked at first."""
    found: dict[str, Measure] = {}
    for step in played.steps:
        for condition in step.conditions:
            subject, expression, words = _measure_of(condition)
            found[subject] = Measure(expression, words, step.number > 0)
    measures = [*found.values(), *_things_gone(played)]
    if any(step.ends for step in played.steps):
        measures.append(Measure(ENDING, "how the game ends", True))
    return [each._replace(ticked=played.draft.ticks.get(each.key, each.ticked)) for each in measures]


def _things_gone(played: Replay) -> Iterator[Measure]:
    given, game = played.scenario.get("given"), played.game
    present = {game.id_of(each) for each in game.things}
    for name, parts in given.items() if isinstance(given, dict) else ():
        if isinstance(parts, dict) and "is" in parts and name not in present:
            yield Measure(f"not in_play({name})", f"{name} is gone", True)


def _measure_of(condition: str) -> tuple[str, str, str]:
    """What a condition speaks of, the expression to measure, and that in words.

    Of `a.gold == 7` the gold is measured, of a list its length, and otherwise how often the condition holds.
    """

    def text(part: tree.Tree) -> str:
        return condition[part.start : part.end]

    def words(part: tree.Tree) -> str:
        match part:
            case tree.Member(owner=owner, field=field):
                return f"{words(owner)} {field.name}"
            case tree.Call(callee=tree.Name(name="has" | "held"), arguments=[holder, held]):
                return f"{words(holder)} has {words(held)}"
            case tree.Call(callee=tree.Name(name="count"), arguments=[counted]):
                return f"{words(counted)} (how many)"
        return text(part)

    part = parse(loose_scalar(condition, "expect"), Report())
    assert part
    match part:
        case tree.Unary(operator="not", operand=truth):
            return text(truth), text(truth), words(truth)
        case tree.Binary(left=left, right=tree.Items()):
            length = f"count({text(left)})"
            return length, length, f"{words(left)} (how many)"
        case tree.Binary(left=left, right=tree.Name() | tree.Member() | tree.Literal(value=None) as right):
            return text(left), condition, f"{words(left)} is {words(right)}"
        case tree.Binary(left=left):
            return text(left), text(left), words(left)
    return condition, condition, words(part)
