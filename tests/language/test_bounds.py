"""A field's `at_least` and `at_most`."""

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.game import Game, load_book

BOOK = """
    settings: {cap: 5}
    kinds:
      pot: {plural: pots, fields: {coins: {default: 1, at_least: 0, at_most: cap}, cracks: 0}}
      urn: {is: pot, fields: {coins: 2}}
    table: {heat: {type: number or nothing, at_least: -2}}
    catalogs: {shelf: {kind: pot, entries: {jar: {coins: 3}}}}
    choices: {part: [coins, cracks]}
    procedures:
      spill: {of: {amount: number}, do: jar.coins -= amount}
"""


def test_values_on_the_bounds_are_within_them(table):
    game = table(BOOK).run("jar.coins = 5", "jar.coins = 0", "table.heat = -2", "table.heat = nothing")
    assert game.run("jar.cracks = -9")["[jar.coins, jar.cracks]"] == "[0, -9]"


@pytest.mark.parametrize(
    ("steps", "place", "words"),
    [
        (["jar.coins += 3"], "jar.coins += 3", "`jar.coins` at 6, but it must be at most 5"),
        (["spill(4)"], "jar.coins -= amount", "at -1, but it must be at least 0"),
        (["table.heat = -2.5"], "table.heat = -2.5", "at least -2"),
        (["for_each: p in part\n  do: jar[p] -= 4"], "jar[p] -= 4", "at -1"),
        (["let t be thing = jar", "t.coins = 9"], "t.coins = 9", "at 9"),
        (["jar.coins = -1", "if: jar.cracks == 0\n  then: stop", "jar.coins = 0"], "jar.coins = -1", "at -1"),
        (["jar.coins = -1", "jar.coins = 0", "jar.coins = 7", "jar.coins += 1"], "jar.coins = 7", "at 8"),
        (["create(urn, coins = jar.coins * 2)"], "jar.coins * 2", "at most 5, but this is 6"),
        (["create(urn, coins = 6)"], "6", "at most 5"),
        (["{give: jar, to: player1, with: {coins: jar.coins - 4}}"], "jar.coins - 4", "at least 0"),
    ],
)
def test_a_step_that_leaves_the_bounds_is_blamed(table, failure, steps, place, words):
    found = failure(table(BOOK).run, *steps)
    assert (found.code, found.span.text) == ("out-of-bounds", place) and words in found.message


def test_a_rule_may_overshoot_if_it_mends_that_before_it_ends(table):
    game = table(BOOK).run(
        "jar.coins -= 1d6", "jar.cracks = 1d6", "jar.coins = max(0, jar.coins)", dice=[6, 2]
    )
    assert game["jar.coins"] == "0"


def test_a_given_value_is_tested(table, failure):
    assert failure(table(BOOK).given, "jug: {is: urn, coins: -1}").span.text == "-1"


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        ("{coins: 3}", "{coins: 6}", "out-of-bounds", "6"),
        ("{coins: 3}", "{coins: count(shelf) + 9}", "out-of-bounds", "count(shelf) + 9"),
        ("default: 1", "default: -1", "out-of-bounds", "-1"),
        ("{coins: 2}", "{coins: 7}", "out-of-bounds", "7"),
        ("at_least: 0", "at_least: 6", "out-of-bounds", "cap"),
        ("at_most: cap", "at_most: jar.cracks", "not-fixed", "jar.cracks"),
        ("at_most: cap", "at_most: self.cracks", "not-fixed", "self.cracks"),
        ("at_most: cap", "at_most: yes", "wrong-type", "yes"),
        ("cracks: 0", "cracks: 0, lid: {default: no, at_most: 1}", "wrong-type", "at_most"),
        ("cracks: 0", "cracks: 0, worth: {value: 2, at_most: 1}", "misplaced-key", "at_most"),
        ("{coins: 2}", "{coins: {default: 2, at_most: 3}}", "misplaced-key", "at_most"),
    ],
)
def test_mistakes_are_found_when_the_book_loads(book_of, failure, old, new, code, place):
    found = failure(lambda: Game.set_up(book_of(BOOK.replace(old, new))))
    assert (found.code, found.span.text) == (code, place)


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ("change: {shelf.jar.coins: -1}", "-1"),
        ("change: {kinds.pot.fields.coins: 9}", "9"),
        ("add: {phases.game: {do: jar.coins -= 4}}", "jar.coins -= 4"),
        ("add: {phases.game: {do: spill(4)}}", "spill(4)"),
    ],
)
def test_the_house_rule_that_set_the_value_is_blamed(book_of, failure, tmp_path, change, place):
    book_of(BOOK)
    (tmp_path / "rule.yaml").write_text(f"extends: rulebook.yaml\n{change}\n", encoding="utf-8")
    found = failure(lambda: Game.set_up(load_book(tmp_path / "rule.yaml")).begin())
    assert found.code == "out-of-bounds"
    assert found.span.file.name.endswith("rule.yaml") and found.span.text == place


def test_the_printed_rules_give_the_bounds(book_of, tmp_path):
    book_of(BOOK)
    page = tmp_path / "rules.md"
    assert CliRunner().invoke(rulebrew, ["print", str(tmp_path), "-o", str(page)]).exit_code == 0
    assert "From 0 to 5." in page.read_text("utf-8") and "At least -2." in page.read_text("utf-8")
