"""Values, tables and dice as they come from JSON, from printed books and from other rollers."""

import pytest
from click.testing import CliRunner

from interpreter import odds
from interpreter.commands import rulebrew
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.syntax.parser import parse

CARDS = """
    kinds: {{card: {{fields: {{note: {declared}}}}}}}
    catalogs: {{scrap: {{kind: card, entries: {{crate: {{note: {written}}}}}}}}}
"""


@pytest.mark.parametrize("written", ["null", "~", "Null", "NULL"])
@pytest.mark.parametrize("of", ["text", "number", "card"])
def test_null_is_nothing_where_that_is_allowed(traced, of, written):
    game = traced(CARDS.format(declared=f"{of} or nothing", written=written))
    assert game.value("crate.note is nothing") is True


@pytest.mark.parametrize(
    ("declared", "written", "text"),
    [
        ("text or nothing", '"null"', "null"),
        ("text", "null", "null"),
        ("text", "~", "~"),
        ("text", "Yes", "Yes"),
    ],
)
def test_text_stays_text(traced, declared, written, text):
    assert traced(CARDS.format(declared=declared, written=written)).value("crate.note") == text


def test_null_is_nothing_in_a_default_and_in_a_position(traced):
    game = traced(
        "table: {a: {type: text or nothing, default: null}, b: {type: text or nothing, default: x}}"
    )
    assert game.given("table: {b: ~}").value("table.a is nothing and table.b is nothing") is True


@pytest.mark.parametrize("word", ["Yes", "YES", "True", "TRUE", "No", "NO", "False", "FALSE"])
def test_truth_values_in_any_usual_case(traced, word):
    game = traced(f"settings: {{hard: {word}}}\ntable: {{open: {word}}}")
    assert game.value("hard") is game.value("table.open") is (word[0] in "YT")


def test_a_books_own_names_hide_them(traced):
    assert traced("settings: {No: 3, null: 4}").value("No + null") == 7


ROWS = [
    "-3–0: 7",
    "01–40: 1",
    "41-70: 2",
    "71,72: 3",
    "73 - 75, 80: 4",
    "96–00: 5",
    "101+: 6",
    "-4 or less: 8",
]
FOUND = {-3: 7, 0: 7, 1: 1, 40: 1, 41: 2, 70: 2, 71: 3, 72: 3, 75: 4, 80: 4, 96: 5, 100: 5, 10**9: 6, -50: 8}


def test_keys_as_books_print_them(table, failure):
    game = table("lookups:\n  road:\n" + "".join(f"    {row}\n" for row in ROWS))
    assert {key: game.value(f"road[{key}]") for key in FOUND} == FOUND
    assert failure(game.value, "road[76]").code == "no-such-row"


def test_printed_keys_in_brackets_and_a_lone_double_zero(traced):
    game = traced("lookups: {road: {1-70: 1, 71,72: 2, 73-99: 3, 00: 4}}")
    assert [game.value(f"road[{key}]") for key in (70, 71, 72, 99, 100, 0)] == [1, 2, 2, 3, 4, 4]


@pytest.mark.parametrize("rows", ["1-5: 1, 5-6: 2", "3+: 1, 7: 2", "7: 1, 3+: 2", "3+: 1, 4 or less: 2"])
def test_rows_may_not_overlap(traced, failure, rows):
    assert failure(traced, f"lookups: {{road: {{{rows}}}}}").code == "duplicate-name"


def test_a_number_has_up_to_a_hundred_digits(traced, failure):
    game = traced()
    assert [game.value("9" * digits) for digits in (31, 100)] == [10**31 - 1, 10**100 - 1]
    assert "100 digits" in failure(game.value, "9" * 101).remedy


def mistake_in(text):
    parse(loose_scalar(text, "expression"), report := Report())
    (found,) = report.diagnostics
    return found


def test_a_bare_reroll_names_both_meanings():
    assert [fix.edits[0].text for fix in mistake_in("2d6r1").fixes] == ["2d6ro1", "2d6rr1"]


@pytest.mark.parametrize("written", ["3d6!p", "4d6sd", "3d6x", "3d"])
def test_a_notation_without_an_equivalent_is_named_and_not_rewritten(written):
    found = mistake_in(written)
    assert f"`{written}`" in found.message
    assert found.fixes == ()


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize(
    ("written", "note"),
    [
        ("d66", "one die with 66 sides"),
        ("5d10>=7", "compares the total"),
        ("2d6!=4", "not 4"),
        ("7k3", "`7d3`"),
        ("2d6>=8", ""),
    ],
)
def test_commands_say_how_they_read_it(command, written, note):
    result = CliRunner().invoke(rulebrew, [command, written], catch_exceptions=False)
    assert result.exit_code == 0
    assert note in result.stderr if note else "write" not in result.stderr


def test_d66_keeps_its_meaning():
    assert set(odds("d66")[0].measures["result"]) == set(range(1, 67))


def test_printed_rules_keep_the_keys_of_a_table(tmp_path):
    book = tmp_path / "rulebook.yaml"
    book.write_text("format: 1\nname: Road\nlookups: {road: {1 to 3: 7, 4–5: 8, 6+: 9}}", encoding="utf-8")
    page = CliRunner().invoke(rulebrew, ["print", str(book)], catch_exceptions=False).output
    assert "| 1–3 | 7 |\n| 4–5 | 8 |\n| 6+ | 9 |" in page
