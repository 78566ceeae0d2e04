"""A checked rulebook, ready to be played."""

import os
import pickle
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Self
from weakref import WeakValueDictionary

from interpreter.checker import CheckedBook, check_book
from interpreter.checker.scripts import Script
from interpreter.checker.symbols.index import SymbolIndex
from interpreter.game.data_checks import run_data_checks
from interpreter.game.machine import Machine
from interpreter.rulebook.sources import Sources
from interpreter.runtime.behaviour import CURRENT, Behaviour
from interpreter.runtime.limits import fresh_budget
from interpreter.runtime.links import forget_routes
from interpreter.runtime.world import BEHAVIOUR, World
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.nodes import Mapping
from interpreter.source.spans import Span

# The books that were pickled in this process. Here they need not be checked again.
_PICKLED: "WeakValueDictionary[bytes, Book]" = WeakValueDictionary()


class Book:
    """A checked book with its compiled code.

    It never changes, so threads can share it and it is its own copy. It is pickled as its sources.
    """

    # Whether random play may leave the resumable machine for `run_through`.
    runs_through = True

    def __init__(self, checked: CheckedBook, sources: Sources | None = None) -> None:
        self.checked, self.rules, self.sources = checked, checked.rules, sources
        self.warnings: list[Diagnostic] = []
        self._machines: dict[bool, Machine] = {}
        self._worlds: dict[int, World] = {}

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, self._pickled

    @cached_property
    def _pickled(self) -> tuple[bytes, bytes]:
        _PICKLED[token := os.urandom(16)] = self
        return token, pickle.dumps(self.sources or self.rules.root.span)

    @property
    def name(self) -> str:
        return self.rules.root.text_of("name")

    @property
    def behaviour(self) -> Behaviour:
        return self.sources.behaviour if self.sources else CURRENT

    def under(self, behaviour: Behaviour) -> "Book":
        """The same rules, played as an earlier or a later release plays them."""
        if self.sources is None or self.sources.behaviour == behaviour:
            return self
        sources, checked = self.sources.under(behaviour), self.checked
        if sources.root is not self.sources.root:
            report = Report()
            checked = check_book(sources.root, report, sources.house_rules)
            report.raise_errors()
        twin = Book(checked, sources)
        twin.warnings = self.warnings
        return twin

    def with_settings(self, sources: Sources, values: dict[str, int | bool]) -> "Book":
        """The same checked rules and compiled code, with other values for some of the `setting_slots`."""
        world = self.rules.world[:]
        for name, value in values.items():
            world[self.rules.setting_slots[name]] = value
        rules = replace(
            self.rules, root=sources.root, world=world, settings={**self.rules.settings, **values}
        )
        rules.freeze()
        twin = Book(self.checked._replace(rules=rules), sources)
        twin._machines, twin.warnings = self._machines, self.warnings
        return twin

    def script(self, symbols: SymbolIndex | None = None) -> Script:
        """A fresh set of names, in which to check a scenario's steps and expressions."""
        return Script(self.checked.context, symbols)

    def machine(self, traced: bool) -> Machine:
        if traced not in self._machines:
            # Of two threads that come at once, both go on with the first one's machine.
            self._machines.setdefault(traced, Machine(self.rules, traced))
        return self._machines[traced]

    def starting_world(self, players: int | None = None) -> World:
        """The world after set-up. It is shared between games, so copy it before changing it."""
        count = self.rules.player_range[0] if players is None else players
        if count not in self._worlds:
            report, root = Report(), self.rules.root
            self.check_players(count, (root.get("players") or root).span, report)
            report.raise_errors()
            world = self.rules.world[:]
            fresh_budget(world)
            world[BEHAVIOUR] = self.behaviour
            forget_routes(world)
            self.machine(False).evaluate(world, self.rules.setup_rule, count)
            self._worlds[count] = world
        return self._worlds[count]

    def check_players(self, count: int, place: Span, report: Report) -> None:
        least, most = self.rules.player_range
        if not least <= count <= most:
            allowed = str(least) if least == most else f"{least} to {most}"
            message = f"This game is for {allowed} player{'s' * (most > 1)}, not {count}."
            report.error("player-count", message, place, f"Choose {allowed}.")

    def first_phase(self) -> str:
        if self.rules.game_rule is None:
            message = "This book has no phase named `game`, so it cannot be played from the beginning."
            remedy = "Add one under `phases`, such as `game: {repeat: forever, phases: [turn]}`."
            raise InputError.at("no-game-phase", message, self.rules.root.span, remedy)
        return self.rules.game_rule

    def check_data(self, report: Report) -> None:
        """Sets the table up and runs the book's own `checks`."""
        try:
            run_data_checks(self.rules, self.machine(False), self.starting_world(), report)
        except InputError as error:
            report.extend(error.diagnostics)


def open_book(sources: Sources, report: Report) -> Book | None:
    """Checks loaded sources. There is a book only if `report` holds no error, the loader's included."""
    return playable(Book(check_book(sources.root, report, sources.house_rules), sources), report)


def playable(book: Book, report: Report) -> Book | None:
    """The book, if `report` holds no error either before or after its table has been set up and checked."""
    if report.error_count:
        return None
    book.check_data(report)
    book.warnings = report.diagnostics
    return None if report.error_count else book


def empty_book(place: Span) -> Book:
    """A book with no rules, for expressions that belong to no game."""
    return Book(check_book(Mapping(place), Report()))


def _unpickled(token: bytes, sources: bytes) -> Book:
    return _PICKLED.get(token) or _checked_again(token, sources)


# A worker that is sent one game after another checks their book once.
@lru_cache(maxsize=4)
def _checked_again(token: bytes, sources: bytes) -> Book:
    found, report = pickle.loads(sources), Report()
    book = open_book(found, report) if isinstance(found, Sources) else empty_book(found)
    if book is None:
        raise InputError(report.diagnostics)
    # With the same token, a game that is sent back joins the book that it came from.
    book._pickled, _PICKLED[token] = (token, sources), book
    return book
