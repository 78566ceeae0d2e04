"""Writes a position out as a scenario's `given`, as far as `given` can say it."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from contextlib import suppress

from interpreter.game import Game
from interpreter.runtime.types import HEADER_SIZE
from interpreter.runtime.values import Deck, Phrase, Tally, Thing, Value
from interpreter.runtime.waits import Decision
from interpreter.runtime.world import HELD, RATING, Unset
from interpreter.scenarios.expectations import names_of, shortest_name
from interpreter.source.trees import Plain


def called(game: Game, value: Value) -> str:
    """Copies go by their entry, since a position of its own numbers them afresh."""
    if type(value) is tuple:
        return str([called(game, each) for each in value])
    if isinstance(value, Phrase):
        return f"{value.template.source} {called(game, value.values)}"
    if isinstance(value, Thing):
        origin = game.world[value]
        return (
            game.id_of(origin.entry)
            if origin.entry
            else origin.kind.name
            if origin.name is None
            else origin.name
        )
    return game.id_of(value)


def described(game: Game, only: Container[str] | None = None) -> list[str]:
    """The position and who is asked, in words that are equal for equal positions of different games.

    Of a deck, only the order of the cards on top counts. `only` names the fields that count, if not all do.
    """
    rules, world, asked = game.book.rules, game.world, game.pending

    def unordered(values: Iterable[Value]) -> str:
        return str(sorted(called(game, each) for each in values))

    def in_words(value: Value) -> str:
        if isinstance(value, Deck):
            return called(game, value.top) + "".join(map(unordered, value[1:]))
        return "" if value is Unset else called(game, value)

    found = [f"{asked.name} {called(game, asked.who)}"] if isinstance(asked, Decision) else []
    for thing in {rules.table, *game.players, *game.things, *(each.thing for each in rules.entries)}:
        fields = (each for each in world[thing].kind.fields.values() if not each.derived)
        wanted = (each for each in fields if only is None or each.name in only)
        values = [f"{each.name}={in_words(world[thing + each.offset])}" for each in wanted]
        holdings = unordered((each, world[each + RATING]) for each in world[thing + HELD])
        found.append(f"{called(game, thing)} {holdings} {values}")
    for board in rules.boards.values():
        changed = board.differences(game.book.starting_world(len(game.players)), world)
        found += (f"{cell} {name}={called(game, value)}" for cell, name, value in changed)
    return sorted(found)


def laid_cards(deck: Deck) -> list[tuple[str, Value]]:
    """The cards outside its shuffled part, each with the built-in that puts it there, in that order."""
    piles = {"put_on_top": deck.top[::-1], "put_at_bottom": deck.bottom, "discard": deck.discards}
    return [(verb, card) for verb, cards in piles.items() for card in cards]


class Unnameable(Exception):
    """A value that `given` cannot say."""


class Position:
    """Running phases, timers and used limits are lost, so whoever uses this must check the result.

    `steps` take away what a copy holds when it is made, but no longer held here.
    """

    def __init__(self, game: Game) -> None:
        self.game, self.world = game, game.world
        rules = game.book.rules
        self._base = game.book.starting_world(len(game.players))
        made = [each for each in game.things if each >= len(self._base)]
        self._names = {each: names[0] for each in made if (names := names_of(game, each))}
        self._ready_made: dict[Thing, str] = {}
        self.steps: list[Plain] = []
        standing = dict.fromkeys((rules.table, *game.players, *(each.thing for each in rules.entries)))
        self._names |= {each: shortest_name(game, each) for each in standing}
        holdings = {each: self._holdings(each) for each in list(self._names)}
        self.given: dict[str, dict[str, Plain]] = {}
        for thing, name in self._names.items():
            parts = self._parts(thing) | ({"holds": holdings[thing]} if holdings.get(thing) else {})
            if parts:
                self.given[name] = parts
        for board in rules.boards.values():
            for cell, field, value in board.differences(self._base, self.world):
                with suppress(Unnameable):
                    written = self._spelt(value)
                    self.given.setdefault(str(cell), {})[field] = written

    def lay_out_decks(self) -> None:
        """`given` shuffles a deck whole. This leaves it only the shuffled part, and the rest to `steps`."""
        for thing, name in self._names.items():
            for key, field in self.world[thing].kind.fields.items():
                deck = None if field.derived else self.world[thing + field.offset]
                if not isinstance(deck, Deck) or key not in self.given.get(name, ()):
                    continue
                with suppress(Unnameable):
                    self.given[name][key] = self._spelt(deck.bag)
                    for verb, card in laid_cards(deck):
                        self.steps.append(f"{verb}({name}.{key}, {self._spelt(card)})")

    def _holdings(self, holder: Thing) -> list[Plain]:
        world, entry = self.world, self.world[holder].entry
        origin = holder if holder < len(self._base) else entry
        usual = Counter(self._base[each].entry for each in self._base[origin + HELD]) if origin else Counter()
        listed: list[Plain] = []
        seen: Counter[Thing] = Counter()
        for each in world[holder + HELD]:
            source = world[each].entry
            if each in self._names or source is None:
                listed.append(self._names.setdefault(each, world[each].id))
                continue
            what = shortest_name(self.game, source)
            seen[source] += 1
            if seen[source] <= usual[source]:
                self._ready_made[each] = f"held({self._names[holder]}, {what})[{seen[source]}]"
            elif len(self._parts(each)) > 1:
                listed.append(
                    self._names.setdefault(each, f"{world[each].id}_of_{world[holder].id}_{seen[source]}")
                )
            else:
                rating = world[each + RATING]
                listed.append(what if rating == 1 else {what: self.game.id_of(rating)})
        for source, missing in (usual - seen).items():
            what = shortest_name(self.game, source)
            self.steps += [f"remove(last(held({self._names[holder]}, {what})))"] * missing
        return listed

    def _parts(self, thing: Thing) -> dict[str, Plain]:
        world, origin = self.world, self.world[thing]
        parts: dict[str, Plain] = {}
        if thing >= len(self._base):
            parts["is"] = origin.kind.name if origin.entry is None else shortest_name(self.game, origin.entry)
            if origin.name is not None:
                parts["name"] = origin.name
        for name, field in origin.kind.fields.items():
            if field.derived:
                continue
            value, usual = world[thing + field.offset], self._usual(thing, field.offset)
            if usual is Unset or value != usual:
                try:
                    parts[name] = self._spelt(value)
                except Unnameable:
                    continue
        return parts

    def _usual(self, thing: Thing, offset: int) -> Value:
        origin = self.world[thing]
        if thing < len(self._base):
            return self._base[thing + offset]
        if origin.entry is None:
            return origin.kind.blank[offset - HEADER_SIZE]
        return (
            Unset
            if offset in origin.kind.recomputed.get(origin.entry, ())
            else self._base[origin.entry + offset]
        )

    def _spelt(self, value: Value) -> Plain:
        return spelt(self.game, value, lambda thing: self._names.get(thing) or self._ready_made.get(thing))


def spelt(game: Game, value: Value, name_of: Callable[[Thing], str | None]) -> Plain:
    """A field's value as `given` takes it. Raises `Unnameable`."""
    if isinstance(value, Deck):
        return spelt(game, (*value.top, *value.bag, *value.bottom), name_of)
    if isinstance(value, Tally):
        # A position can give a tally only as a list, which names a key once for each point.
        if any(type(number) is not int or not 0 < number <= 100 for _, number in value):
            raise Unnameable
        return [spelt(game, key, name_of) for key, number in value for _ in range(int(number))]
    if type(value) is tuple:
        return [spelt(game, each, name_of) for each in value]
    if not isinstance(value, Thing) or value == game.book.rules.game_master:
        return game.id_of(value)
    if name := name_of(value):
        return name
    raise Unnameable
