"""Distributions as the page's charts take them."""

import sys
from collections.abc import Sequence
from fractions import Fraction

from interpreter.analysis.exact.odds import Distribution, in_order
from interpreter.render.figures import spelt
from interpreter.web.replies import Record

_LARGEST = Fraction(sys.float_info.max)


def as_float(number: Fraction) -> float:
    """JSON has no infinity."""
    return float(max(-_LARGEST, min(number, _LARGEST)))


def distribution_record(cases: Sequence[Distribution]) -> Record:
    """One measure in several cases. `chances` has a list for each case, in the order of `labels`."""
    values = in_order({value for each in cases for value in each})
    is_numeric = all(each.is_numeric for each in cases)
    return {
        "labels": list(map(spelt, values)),
        "numbers": list(map(as_float, values)) if is_numeric else None,
        "chances": [[float(each.chance(value)) for value in values] for each in cases],
    }
