"""Makes a land of a plan.

Ground lies near places and roads, and each point of it belongs to the group that is nearest. Points are
nudged before they are measured, which makes coasts and borders wander.
"""

import math

import numpy as np
from contourpy import contour_generator

from interpreter.scene.lands.lettering import Ground, name_spot, scenery
from interpreter.scene.lands.points import Line, Numbers, Points, distances, middle_of, point_of
from interpreter.scene.records import MapPlan, Site, Spot, Territory

_COAST_FROM_PLACES = 80
_SAMPLES = 14_000
# A road between two groups that is so many times the usual length crosses the sea.
_CROSSING = 2.2


def with_terrain(plan: MapPlan, ways: list[tuple[Site, Site]]) -> MapPlan:
    step = math.sqrt(plan.width * plan.height / _SAMPLES)
    xs, ys = (np.arange(-0.5, side / step + 1) * step for side in (plan.width, plan.height))
    points: Points = xs + 1j * ys[:, None]
    groups, nudged = _lines_by_group(plan.sites, ways), _nudged(points)
    away = np.array([distances(nudged, lines) for lines in groups.values()])
    ranked = np.sort(away, axis=0)
    nearest, second = ranked[0], ranked[1] if len(groups) > 1 else ranked[0] + 1
    inland = _reach(points, plan.sites) - nearest
    roads = [(point_of(start), point_of(end)) for start, end in ways]
    # Territories overlap by a hair, which leaves no gap where three meet.
    leads = [np.where(own == nearest, second, nearest) - own + 0.4 for own in away]
    grounds = [Ground(points[lead > 0], inland[lead > 0]) for lead in leads]
    names: dict[str | None, complex] = {}
    for group, ground in zip(groups, grounds, strict=True):
        if group is not None:
            names[group] = name_spot(group, ground, plan, roads, list(names.values()))
    territories = tuple(
        Territory(
            group,
            _outline(points, lead, with_holes=True),
            _spot(names.get(group, 0)),
            tuple(map(_spot, scenery(ground, plan, roads, list(names.values())))),
        )
        for group, lead, ground in zip(groups, leads, grounds, strict=True)
    )
    # Without holes, so that a circle of roads has no lake in it.
    return plan._replace(coast=_outline(points, inland, with_holes=False), territories=territories)


def _spot(point: complex) -> Spot:
    return Spot(round(point.real), round(point.imag))


def _nudged(points: Points) -> Points:
    def wave(a: Numbers, b: Numbers) -> Numbers:
        broad = 13 * np.sin(a / 43 + 2 * np.sin(b / 71))
        return np.asarray(broad + 6 * np.sin(a / 17 + b / 23) + 2.6 * np.sin(a / 7.3 - b / 9))

    x, y = points.real, points.imag
    return np.asarray(points + wave(y, x) + 1j * wave(x + 140, y + 60))


def _reach(points: Points, sites: tuple[Site, ...]) -> Numbers:
    """How far the ground reaches from a road: furthest beside a place, which leaves bays between them."""
    to_place = distances(points, ((point_of(each),) * 2 for each in sites))
    return np.clip(_COAST_FROM_PLACES - (to_place - _COAST_FROM_PLACES) * 0.9, 52, _COAST_FROM_PLACES)


def _lines_by_group(sites: tuple[Site, ...], ways: list[tuple[Site, Site]]) -> dict[str | None, list[Line]]:
    """For each group, the lines that its ground lies along."""
    lengths = sorted(abs(point_of(start) - point_of(end)) for start, end in ways)
    longest = lengths[len(lengths) // 2] * _CROSSING if lengths else 0
    members: dict[str | None, list[complex]] = {}
    for site in sites:
        members.setdefault(site.group, []).append(point_of(site))
    lines = {
        group: [(each, middle if abs(each - middle) < longest else each) for each in own]
        for group, own in members.items()
        for middle in [middle_of(own)]
    }
    for start, end in ways:
        one, other = point_of(start), point_of(end)
        if start.group == end.group or abs(one - other) <= longest:
            lines[start.group].append((one, one + (other - one) * 0.42))
            lines[end.group].append((other, other + (one - other) * 0.42))
    return lines


def _outline(points: Points, heights: Numbers, with_holes: bool) -> str:
    """An SVG path round all that is higher than 0."""
    contours = contour_generator(points.real, points.imag, heights, fill_type="OuterOffset")
    shapes = zip(*contours.filled(0, np.inf), strict=True)
    rings = (
        ring
        for corners, starts in shapes
        for ring in np.split(np.asarray(corners), np.asarray(starts)[1:-1])[: None if with_holes else 1]
    )
    return "".join("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in _corners(ring)) + "z" for ring in rings)


def _corners(ring: Numbers) -> Numbers:
    """Leaves out the points along the straight edges of the plan."""
    is_straight = ((ring == np.roll(ring, 1, axis=0)) & (ring == np.roll(ring, -1, axis=0))).any(axis=1)
    is_straight[0] = False
    return np.asarray(ring[~is_straight])
