"""The cheapest ways over a grid, by Dijkstra's search, which stops as soon as it has its answer."""

from collections.abc import Callable, Iterator
from functools import cache
from heapq import heappop, heappush

from interpreter.runtime.boards.geometry import (
    HEX,
    Cells,
    Closure,
    Geometry,
    Site,
    charge,
    function_of,
)
from interpreter.runtime.limits import Fault, nothing_here, sized
from interpreter.runtime.values import Value, Word
from interpreter.runtime.world import Blocks, World

# How many distances a grid with gaps keeps before it starts afresh.
MOST_KEPT = 500_000
# The cost of a step into a cell from another, or None if it cannot be taken.
Price = Callable[[Word, Word], Value]


def distance(
    world: World,
    blocks: Blocks,
    geometry: Geometry,
    cell: Word,
    other: Word,
    through: Closure | None,
    cost: Closure | None,
) -> Value:
    start, goal = geometry.sites[cell], geometry.sites[other]
    if start.grid is not goal.grid:
        return None
    if through is None and cost is None:
        return _steps_round_gaps(start, goal) if start.grid.has_gaps else _steps(start, goal)
    for site, spent, _ in _spread(start, _price(world, blocks, through, cost, other)):
        if site is goal:
            return sized(spent)
    return None


def path(
    world: World,
    blocks: Blocks,
    geometry: Geometry,
    cell: Word,
    other: Word,
    through: Closure | None,
    cost: Closure | None,
) -> Cells:
    start, goal, came_from = geometry.sites[cell], geometry.sites[other], {}
    for site, _, previous in _spread(start, _price(world, blocks, through, cost, other)):
        came_from[site.cell] = previous
        if site is goal:
            way = [other]
            while way[-1] != cell:
                way.append(came_from[way[-1]])
            return tuple(reversed(way[:-1]))
    return ()


def next_step(world: World, blocks: Blocks, *question: Value) -> Word | None:
    return next(iter(path(world, blocks, *question)), None)


def reach(
    world: World,
    blocks: Blocks,
    geometry: Geometry,
    cell: Word,
    most: Value,
    through: Closure | None,
    cost: Closure | None,
) -> Cells:
    if most is None:
        raise nothing_here()
    found = _spread(geometry.sites[cell], _price(world, blocks, through, cost), most)
    return tuple(each for _, each in sorted((site.serial, site.cell) for site, _, _ in found) if each != cell)


def _steps(start: Site, goal: Site) -> int:
    layout, dx, dy = start.grid.layout, goal.x - start.x, goal.y - start.y
    if layout.shape == HEX:
        return max(abs(dx), abs(dy), abs(dx + dy))
    if layout.loop:
        return min(abs(dx), len(start.grid.at) - abs(dx))
    return max(abs(dx), abs(dy)) if layout.diagonals else abs(dx) + abs(dy)


def _steps_round_gaps(start: Site, goal: Site) -> Value:
    """Rules often ask about one cell and many others, and it may be either end that stays."""
    grid, ends = start.grid, ((start, goal), (goal, start))
    for centre, far in ends:
        if known := grid.distances.get(centre.cell):
            return known.get(far.cell)
    if len(grid.distances) * len(grid.at) > MOST_KEPT:
        grid.distances = {}
    for centre, _ in ends:
        table = {site.cell: spent for site, spent, _ in _spread(centre, lambda cell, previous: 1)}
        grid.distances[centre.cell] = table
    return table.get(start.cell)


def _price(
    world: World, blocks: Blocks, through: Closure | None, cost: Closure | None, goal: Word | None = None
) -> Price:
    """As between linked places, the goal itself need not pass `through`."""
    is_open = cache(function_of(world, blocks, through)) if through else None
    cost_of = function_of(world, blocks, cost) if cost else None

    def price(cell: Word, previous: Word) -> Value:
        charge(world, 1)
        if is_open and cell != goal and not is_open(cell):
            return None
        amount = cost_of(cell, previous) if cost_of else 1
        if amount is not None and amount < 0:
            message = f"The step from {previous} to {cell} costs {amount}, but no step may cost less than 0."
            raise Fault("out-of-bounds", message, "Limit the cost with `max(0, …)`.")
        return amount

    return price


def _spread(start: Site, price: Price, most: Value = None) -> Iterator[tuple[Site, Value, Word]]:
    """Each site that costs at most so much, cheapest first, with that cost and the cell before it.

    Of equally cheap ways, one with the fewest steps is found.
    """
    best: dict[Word, tuple[Value, int]] = {start.cell: (0, 0)}
    waiting = [(0, 0, start.serial, start.cell, start)]
    settled, beside = set[Word](), start.grid.beside
    while waiting:
        spent, steps, _, previous, site = heappop(waiting)
        if site.cell in settled:
            continue
        settled.add(site.cell)
        yield site, spent, previous
        for each in beside(site):
            if each.cell in settled or (amount := price(each.cell, site.cell)) is None:
                continue
            rank = spent + amount, steps + 1
            if (most is None or rank[0] <= most) and (each.cell not in best or rank < best[each.cell]):
                best[each.cell] = rank
                heappush(waiting, (*rank, each.serial, site.cell, each))
