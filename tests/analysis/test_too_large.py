"""Questions past the limits of exact odds: an early refusal, with a `simulate` command that works."""

import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.analysis.exact.graph import TooManyStates
from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import expression_scenario
from interpreter.commands import rulebrew
from interpreter.render import progress

BOOK = """
format: 1
name: Hoard
settings: {bonus: 0}
table: {gold: 0}
formulas: {extra: {value: 0}}
actions:
  dig: {do: [table.gold = 100 * d6 + d6 + bonus + extra()]}
  leave: {do: [finish with poor]}
phases: {game: {for_each: players, actions: [dig, leave], end: [finish with rich]}}
endings: {rich: {winners: players}, poor: {}}
"""
QUESTIONS = """
rulebook: ..
let: {stake: 0}
scenarios:
  Dig on: {measure: {gain: 0}}
  "Dig": {steps: [{do: player1 dig}], measure: {gain: round_down(table.gold / 1000) + stake}}
  It's a "game": {steps: [{run: table.gold = d6 * d6}, {run: finish with rich}]}
"""


@pytest.fixture(autouse=True)
def hoard(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my hoard/odds").mkdir(parents=True)
    Path("my hoard/rulebook.yaml").write_text(BOOK)
    Path("my hoard/odds/digs.yaml").write_text(QUESTIONS)
    Path("lucky.yaml").write_text("extends: my hoard\nchange: {formulas.extra: 2000}")


def data(*arguments):
    result = CliRunner().invoke(rulebrew, [*arguments, "--format", "json"], catch_exceptions=False)
    return json.loads(result.stdout)


def estimate(*arguments):
    (refusal,) = data("odds", *arguments, "--max-states", "2")["diagnostics"]
    assert refusal["code"] == "too-many-states"
    return data(*shlex.split(refusal["remedy"].partition("rulebrew ")[2]), "--games", "5", "--jobs", "1")


@pytest.mark.parametrize(
    ("arguments", "value"),
    [
        (["d6 + d6 > 1"], "true"),
        (["min(d6 + d6, n)", "--vary", "n=1,0"], "1"),
        (["min(d6 + d6, 0) + bonus", "--book", "my hoard", "--vary", "bonus=7,8"], "7"),
        (["min(d6 + d6, 0) + extra()", "--book", "my hoard", "--with", "lucky.yaml"], "2000"),
        (["my hoard", "--only", "dig", "--set", "bonus=3000"], "3"),
        (["my hoard/odds/digs.yaml", "--vary", "stake=5,6"], "5"),
        (["lucky.yaml"], "2"),
    ],
)
def test_the_printed_command_estimates_the_same_question(arguments, value):
    (measure,) = estimate(*arguments)["measures"].values()
    assert measure["values"] == {value: 5}


def test_a_question_without_a_measure_keeps_its_default_answers():
    found = estimate("my hoard", "--only", "game")
    assert (found["endings"], set(found["bots"].values())) == ({"rich": 5}, {"default"})


def test_an_expression_travels_to_workers_and_its_fault_is_told():
    arguments = "simulate", "--expression", "n / (d2 - 1)", "--set", "n=4", "--games", "40", "--seed", "1"
    found = data(*arguments, "--jobs", "2")
    assert found == data(*arguments, "--jobs", "1")
    assert list(found["measures"]["result"]["values"]) == ["4"]
    assert [each["code"] for each in found["failures"]] == ["division-by-zero"]


@pytest.mark.parametrize("written", ["steak=1", "stake", "=1"])
def test_a_wrong_name_or_no_value_is_refused(written):
    assert len(data("simulate", "my hoard/odds/digs.yaml", "--set", written)["diagnostics"]) == 1


def test_set_tells_the_names_of_an_expression_from_its_books_settings():
    question = "n + bonus", "--book", "my hoard", "--set", "n=2", "--set", "bonus=30"
    found = data("simulate", "--expression", *question, "--games", "1")
    assert found["measures"]["result"]["values"] == {"32": 1}
    assert "32" in CliRunner().invoke(rulebrew, ["odds", *question]).stdout.split()


def test_the_printed_command_varies_a_let_that_hides_a_setting():
    Path("my hoard/odds/digs.yaml").write_text(QUESTIONS.replace("stake", "bonus"))
    (run,) = estimate("my hoard/odds/digs.yaml", "--vary", "bonus=5,6")["runs"]
    assert run["measures"]["gain"]["values"] == {"5": 5}


def test_outcomes_that_are_sure_to_come_are_refused_before_they_are_followed():
    # The first roll has 100 outcomes, and each leads to a roll with 200: 20,100 in all.
    scenario, seen = expression_scenario("d100 > d200"), []
    with pytest.raises(TooManyStates):
        exact_odds(scenario, 2_009, seen.append)
    assert len(seen) == 1
    assert exact_odds(scenario, 2_010).measures["result"].chance() * 20_000 == sum(range(100))


def test_a_long_question_offers_the_estimate_while_it_goes_on(monkeypatch):
    monkeypatch.setattr("interpreter.commands.odds._REPORTS_BEFORE_ADVICE", 2)
    result = CliRunner().invoke(rulebrew, ["odds", "d20 > d6"])
    assert result.stderr.endswith(': rulebrew simulate --expression "d20 > d6"\n')
    assert "82.50%" in result.stdout


def test_a_pipe_gets_a_line_of_progress_now_and_then(monkeypatch, capsys):
    clock = iter([0, 1, 3, 4, 6])
    monkeypatch.setattr(progress, "monotonic", lambda: next(clock))
    monkeypatch.setattr("sys.__stderr__", progress.sys.stderr)
    with progress.ProgressLine() as line:
        for done in (1000, 2000, 3000, 4000):
            line.update("A\n::duel", "state", done)
    assert capsys.readouterr().err == "Working: 2,000 states (A ::duel)\nWorking: 4,000 states (A ::duel)\n"
