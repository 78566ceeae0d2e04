"""How the game master sets a field that is not typed: with a switch, or from a list."""

from interpreter.narration.game_access import unused_entries
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.types import TRUTH, Choice, Field, Kind
from interpreter.runtime.values import Thing, Value, Word
from interpreter.session import Perspective
from interpreter.web.replies import Record

_MOST_LISTED = 300


def field_control(viewer: Perspective, thing: Thing, field: Field) -> Record:
    """`isOn` for a switch, or `choices`, each with the words by which a correction names it."""
    now = viewer.game.world[thing + field.offset]
    if field.type is TRUTH and type(now) is bool and not field.optional:
        return {"isOn": now}
    values = _values(viewer, field)
    if now is HIDDEN or not 0 < len(values) <= _MOST_LISTED:
        return {}
    names = viewer.names
    choices = [
        {
            "label": viewer.label(each),
            "written": names.spelt(each) if isinstance(each, Thing) else each or "nothing",
            "chosen": each == now,
        }
        for each in ([None] if field.optional else []) + values
    ]
    return {"choices": choices}


def _values(viewer: Perspective, field: Field) -> list[Value]:
    game = viewer.game
    if isinstance(field.type, Choice):
        return [Word(each) for each in field.type.words]
    if not isinstance(field.type, Kind):
        return []
    things = dict.fromkeys((*game.seats, *game.things, *unused_entries(game)))
    return [each for each in things if field.type in game.world[each].kind.lineage and viewer.sees(each)]
