"""The geometry of made-up maps, against polygons on the page and Floyd and Warshall's distances."""

import json
from fractions import Fraction
from itertools import product
from math import inf
from random import Random

import pytest

from interpreter.game import Game
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar

COSTS = {".": 1, "f": 2, "m": Fraction(7, 2), "r": 0, "#": inf}
LEGEND = {".": {"toll": 1}, "f": {"toll": 2}, "m": {"toll": 3.5}, "r": {"toll": 0}, "#": {"toll": "nothing"}}
# Corners and directions on a page where a cell is 2 wide. Hexes are squeezed, which keeps lines straight.
CORNERS = {
    "square": [(-1, -1), (1, -1), (1, 1), (-1, 1)],
    "hex": [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)],
}
HEADINGS = {"square": {"north": (0, -2), "south": (0, 2)}, "hex": {}}
for shape, (across, down) in {"square": (2, 2), "hex": (1, 3)}.items():
    HEADINGS[shape] |= {"east": (2, 0), "west": (-2, 0)}
    for (name, y), (side, x) in product((("north", -1), ("south", 1)), (("east", 1), ("west", -1))):
        HEADINGS[shape][f"{name}_{side}"] = x * across, y * down


def cross(origin, one, other):
    return (one[0] - origin[0]) * (other[1] - origin[1]) - (one[1] - origin[1]) * (other[0] - origin[0])


