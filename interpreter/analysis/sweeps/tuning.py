"""Finds the cell whose figure is nearest a target, as a generator of parts.

Exact odds come first, for as many cells as they can take. The others race: each gets a few games, and then
those that may still be nearest get twice as many, again and again. Every cell is tried, so the figure need
not rise or fall steadily, but only the ends of a plateau get further games. The winner of a race has had luck
on its side, so its figure is taken afresh.
"""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from interpreter.analysis.exact.graph import MOST_STATES
from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.intervals import Estimate
from interpreter.analysis.simulation.tallies import Tally
from interpreter.analysis.sweeps.findings import CAUTION, Confirmation, Findings, Point, is_level, nearest
from interpreter.analysis.sweeps.gauges import Gauge
from interpreter.analysis.sweeps.plateaus import Plateaus
from interpreter.analysis.sweeps.runs import (
    OnStates,
    Refused,
    check_size,
    is_beyond_exact_odds,
    played_cells,
    solved_cells,
    without_refusals,
)
from interpreter.analysis.sweeps.variants import Variants
from interpreter.source.diagnostics import InputError

USUAL_GAMES = 2_000
FIRST_GAMES = 25
_FINALISTS = 3


@dataclass(frozen=True)
class Method:
    """`games` is the most that one cell gets."""

    seed: int
    games: int = USUAL_GAMES
    most_states: int = MOST_STATES
    workers: Workers = field(default_factory=Workers)


class Progress(NamedTuple):
    title: str
    unit: str
    done: int
    total: int


Part = Progress | Point | Confirmation | Refused


def tuning(
    variants: Variants, gauge: Gauge, goal: Fraction | None, method: Method, on_states: OnStates | None = None
) -> Generator[Part, None, None]:
    """A later `Point` of a cell replaces the earlier. Without a `goal`, every cell gets all its games.

    Hand the parts to a `Findings`, and close the generator to give up. Raises `InputError` and `WorkersLost`.
    """
    check_size(len(variants), method.games)
    search = _Search(variants, gauge, method)
    yield from search.solve(on_states)
    if not (cells := search.unsolved()):
        return
    if goal is None:
        if method.games >= 8 * FIRST_GAMES:
            yield from search.play("A first look", cells, method.games // 8)
        yield from search.play("Playing", cells, method.games)
        return
    halvings = max(0, (method.games // FIRST_GAMES).bit_length() - 1)
    for number, left in enumerate(range(halvings, -1, -1), 1):
        games = method.games >> left
        cells = search.contenders(goal, games) if number > 1 else cells
        yield from search.play(f"Round {number}", cells, games)
    yield from search.confirm(goal)


class _Search:
    def __init__(self, variants: Variants, gauge: Gauge, method: Method) -> None:
        self._variants, self._gauge, self._method = variants, gauge, method
        self._findings, self._plateaus = Findings(), Plateaus()
        self._tallies: dict[int, Tally] = {}

    def unsolved(self) -> list[int]:
        settled = {*self._findings.points, *(each.cell for each in self._findings.refused)}
        return [cell for cell in range(len(self._variants)) if cell not in settled]

    def solve(self, on_states: OnStates | None) -> Iterator[Part]:
        """Stops at the first cell that is too large, since each such attempt takes seconds."""
        base, count, method = self._variants.base, len(self._variants), self._method
        if base.scenario is None or base.written_bots or self._gauge.sort == "length":
            return
        yield Progress("Exact odds", "value", 0, count)
        cells = solved_cells(self._variants, method.workers, method.most_states, self._gauge, on_states)
        try:
            with closing(cells):
                for part in cells:
                    if isinstance(part, Refused):
                        yield self._noted(part)
                        continue
                    cell, odds = part
                    # Bots would play on from where exact odds stop.
                    if base.bots and odds.open_turns:
                        break
                    exactly, estimate = self._gauge.exact(odds), None
                    if exactly is not None:
                        most = exactly + odds.unresolved * self._gauge.is_chance
                        estimate = Estimate(float(exactly), float(exactly), float(most))
                    yield self._noted(Point(cell, estimate, exactly=exactly, odds=odds))
                    yield Progress("Exact odds", "value", cell + 1, count)
        except InputError as error:
            if not is_beyond_exact_odds(error):
                raise
        if base.bots and self.unsolved():
            # Bots do not answer as exact odds do, so the two sorts of figure would not lie on one curve.
            self._findings.points.clear()

    def contenders(self, goal: Fraction, games: int) -> list[int]:
        """The cells that are worth so many games. One that was left out of a round may return."""
        gaps = self._findings.gaps(goal)
        if not gaps:
            return []
        best = nearest(gaps)
        rivals = sorted(
            (each for each in gaps if each.rivals(best, CAUTION)), key=lambda each: abs(each.offset)
        )
        inner = self._plateaus.inner_cells() if self._variants.is_range else ()
        sides = {each.side(CAUTION) for each in gaps if each.point.cell not in inner}
        is_hopeless = (
            sides in ({1}, {-1}) or (len(rivals) > 2 and is_level(rivals))
        ) and 8 * games > self._method.games
        if len(rivals) == 1 or is_hopeless:
            return []
        may_hit = any(not each.side(CAUTION) for each in rivals)
        # However many are level, a round costs no more than the first did, or than one cell's full share.
        budget = max(self._method.games, FIRST_GAMES * len(gaps))
        room = max(_FINALISTS, 2 * budget // games if may_hit else 0)
        return sorted([point.cell for point, *_ in rivals if not (point.odds or point.cell in inner)][:room])

    def play(self, title: str, cells: list[int], games: int) -> Iterator[Part]:
        """Brings each of the cells up to so many games."""
        refused = {each.cell for each in self._findings.refused}
        before = {cell: self._tallies.get(cell, Tally()) for cell in cells if cell not in refused}
        wanted = {cell: range(tally.games, games) for cell, tally in before.items()}
        if not wanted:
            return
        yield Progress(title, "game", 0, sum(map(len, wanted.values())))
        with closing(played_cells(self._variants, wanted, self._method.seed, self._method.workers)) as parts:
            for played in parts:
                if isinstance(played, Refused):
                    yield self._noted(played)
                    continue
                if played.is_complete:
                    self._tallies[played.cell] = before[played.cell] + played.tally
                    self._plateaus.note(point := self._point(played.cell, self._tallies[played.cell]))
                    yield self._noted(point)
                yield Progress(title, "game", played.done, played.total)

    def confirm(self, goal: Fraction) -> Iterator[Part]:
        gaps, method = self._findings.gaps(goal), self._method
        best = nearest(gaps).point if gaps else None
        if best is None or best.odds:
            return
        wanted = {best.cell: range(max(best.games, method.games // 2))}
        with closing(played_cells(self._variants, wanted, method.seed + 1, method.workers)) as parts:
            for played in without_refusals(parts):
                yield Progress("Confirming", "game", played.done, played.total)
                if played.is_complete:
                    yield Confirmation(self._point(best.cell, played.tally), method.seed + 1)

    def _point(self, cell: int, tally: Tally) -> Point:
        return Point(cell, self._gauge.sampled(tally), tally.games, tally.errors)

    def _noted(self, part: Part) -> Part:
        self._findings.take(part)
        return part
