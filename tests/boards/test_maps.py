"""Maps as people draw them, and their mistakes."""

import pytest

WALLS = 'legend: {"#": wall}'
BOARD = 'grids: {board: {map: ["....", ".#..", "....", "...."], legend: {"#": wall}}}\n'


@pytest.mark.parametrize(
    "drawn",
    [
        'map: ["..#", "#.."]',
        'map: [". . #", "# . ."]',
        "map: |\n      ..#\n      #..",
        "map: |\n\n      . . #  \n\n      # . .\n",
        "map:\n      - ..#\n      - '#..'",
    ],
)
def test_the_ways_to_draw_one_map(traced, drawn):
    board = traced(f"grids:\n  board:\n    {drawn}\n    {WALLS}")
    assert board["board"] == "[a1, b1, c1, a2, b2, c2]"
    assert board["c for c in board if c is wall"] == "[c1, a2]"


def test_a_space_is_a_cell_if_the_legend_says_so_and_an_emoji_is_one_cell(traced):
    board = traced('grids: {board: {map: [" ⛰️ ", "🌲  "], legend: {" ": grass, ⛰: hill, 🌲: wood}}}')
    assert board["c.terrain for c in board"] == "[grass, hill, grass, wood, grass, grass]"


def test_columns_go_on_after_z_and_later_grids_have_their_name_in_their_ids(traced):
    board = traced(f"grids: {{top: {{map: ['{'.' * 28}']}}, cellar: {{map: ['..']}}}}")
    assert (board["last(top)"], board["cellar"]) == ("ab1", "[cellar_a1, cellar_b1]")
    assert board["distance(a1, cellar_a1)"] == "nothing"


@pytest.mark.parametrize(
    ("grid", "code", "at"),
    [
        ('map: ["...", "..", "..."]', "bad-map", ".."),
        ('map: ["..", "...", "..."]', "bad-map", ".."),
        ('map: ["..x", "..."]', "bad-map", "x"),
        ('map: ["#  #", "#  #"], ' + WALLS, "bad-map", "#  #"),
        ('map: [". .", " # ."], ' + WALLS, "bad-map", "# ."),
        ('shape: hex, map: [". .", " . .", "  # ."], ' + WALLS, "bad-map", "# ."),
        ("map: []", "bad-map", "[]"),
        ('map: ["__"], legend: {_: nothing}', "bad-map", "__"),
        ('map: ["#."], legend: {wall: "#"}', "bad-map", "wall"),
        ('shape: track, map: ["._."], legend: {_: nothing}', "bad-map", "nothing"),
        ('shape: hex, diagonals: yes, map: [".."]', "misplaced-key", "diagonals"),
        ('map: [".."], cells: {c9: wall}', "unknown-name", "c9"),
        ('map: [".."], cells: {a1: wal}, ' + WALLS, "unknown-name", "wal"),
        ('map: ["#."], legend: {"#": {heigth: 2}}', "unknown-name", "heigth"),
        ('map: [".."], kind: sqare', "unknown-name", "sqare"),
        ('map: [".."], kind: player', "duplicate-name", "player"),
        (f'map: ["{"." * 201}"]', "too-large", "."),
        (f"map: {['.' * 101] * 100}", "too-large", "."),
    ],
    ids=lambda each: each[:30],
)
def test_a_mistake_in_a_map_is_one_located_error(book_of, failure, grid, code, at):
    error = failure(book_of, f"grids: {{board: {{{grid}}}}}")
    assert (error.code, error.span.text) == (code, at)


def test_the_cells_of_a_ragged_map_are_not_reported_as_unknown(book_of, failure):
    text = 'grids: {board: {map: ["...", ".."]}}\nformulas: {far: {value: "distance(a1, d4) + c2.row"}}'
    assert failure(book_of, text).code == "bad-map"


@pytest.mark.parametrize(
    "drawn", [">\n      . .\n      . .", "\n      . .\n      . .", "\n      - ..\n      - #."]
)
def test_rows_that_yaml_joins_or_drops_are_refused(book_of, failure, drawn):
    assert "quotes" in str(failure(book_of, f"grids:\n  board:\n    map: {drawn}\n    {WALLS}"))


@pytest.mark.parametrize(
    ("rules", "code", "at"),
    [
        ("kinds: {cell: {plural: cells}}", "misplaced-key", "plural"),
        ("kinds: {cell: {fields: {mine: {default: no, seen_by: nobody}}}}", "misplaced-key", "seen_by"),
        ("kinds: {cell: {fields: {height: number}}}", "missing-field", "board"),
        ("kinds: {cell: {fields: {height: self.row}}}", "not-fixed", "height"),
        ("kinds: {cell: {}, door: {is: cell}}", "wrong-type", "cell"),
        ("kinds: {cell: {}}\nprocedures: {p: {do: create(cell)}}", "wrong-type", "cell"),
        ("procedures: {p: {do: a1.row = 2}}", "cannot-change", "a1.row"),
        ("formulas: {f: {value: a1.height}}", "unknown-name", "height"),
        ("formulas: {f: {value: e5.row}}", "unknown-name", "e5"),
        ("formulas: {f: {value: d9.row}}", "unknown-name", "d9"),
        ("formulas: {f: {value: neighbours(d9)}}", "unknown-name", "d9"),
        ("formulas: {f: {value: neighbours(3)}}", "wrong-type", "3"),
        ("formulas: {f: {value: 'in_sight(a1, b2)'}}", "bad-call", "in_sight(a1, b2)"),
        ("formulas: {f: {value: 'reach(a1, 2, costs = 1)'}}", "bad-call", "costs"),
        ("formulas: {f: {value: 'ray(a1, wall)'}}", "wrong-type", "wall"),
        ("procedures: {p: {do: 'return reach(a1, 2, cost = 1d6)'}}", "not-pure", "1d6"),
    ],
)
def test_a_mistake_with_cells_is_one_located_error(book_of, failure, rules, code, at):
    text = BOARD.replace('"#": wall', '"#": {terrain: wall, height: 1}') if code == "missing-field" else BOARD
    error = failure(book_of, text + rules)
    assert (error.code, error.span.text) == (code, at)


def test_a_misspelt_terrain_among_declared_ones_is_no_new_word(book_of, failure):
    text = 'choices: {land: [wood, swamp]}\ngrids: {board: {map: ["ws"], legend: {w: wood, s: swmap}}}'
    assert "swamp" in failure(book_of, text).remedy
