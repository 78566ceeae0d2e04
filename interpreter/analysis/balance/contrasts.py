"""The difference between two weighted means of a result: with something, and without it."""

from collections.abc import Iterable
from math import sqrt
from operator import add
from typing import NamedTuple

# Weights and results are kept as whole multiples of these parts, so that sums are exact.
WEIGHT, RESULT = 720_720, 1_000


class Difference(NamedTuple):
    """`error` is the standard error, and `spread` the standard deviation of the result itself."""

    mean_with: float
    mean_without: float
    error: float
    spread: float
    games_with: int
    games_without: int

    @property
    def value(self) -> float:
        return self.mean_with - self.mean_without

    @property
    def games(self) -> int:
        """The games of the smaller side."""
        return min(self.games_with, self.games_without)


class Contrast(tuple[int, ...]):
    """Sums over games. The seats of one game share their luck, so the game is the unit of the error."""

    __slots__ = ()

    @classmethod
    def of_game(cls, seats: Iterable[tuple[int, int, int]]) -> "Contrast":
        """Each seat has its weight with the thing, its weight without it, and its result."""
        a = b = c = d = squares = seat_aa = seat_ac = seat_cc = 0
        for having, lacking, result in seats:
            a, b, c, d = a + having, b + having * result, c + lacking, d + lacking * result
            squares += (having + lacking) * result * result
            seat_aa += having * having
            seat_ac += having * lacking
            seat_cc += lacking * lacking
        products = a * a, a * b, a * c, a * d, b * b, b * c, b * d, c * c, c * d, d * d
        return cls((a > 0, c > 0, a, b, c, d, squares, seat_aa, seat_ac, seat_cc, *products))

    @property
    def games_with(self) -> int:
        return self[0]

    def plus(self, other: "Contrast") -> "Contrast":
        return Contrast(map(add, self, other))

    def difference(self) -> Difference | None:
        """None while either side is empty, or if the result never varies."""
        games_with, games_without, a, b, c, d, squares, seat_aa, seat_ac, seat_cc, *products = self
        if not (a and c) or (variance := (squares * (a + c) - (b + d) ** 2) / (a + c) ** 2) <= 0:
            return None
        slopes = -b / a**2, 1 / a, d / c**2, -1 / c
        pairs = [(row, column) for row in range(4) for column in range(row, 4)]
        by_games = sum(
            slopes[row] * slopes[column] * product * (1 if row == column else 2)
            for (row, column), product in zip(pairs, products, strict=True)
        )
        # A side whose few games all went alike would seem to be known exactly. It is never known better than
        # if its results varied as all do.
        at_least = variance * (seat_aa / a**2 - 2 * seat_ac / (a * c) + seat_cc / c**2)
        if (largest := max(by_games, at_least)) <= 0:
            return None
        error, spread = sqrt(largest) / RESULT, sqrt(variance) / RESULT
        return Difference(b / a / RESULT, d / c / RESULT, error, spread, int(games_with), int(games_without))
