"""A book's scenarios under a house rule that replaces the content which some of them use."""

import json

import pytest
from click.testing import CliRunner

import interpreter
from interpreter.commands import rulebrew

FILES = {
    "isle/rulebook.yaml": """
format: 1
name: Isle
settings: {toll: 1}
kinds: {place: {fields: {gold: 2}, procedures: {visit: {}}}}
table: {purse: 0}
catalogs: {places: {kind: place, entries: {cove: {visit: table.purse += 3}, hill: {}}}}
procedures: {arrive: {do: first(places).visit()}}
actions: {dig: {do: table.purse += pick(places).gold - toll}}
phases: {game: {actions: [dig], end: finish with dusk}}
endings: {dusk: {when: cove.gold == 0}, rich: {when: table.purse > 9}}
""",
    "isle/house-rules/deep.yaml": "extends: ..\nchange: {places.hill.gold: 5}\n",
    "isle/scenarios/all.yaml": """
rulebook: ..
scenarios:
  Names a place: {steps: [{expect: [cove.gold == 2]}]}
  Draws a place: {steps: [{do: player1 dig, cards: [hill]}]}
  Brings a house rule: {with: deep, steps: [{expect: [toll == 1]}]}
  Plays a place: {steps: [{run: arrive(), expect: [table.purse == 3]}]}
  Shares a name: {given: {cove: {is: place}}, steps: [{expect: [cove.gold == 2]}]}
  Needs no place: {text: Not even the cove., steps: [{expect: [toll == 1]}]}
""",
    "isle/odds/gold.yaml": """
rulebook: ..
scenarios: {Cove: {measure: {gold: cove.gold}}, Toll: {measure: {due: toll}}}
""",
    "moor.yaml": """
extends: isle
change:
  places: {bog: {}, tor: {}}
  endings: {home: {when: table.purse > 5}}
""",
}
SET_ASIDE = {
    "Names a place": "cove",
    "Draws a place": "hill",
    "Brings a house rule": "places",
    "Plays a place": "cove",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def call(command):
    return CliRunner().invoke(rulebrew, command.split(), catch_exceptions=False)


def uses(listed):
    return {each["title"]: each["uses"] for each in listed}


@pytest.mark.parametrize("command", ["run moor.yaml", "run isle --with moor.yaml"])
def test_run_sets_them_aside_in_one_line(command):
    result = call(command)
    assert result.exit_code == 0 and "error" not in result.output
    assert result.output.count("set aside") == 1 and "4 scenarios set aside" in result.output
    assert "2 scenarios passed." in result.output
    assert uses(json.loads(call(f"{command} --format json").stdout)["set_aside"]) == SET_ASIDE


def test_a_scenario_that_fails_for_another_reason_still_fails():
    data = json.loads(call("run moor.yaml --set toll=2 --format json").stdout)
    assert [each["title"] for each in data["scenarios"] if not each["passed"]] == ["Needs no place"]


def test_a_file_that_the_user_names_is_judged():
    result = call("run isle/scenarios/all.yaml --with moor.yaml")
    assert result.exit_code == 1 and "unknown-name" in result.output and "set aside" not in result.output


def test_validate_sets_aside_those_that_do_not_load():
    result = call("validate isle --with moor.yaml")
    assert result.exit_code == 0 and "3 scenarios set aside" in result.output
    data = json.loads(call("validate isle --with moor.yaml --format json").stdout)
    assert list(uses(data["set_aside"])) == ["Names a place", "Brings a house rule", "Cove"]


def test_the_api_gives_them_as_data():
    results = interpreter.run("moor.yaml")
    assert [each.passed for each in results] == [True, True] and results.set_aside == SET_ASIDE


def test_an_ending_that_a_step_needs_outlives_the_replacement_but_its_condition_does_not():
    endings = interpreter.simulate(interpreter.load("moor.yaml"), games=2, seed=1).endings
    assert endings == {"dusk": 2}


def test_compare_counts_them_apart_from_the_changes():
    data = json.loads(call("compare isle moor.yaml --games 2 --jobs 1 --format json").stdout)["scenarios"]
    assert data["changed"] == [] and data["left_out"] == ["Brings a house rule"]
    assert list(uses(data["set_aside"])) == ["Names a place", "Draws a place", "Plays a place", "Cove"]
    assert call("compare isle moor.yaml --games 2 --jobs 1").output.count("set aside") == 1


def test_odds_answers_the_questions_that_are_left():
    result = call("odds moor.yaml")
    assert result.exit_code == 0 and "1 scenario set aside" in result.output and "Toll" in result.output


def test_compare_takes_such_a_house_rule_as_its_base():
    data = json.loads(call("compare moor.yaml --set toll=2 --skip-games --format json").stdout)["scenarios"]
    assert [each["title"] for each in data["changed"]] == ["Needs no place"]
    assert uses(data["set_aside"]).items() >= {"Names a place": "cove", "Cove": "cove"}.items()
