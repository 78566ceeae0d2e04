"""The rules and the scenario of each cell, made from one base when they are wanted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any

from interpreter.analysis.exact.estimate_command import NO_FILE
from interpreter.analysis.exact.questions import expression_scenario
from interpreter.analysis.simulation.setup import Setup, written_scenario
from interpreter.analysis.sweeps.varied import Values, Varied, cells, described, is_number
from interpreter.game import Book, open_book
from interpreter.game.book import playable
from interpreter.rulebook.garbage import collector_paused
from interpreter.rulebook.loader import parse_setting, with_settings
from interpreter.runtime.values import Thing
from interpreter.scenarios import Overrides, Scenario
from interpreter.scenarios.own_values import is_own_value
from interpreter.scenarios.scenario_checker import ScenarioChecker, inherited
from interpreter.scenarios.settings_variants import settings_variant
from interpreter.source.diagnostics import InputError, Report

# Enough for a search to come back to its cells. A large book takes some megabytes.
_SETUPS_KEPT = 48
_ARGUMENTS = ("--vary", "command line")


class Variants:
    """Cells go by their place in `cells`. It is pickled as the base's texts and the values."""

    def __init__(self, base: Setup, cells: Sequence[Values]) -> None:
        self.base, self.cells = base, cells
        self._kept = lru_cache(_SETUPS_KEPT)(self._made)

    @classmethod
    def of(cls, base: Setup, varied: Sequence[Varied]) -> "Variants":
        """Raises `InputError` now for a wrong path or a wrong word."""
        found = cls(base, [])
        singles = {name.text for name, _ in varied if found._holds_one_entry(name.text)}
        found.cells = cells(varied, base.book, found._kept, singles)
        found.check()
        return found

    def check(self) -> None:
        """Looks for mistakes in what was typed. A value that the rules refuse is found in its turn."""
        first = dict(self.cells[0])
        for name, word in dict.fromkeys(pair for cell in self.cells for pair in cell):
            if not is_number(word) and word not in self._entry_names:
                error = self._typing_mistake(tuple((first | {name: word}).items()))
                if error and any(each.span.file.text == f"{name}={word}" for each in error.diagnostics):
                    raise error
        # What is said alike of very different values is said of the path.
        ends = [self._typing_mistake(self.cells[at]) for at in (-1, len(self) // 2, 0)]
        if ends[0] and all(each and _messages(each) == _messages(ends[0]) for each in ends):
            raise ends[0]

    def _typing_mistake(self, values: Values) -> InputError | None:
        try:
            self._kept(values)
        except InputError as error:
            if any(each.span.file.name in _ARGUMENTS for each in error.diagnostics):
                return error
        return None

    def __len__(self) -> int:
        return len(self.cells)

    def __reduce__(self) -> tuple[Any, ...]:
        return Variants, (self.base, self.cells)

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.cells[0]]

    @cached_property
    def is_range(self) -> bool:
        """Whether one number is varied, and its values only rise or only fall."""
        if len(self.names) > 1 or not all(is_number(value) for [(_, value)] in self.cells):
            return False
        numbers = [Decimal(value) for [(_, value)] in self.cells]
        return sorted(numbers) in (numbers, numbers[::-1])

    def setup(self, cell: int) -> Setup:
        """Raises `InputError` if the rules cannot take the cell's values."""
        return self._kept(self.cells[cell])

    def labels(self, cell: int) -> tuple[str, ...]:
        """The cell's values as a table shows them: an entry by its name."""
        return tuple(self._entry_names.get(value) or value for _, value in self.cells[cell])

    def is_own(self, name: str) -> bool:
        """Whether the value belongs to the scenario, and not to its rules."""
        return self.base.scenario is not None and has_value(self.base.scenario, name)

    @cached_property
    def _entry_names(self) -> dict[str, str]:
        return {each.id: each.node.text_of("name") for each in self.base.book.rules.entries}

    def _holds_one_entry(self, name: str) -> bool:
        lets = self.base.scenario.header.get("let") if self.base.scenario else None
        if isinstance(lets, dict) and name in lets:
            return str(lets[name]) in self._entry_names
        return isinstance(self.base.book.rules.settings.get(name), Thing)

    def _made(self, values: Values) -> Setup:
        own = tuple(pair for pair in values if self.is_own(pair[0]))
        changed = tuple(pair for pair in values if pair not in own)
        with naming(values):
            book, scenario = varied_book(self.base.book, changed), self.base.scenario
            return Setup(
                book, scenario and _varied_scenario(scenario, book, own, changed), *self.base.arguments
            )


def _messages(error: InputError) -> list[str]:
    return [each.message for each in error.diagnostics]


def has_value(scenario: Scenario, name: str) -> bool:
    """Whether the name is under `let`, a field of something `given`, or a name in an expression."""
    if scenario.path == NO_FILE:
        return name in dict(scenario.recipe.overrides.values)
    if "." not in name:
        return name in scenario.values
    top, _, node = written_scenario(scenario.span.file, scenario.title)
    return is_own_value(name, (), inherited(top, node, "given"))


@contextmanager
def naming(values: Values) -> Iterator[None]:
    """Says with which values a mistake came about, unless it points at them anyway."""
    try:
        yield
    except InputError as error:
        if not values:
            raise
        raise InputError(
            each
            if each.span.file.name in _ARGUMENTS
            else replace(each, message=f"With {described(values)}: {each.message}")
            for each in error.diagnostics
        ) from error


@collector_paused()
def varied_book(book: Book, values: Values) -> Book:
    """The book with these settings and paths changed. Raises `InputError`."""
    if not values:
        return book
    assert book.sources is not None
    report = Report()
    settings = [
        each for name, value in values if (each := parse_setting(f"{name}={value}", report, "--vary"))
    ]
    sources = with_settings(book.sources, settings, report)
    sources = replace(sources, settings=book.sources.settings + sources.settings)
    report.raise_errors()
    twin = settings_variant(book, sources)
    if twin:
        report.extend(book.warnings)
    varied = playable(twin, report) if twin else open_book(sources, report)
    if varied is None:
        raise InputError(report.errors)
    return varied


def laid_over(overrides: Overrides, own: Values, changed: Values) -> Overrides:
    return replace(
        overrides,
        settings=overrides.settings + tuple(f"{name}={value}" for name, value in changed),
        values=tuple(dict(overrides.values + own).items()),
    )


def _varied_scenario(scenario: Scenario, book: Book, own: Values, changed: Values) -> Scenario:
    overrides = laid_over(scenario.recipe.overrides, own, changed)
    if scenario.path == NO_FILE:
        return expression_scenario(scenario.title, book, overrides)
    report, recipe = Report(), scenario.recipe._replace(overrides=overrides)
    varied = ScenarioChecker(book, report).scenario(
        *written_scenario(scenario.span.file, scenario.title), recipe
    )
    report.raise_errors()
    return varied
