"""What a search has found so far, and what may be concluded from it."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from math import hypot
from typing import Literal, NamedTuple

from interpreter.analysis.exact.odds import Odds
from interpreter.analysis.simulation.intervals import Estimate
from interpreter.analysis.sweeps.runs import Refused

# A value is given up, or counted as surely on one side, only by this many 95% margins (z = 2.9). It is looked
# at many times and among many, and would otherwise be lost to luck.
CAUTION = 1.5

# `between`: some values give more than the target and some less, but none gives it.
Outcome = Literal["met", "between", "unreachable"]


@dataclass(frozen=True)
class Point:
    """One cell's figure, from exact `odds` or from `games`. There is no `estimate` if every game failed."""

    cell: int
    estimate: Estimate | None
    games: int = 0
    failed: int = 0
    exactly: Fraction | None = None
    odds: Odds | None = None


class Confirmation(NamedTuple):
    """The best cell's figure from games that had no part in choosing it."""

    point: Point
    seed: int


class Gap(NamedTuple):
    """How far a figure lies above the target, or below it, and its 95% margin towards the target."""

    point: Point
    offset: Fraction
    margin: float

    @classmethod
    def of(cls, point: Point, goal: Fraction) -> "Gap":
        assert point.estimate is not None
        value, low, high = point.estimate
        offset = (Fraction(value) if point.exactly is None else point.exactly) - goal
        return cls(point, offset, value - low if offset > 0 else high - value)

    def side(self, caution: float = 1) -> int:
        """1 if the figure is above the target, -1 if it is below, and 0 if luck could explain the gap."""
        return 0 if abs(self.offset) <= caution * self.margin else 1 if self.offset > 0 else -1

    def rivals(self, best: "Gap", caution: float = 1) -> bool:
        """Whether this one may be as near the target as `best`."""
        return abs(self.offset) - abs(best.offset) <= caution * hypot(self.margin, best.margin)


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    # From the confirming games, if there were any.
    best: Point
    # The other cells that cannot be told apart from the best.
    ties: list[int]
    # Each place where the figure passes the target: the last cell on one side, and the first on the other.
    crossings: list[tuple[int, int]]
    # Whether the confirming games bear the search out. None without any.
    is_confirmed: bool | None
    # Every value gave the very same figure.
    is_flat: bool


@dataclass
class Findings:
    points: dict[int, Point] = field(default_factory=dict)
    confirmation: Confirmation | None = None
    refused: list[Refused] = field(default_factory=list)

    def take(self, part: object) -> None:
        """Notes a part of a search, if it is a finding."""
        if isinstance(part, Point):
            self.points[part.cell] = part
        elif isinstance(part, Confirmation):
            self.confirmation = part
        elif isinstance(part, Refused):
            self.refused.append(part)

    def gaps(self, goal: Fraction) -> list[Gap]:
        """In the order of the cells."""
        return [Gap.of(point, goal) for _, point in sorted(self.points.items()) if point.estimate]

    def verdict(self, goal: Fraction) -> Verdict | None:
        """None while no cell has a figure."""
        gaps = self.gaps(goal)
        if not gaps:
            return None
        found = best = nearest(gaps)
        is_confirmed = None
        if self.confirmation and self.confirmation.point.estimate:
            best = Gap.of(self.confirmation.point, goal)
            is_confirmed = abs(best.offset - found.offset) <= CAUTION * hypot(best.margin, found.margin)
        sides = {each.offset > 0 for each in (*gaps, best)}
        outcome: Outcome = "met" if not best.side() else "between" if len(sides) > 1 else "unreachable"
        # Fresh games may show the best to be further off than it seemed, which lets others in.
        ties = [
            each.point.cell
            for each in gaps
            if each is not found and (each.rivals(found) or each.rivals(best))
        ]
        sure = [each for each in gaps if each.side(CAUTION)]
        crossings = [
            (one.point.cell, other.point.cell) for one, other in pairwise(sure) if one.side() != other.side()
        ]
        is_flat = 0 < len(ties) == len(gaps) - 1 and is_level(gaps)
        return Verdict(outcome, best.point, ties, crossings, is_confirmed, is_flat)


def nearest(gaps: list[Gap]) -> Gap:
    """A figure from few games may be near by luck, so only the best known are considered."""
    most = max(each.point.games for each in gaps)
    known = (each for each in gaps if each.point.odds or 2 * each.point.games > most)
    return min(known, key=lambda each: abs(each.offset))


def is_level(gaps: list[Gap]) -> bool:
    """Cells get the same dice, so a value that plays no part gives equal figures from equally many games."""
    first: dict[int, Fraction] = {}
    alike = all(first.setdefault(each.point.games, each.offset) == each.offset for each in gaps)
    return alike and len(first) < len(gaps)
