"""Works out, or plays, the cells of a sweep on any number of workers, and gives them back in order."""

import os
from bisect import bisect_right
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, Generic, NamedTuple, TypeVar

from interpreter.analysis.exact.graph import MOST_STATES, TooManyStates
from interpreter.analysis.exact.odds import Odds, exact_odds
from interpreter.analysis.simulation.batches import Workers, running_totals
from interpreter.analysis.simulation.many_games import Games, check_script
from interpreter.analysis.simulation.tallies import Tally
from interpreter.analysis.sweeps.gauges import Gauge
from interpreter.analysis.sweeps.variants import Variants, naming
from interpreter.analysis.sweeps.varied import Values
from interpreter.scenarios import Scenario
from interpreter.source.diagnostics import Diagnostic, InputError, argument_error
from interpreter.source.spans import Span

MOST_SWEPT_GAMES = 10_000_000

Result = TypeVar("Result", Odds, Tally)
_Part = TypeVar("_Part")
# Is given a scenario, and gives what is told the number of its states so far.
OnStates = Callable[[Scenario], Callable[[int], None]]


class Solved(NamedTuple):
    cell: int
    odds: Odds


class Played(NamedTuple):
    """A cell's games so far. `done` and `total` count the games of all cells."""

    cell: int
    tally: Tally
    is_complete: bool
    done: int
    total: int


class Refused(NamedTuple):
    """A cell whose values the rules do not take, or with which its question cannot be put."""

    cell: int
    values: Values
    error: InputError


def without_refusals(parts: Iterable[_Part | Refused]) -> Iterator[_Part]:
    """For programs, which would not notice a cell that is missing: raises the first refusal's error."""
    for part in parts:
        if isinstance(part, Refused):
            raise part.error
        yield part


def check_size(cells: int, games: int) -> None:
    if cells * games > MOST_SWEPT_GAMES:
        message = f"{games:,} games for each of {cells:,} values are more than {MOST_SWEPT_GAMES:,} in all."
        remedy = f"Give fewer values, or at most `--games {MOST_SWEPT_GAMES // cells}`."
        raise argument_error("bad-option", message, str(games), "--games", remedy)


def solved_cells(
    variants: Variants,
    workers: Workers,
    most_states: int = MOST_STATES,
    gauge: Gauge | None = None,
    on_states: OnStates | None = None,
) -> Generator[Solved | Refused, None, None]:
    """Raises `InputError` in a cell's turn if that is too large or measures nothing, or if all are refused.

    With a `gauge`, only its figure is worked out. `on_states` hears only of the work in this process.
    """
    given, refusals = 0, _Refusals(variants)
    task = _OddsTask(variants, most_states, gauge, on_states)
    with closing(running_totals(task, len(variants), workers)) as totals:
        for total, _ in totals:
            while given in total.results or given in total.mistakes:
                if (error := total.mistakes.pop(given, None)) is None:
                    yield Solved(given, total.results.pop(given))
                elif is_beyond_exact_odds(error):
                    raise error
                else:
                    yield refusals.add(given, error)
                given += 1


def is_beyond_exact_odds(error: InputError) -> bool:
    """Whether games could give the figure that exact odds could not."""
    return isinstance(error, TooManyStates) or error.diagnostics[0].code == "no-measures"


def played_cells(
    variants: Variants, wanted: dict[int, range], seed: int, workers: Workers
) -> Generator[Played | Refused, None, None]:
    """Plays the games with these numbers in each cell. Cells are complete in the order of `wanted`.

    Raises `InputError` if every cell of the sweep is refused.
    """
    task, waiting = _GamesTask(variants, list(wanted.items()), seed), list(wanted)[::-1]
    games, told, refusals = sum(map(len, wanted.values())), dict[int, Tally](), _Refusals(variants)
    with closing(running_totals(task, games, workers)) as totals:
        for total, done in totals:
            while waiting:
                if waiting[-1] in total.mistakes:
                    yield refusals.add(waiting[-1], total.mistakes[waiting.pop()])
                    continue
                if total.results.get(waiting[-1], Tally()).games < len(wanted[waiting[-1]]):
                    break
                yield Played(waiting[-1], total.results.pop(waiting.pop()), True, done, games)
            for cell, tally in total.results.items():
                if told.get(cell) is not tally:
                    yield Played(cell, tally, False, done, games)
            told = dict(total.results)


