"""Everything that voices, transcripts and printed pages read from a game.

Elsewhere in `narration` and `render` a world is only handed on, never indexed. For one seat they are
given the `position` of its observation, in which `HIDDEN` stands for whatever it cannot see.
"""

from collections.abc import Sequence

from interpreter.game import Game
from interpreter.runtime.trace import Event
from interpreter.runtime.types import Field
from interpreter.runtime.values import Thing, Value, Word
from interpreter.runtime.world import HELD, HOLDER, HOST, RATING, Origin, World


def events_of(game: Game) -> Sequence[Event]:
    """What the act that led to this game made happen."""
    return game.events


def origin_of(world: World, thing: Thing) -> Origin:
    """The thing's kind, entry, id and name."""
    origin: Origin = world[thing]
    return origin


def rating_of(world: World, thing: Thing) -> Value:
    return world[thing + RATING]


def holder_of(world: World, thing: Thing) -> Thing | None:
    holder: Thing | None = world[thing + HOLDER]
    return holder


def held_by(world: World, thing: Thing) -> tuple[Thing, ...]:
    held: tuple[Thing, ...] = world[thing + HELD]
    return held


def field_of(world: World, thing: Thing, field: Field) -> Value:
    """The value of a stored field."""
    return world[thing + field.offset]


def cell_field_of(game: Game, cell: Word, name: str) -> Value:
    """The value of a stored field of a grid's cell."""
    return game.book.rules.cell_value(game.world, cell, name)


def unused_entries(game: Game) -> list[Thing]:
    """The entries of which play has made no copy, and which may therefore be in use themselves."""
    rules = game.book.rules
    copied = {each.entry for each in game.world[len(rules.world) :] if type(each) is Origin}
    return [each.thing for each in rules.entries if each.thing not in copied]


def host_of(world: World) -> Thing | None:
    """Who answers when a rule names nobody."""
    host: Thing | None = world[HOST]
    return host
