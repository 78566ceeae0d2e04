"""95% confidence intervals."""

from fractions import Fraction
from math import inf, sqrt
from typing import NamedTuple

from interpreter.runtime.values import Number

Z = 1.959963984540054
# Student's t at 97.5% for the few degrees of freedom at which the series below is poor.
_SMALL_T = {1: 12.706205, 2: 4.302653, 3: 3.182446, 4: 2.776445}


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def is_noise(self) -> bool:
        """For a difference: whether it may well be none."""
        return self.low <= 0 <= self.high


def share(hits: int, count: int) -> Estimate:
    """Wilson's interval, which stays honest at 0% and 100%."""
    if not count:
        return Estimate(0.0, 0.0, 1.0)
    seen, pull = hits / count, Z * Z / count
    centre = (seen + pull / 2) / (1 + pull)
    margin = Z * sqrt((seen * (1 - seen) + pull / 4) / count) / (1 + pull)
    return Estimate(seen, centre - margin if hits else 0.0, centre + margin if hits < count else 1.0)


def mean(count: int, total: Number, squares: Number) -> Estimate:
    """Student's interval, from the exact sum of the values and of their squares."""
    if count < 2:
        return Estimate(float(total), -inf, inf)
    value = float(Fraction(total) / count)
    variance = (squares - Fraction(total) ** 2 / count) / (count - 1)
    margin = student_t(count - 1) * sqrt(variance / count)
    return Estimate(value, value - margin, value + margin)


def student_t(freedom: int) -> float:
    """By the Cornish-Fisher series."""
    if freedom in _SMALL_T:
        return _SMALL_T[freedom]
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
