"""Tells workings and open questions as if the held things that a seat cannot see were not there.

Nearly every rule of a role-playing game reads what someone holds, so leaving all of those out would explain
nothing. The price is that a number which was worked out from such a thing is still told.
"""

from collections.abc import Collection, Iterable, Iterator

from interpreter.game.game import Game
from interpreter.game.observation.sight import leaves
from interpreter.runtime import trace
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision


def mentions(value: Value, concealed: Collection[Thing]) -> bool:
    return any(type(each) is Thing and each in concealed for each in leaves((value,)))


def _without(value: Value, concealed: Collection[Thing]) -> Value:
    if type(value) is tuple:
        return tuple(each for each in value if not mentions(each, concealed))
    return HIDDEN if mentions(value, concealed) else value


def open_question(decision: Decision, concealed: Collection[Thing]) -> Decision | None:
    """The question without its concealed options. None if its prompt names such a thing."""
    if not mentions((decision.options, decision.default, decision.prompt), concealed):
        return decision
    if mentions(decision.prompt, concealed):
        return None
    options = _without(decision.options, concealed)
    return decision._replace(options=options, default=_without(decision.default, concealed), allowed=None)


def open_workings(
    game: Game, events: Iterable[trace.Event], concealed: Collection[Thing]
) -> Iterator[trace.Event]:
    """Leaves out each formula that is about a concealed thing, and whatever such a thing's own rules did."""
    entries = {game.world[each].entry for each in concealed}
    own_rules = tuple(f"{each.path}." for each in game.book.rules.entries if each.thing in entries)
    skipped = 0
    for event in events:
        match event:
            case trace.Entered(rule, values) if rule.sort == "formula":
                if skipped or any(type(each) is Thing and each in concealed for _, each in values):
                    skipped += 1
                    continue
            case trace.Left(rule) if skipped and rule.sort == "formula":
                skipped -= 1
                continue
            case trace.Modified() | trace.Named() | trace.Reached() if skipped:
                continue
        match event:
            case trace.Entered(rule) | trace.Left(rule) | trace.Modified(rule) if (
                rule.sort != "action" and rule.path.startswith(own_rules)
            ):
                continue
            case trace.Entered(rule, values) if rule.sort not in ("action", "phase"):
                event = event._replace(
                    values=tuple((name, _without(each, concealed)) for name, each in values)
                )
            case trace.Left():
                event = event._replace(result=_without(event.result, concealed))
            case trace.Named():
                event = event._replace(value=_without(event.value, concealed))
        yield event
