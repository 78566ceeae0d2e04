"""One mistake gets one message, which names its cause."""

import shutil

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.scenarios import parse_line
from interpreter.source.nodes import loose_scalar
from tests.diagnostics.fixing import check_fixes, diagnose
from tests.diagnostics.test_codes import lay_out
from tests.diagnostics.test_mistakes import BOOKS


@pytest.fixture
def laid_out(tmp_path, monkeypatch):
    def laid_out(**example):
        command = lay_out(example, tmp_path / "book")
        monkeypatch.chdir(tmp_path / "book")
        return command

    return laid_out


@pytest.mark.parametrize(("field", "new"), [("warrior", "brawn"), ("down", "felled"), ("life", "health")])
def test_a_much_used_field_is_renamed(field, new, tmp_path):
    shelves = shutil.ignore_patterns("scenarios", "odds", "house-rules", "lang")
    path = (
        shutil.copytree(BOOKS / "warrior-wizard-rogue", tmp_path / "book", ignore=shelves) / "fighters.yaml"
    )
    original = path.read_text("utf-8")
    path.write_text(original.replace(f"\n      {field}:", f"\n      {new}:", 1), "utf-8")
    command = ["validate", str(path.parent)]
    _, (message,) = diagnose(command)
    assert f"`{field}`" in message["message"]
    assert f"`{new}`" in message["remedy"]
    assert check_fixes(command, [message]) == [original]


@pytest.mark.parametrize("removed", ["weapons", "enemies", "formulas", "catalogs.heroes"])
def test_a_whole_section_is_removed(removed, tmp_path):
    (path := tmp_path / "rule.yaml").write_text(f"extends: warrior-wizard-rogue\nremove: [{removed}]\n")
    _, found = diagnose(["validate", str(path)])
    (message,) = [each for each in found if each["severity"] == "error"]
    assert (message["file"], message["line"]) == (str(path), 2)


@pytest.mark.parametrize(
    ("step", "cause"), [("players[1] = players[2]", "is fixed"), ("tax[1] = 0", "is a lookup")]
)
def test_a_change_to_an_item(step, cause, laid_out):
    rules = f"table: {{board: {{default: [4, 4]}}}}\nprocedures:\n  p:\n    do: {step}"
    _, (message,) = diagnose(laid_out(rules=rules))
    assert cause in message["message"]


@pytest.mark.parametrize(
    ("thing", "home"), [("players[1]", "`kinds.player.fields`"), ("players[1].holder", "of its kind")]
)
def test_a_missing_field_can_be_declared_where_the_remedy_says(thing, home, laid_out):
    _, (message,) = diagnose(laid_out(rules=f"procedures:\n  p:\n    do: {thing}.zest = 1"))
    assert home in message["remedy"]


@pytest.mark.parametrize("choice", ["max(1, 4)", "(1 + 3)", "max(1, min(4, 5))"])
def test_a_choice_in_a_do_may_be_worked_out(choice, laid_out):
    command = laid_out(
        rules="actions: {bid: {choose: {n: 1 to 6}, do: actor.gold = n}}",
        scenario=f"steps:\n      - do: player1 bid {choice}\n        expect: player1.gold == 4",
    )
    result = CliRunner().invoke(rulebrew, command, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_a_lone_parenthesis_joins_no_choices():
    assert [each.text for each in parse_line(loose_scalar("say :( :)", "do"))] == ["say", ":(", ":)"]


@pytest.mark.parametrize(
    ("rules", "use"),
    [
        ("procedures: {luck: {do: return d6}}", "steps: [{run: let r = luck()}]"),
        ("formulas: {luck: {value: 3}}", "measure: {r: luck()}"),
        ("lookups: {luck: {1: 3}}", "let: {r: 'luck[1]'}"),
        ("settings: {luck: 3}", "measure: {r: luck}"),
        ("phases: {luck: {do: stop}}", "start: luck"),
    ],
)
def test_what_only_a_scenario_uses_is_not_called_unused(rules, use, laid_out):
    laid_out(rules=rules + "\ncurrencies: {idle: {available: 1, pay: stop}}", scenario=use)
    assert [each["message"] for each in diagnose(["validate", "."])[1]] == ["Nothing costs `idle`."]


def test_what_only_a_house_rule_uses_is_not_called_unused(laid_out):
    rule = "extends: ..\nchange:\n  actions.work.do: actor.gold += luck() + tax[1]"
    laid_out(rules="formulas: {luck: {value: 3}}", files={"house-rules/lucky.yaml": rule})
    assert diagnose(["validate", "."])[1] == []
