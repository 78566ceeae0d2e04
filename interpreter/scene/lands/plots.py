"""Turns a map's own units into pixels, so that every place has a plot to itself."""

import math
from functools import lru_cache
from itertools import combinations

from interpreter.scene.records import Link, MapBoard, MapPlan, Road, Site

ROOM = 272, 138
# On a land, a plot has figures above its medallion, cards and counters beside it, and its name below.
_PLOTS = {"land": (122, 114), "rooms": (ROOM[0] + 30, ROOM[1] + 20)}
_MARGINS = {"land": (98, 96), "rooms": (ROOM[0] / 2 + 15, ROOM[1] / 2 + 10)}
# How far the middle of a road strays from the straight line, as a share of its length.
_BENDS = {"land": 0.045, "rooms": 0}
# However close two places are, the map is no more plots across than this.
_MOST_PLOTS = 40


def map_plan(board: MapBoard) -> MapPlan:
    places = tuple(Site(each.piece, each.group, each.x, each.y) for each in board.places)
    return _plan(board.style, places, board.links)


@lru_cache(maxsize=16)
def _plan(style: str, places: tuple[Site, ...], links: tuple[Link, ...]) -> MapPlan:
    (across, down), (left, top) = _PLOTS[style], _MARGINS[style]
    xs, ys = [each.x for each in places], [each.y for each in places]
    least, spread = (min(xs), min(ys)), (max(xs) - min(xs), max(ys) - min(ys))
    unit = _unit(places, max(spread) / _MOST_PLOTS)
    sites = {
        each.id: each._replace(
            x=round(left + (each.x - least[0]) / unit * across, 1),
            y=round(top + (each.y - least[1]) / unit * down, 1),
        )
        for each in places
    }
    width, height = round(spread[0] / unit * across + 2 * left), round(spread[1] / unit * down + 2 * top)
    ways = [(sites[each.start], sites[each.end]) for each in links]
    roads = tuple(
        _road(*way, _BENDS[style] * (1 if at % 2 else -1), link.one_way)
        for at, (way, link) in enumerate(zip(ways, links, strict=True))
    )
    plan = MapPlan(width, height, tuple(sites.values()), roads)
    if style != "land":
        return plan
    from interpreter.scene.lands.terrain import with_terrain

    return with_terrain(plan, ways)


def _unit(places: tuple[Site, ...], least: float) -> float:
    """The distance of the two closest places, which becomes one plot."""
    closest = math.inf
    for one, other in combinations(places, 2):
        closest = min(closest, max(abs(one.x - other.x), abs(one.y - other.y)) or math.inf)
        if closest <= least:
            return least
    return closest


def _road(start: Site, end: Site, bend: float, is_one_way: bool) -> Road:
    dx, dy = end.x - start.x, end.y - start.y
    x, y = start.x + dx / 2, start.y + dy / 2
    path = f"M{start.x} {start.y}Q{x - 2 * dy * bend:.1f} {y + 2 * dx * bend:.1f} {end.x} {end.y}"
    angle = math.degrees(math.atan2(dy, dx))
    arrow = f"translate({x - dy * bend:.1f} {y + dx * bend:.1f}) rotate({angle:.1f})"
    return Road(path, arrow if is_one_way else None)
