"""Writes the steps that bring a position up to date after the rules have changed.

Two games under different rules share no addresses, so things are matched by what a script calls them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from interpreter.checker.scripts import Script
from interpreter.game import Book, Game
from interpreter.narration.voice import WORDINGS
from interpreter.runtime.values import Deck, Tally, Thing, Value, is_text
from interpreter.runtime.world import HELD, HOLDER, MADE_IN_SECRET, RATING, Unset
from interpreter.scenarios.expectations import names_of, shortest_name
from interpreter.scenarios.positions import Unnameable, called, laid_cards
from interpreter.session.corrections import played_step
from interpreter.source.diagnostics import RulebrewError
from interpreter.source.trees import Plain

# A thing's name, and one of its fields.
Place = tuple[str, str]


class Edit(NamedTuple):
    """What a field of a catalog entry was, and what it is under the new rules, as a script spells them."""

    old: str
    new: str


class Spelling:
    """A position as a script spells it. `values` lacks what cannot be assigned, such as a deck."""

    def __init__(self, game: Game) -> None:
        self.game, rules = game, game.book.rules
        self.names = {each.thing: shortest_name(game, each.thing) for each in rules.entries}
        for thing in (rules.table, *game.seats, *game.things):
            self._name(thing)
        self.things = {name: thing for thing, name in self.names.items()}
        self.values = dict(self._values())

    def _name(self, thing: Thing) -> str | None:
        world = self.game.world
        if thing not in self.names:
            holder, entry = world[thing + HOLDER], world[thing].entry
            if own := names_of(self.game, thing):
                self.names[thing] = own[0]
            elif holder and entry and (above := self._name(holder)):
                alike = [each for each in world[holder + HELD] if world[each].entry == entry]
                self.names[thing] = f"held({above}, {self.names[entry]})[{alike.index(thing) + 1}]"
        return self.names.get(thing)

    def _values(self) -> Iterator[tuple[Place, str]]:
        world = self.game.world
        for thing, name in self.names.items():
            for key, field in world[thing].kind.fields.items():
                with suppress(Unnameable):
                    if not field.derived and not field.two_way:
                        yield (name, key), self._spelt(world[thing + field.offset])

    def _spelt(self, value: Value) -> str:
        if value is Unset or isinstance(value, Deck | Tally) or is_text(value):
            raise Unnameable
        if type(value) is tuple:
            return f"[{', '.join(map(self._spelt, value))}]"
        if not isinstance(value, Thing):
            return self.game.id_of(value)
        if value not in self.names:
            raise Unnameable
        return self.names[value]

    @property
    def decks(self) -> dict[Place, list[Plain]]:
        """For each deck, the steps that lay it out as it is."""
        world, found = self.game.world, dict[Place, list[Plain]]()
        for thing, name in self.names.items():
            for key, field in world[thing].kind.fields.items():
                if field.derived or not isinstance(deck := world[thing + field.offset], Deck):
                    continue
                with suppress(Unnameable):
                    laid = (f"{verb}({name}.{key}, {self._spelt(card)})" for verb, card in laid_cards(deck))
                    found[name, key] = [f"{name}.{key} = shuffled({self._spelt(deck.bag)})", *laid]
        return found

    @property
    def links(self) -> set[tuple[str, str]]:
        """Each two-way link, once."""
        world = self.game.world
        return {
            (name, self.names[other])
            for thing, name in self.names.items()
            for field in world[thing].kind.fields.values()
            if field.two_way
            for other in world[thing + field.offset]
            if name < self.names.get(other, "")
        }

    def entry_of(self, name: str) -> str | None:
        """An entry is its own."""
        entry = self.game.world[self.things[name]].entry
        return None if entry is None else self.names[entry]


def entry_values(book: Book, players: int) -> dict[Place, str]:
    start = Spelling(Game.set_up(book, players))
    return {place: value for place, value in start.values.items() if start.entry_of(place[0]) == place[0]}


def edited_values(position: Spelling, edits: Mapping[Place, Edit]) -> dict[Place, str]:
    """The new values of the entries and their copies, except where play has changed the old one."""
    found = {}
    for (name, field), value in position.values.items():
        edit = edits.get((position.entry_of(name) or "", field))
        if edit and value == edit.old != edit.new:
            found[name, field] = edit.new
    return found


def assignments(position: Spelling, wanted: Mapping[Place, str]) -> list[Plain]:
    """For the fields that the position has, and that differ."""
    return [
        f"{name}.{field} = {value}"
        for (name, field), value in wanted.items()
        if position.values.get((name, field), value) != value
    ]


def deck_changes(position: Spelling, wanted: Spelling) -> list[Plain]:
    has = position.decks
    return [step for place, steps in wanted.decks.items() if has.get(place, steps) != steps for step in steps]


def link_changes(position: Spelling, wanted: Spelling) -> list[Plain]:
    has, needs = position.links, wanted.links
    changed = ("unlink", has - needs), ("link", needs - has)
    return [f"{verb}({one}, {other})" for verb, links in changed for one, other in sorted(links)]


def arrivals_and_departures(position: Spelling, wanted: Spelling) -> list[Plain]:
    """Takes away the things that `wanted` lacks, and adds copies for those that it has besides."""
    gone = [each for each in position.game.things if position.names.get(each, "") not in wanted.things]
    steps: list[Plain] = [f"remove({position.names[each]})" for each in gone[::-1] if each in position.names]
    world = wanted.game.world
    for thing in wanted.game.things:
        name, holder = wanted.names.get(thing), world[thing + HOLDER]
        if name is None or name in position.things or (entry := wanted.entry_of(name)) is None:
            continue
        # A name that cannot be spelt so simply makes the steps fail, or `has_same_things`.
        label = world[thing].name and f'"{world[thing].name}"'
        if holder is None and world[thing].number != MADE_IN_SECRET:
            steps.append(f"create({entry}, name = {label})" if label else f"create({entry})")
        elif holder and wanted.names.get(holder) in position.things:
            rating = wanted.game.id_of(world[thing + RATING])
            step: dict[str, Plain] = {"give": entry, "to": wanted.names[holder], "rating": rating}
            steps.append(step | {"with": {"name": label}} if label else step)
    return steps


def brought_to(
    wanted: Spelling, edits: Mapping[Place, Edit], game: Game, script: Script
) -> tuple[Game, list[Plain]] | None:
    """The game with the wanted things and values, and the steps that do that. None if they fail."""
    values, done = wanted.values | edited_values(wanted, edits), list[Plain]()
    try:
        for is_for_things in (True, False):
            position = Spelling(game)
            steps = (
                arrivals_and_departures(position, wanted)
                if is_for_things
                else assignments(position, values)
                + link_changes(position, wanted)
                + deck_changes(position, wanted)
            )
            if steps:
                game, done = played_step(game, script, steps)[0].after, done + steps
    except RulebrewError:
        return None
    return game, done


def correction(book: Book, steps: list[Plain]) -> list[Plain]:
    """The steps as a scenario's one `run`, or none. They may name hidden things, so they are kept secret.

    It first says what it is for, and the story tells that in place of the steps.
    """
    written: list[Plain] = []
    # A copy that is made in secret would get another name.
    for is_open, part in groupby(
        steps, lambda each: not book.rules.secrets or str(each).startswith("create(")
    ):
        group = list(part)
        written += group if is_open else [{"secretly": group}]
    return [{"run": [{"say": WORDINGS["new_rules"]}, *written]}] if written else []


def has_same_things(one: Game, other: Game) -> bool:
    """Whether the same things are in play, each with the same name, holder and rating."""

    def listed(game: Game) -> Counter[str]:
        world = game.world
        return Counter(
            called(game, (each, world[each].name, world[each + HOLDER], world[each + RATING]))
            for each in game.things
        )

    return listed(one) == listed(other)
