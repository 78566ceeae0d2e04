"""95% confidence intervals."""

from fractions import Fraction
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from interpreter.runtime.values import Number

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A figure from a sample, with the ends of its interval."""

    value: float
    low: float
    high: float

    @property
    def is_noise(self) -> bool:
        """For a difference: whether it may well be none."""
        return self.low <= 0 <= self.high


def share(hits: int, count: int) -> Estimate:
    """The share of `hits` with Wilson's interval, which has a width even at 0% and 100%."""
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
    # SciPy takes half a second to import, so only those who get this far pay for it.
    from scipy.special import stdtrit

    value = float(Fraction(total) / count)
    variance = (squares - Fraction(total) ** 2 / count) / (count - 1)
    margin = float(stdtrit(count - 1, 0.975)) * sqrt(variance / count)
    return Estimate(value, value - margin, value + margin)
