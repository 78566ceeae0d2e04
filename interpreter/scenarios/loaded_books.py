"""Checks the sources of books, and keeps the results for as long as their files stay the same."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from interpreter.checker import CheckedBook, check_book
from interpreter.game import Book
from interpreter.game.book import playable
from interpreter.rulebook.cache import Cache
from interpreter.rulebook.garbage import collector_paused
from interpreter.rulebook.sources import Sources
from interpreter.scenarios.model import Scenario
from interpreter.scenarios.settings_variants import settings_variant
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.trees import plain

_BOOKS_KEPT = 16
_SCENARIO_FILES_KEPT = 128


class Loaded(NamedTuple):
    """There is a `book` only without errors. `sources` and `checked` need only files that can be merged."""

    diagnostics: list[Diagnostic]
    sources: Sources | None = None
    checked: CheckedBook | None = None
    book: Book | None = None


class CheckedScenario(NamedTuple):
    scenario: Scenario
    diagnostics: list[Diagnostic]


class LoadedBooks:
    """May be shared between jobs and threads."""

    def __init__(self) -> None:
        self._kept: Cache[Loaded] = Cache(_BOOKS_KEPT)
        # Apart, so that a sweep over a setting does not push the other books out.
        self._with_settings: Cache[Loaded] = Cache(_BOOKS_KEPT)
        # Each file's scenarios by title, as they were last checked. One serves while its book is the same.
        self.scenarios: Cache[dict[str, CheckedScenario]] = Cache(_SCENARIO_FILES_KEPT)
        # For each set of files, the book with the fewest settings given, from which others are derived.
        self._models: Cache[Book] = Cache(_BOOKS_KEPT)

    def load(self, sources: Sources | None, report: Report) -> Loaded:
        """`report` holds what the loader said of these sources, and nothing else."""
        if sources is None:
            return Loaded(report.diagnostics)
        if not sources.files:
            return _checked(sources, report)
        rules = sources.identity
        settings = repr([(name.text, plain(value)) for name, value in sources.settings])
        # A message about a setting points to where that was written.
        places = [(name.span.file.name, name.span.file.text, name.span.start) for name, _ in sources.settings]
        kept = self._with_settings if sources.settings else self._kept
        return kept.get((rules, settings), (sources.files, places), lambda: self._new(rules, sources, report))

    def _new(self, rules: tuple[Hashable, ...], sources: Sources, report: Report) -> Loaded:
        self._forget_older_versions(sources)
        same = self._models.latest(rules)
        if same and same.sources and same.sources.files != sources.files:
            same = None
        model = same or self._base_of(rules, sources)
        if model and not report.error_count and (variant := settings_variant(model, sources)):
            report.extend(model.warnings)
            book = playable(variant, report)
            return Loaded(report.diagnostics, variant.sources, variant.checked, book)
        loaded = _checked(sources, report)
        if loaded.book and not (
            same and same.sources and len(same.sources.settings) <= len(sources.settings)
        ):
            self._models.put(rules, None, loaded.book)
        return loaded

    def _forget_older_versions(self, newest: Sources) -> None:
        """Otherwise each scenario file and set of settings could keep another edit's book alive."""
        current = {file.name: file for file in newest.files}

        @cache
        def is_older(book: Book | None) -> bool:
            files = book.sources.files if book and book.sources else ()
            return any(current.get(file.name, file) is not file for file in files)

        self._models.drop(is_older)
        for kept in (self._kept, self._with_settings):
            kept.drop(lambda loaded: is_older(loaded.book))
        self.scenarios.drop(lambda file: any(is_older(each.scenario.book) for each in list(file.values())))

    def _base_of(self, rules: tuple[Hashable, ...], sources: Sources) -> Book | None:
        """The book without its house rules, if that has been checked as its files now stand."""
        base = self._models.latest(rules[:2]) if sources.house_rules else None
        return base if base and base.sources and set(base.sources.files) <= set(sources.files) else None


@collector_paused()
def _checked(sources: Sources, report: Report) -> Loaded:
    checked = check_book(sources.root, report, sources.house_rules)
    book = playable(Book(checked, sources), report)
    return Loaded(report.diagnostics, sources, checked, book)
