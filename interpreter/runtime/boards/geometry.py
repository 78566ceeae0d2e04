"""Where the cells of grids and tracks lie, and the straight ways between them.

A cell has a spot (x, y), with y growing down the page. On a hex grid x is slanted, so that a step in one
direction always changes the spot by the same amount. On a track y is 0.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple, NoReturn

from interpreter.runtime.limits import FUEL, Fault, nothing_here, refuel
from interpreter.runtime.values import Value, Values, Word
from interpreter.runtime.world import Blocks, World

SQUARE, HEX, TRACK = "square", "hex", "track"
# On a grid of up to so many cells, each straight line is kept once it has been walked.
_SMALL_GRID = 400
Spot = tuple[int, int]
Cells = tuple[Word, ...]
# The key of the rule for an expression in `it`, and the other values that it reads.
Closure = tuple[str, Values]

# Clockwise, so that the second half of each is the opposite of the first.
DIRECTIONS: dict[str, dict[str, Spot]] = {
    SQUARE: {
        "north": (0, -1), "north_east": (1, -1), "east": (1, 0), "south_east": (1, 1),
        "south": (0, 1), "south_west": (-1, 1), "west": (-1, 0), "north_west": (-1, -1),
    },
    HEX: {
        "north_east": (1, -1), "east": (1, 0), "south_east": (0, 1),
        "south_west": (-1, 1), "west": (-1, 0), "north_west": (0, -1),
    },
    TRACK: {"forward": (1, 0), "back": (-1, 0)},
}  # fmt: skip


class Layout(NamedTuple):
    """One grid as it is drawn: its rows from the top, with None where there is no cell."""

    name: str
    shape: str
    rows: tuple[tuple[Word | None, ...], ...]
    diagonals: bool = False
    loop: bool = False
    rows_from_bottom: bool = False
    # On a hex grid: whether the top row, and every second one after it, lies half a cell to the right.
    top_shifted: bool = False

    @property
    def cells(self) -> Cells:
        return tuple(cell for row in self.rows for cell in row if cell is not None)

    def row_number(self, line: int) -> int:
        return len(self.rows) - line if self.rows_from_bottom else line + 1


def no_such_direction(shape: str, direction: str) -> Fault:
    what = "A track" if shape == TRACK else f"A {shape} grid"
    remedy = f"Its directions are {', '.join(DIRECTIONS[shape])}."
    return Fault("wrong-type", f"{what} has no direction `{direction}`.", remedy)


class Site(NamedTuple):
    """A cell's place. `number` counts within its grid, from 1, and `serial` within its kind, from 0."""

    cell: Word
    grid: "Grid"
    x: int
    y: int
    column: int
    row: int
    number: int
    serial: int


class Grid:
    """The tables of one layout. They are filled as they are needed, and shared by all games."""

    def __init__(self, layout: Layout, first_serial: int) -> None:
        self.layout, self.directions = layout, DIRECTIONS[layout.shape]
        self.at: dict[Spot, Site] = {}
        for line, row in enumerate(layout.rows):
            slant = (line + layout.top_shifted) // 2 if layout.shape == HEX else 0
            for place, cell in enumerate(row):
                if cell is not None:
                    count, number = len(self.at), layout.row_number(line)
                    x, y = (count, 0) if layout.shape == TRACK else (place - slant, line)
                    self.at[x, y] = Site(cell, self, x, y, place + 1, number, count + 1, first_serial + count)
        self.has_gaps = any(None in row for row in layout.rows)
        steps = list(self.directions.values())
        self._steps = steps[::2] if layout.shape == SQUARE and not layout.diagonals else steps
        self._beside: dict[Word, tuple[Site, ...]] = {}
        self._lines: dict[tuple[Word, int, int], tuple[Site, ...]] = {}
        # For a grid with gaps: the steps from some cells to all others.
        self.distances: dict[Word, dict[Word, Value]] = {}

    def step(self, direction: Word | None) -> Spot:
        if direction not in self.directions:
            raise nothing_here() if direction is None else no_such_direction(self.layout.shape, direction)
        return self.directions[direction]

    def site(self, x: int, y: int) -> Site | None:
        return self.at.get((x % len(self.at) if self.layout.loop else x, y))

    def beside(self, site: Site) -> tuple[Site, ...]:
        found = self._beside.get(site.cell)
        if found is None:
            around = (self.site(site.x + dx, site.y + dy) for dx, dy in self._steps)
            unique = {each.cell: each for each in around if each and each is not site}
            found = self._beside[site.cell] = tuple(unique.values())
        return found

    def onward(self, start: Site, dx: int, dy: int) -> Iterable[Site]:
        """The sites in one direction, up to an edge or a gap, or once round a loop."""
        if len(self.at) > _SMALL_GRID:
            return self._walk(start, dx, dy)
        found = self._lines.get(key := (start.cell, dx, dy))
        if found is None:
            found = self._lines[key] = tuple(self._walk(start, dx, dy))
        return found

    def _walk(self, start: Site, dx: int, dy: int) -> Iterator[Site]:
        site = self.site(start.x + dx, start.y + dy)
        while site is not None and site is not start:
            yield site
            site = self.site(site.x + dx, site.y + dy)