class Paper:
    """A made-up map, with each cell as a polygon."""

    def __init__(self, seed, book_of):
        luck = Random(seed)
        self.shape, diagonals = [("square", False), ("square", True), ("hex", False), ("hex", False)][
            seed % 4
        ]
        shifted, from_bottom = seed % 4 == 3, luck.random() < 0.5
        width, height = luck.randint(4, 7), luck.randint(4, 6)
        signs = "....ffmr###" + "__" * (seed // 4 % 2)
        rows = [[luck.choice(signs) for _ in range(width)] for _ in range(height)]
        self.signs, self.centres, drawn = {}, {}, []
        for y, row in enumerate(rows):
            indent = self.shape == "hex" and (y + shifted) % 2
            drawn.append(" " * indent + " ".join(row))
            for x, sign in enumerate(row):
                if sign != "_":
                    cell = f"{'abcdefg'[x]}{height - y if from_bottom else y + 1}"
                    self.signs[cell] = sign
                    self.centres[cell] = 2 * x + indent, y * (3 if self.shape == "hex" else 2)
        self.cells = list(self.signs)
        self.corners = {
            cell: [(x + dx, y + dy) for dx, dy in CORNERS[self.shape]]
            for cell, (x, y) in self.centres.items()
        }
        self.shared = {(a, b): set(self.corners[a]) & set(self.corners[b]) for a, b in self.pairs() if a != b}
        self.touching = {pair for pair, both in self.shared.items() if len(both) >= 2 - diagonals}
        grid = {"shape": self.shape, "map": drawn, "legend": LEGEND | {"_": "nothing"}}
        grid |= {"first_row": "bottom" if from_bottom else "top"} | ({"diagonals": True} if diagonals else {})
        kinds = {"cell": {"fields": {"toll": "number or nothing"}}}
        self.game = Game.set_up(book_of(f"grids: {json.dumps({'board': grid})}\nkinds: {json.dumps(kinds)}"))

    def pairs(self):
        return product(self.cells, repeat=2)

    def rule(self, text):
        """The expression as a function of the cells `a` and `b`."""
        report, cell = Report(), self.game.book.rules.boards["cell"].type
        script = self.game.book.script()
        snippet = script.expression(loose_scalar(text, "test"), report, None, {"a": cell, "b": cell})
        report.raise_errors()
        return lambda a, b=None: self.game.evaluate(snippet, a, b)

    def distances(self, cost):
        far = {(a, b): 0 if a == b else cost(b) if (a, b) in self.touching else inf for a, b in self.pairs()}
        for via, a, b in product(self.cells, repeat=3):
            far[a, b] = min(far[a, b], far[a, via] + far[via, b])
        return far

    def entered(self, a, b):
        """The cells that have corners on both sides of the line, and lie between its ends."""
        start, end = self.centres[a], self.centres[b]
        found = []
        for cell, corners in self.corners.items():
            sides = [cross(start, end, corner) for corner in corners]
            if min(sides) < 0 < max(sides) and 0 < (along := self.along(a, b, self.centres[cell])) < 1:
                found.append((along, cell))
        return [cell for _, cell in sorted(found)]

    def along(self, a, b, point):
        (x, y), (far_x, far_y) = self.centres[a], self.centres[b]
        stretch = 3 if self.shape == "hex" else 1
        length = stretch * (far_x - x) ** 2 + (far_y - y) ** 2
        return Fraction(stretch * (point[0] - x) * (far_x - x) + (point[1] - y) * (far_y - y), length)

    def seams(self):
        """The side that two walls share or, among squares, the corner."""
        size = 2 if self.shape == "hex" else 1
        return [
            both
            for (a, b), both in self.shared.items()
            if len(both) == size and self.signs[a] == self.signs[b] == "#"
        ]


@pytest.fixture(params=range(8))
def paper(request, book_of):
    return Paper(request.param, book_of)


def test_neighbours_distances_paths_and_reach(paper):
    plain, priced = paper.distances(lambda cell: 1), paper.distances(lambda cell: COSTS[paper.signs[cell]])
    walled = paper.distances(lambda cell: inf if paper.signs[cell] == "#" else 1)
    neighbours, steps = paper.rule("neighbours(a)"), paper.rule("distance(a, b)")
    cost, path = paper.rule("distance(a, b, cost = it.toll)"), paper.rule("path(a, b, cost = it.toll)")
    reach = paper.rule("reach(a, 4, cost = it.toll)")
    listed = paper.rule("reach(a, 2, through = [c for c in board if c.toll is not nothing])")
    for a in paper.cells:
        assert sorted(neighbours(a)) == sorted(b for b in paper.cells if (a, b) in paper.touching)
        assert list(reach(a)) == [b for b in paper.cells if b != a and priced[a, b] <= 4]
        assert list(listed(a)) == [b for b in paper.cells if b != a and walled[a, b] <= 2]
    for a, b in paper.pairs():
        assert steps(a, b) == (None if plain[a, b] == inf else plain[a, b])
        assert cost(a, b) == (None if priced[a, b] == inf else priced[a, b])
        way = path(a, b)
        assert way[-1:] == ((b,) if a != b and priced[a, b] < inf else ())
        assert set(zip((a, *way), way, strict=False)) <= paper.touching
        assert not way or sum(COSTS[paper.signs[each]] for each in way) == priced[a, b]


def test_between_and_sight_follow_the_line_on_the_page(paper):
    between, sees = paper.rule("between(a, b)"), paper.rule("in_sight(a, b, blocked_by = it.toll is nothing)")
    seams = paper.seams()
    for a, b in paper.pairs():
        entered, start, end = paper.entered(a, b), paper.centres[a], paper.centres[b]
        assert list(between(a, b)) == entered
        squeezed = a != b and any(
            all(cross(start, end, point) == 0 and 0 < paper.along(a, b, point) < 1 for point in seam)
            for seam in seams
            # A corner between two walls, one of which is an end of the line or lies on it, is no squeeze.
            if paper.shape == "hex"
            or all(paper.signs.get(c) == "#" for c in beside(paper, seam, (a, b, *entered)))
        )
        is_clear = not squeezed and all(paper.signs[each] != "#" for each in entered)
        assert sees(a, b) == is_clear == sees(b, a)


def beside(paper, corner, on_the_line):
    """The two squares at a corner that the line does not enter; None for a missing one."""
    found = [cell for cell, own in paper.corners.items() if corner <= set(own) and cell not in on_the_line]
    return [*found, None, None][:2]


def test_rays_directions_and_rows(paper):
    at = {centre: cell for cell, centre in paper.centres.items()}
    longest, directions = dict.fromkeys(paper.cells, 1), {}
    for name, (dx, dy) in HEADINGS[paper.shape].items():
        ray, second = paper.rule(f"ray(a, {name})"), paper.rule(f"next_cell(a, {name}, 2)")
        stopped = paper.rule(f"ray(a, {name}, until = it.toll is nothing, through = it.toll != 2)")
        for a, (x, y) in paper.centres.items():
            line = [at.get((x + dx * n, y + dy * n)) for n in range(1, 9)]
            directions |= {(a, b): name for b in line if b}
            assert second(a) == line[1]
            line = line[: line.index(None)]
            assert list(ray(a)) == line
            signs = "".join(paper.signs[each] for each in line)
            assert list(stopped(a)) == line[: min((signs + "f").index("f"), (signs + "#").index("#") + 1)]
            run = [a, *line[: len(signs) - len(signs.lstrip(paper.signs[a]))]]
            longest |= {each: max(longest[each], len(run)) for each in run}
    row, direction = paper.rule("in_a_row(a, by = it.toll)"), paper.rule("direction_to(a, b)")
    assert [row(a) for a in paper.cells] == [longest[a] * (paper.signs[a] != "#") for a in paper.cells]
    assert all(direction(a, b) == directions.get((a, b)) for a, b in paper.pairs())
    assert all(map(paper.rule("cell_at(board, a.column, a.row) == a"), paper.cells))


@pytest.mark.parametrize(
    ("text", "straight", "round_a_loop"),
    [
        ("next_cell(road_6, forward, 3)", "nothing", "road_2"),
        ("next_cell(road_1, back)", "nothing", "road_7"),
        ("neighbours(road_1)", "[road_2]", "[road_2, road_7]"),
        ("distance(road_1, road_6)", "5", "2"),
        ("direction_to(road_1, road_6)", "forward", "back"),
        ("between(road_6, road_2)", "[road_5, road_4, road_3]", "[road_7, road_1]"),
        ("count(ray(road_5, forward))", "2", "6"),
        ("in_a_row(road_1, by = it is not inn)", "2", "6"),
        ("in_a_row(road_1, by = yes)", "7", "7"),
        ("in_sight(road_2, road_4, blocked_by = it is inn)", "no", "yes"),
        (
            "path(road_2, road_4, cost = 9 if it is inn else 1)",
            "[road_3, road_4]",
            "[road_1, road_7, road_6, road_5, road_4]",
        ),
        ("road_6.number", "6", "6"),
    ],
)
def test_a_track(traced, text, straight, round_a_loop):
    grid = "grids: {road: {shape: track, loop: %s, map: ['..i.', '...'], legend: {i: inn}}}"
    assert (traced(grid % "no")[text], traced(grid % "yes")[text]) == (straight, round_a_loop)
