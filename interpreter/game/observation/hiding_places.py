"""Where a position may hide something, and from whom. All seats share this."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from operator import is_not, itemgetter
from typing import NamedTuple

from interpreter.game.game import Game
from interpreter.game.machine import Machine
from interpreter.game.result_cache import ResultCache
from interpreter.runtime.trace import Seats
from interpreter.runtime.types import DeckOf, Field
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import HELD, PLAYERS, Origin, World
from interpreter.source.diagnostics import InputError


class Place(NamedTuple):
    """A stored field of one thing that may hide something: a deck, or one with `seen_by`."""

    owner: Thing
    field: Field


class Audiences(NamedTuple):
    """Who sees each held thing, and each group of places, that not everyone sees."""

    held: tuple[tuple[Thing, Seats], ...]
    places: tuple[tuple[tuple[int, ...], Seats], ...]


class HidingPlaces:
    """`places` by their addresses, and the `holders` whose kind says who sees what they hold."""

    def __init__(self, machine: Machine, places: dict[int, Place], holders: tuple[Thing, ...]) -> None:
        self._machine, self.places, self.holders = machine, places, holders
        # A sheet's fields mostly have one audience.
        self._alike: dict[tuple[str, Thing], tuple[int, ...]] = {}
        self.owned: dict[Thing, list[int]] = {}
        for address, (owner, field) in places.items():
            self.owned.setdefault(owner, []).append(address)
            if field.seen_by:
                self._alike[field.seen_by, owner] = (*self._alike.get((field.seen_by, owner), ()), address)
        self.decks = {address for address, place in places.items() if isinstance(place.field.type, DeckOf)}
        # With fewer than two slots it would give no tuple.
        self._values_in = itemgetter(*places, PLAYERS, PLAYERS)
        self._cache = ResultCache(self._work_out)

    @lru_cache(maxsize=4)  # noqa: B019 (so that seats which share one go on sharing)
    def with_rows(self, game: Game, start: int) -> "HidingPlaces":
        """Adds those of the things that lie from `start` on."""
        world, places, holders = game.world, dict[int, Place](), list[Thing]()
        for thing in rows(world, start):
            kind = world[thing].kind
            places |= {
                thing + each.offset: Place(thing, each) for each in kind.fields.values() if _hides(each)
            }
            if kind.holds_seen_by and world[thing].entry != thing:
                holders.append(thing)
        if not places and not holders:
            return self
        return HidingPlaces(self._machine, self.places | places, (*self.holders, *holders))

    @lru_cache(maxsize=4)  # noqa: B019 (every seat asks the same)
    def changed(self, old: Game, new: Game) -> frozenset[int]:
        """The addresses of the places that have been given another value."""
        is_changed = map(is_not, self._values_in(old.world), self._values_in(new.world))
        return frozenset(compress(self.places, is_changed))

    def audiences(self, world: World) -> Audiences:
        return self._cache.result(world)

    def _work_out(self, world: World) -> Audiences:
        machine = self._machine
        held = (
            (thing, value_or_empty(machine, world, world[holder].kind.holds_seen_by, holder, thing))
            for holder in self.holders
            for thing in world[holder + HELD]
        )
        places = ((group, value_or_empty(machine, world, *asked)) for asked, group in self._alike.items())
        return Audiences(
            tuple(each for each in held if each[1] is not None),
            tuple(each for each in places if each[1] is not None),
        )


@lru_cache(maxsize=4)
def hiding_places(game: Game) -> HidingPlaces:
    return HidingPlaces(game.book.machine(False), {}, ()).with_rows(game, PLAYERS)


def value_or_empty(machine: Machine, world: World, rule: str, *values: Value) -> Value:
    """The result of a pure rule, or an empty list if it fails. So an audience that fails sees nothing."""
    try:
        return machine.evaluate(world, rule, *values)
    except InputError:
        return ()


def rows(world: World, start: int = PLAYERS) -> Iterator[Thing]:
    return (Thing(at) for at in range(start, len(world)) if type(world[at]) is Origin)


def _hides(field: Field) -> bool:
    return not field.derived and (field.seen_by is not None or isinstance(field.type, DeckOf))
