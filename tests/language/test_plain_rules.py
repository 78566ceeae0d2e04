"""Cases, orders in words, items and tallies, granted actions and `joined`."""

import pickle

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.game import Game, load_book
from tests.snippets import snippet

CASES = """
    formulas:
      grade:
        of: {n: number}
        value:
          - when n >= 10: 3
          - when max(n, 0) >= 5: 2
          - when n > 0: 1
          - otherwise: 0
    table:
      n: 7
      mood:
        value:
          - when self.n > 5: '"glad"'
          - otherwise: '"sad"'
"""


def test_the_first_case_that_fits_wins(table):
    game = table(CASES)
    assert game["[grade(n) for n in [12, 10, 5, 4, 0]]"] == "[3, 3, 2, 1, 0]"
    assert game["table.mood"] == "glad"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("- otherwise: 0", "- when n < 0: 0", "no case fits"),
        ("- when n > 0: 1", "- otherwise: 1", "can follow"),
        ("- when n > 0: 1", "- if n > 0: 1", "begins with `when`"),
        ("- when n > 0: 1", "- 1", "not one case"),
        ("- when n > 0: 1", "- when n: 1", "yes or no"),
        ("- when n > 0: 1", "- when n > 0: yes", "cases above"),
    ],
)
def test_mistakes_in_cases(table, failure, old, new, said):
    assert said in failure(table, CASES.replace(old, new)).message


def test_the_most_cases_still_compile(table):
    lines = "".join(f"      - when n == {n}: {n * 2}\n" for n in range(39))
    game = table(f"formulas:\n  twice:\n    of: {{n: number}}\n    value:\n{lines}      - otherwise: 0")
    assert game["twice(38)"] == "76"


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("sorted([1, 3, 2], highest_first = it)", "[3, 2, 1]"),
        ("sorted(1 to 6, highest_first = it mod 2)", "[1, 3, 5, 2, 4, 6]"),
        ("sorted(1 to 6, lowest_first = it mod 2, then_highest = it)", "[6, 4, 2, 5, 3, 1]"),
        (
            "sorted(1 to 6, highest_first = it > 2, then_lowest = it mod 2, then_highest = it)",
            "[6, 4, 5, 3, 2, 1]",
        ),
        ('sorted(["a", "c", "b"], highest_first = it)', "[c, b, a]"),
        ('joined(1 to 3, "|")', "1|2|3"),
        ('joined(1 to 3, ", ", " and ")', "1, 2 and 3"),
        ('joined([7], ", ", " and ")', "7"),
        ('joined([], ", ")', ""),
    ],
)
def test_orders_and_joined_lists(table, written, value):
    assert table()[written] == value


def test_an_order_begins_with_what_comes_first(table, failure):
    assert "`highest_first`" in failure(table().value, "sorted([1], then_highest = it)").message


BOARD = """
    players: 2
    choices: {colour: [red, blue]}
    table:
      pits: {default: [4, 4, 4]}
      rows: {default: [[1, 2], [3, 4]]}
      votes: number for each player
      paint: {type: number for each colour, default: [red, red]}
    procedures:
      empty_first: {do: ["table.pits[1] = 0", return 2]}
"""


def test_one_item_of_a_list_changes(table):
    game = table(BOARD).run("table.pits[1d3] += 1", "table.rows[2][1] *= 5", dice=[2])
    assert (game["table.pits"], game["table.rows"]) == ("[4, 5, 4]", "[[1, 2], [15, 4]]")
    assert game.run("let copy = table.pits", "copy[3] = 9")["copy + table.pits"] == "[4, 5, 9, 4, 5, 4]"


def test_what_the_right_side_changes_in_the_list_is_kept(table):
    assert table(BOARD).run("table.pits[3] = empty_first()")["table.pits"] == "[0, 4, 2]"


@pytest.mark.parametrize("place", [0, 4])
def test_a_place_outside_the_list(table, failure, place):
    assert failure(table(BOARD).run, f"table.pits[{place}] = 1").code == "no-such-item"


def test_a_tally_keeps_a_number_for_each_key(table):
    game = table(BOARD).run("table.votes[players[2]] += 3", "table.votes[players[1]] -= 1 / 2")
    assert game["[table.votes[p] for p in players]"] == "[-0.5, 3]"
    assert game["[table.paint[c] for c in colour]"] == "[2, 0]"
    assert game["table.paint == [red, red]"] == "yes"
    assert game['"{table.paint}"'] == "red: 2"
    assert pickle.loads(pickle.dumps(game.value("table.paint"))) == game.value("table.paint")
    game.run("let none be number for each colour", "table.paint[red] -= 2", "table.votes = []")
    assert game["[table.paint == none, table.votes[players[2]] == 0]"] == "[yes, yes]"


GRANT = """
    kinds:
      player: {fields: {tasks: 0, dealt: 0}}
      mood: {}
    catalogs:
      moods:
        kind: mood
        entries:
          hurried:
            modifiers: {haste: {formula: strength, holder_is: who, plus: -2}}
    formulas:
      strength: {of: {who: player}, value: 5}
    actions:
      strike:
        tags: [task]
        needs: {time: actor.tasks > 0}
        do: [actor.tasks -= 1, actor.dealt += strength(actor)]
    procedures:
      order:
        of: {ally: player}
        do: {offer: task, to: ally, times: 1, with: {tasks: 3}, holding: hurried}
"""


@pytest.mark.parametrize(("answer", "dealt"), [("player1 strike", 3), ("done", 0)])
def test_a_granted_action_has_its_own_fields_and_modifiers(table, answer, dealt):
    game = table(GRANT).run("order(players[1])", answers=[answer])
    assert game["[players[1].dealt, players[1].tasks, strength(players[1])]"] == f"[{dealt}, 0, 5]"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("{tasks: 3}", "{taks: 3}", "no field `taks`"), ("to: ally", "to: players", "a list")],
)
def test_mistakes_in_a_grant(table, failure, old, new, said):
    assert said in failure(table, GRANT.replace(old, new)).message


def test_a_house_rule_puts_a_case_before_the_old_value(book_of, tmp_path):
    book_of(CASES)
    (tmp_path / "lucky.yaml").write_text(
        "extends: .\nchange:\n  formulas.grade.value: [{when n == 7: 70}, {otherwise: original}]"
    )
    book = load_book(tmp_path / "lucky.yaml")
    assert Game.set_up(book).evaluate(snippet(book, "[grade(7), grade(8)]")) == (70, 2)


def test_a_transcript_names_the_item_that_changed(book_of, tmp_path):
    book_of(BOARD)
    steps = '[{run: ["table.pits[2] += 1", "table.paint[blue] = 5"]}]'
    (tmp_path / "sow.yaml").write_text(f"rulebook: .\nscenarios:\n  sow:\n    steps: {steps}")
    shown = CliRunner().invoke(rulebrew, ["run", str(tmp_path / "sow.yaml")]).output
    assert "[2] 4 → 5" in shown
    assert "[blue] 0 → 5" in shown
