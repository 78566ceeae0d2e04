"""Measures many points at once. A point is a complex number: x is its real part, and y its imaginary one."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from interpreter.scene.records import Site

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Line = tuple[complex, complex]


def point_of(site: Site) -> complex:
    return complex(site.x, site.y)


def middle_of(points: list[complex]) -> complex:
    """The centre of the smallest box round them."""
    xs, ys = [each.real for each in points], [each.imag for each in points]
    return complex(min(xs) + max(xs), min(ys) + max(ys)) / 2


def distances(points: Points, lines: Iterable[Line]) -> Numbers:
    """How far each point is from the nearest line."""
    least = np.full(points.shape, np.inf)
    for start, end in lines:
        way, offsets = end - start, points - start
        along = np.clip((offsets * way.conjugate()).real / (abs(way) ** 2 or 1), 0, 1)
        least = np.minimum(least, np.abs(offsets - along * way))
    return least


def overlaps(points: Points, size: complex, others: Iterable[complex], other_size: complex) -> Numbers:
    """How deeply a box round each point reaches into the boxes round the others, in sum."""
    total, reach = np.zeros(points.shape), (size + other_size) / 2
    for other in others:
        offsets = points - other
        depth = np.minimum(reach.real - np.abs(offsets.real), reach.imag - np.abs(offsets.imag))
        total += np.maximum(depth, 0)
    return total
