"""Guesses at the secrets that are not cards, from the values that they take in some random games.

Those games are always the same for a book, so a guess cannot depend on the game that is being played.
"""

from collections import defaultdict
from collections.abc import Container, Hashable
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

from interpreter.game.book import Book
from interpreter.game.game import Game
from interpreter.game.observation.doubts import flow_of
from interpreter.game.observation.sight import Sight
from interpreter.game.playout import play_out
from interpreter.runtime.types import HEADER_SIZE, Field
from interpreter.runtime.values import Die, Thing, Value, Word, is_text
from interpreter.runtime.waits import Decision
from interpreter.runtime.world import HELD, PHASES, Unset, World
from interpreter.source.diagnostics import RulebrewError

MOST_GAMES, MOST_ANSWERS = 200, 3_000
LONGEST_GAME = 300
# Where many fields may be secret, an answer counts as several.
PLACES_PER_ANSWER = 20
FEWEST_SPREADS = 5
_SIMPLE = (Word, Thing, bool, int, type(None))

# The values of one field, by their addresses.
Spread = tuple[tuple[int, Value], ...]


class Copy(NamedTuple):
    """Stands for a thing that a random game made from this entry."""

    entry: Thing


class Guesses:
    _sight: Sight | None

    def __init__(self, book: Book, players: int) -> None:
        self._values: dict[Hashable, list[Value]] = defaultdict(list)
        # For a field, and for that with the phases: each way in which its values lay, once for each game.
        self._spreads: dict[Hashable, dict[tuple[int, Spread], None]] = defaultdict(dict)
        start = Game.set_up(book, players)
        self._start, self._answers, self._sight = start.world, 0, None
        self._generator = generator = Random(0)
        for self._number in range(MOST_GAMES if book.rules.game_rule else 0):
            with suppress(RulebrewError):
                play_out(start.begin(), generator.random, generator, LONGEST_GAME, [], self._note)
            self._sight = None
            if self._answers > MOST_ANSWERS:
                break

    def _note(self, game: Game) -> Value:
        assert isinstance(game.pending, Decision)
        game = Game(game.book, game.machine, game.world[:], game.frames, game.pending)
        world, frames, flow = game.world, game.frames, flow_of(game.book)
        sight = self._sight = Sight(game, None, self._sight)
        self._answers += 1 + len(sight.places) // PLACES_PER_ANSWER
        for address in sight.hidden:
            for key in _field_keys(world, *sight.places[address]):
                self._add(key, world, world[address])
        self._note_spreads(sight)
        for holder in sight.holders:
            held = tuple(each for each in world[holder + HELD] if each in sight.concealed)
            self._add(world[holder].kind, world, held)
        while frames is not None:
            name, saved, frames = frames
            for at, sources in enumerate(flow.saved_by(name) or ()):
                if sources:
                    self._add((name, at), world, saved[at])
        return game.random_answer(self._generator)

    def _note_spreads(self, sight: Sight) -> None:
        world, spreads = sight.game.world, defaultdict(list)
        secret = {sight.places[address].field for address in sight.hidden}
        for address, (_, field) in sight.places.items():
            if field in secret and address < len(self._start) and type(world[address]) in _SIMPLE:
                spreads[field].append((address, world[address]))
        for field, spread in spreads.items():
            for key in (field, (field, world[PHASES])):
                self._spreads[key][self._number, tuple(spread)] = None

    def together(self, world: World, field: Field, guessed: list[int], seen: Container[int]) -> list[Spread]:
        """Ways to fill these places of one field at once, which agree with its places that are `seen`.

        Roles are dealt together, so guessing each by itself could give two traitors. There are none if too
        few games have had a way that fits.
        """
        spreads = self._spreads.get((field, world[PHASES])) or self._spreads.get(field, {})
        if len({spread for _, spread in spreads}) < 2:
            return []
        wanted = set(guessed)
        fitting = [
            own
            for _, spread in spreads
            if all(world[address] == value for address, value in spread if address in seen)
            and len(own := tuple(each for each in spread if each[0] in wanted)) == len(wanted)
            and not any(type(value) is Thing and value >= len(self._start) for _, value in own)
        ]
        return fitting if len(fitting) >= FEWEST_SPREADS else []

    def _add(self, key: Hashable, world: World, value: Value) -> None:
        with suppress(LookupError):
            self._values[key].append(self._portable(world, value))

    def _portable(self, world: World, value: Value) -> Value:
        if type(value) is tuple:
            return tuple(self._portable(world, each) for each in value)
        if type(value) is Thing and value >= len(self._start):
            if world[value].entry is None:
                raise LookupError
            return Copy(world[value].entry)
        if value is None or is_text(value) or type(value) in (Thing, Word, int, bool, Fraction, Die):
            return value
        raise LookupError

    def of_field(self, world: World, owner: Thing, field: Field) -> list[Value]:
        """Values for a field. For a list they have its length, which is seen."""
        value = world[owner + field.offset]
        for key in _field_keys(world, owner, field):
            if key in self._values:
                return self._values[key]
        origin, start = world[owner], self._start
        written = (
            start[origin.entry + field.offset]
            if origin.entry
            else origin.kind.blank[field.offset - HEADER_SIZE]
        )
        return [] if written is Unset or type(value) is tuple else [written]

    def of_holder(self, world: World, holder: Thing) -> list[Value]:
        return self._values.get(world[holder].kind, [])

    def of_saved(self, block: str, at: int) -> list[Value]:
        return self._values.get((block, at), [])


def _field_keys(world: World, owner: Thing, field: Field) -> list[Hashable]:
    """From the closest likeness to the widest."""
    origin, value = world[owner], world[owner + field.offset]
    length = len(value) if type(value) is tuple else None
    return [(field, length, origin.entry, world[PHASES]), (field, length, origin.entry)]


_GUESSES: WeakKeyDictionary[Book, dict[int, Guesses]] = WeakKeyDictionary()


def guesses_for(game: Game) -> Guesses:
    known, players = _GUESSES.setdefault(game.book, {}), len(game.players)
    if players not in known:
        known[players] = Guesses(game.book, players)
    return known[players]
