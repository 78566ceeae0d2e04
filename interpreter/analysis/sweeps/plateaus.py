"""Stretches of a range in which the value makes no difference, so that only their ends need games."""

from collections import defaultdict

from interpreter.analysis.simulation.intervals import Estimate
from interpreter.analysis.sweeps.findings import Point


class Plateaus:
    """Cells get the same dice, so those on a plateau have the very same figure after equally many games."""

    def __init__(self) -> None:
        # For each cell, its figure after each number of games that it was brought up to.
        self._figures = defaultdict[int, dict[int, Estimate | None]](dict)

    def note(self, point: Point) -> None:
        self._figures[point.cell][point.games] = point.estimate

    def inner_cells(self) -> set[int]:
        """Those between two cells of the last round that agree with each other, and with all between them.

        If further games part the two, the cells between them are inner ones no more.
        """
        most = max((max(each) for each in self._figures.values()), default=0)
        latest = sorted(cell for cell, figures in self._figures.items() if most in figures)
        inner = set[int]()
        for first, last in (*zip(latest, latest[1:], strict=False), *zip(latest, latest[2:], strict=False)):
            if all(self._agree(first, cell) for cell in range(first + 1, last + 1)):
                inner.update(range(first + 1, last))
        return inner

    def _agree(self, one: int, other: int) -> bool:
        ours, theirs = self._figures[one], self._figures.get(other, {})
        shared = ours.keys() & theirs.keys()
        return bool(shared) and all(ours[games] == theirs[games] for games in shared)