class _Sites(dict[Word, Site]):
    def __missing__(self, cell: None) -> NoReturn:
        raise nothing_here()


@dataclass(frozen=True, eq=False)
class Geometry:
    """All the grids of one kind of cell. Its only field is what `compare` needs to tell two apart."""

    layouts: tuple[Layout, ...]

    @cached_property
    def sites(self) -> dict[Word, Site]:
        sites = _Sites()
        for layout in self.layouts:
            sites.update({site.cell: site for site in Grid(layout, len(sites)).at.values()})
        return sites


def charge(world: World, steps: int) -> None:
    """Counts the cells that a search has visited against the step budget."""
    world[FUEL] -= steps
    if world[FUEL] < 0:
        refuel(world)


def function_of(world: World, blocks: Blocks, closure: Closure) -> Callable[..., Value]:
    key, others = closure
    if not others and key in blocks:
        # Otherwise the rule is looked up only if it is called, which is when it is compiled.
        return partial(blocks[key], world)
    return lambda *cells: blocks[key](world, *cells, *others)


def coordinate(geometry: Geometry, cell: Word, name: str) -> Value:
    return getattr(geometry.sites[cell], name)


def cell_at(geometry: Geometry, cells: Cells, column: Value, row: Value) -> Word | None:
    """`cells` stands for the grid of its first cell."""
    if not cells or column is None or row is None or column % 1 or row % 1:
        return None
    layout = geometry.sites[cells[0]].grid.layout
    line = int(len(layout.rows) - row if layout.rows_from_bottom else row - 1)
    is_inside = 0 <= line < len(layout.rows) and 1 <= column <= len(layout.rows[line])
    return layout.rows[line][int(column) - 1] if is_inside else None


def neighbours(geometry: Geometry, cell: Word) -> Cells:
    site = geometry.sites[cell]
    return tuple([each.cell for each in site.grid.beside(site)])


def next_cell(geometry: Geometry, cell: Word, direction: Word, steps: Value = 1) -> Word | None:
    site = geometry.sites[cell]
    dx, dy = site.grid.step(direction)
    found = site.grid.site(site.x + dx * steps, site.y + dy * steps)
    return found.cell if found else None


def direction_to(geometry: Geometry, cell: Word, other: Word) -> Word | None:
    start, goal = geometry.sites[cell], geometry.sites[other]
    if start is goal or start.grid is not goal.grid:
        return None
    dx, dy = goal.x - start.x, goal.y - start.y
    if start.grid.layout.loop:
        return Word("forward" if 2 * (dx % len(start.grid.at)) <= len(start.grid.at) else "back")
    steps = max(abs(dx), abs(dy))
    fitting = (name for name, (x, y) in start.grid.directions.items() if (x * steps, y * steps) == (dx, dy))
    return next(map(Word, fitting), None)


def ray(
    world: World,
    blocks: Blocks,
    geometry: Geometry,
    cell: Word,
    direction: Word,
    through: Closure | None,
    until: Closure | None,
) -> Cells:
    site, found = geometry.sites[cell], []
    is_open = function_of(world, blocks, through) if through else None
    is_last = function_of(world, blocks, until) if until else None
    for each in site.grid.onward(site, *site.grid.step(direction)):
        if is_open and not is_open(each.cell):
            break
        found.append(each.cell)
        if is_last and is_last(each.cell):
            break
    charge(world, len(found))
    return tuple(found)


def in_a_row(world: World, blocks: Blocks, geometry: Geometry, cell: Word, by: Closure) -> int:
    site, value_of = geometry.sites[cell], function_of(world, blocks, by)
    value, longest = value_of(cell), 0
    if value is None or value is False:
        return 0
    steps = list(site.grid.directions.values())
    for dx, dy in steps[: len(steps) // 2]:
        length = 1
        for sign in (1, -1):
            for each in site.grid.onward(site, sign * dx, sign * dy):
                if value_of(each.cell) != value:
                    break
                length += 1
        longest = max(longest, length)
    charge(world, longest)
    # A loop that is alike all the way round has been counted both ways.
    return min(longest, len(site.grid.at))
