"""Keeps what the base's rules gave, so that the next comparison with that base works on the variant only."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any

from interpreter.game import Book
from interpreter.scenarios import Result, Scenario

MOST_KEPT = 2_000


class BaseResults:
    """Hand the same one to each comparison of a long-lived process, one comparison at a time.

    A result is filed with all the texts that it came from, so an edit to the base never gets a stale one.
    """

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, dict[str, Any]]] = {}
        # The addresses of the rules that each scenario met when it was last played, by file and title.
        self.reached: dict[tuple[Path, str], frozenset[str]] = {}

    def note_reached(self, result: Result) -> None:
        """Only a hint of what to play first, so it does no harm once it is out of date."""
        scenario = result.scenario
        self.reached[scenario.path, scenario.title] = frozenset(each.path for each in result.reached)
        if len(self.reached) > MOST_KEPT:
            del self.reached[next(iter(self.reached))]

    def of_scenario(self, scenario: Scenario, *method: object) -> dict[str, Any]:
        """A place for a scenario's results, which is empty if its file, its rules or `method` are new."""
        written = scenario.span.file.text, scenario.recipe.overrides
        return self._place((scenario.path, scenario.title), scenario.book, written, method)

    def of_book(self, book: Book, *method: object) -> dict[str, Any]:
        """The same for whole games."""
        return self._place(None, book, method)

    def _place(self, name: Hashable, book: Book, *inputs: object) -> dict[str, Any]:
        assert book.sources is not None
        origin = book.sources.folder, book.sources.bundle(), inputs
        earlier, results = self._kept.pop(name, (None, {}))
        self._kept[name] = origin, results if earlier == origin else {}
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return self._kept[name][1]
