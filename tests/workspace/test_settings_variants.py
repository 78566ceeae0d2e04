"""Books that differ only in settings share their checked rules, and play as if each had been checked."""

from pathlib import Path

import pytest

from interpreter.api.games import Rulebook
from interpreter.scenarios import Overrides
from interpreter.source.diagnostics import InputError

BOOK = """
format: 1
name: Settings
settings:
  n: {value: 2, text: "It is {n}."}
  open: yes
phases:
  game: {do: [say: Hello]}
"""


def books(workspace, extra, *settings):
    Path("book.yaml").write_text(BOOK + extra)
    return [workspace.library(Overrides(settings=given)).open("book.yaml") for given in ((), settings)]


def value(book, expression):
    return Rulebook(book).start().value(expression)


def shared(base, variant):
    return base.machine(False) is variant.machine(False)


def test_settings_that_rules_only_read_share_the_code(workspace):
    base, variant = books(workspace, "formulas: {f: {value: n if open else 1}}", "n=7", "open=no")
    assert shared(base, variant)
    assert [value(each, "[f(), n, n * 2]") for each in (base, variant, base)] == [
        (2, 2, 4),
        (1, 7, 14),
        (2, 2, 4),
    ]
    assert variant.rules.settings == {"n": 7, "open": False}
    assert variant.rules.root.get("settings").get("n").text_of("value") == "7"


@pytest.mark.parametrize(
    ("extra", "expression", "expected"),
    [
        ("table: {pot: n}", "table.pot", 5),
        ("table: {pot: n * 2}", "table.pot", 10),
        ("lookups: {prize: {1: n}}", "prize[1]", 5),
        ("kinds: {item: {fields: {cost: 0}}}\nequipment: {rope: {cost: n}}", "rope.cost", 5),
        ("formulas: {f: {value: sum(1 to n)}}", "f()", 15),
        ("formulas: {f: {value: 10 / n}}", "f()", 2),
    ],
)
def test_a_setting_that_is_built_in_forces_a_check(workspace, extra, expression, expected):
    base, variant = books(workspace, extra, "n=5")
    assert not shared(base, variant) and value(variant, expression) == expected


@pytest.mark.parametrize(
    ("setting", "code"), [("n=yes", "wrong-type"), ("open=1", "wrong-type"), ("m=1", "unknown-name")]
)
def test_a_wrong_setting_is_still_refused(workspace, setting, code):
    with pytest.raises(InputError) as caught:
        books(workspace, "", setting)
    assert [each.code for each in caught.value.problems if each.severity == "error"] == [code]


def test_a_variant_runs_the_books_own_checks(workspace):
    with pytest.raises(InputError, match="small"):
        books(workspace, "checks: {small: {check: n < 5}}", "n=5")


def test_a_variant_does_not_keep_the_settings_of_an_earlier_one(workspace):
    Path("book.yaml").write_text(BOOK)
    given = [("n=3",), ("open=no",), ("n=4", "open=no"), ()]
    found = [workspace.library(Overrides(settings=each)).open("book.yaml") for each in given]
    assert [(value(each, "n"), value(each, "open")) for each in found] == [
        (3, True),
        (2, False),
        (4, False),
        (2, True),
    ]


def with_house_rule(workspace, rule, *settings):
    Path("book.yaml").write_text(BOOK + "formulas: {f: {value: n if open else 1}}")
    Path("rule.yaml").write_text("extends: book.yaml\n" + rule)
    given = Overrides(), Overrides(("rule.yaml",), settings)
    return [workspace.library(each).open("book.yaml") for each in given]


@pytest.mark.parametrize(
    ("rule", "settings", "is_shared", "expected"),
    [
        ("change: {settings.n: 7}", (), True, 7),
        ("change: {settings.n.value: 7, settings.open: no}", (), True, 1),
        ("change: {settings.n: 7}", ("n=9",), True, 9),
        ("change: {settings.n: original + 1}", (), False, 3),
        ("change: {settings.n: {value: 7, text: New}}", (), False, 7),
        ("change: {settings.n: 7, formulas.f: n + 1}", (), False, 8),
        ("change: {settings.n: 7}\nadd: {settings.m: 1}", (), False, 7),
    ],
)
def test_a_house_rule_that_only_changes_settings_shares_the_code(
    workspace, rule, settings, is_shared, expected
):
    base, variant = with_house_rule(workspace, rule, *settings)
    assert (shared(base, variant), value(base, "f()"), value(variant, "f()")) == (is_shared, 2, expected)
    assert [each.name for each in variant.sources.house_rules] == ["rule"]


def test_a_house_rule_is_not_derived_from_its_book_as_that_was_before_an_edit(workspace):
    with_house_rule(workspace, "change: {settings.n: 7}")
    Path("book.yaml").write_text(BOOK + "formulas: {f: {value: n + 100}}")
    assert value(workspace.library(Overrides(("rule.yaml",))).open("book.yaml"), "f()") == 107
