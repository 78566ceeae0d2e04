"""Cells in rules, house rules, saves and analysis."""

import pickle
from textwrap import dedent

import pytest

import interpreter
from interpreter.analysis.reuse.differences import Differences
from interpreter.game import Game, load_book

MINE = """
grids:
  mine:
    map: ["..3.", ".#..", "....", "5..."]
    legend: {"#": rock, "3": {ore: 3}, "5": {ore: 5}}
kinds:
  cell:
    fields:
      ore: {default: 0, at_least: 0}
      owner: player or nothing
      near: {value: sum(c.ore for c in neighbours(self))}
  player:
    fields: {at: {type: cell, default: d4}, gold: 0}
actions:
  dig:
    choose: {to: "reach(actor.at, 2, through = it is not rock)"}
    do: [actor.at = to, to.owner = actor, to.ore += 1d2, actor.gold += to.ore]
phases:
  game: {repeat: 3, actions: [dig], end: finish with done_digging}
endings:
  done_digging: {text: Three digs.}
"""


def test_fields_start_as_drawn_and_change_for_one_cell_of_one_game(table):
    mine = table(MINE)
    assert (mine["c1.ore"], mine["a3.near"], mine["d1.near"]) == ("3", "5", "3")
    before = mine.game
    mine.run("c1.ore -= 1", "d4.terrain = rock")
    assert (mine["sum(c.ore for c in mine)"], mine["c for c in mine if c is rock"]) == ("7", "[b2, d4]")
    assert mine.run("c1.ore = 3", "d4.terrain = nothing").game.key() == before.key()


def test_d4_is_the_cell_unless_a_number_or_a_die_is_expected(table):
    mine = table(MINE)
    assert (mine["[d4, d1]"], mine["d4.row"], mine["d4 == player1.at"]) == ("[d4, d1]", "4", "yes")
    assert (mine.rolled("d4 + 1", [2]), mine.rolled("1d4", [3]), mine.rolled("roll(1, d4)", [1])) == (
        "3",
        "3",
        "[1]",
    )
    assert mine.rolled("d6", [6]) == "6"


def test_an_option_reads_local_names_and_the_cell_before(table):
    mine = table(MINE).run("let toll = 10")
    assert mine["distance(a3, a4, cost = toll + it.ore - previous.ore)"] == "15"
    assert mine["count(reach(a1, 1, cost = n)) for n in [1, 2]"] == "[2, 0]"
    assert mine["next_step(a2, b2, through = it is not rock)"] == "b2"


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ("a1.ore -= 1", "out-of-bounds"),
        ("next_cell(a1, west).ore = 1", "nothing-here"),
        ("let x = next_cell(a1, west).near", "nothing-here"),
        ("let x = reach(a1, 2, cost = -1)", "out-of-bounds"),
        ("let x = next_cell(a1, direction_to(a1, b3))", "nothing-here"),
        (
            "let x = " + "count(reach(a1, 9, cost = 0 * " * 6 + "1" + "))" * 6,
            "endless-rule",
        ),
    ],
)
def test_a_failure_in_play_is_located(traced, failure, step, code):
    assert failure(traced(MINE).run, step).code == code


def test_a_books_own_names_hide_ours(traced):
    own = "settings: {north: 7}\nformulas: {reach: {value: north}}\n"
    assert (
        traced(MINE.replace("reach(actor.at, 2, through = it is not rock)", "mine") + own)["reach()"] == "7"
    )


def test_places_keep_their_distance_beside_a_grid(traced):
    towns = "catalogs: {towns: {kind: town, entries: {ayr: {roads: [ely]}, ely: {}}}}"
    kinds = "kinds:\n  town: {fields: {roads: {type: list of town, two_way: yes}}}"
    assert traced(MINE.replace("kinds:", kinds) + towns)["distance(ayr, ely) + distance(a1, a4)"] == "4"


