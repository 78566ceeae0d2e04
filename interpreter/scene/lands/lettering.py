"""Finds free ground for each territory's name, and for the small drawings that are strewn over it."""

from typing import NamedTuple

import numpy as np

from interpreter.scene.lands.points import Line, Numbers, Points, distances, middle_of, overlaps, point_of
from interpreter.scene.records import MapPlan

NAME = 116 + 60j
_MOST_DRAWINGS = 24


class Ground(NamedTuple):
    """Points all over a territory, and how far inside the coast each is."""

    points: Points
    inland: Numbers


def name_spot(group: str, ground: Ground, plan: MapPlan, roads: list[Line], names: list[complex]) -> complex:
    points, sites = ground.points, [point_of(each) for each in plan.sites]
    middle = middle_of([point_of(each) for each in plan.sites if each.group == group])
    on_roads = (start + (end - start) * share for start, end in roads for share in (0.3, 0.5, 0.7))
    off_the_map = (np.minimum(points.real, plan.width - points.real) < NAME.real / 2) | (
        np.minimum(points.imag, plan.height - points.imag) < NAME.imag / 2
    )
    costs = (
        np.clip(20 - ground.inland, 0, 50)
        + np.abs(points - middle)
        + 20 * overlaps(points, NAME, names, NAME)
        + 20 * overlaps(points, NAME, (each + 9j for each in sites), 112 + 64j)
        # Where figures stand.
        + 6 * overlaps(points, NAME, (each - 38j for each in sites), 70 + 44j)
        + 3 * overlaps(points, NAME, on_roads, 16 + 16j)
        + 1e6 * off_the_map
    )
    return complex(points[costs.argmin()]) if len(points) else middle


def scenery(ground: Ground, plan: MapPlan, roads: list[Line], names: list[complex]) -> list[complex]:
    # A prime stride visits the ground in an order that looks like chance, and is the same for everyone.
    order = np.arange(min(len(ground.points), 900)) * 7919 % max(len(ground.points), 1)
    points = ground.points[order]
    is_free = (
        (ground.inland[order] >= 14)
        & (overlaps(points, 8 + 8j, names, NAME) == 0)
        & (overlaps(points, 24 + 24j, (point_of(each) + 10j for each in plan.sites), 76 + 60j) == 0)
        & (distances(points, roads) > 22)
    )
    drawings: list[complex] = []
    for point in points[is_free].tolist():
        if len(drawings) < _MOST_DRAWINGS and all(abs(point - each) >= 33 for each in drawings):
            drawings.append(point)
    return drawings
