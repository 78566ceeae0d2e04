"""What a seat can see of one position."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from interpreter.game.game import Game
from interpreter.game.observation.hiding_places import (
    Audiences,
    HidingPlaces,
    Place,
    hiding_places,
    value_or_empty,
)
from interpreter.runtime import decks
from interpreter.runtime.audiences import HIDDEN, includes
from interpreter.runtime.types import HEADER_SIZE, THING
from interpreter.runtime.values import Deck, Thing, Value
from interpreter.runtime.world import HELD, HOLDER, HOST, PLAYERS, RATING, SEALED, VEIL, Origin, World

_UNKNOWN = Origin(THING, None, "hidden", HIDDEN)


@lru_cache(maxsize=4)
def _audiences_in(game: Game) -> dict[tuple[str, tuple[Value, ...]], Value]:
    """The audiences worked out so far. Every seat asks the same of a position, as do a sheet's fields."""
    return {}


class Sight:
    """`hidden` has the addresses of the fields that the seat cannot see, and `concealed` the held things.

    `changed` has, in order, the places that are new since the `earlier` sight, have another value, or have
    been turned up or down.
    """

    __slots__ = (
        "_audiences",
        "_hiding",
        "_scratch",
        "changed",
        "concealed",
        "game",
        "hidden",
        "hidden_names",
        "holders",
        "places",
        "seat",
    )
    _hiding: HidingPlaces
    _audiences: Audiences
    concealed: list[Thing]
    hidden: set[int]
    hidden_names: set[str]

    def __init__(self, game: Game, seat: Thing | None, earlier: "Sight | None" = None) -> None:
        self.game, self.seat, world = game, seat, game.world
        self._scratch: World | None = None
        if earlier is None or earlier.game.book is not game.book:
            hiding = hiding_places(game)
        elif len(world) > (start := len(earlier.game.world)):
            hiding = earlier._hiding.with_rows(game, start)
        else:
            hiding = earlier._hiding
        self._hiding, self._audiences = hiding, hiding.audiences(world)
        self.places: dict[int, Place] = hiding.places
        self.holders: tuple[Thing, ...] = hiding.holders
        self.concealed = concealed = [
            each for each, seats in self._audiences.held if not includes(seats, seat)
        ]
        for thing in concealed:
            concealed += [each for each in world[thing + HELD] if each not in concealed]
        if earlier and earlier._audiences is self._audiences and earlier.concealed == concealed:
            self.hidden, self.hidden_names = earlier.hidden, earlier.hidden_names
        else:
            self.hidden = self._hidden()
            self.hidden_names = {self.places[address].field.name for address in self.hidden}
        self.changed = self._changed_since(earlier) if earlier else []

    def _hidden(self) -> set[int]:
        groups = (group for group, seats in self._audiences.places if not includes(seats, self.seat))
        owned = (self._hiding.owned.get(thing, ()) for thing in self.concealed)
        return set[int]().union(*groups, *owned)

    def _changed_since(self, earlier: "Sight") -> list[int]:
        changed = earlier._hiding.changed(earlier.game, self.game)
        if earlier.hidden is not self.hidden:
            changed |= (earlier.hidden ^ self.hidden).union(islice(self.places, len(earlier.places), None))
        return sorted(changed)

    @property
    def covered(self) -> list[int]:
        """The places of which the seat does not see all: the hidden ones, and every deck."""
        return sorted(self.hidden | self._hiding.decks)

    def sees_as(self, other: "Sight") -> bool:
        """Whether the same is hidden from both."""
        return self.hidden == other.hidden and self.concealed == other.concealed

    def is_among(self, audience: str, *values: Value) -> bool:
        """Whether the seat is in the audience that a rule gives. A rule that fails shows nothing."""
        known = _audiences_in(self.game)
        if (key := (audience, values)) not in known:
            known[key] = self.value_of(audience, *values)
        return includes(known[key], self.seat)

    def value_of(self, rule: str, *values: Value) -> Value:
        """The result of a pure rule, or an empty list if it fails."""
        if self._scratch is None:
            self._scratch = self.game.with_trace(False)._scratch()
        return value_or_empty(self.game.book.machine(False), self._scratch, rule, *values)

    def seen_at(self, address: int, value: Value) -> Value:
        """A value of one of the `places`, as the seat sees it."""
        hidden = address in self.hidden
        if type(value) is Deck:
            discards = _backs(value.discards) if hidden else value.discards
            return Deck((), (HIDDEN,) * decks.size(value), (), discards)
        return value if not hidden else _backs(value) if type(value) is tuple else HIDDEN

    def masked_world(self, unknown: frozenset[Thing]) -> World:
        """The world without its secrets. The seat has never seen the `unknown` things."""
        true, world = self.game.world, self.game.world[:]
        for address in self.covered:
            world[address] = self.seen_at(address, true[address])
        world[VEIL] = None
        world[SEALED] = tuple(each for each in true[SEALED] if self.game.seat(each.actor) == self.seat)
        if gone := unknown.union(self.concealed):
            withdraw(world, gone)
        for thing in gone:
            size = HEADER_SIZE + len(true[thing].kind.blank)
            world[thing + RATING : thing + size] = [HIDDEN] * (size - RATING)
            world[thing + HOLDER], world[thing + HELD] = None, ()
            if thing in unknown:
                world[thing] = _UNKNOWN
        return world


def withdraw(world: World, things: frozenset[Thing]) -> None:
    """Takes things from their holders, and off the lists of what is in play."""
    lists = {kind.slot for thing in things for kind in world[thing].kind.lineage[:-1]}
    lists |= {world[thing + HOLDER] + HELD for thing in things if world[thing + HOLDER] is not None}
    for slot in lists - {HOST, PLAYERS}:
        world[slot] = tuple(each for each in world[slot] if each not in things)


def leaves(values: Iterable[Value]) -> Iterator[Value]:
    """The single values within these, however they are listed."""
    for value in values:
        if type(value) is Deck:
            yield from value.discards
        elif isinstance(value, tuple):
            yield from leaves(value)
        elif value is not None and value is not HIDDEN:
            yield value


def _backs(cards: tuple[Value, ...]) -> tuple[Value, ...]:
    return (HIDDEN,) * len(cards)