def test_the_world_of_a_large_grid_is_as_short_as_that_of_a_small_one(book_of):
    def size(side):
        rules = f"grids: {{board: {{map: {['.' * side] * side}}}}}\nkinds: {{cell: {{fields: {{ore: 0}}}}}}"
        return len(Game.set_up(book_of(rules)).world)

    assert size(40) == size(2)


def test_a_search_runs_its_rule_only_for_the_cells_that_it_meets(traced):
    rules = f"grids: {{board: {{map: {['.' * 40] * 40}}}}}\n"
    # Any cell more than two steps away would divide by zero.
    board = traced(
        rules + "formulas: {toll: {of: {c: cell}, value: '1 / (1 if distance(c, t20) <= 2 else 0)'}}"
    )
    assert board["reach(t20, 1, cost = toll(it))"] == "[t19, s20, u20, t21]"


def test_a_game_is_pickled_with_its_cells(traced):
    mine = traced(MINE).begin(answers=["player1 dig", "c3"], dice=[2])
    assert pickle.loads(pickle.dumps(mine.game)).key() == mine.game.key()


@pytest.fixture
def varied(book_of, tmp_path):
    def varied(changes):
        book_of(MINE)
        (tmp_path / "rule.yaml").write_text("extends: rulebook.yaml\n" + dedent(changes), encoding="utf-8")
        return tmp_path / "rule.yaml"

    return varied


@pytest.mark.parametrize(
    ("changes", "text", "value"),
    [
        ("change: {grids.mine.cells.a1: rock}", "a1 is rock and b2 is rock", True),
        ("change: {grids.mine.cells.c1.ore: 9}", "c1.ore", 9),
        ("add: {grids.mine.cells: {b2: {ore: 2}}}", "b2.ore == 2 and b2 is rock", True),
        ("change: {grids.mine.cells.b1: nothing}", "distance(a1, c1)", 4),
        ("change: {grids.mine.legend.5.ore: 6}", "a4.ore", 6),
        ("change: {grids.mine.diagonals: yes}", "distance(a1, d4)", 3),
        (
            "change:\n  grids.mine.map: |\n" + "    ~....\n" * 4 + "add: {grids.mine.legend: {'~': water}}",
            "count(mine) + count(c for c in mine if c is water)",
            24,
        ),
    ],
)
def test_a_house_rule_changes_a_cell_or_the_map_and_compare_sees_that(varied, tmp_path, changes, text, value):
    path = varied(changes)
    assert interpreter.load(path).start().value(text) == value
    base, variant = load_book(tmp_path / "rulebook.yaml"), load_book(path)
    differences = Differences(base, variant, None)
    assert not all(map(differences.same_rule, base.rules.by_key))


def test_compare_reuses_the_rules_of_an_unchanged_board(varied, tmp_path):
    variant = load_book(varied("change: {name: Other}"))
    differences = Differences(load_book(tmp_path / "rulebook.yaml"), variant, None)
    assert all(map(differences.same_rule, variant.rules.by_key))


def test_a_game_on_a_board_is_played_corrected_saved_and_replayed(book_of, command):
    book_of(MINE)
    typed = "set c3.ore = 4\nlook c3.ore\nodds dig c3\nc3\nwhy\nlook c3\nquit\n"
    told = command("play", "rulebook.yaml", "--seed", 1, "--save", "save.yaml", typed=typed)
    assert "c3.ore = 4" in told and "5 (50.0%)" in told
    assert "Player 1" in told.partition("look c3\n")[2]
    assert "1 scenario passed" in command("run", "save.yaml")


def test_exact_odds_see_the_cells(book_of, command, tmp_path):
    book_of(MINE)
    question = "rulebook: rulebook.yaml\nscenarios:\n  Dig:\n    given: {d3: {ore: 4}}\n"
    (tmp_path / "dig.yaml").write_text(
        question + "    steps: [{do: player1 dig d3}]\n    measure: {ore: d3.ore}"
    )
    assert "5.5" in command("odds", "dig.yaml")
