"""What a seat can see of one position."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from interpreter.game.game import Game
from interpreter.runtime import decks
from interpreter.runtime.audiences import HIDDEN, includes
from interpreter.runtime.types import HEADER_SIZE, THING, DeckOf, Field
from interpreter.runtime.values import Deck, Thing, Value
from interpreter.runtime.world import HELD, HOLDER, HOST, PLAYERS, RATING, SEALED, VEIL, Origin, World
from interpreter.source.diagnostics import InputError

_UNKNOWN = Origin(THING, None, "hidden", HIDDEN)


class Place(NamedTuple):
    """A stored field of one thing that may hide something: a deck, or one with `seen_by`."""

    owner: Thing
    field: Field


@lru_cache(maxsize=4)
def _audiences_in(game: Game) -> dict[tuple[str, tuple[Value, ...]], Value]:
    """The audiences worked out so far. Every seat asks the same of a position, as do a sheet's fields."""
    return {}


class Sight:
    """`hidden` has the addresses of the fields that the seat cannot see, and `concealed` the held things."""

    __slots__ = (
        "_alike",
        "_audiences",
        "_scratch",
        "concealed",
        "game",
        "hidden",
        "hidden_names",
        "holders",
        "places",
        "seat",
    )

    def __init__(self, game: Game, seat: Thing | None, earlier: "Sight | None" = None) -> None:
        self.game, self.seat = game, seat
        self._scratch: World | None = None
        world, self._audiences = game.world, _audiences_in(game)
        self.places: dict[int, Place] = earlier.places if earlier else {}
        # The places, by their audience and their owner.
        self._alike: dict[tuple[str | None, Thing], list[int]] = earlier._alike if earlier else {}
        self.holders: tuple[Thing, ...] = earlier.holders if earlier else ()
        for thing in rows(world, len(earlier.game.world) if earlier else PLAYERS):
            kind = world[thing].kind
            if found := [each for each in kind.fields.values() if _may_hide(each)]:
                self.places = self.places | {thing + each.offset: Place(thing, each) for each in found}
                self._alike = dict(self._alike)
                for each in found:
                    self._alike.setdefault((each.seen_by, thing), []).append(thing + each.offset)
            if kind.holds_seen_by and world[thing].entry != thing:
                self.holders += (thing,)
        self.concealed = concealed = [
            thing
            for holder in self.holders
            for thing in world[holder + HELD]
            if not self.is_among(world[holder].kind.holds_seen_by, holder, thing)
        ]
        for thing in concealed:
            concealed += [each for each in world[thing + HELD] if each not in concealed]
        self.hidden = {
            address
            for (audience, owner), addresses in self._alike.items()
            if owner in concealed or (audience and not self.is_among(audience, owner))
            for address in addresses
        }
        self.hidden_names = {self.places[address].field.name for address in self.hidden}

    def is_among(self, audience: str, *values: Value) -> bool:
        """Whether the seat is in the audience that a rule gives. A rule that fails shows nothing."""
        if (key := (audience, values)) not in self._audiences:
            self._audiences[key] = self.value_of(audience, *values)
        return includes(self._audiences[key], self.seat)

    def value_of(self, rule: str, *values: Value) -> Value:
        """The result of a pure rule, or an empty list if it fails."""
        if self._scratch is None:
            self._scratch = self.game.with_trace(False)._scratch()
        try:
            return self.game.book.machine(False).evaluate(self._scratch, rule, *values)
        except InputError:
            return ()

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
        for address in self.places:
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


def rows(world: World, start: int = PLAYERS) -> Iterator[Thing]:
    return (Thing(at) for at in range(start, len(world)) if type(world[at]) is Origin)


def leaves(values: Iterable[Value]) -> Iterator[Value]:
    """The single values within these, however they are listed."""
    for value in values:
        if type(value) is Deck:
            yield from value.discards
        elif isinstance(value, tuple):
            yield from leaves(value)
        elif value is not None and value is not HIDDEN:
            yield value


def _may_hide(field: Field) -> bool:
    return not field.derived and (field.seen_by is not None or isinstance(field.type, DeckOf))


def _backs(cards: tuple[Value, ...]) -> tuple[Value, ...]:
    return (HIDDEN,) * len(cards)
