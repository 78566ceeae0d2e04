"""The straight line from the centre of one cell to the centre of another.

All arithmetic is in whole numbers, so the line from either end meets exactly the same cells.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import lcm

from interpreter.runtime.boards.geometry import (
    HEX,
    Cells,
    Closure,
    Geometry,
    Site,
    Spot,
    charge,
    function_of,
)
from interpreter.runtime.values import Word
from interpreter.runtime.world import Blocks, World

# One cell that the line passes through, or two that it passes exactly between.
Crossing = tuple[Spot, ...]


def between(geometry: Geometry, cell: Word, other: Word) -> Cells:
    """Round a loop it goes forward."""
    start, goal = geometry.sites[cell], geometry.sites[other]
    if start.grid is not goal.grid:
        return ()
    return tuple([sites[0].cell for sites in _crossed(start, goal) if len(sites) == 1])


def in_sight(
    world: World, blocks: Blocks, geometry: Geometry, cell: Word, other: Word, blocked_by: Closure
) -> bool:
    start, goal = geometry.sites[cell], geometry.sites[other]
    if start.grid is not goal.grid:
        return False
    blocks_sight = function_of(world, blocks, blocked_by)
    charge(world, abs(goal.x - start.x) + abs(goal.y - start.y))
    ways = [(start, goal), (goal, start)] if start.grid.layout.loop else [(start, goal)]
    return any(
        not any(all(blocks_sight(each.cell) for each in sites) for sites in _crossed(*way)) for way in ways
    )


def _crossed(start: Site, goal: Site) -> Iterator[list[Site]]:
    """Leaves out each crossing with a gap or the edge in it, since that hides nothing."""
    grid, dx, dy = start.grid, goal.x - start.x, goal.y - start.y
    if dy == 0:
        dx = dx % len(grid.at) if grid.layout.loop else dx
        sign = 1 if dx > 0 else -1
        crossings: Iterator[Crossing] = (((x, 0),) for x in range(sign, dx, sign))
    else:
        crossings = iter((_hex_crossings if grid.layout.shape == HEX else _square_crossings)(dx, dy))
    for spots in crossings:
        sites = [site for x, y in spots if (site := grid.site(start.x + x, start.y + y))]
        if len(sites) == len(spots):
            yield sites


@lru_cache(maxsize=2048)
def _square_crossings(dx: int, dy: int) -> tuple[Crossing, ...]:
    right, down = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    x, y, found = 0, 0, list[Crossing]()
    while (x, y) != (dx, dy):
        # Negative if the line leaves this square by its side, positive if by its top or bottom.
        lead = (2 * abs(x) + 1) * abs(dy) - (2 * abs(y) + 1) * abs(dx)
        if lead == 0:
            found.append(((x + right, y), (x, y + down)))
        x, y = x + right * (lead <= 0), y + down * (lead >= 0)
        found.append(((x, y),))
    return tuple(found[:-1])


@lru_cache(maxsize=2048)
def _hex_crossings(dx: int, dy: int) -> tuple[Crossing, ...]:
    """Hexes have their sides where x - y, x + 2y or 2x + y is whole.

    So the line is cut at all those places, and the middle of each piece tells whose piece it is.
    """
    rates = [abs(rate) for rate in (dx - dy, dx + 2 * dy, 2 * dx + dy) if rate]
    whole = 2 * lcm(*rates)
    cuts = sorted({cut for rate in rates for cut in range(0, whole + 1, whole // rate)})
    middles = ((before + after) // 2 for before, after in pairwise(cuts))
    return tuple(dict.fromkeys(_nearest_hexes(dx * at, dy * at, whole) for at in middles))[1:-1]


def _nearest_hexes(x: int, y: int, unit: int) -> Crossing:
    """The hex in which the point (x / unit, y / unit) lies, or the two on whose border it does."""
    gaps = {}
    for column in (x // unit, x // unit + 1):
        for row in (y // unit, y // unit + 1):
            across, down = x - column * unit, y - row * unit
            gaps[column, row] = across * across + across * down + down * down
    least = min(gaps.values())
    return tuple(spot for spot, gap in gaps.items() if gap == least)