class _Refusals:
    def __init__(self, variants: Variants) -> None:
        self._variants, self._errors = variants, list[InputError]()

    def add(self, cell: int, error: InputError) -> Refused:
        """Raises the first error once no cell is left."""
        self._errors.append(error := InputError(map(self._in_own_files, error.diagnostics)))
        if len(self._errors) == len(self._variants):
            raise self._errors[0]
        return Refused(cell, self._variants.cells[cell], error)

    def _in_own_files(self, found: Diagnostic) -> Diagnostic:
        """A worker that was started afresh knows the book's files by the names that a save gives them."""
        sources, file = self._variants.base.book.sources, found.span.file
        own = next((each for each in sources.files if each.text == file.text), file) if sources else file
        return replace(found, span=Span(own, found.span.start, found.span.end))


@dataclass
class _ByCell(Generic[Result]):
    """A mistake travels as a result, so that it is told in its cell's turn, whichever worker is quickest."""

    results: dict[int, Result] = field(default_factory=dict)
    mistakes: dict[int, InputError] = field(default_factory=dict)

    def __add__(self, other: "_ByCell[Result]") -> "_ByCell[Result]":
        results = dict(self.results)
        for cell, result in other.results.items():
            earlier = results.get(cell)
            is_more = isinstance(earlier, Tally) and isinstance(result, Tally)
            results[cell] = earlier + result if is_more else result  # type: ignore[operator]
        return _ByCell(results, self.mistakes | other.mistakes)


class _OddsTask:
    def __init__(
        self, variants: Variants, most_states: int, gauge: Gauge | None, on_states: OnStates | None = None
    ) -> None:
        self._variants, self._most_states, self._gauge = variants, most_states, gauge
        self._on_states, self._home = on_states, os.getpid()

    def __call__(self, cells: range) -> _ByCell[Odds]:
        found = _ByCell[Odds]()
        for cell in cells:
            try:
                found.results[cell] = self._solve(cell)
            except InputError as error:
                is_large = isinstance(error.__cause__, TooManyStates)
                found.mistakes[cell] = (TooManyStates if is_large else InputError)(error.diagnostics)
                if is_beyond_exact_odds(found.mistakes[cell]):
                    break
        return found

    def _solve(self, cell: int) -> Odds:
        setup = self._variants.setup(cell)
        scenario = self._gauge.question(setup) if self._gauge else setup.scenario
        assert scenario is not None
        progress = self._on_states(scenario) if self._on_states and os.getpid() == self._home else None
        with naming(self._variants.cells[cell]):
            return exact_odds(scenario, self._most_states, progress)

    def __reduce__(self) -> tuple[Any, ...]:
        return _OddsTask, (self._variants, self._most_states, self._gauge)


class _GamesTask:
    """Numbers the games of all cells in one row, cell after cell, so that a worker seldom changes rules."""

    def __init__(self, variants: Variants, wanted: Sequence[tuple[int, range]], seed: int) -> None:
        self._variants, self._wanted, self._seed = variants, wanted, seed
        self._starts = [0, *accumulate(len(games) for _, games in wanted)]
        self._last: tuple[int, Games] | None = None
        # A refused cell's games may come in many batches, and its rules are tried only for the first.
        self._refused: set[int] = set()

    def __call__(self, numbers: range) -> _ByCell[Tally]:
        found, at = _ByCell[Tally](), bisect_right(self._starts, numbers.start) - 1
        while numbers and self._starts[at] < numbers.stop:
            (cell, games), start = self._wanted[at], self._starts[at]
            try:
                if cell not in self._refused:
                    these = games[max(0, numbers.start - start) : numbers.stop - start]
                    found.results[cell] = self._games(cell)(these)
            except InputError as error:
                self._refused.add(cell)
                found.mistakes[cell] = InputError(error.diagnostics)
            at += 1
        return found

    def _games(self, cell: int) -> Games:
        if self._last is None or self._last[0] != cell:
            setup = self._variants.setup(cell)
            with naming(self._variants.cells[cell]):
                check_script(setup)
            self._last = cell, Games(setup, self._seed)
        return self._last[1]

    def __reduce__(self) -> tuple[Any, ...]:
        return _GamesTask, (self._variants, self._wanted, self._seed)
