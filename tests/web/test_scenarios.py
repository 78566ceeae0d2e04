"""The jobs that play a project's scenarios and tell them."""

import pytest

RULE = "lucky/house-rule.yaml"
GAME = """\
format: 1
name: Coins
kinds:
  servant: {}
  player:
    fields: {gold: 0, tired: no}
formulas:
  wage: {value: 2}
actions:
  work:
    do: [actor.gold += wage() + 1d6, actor.tired = yes]
  rest:
    do: actor.tired = no
  hire:
    do: create(cook)
catalogs:
  staff:
    kind: servant
    entries:
      cook: {name: Cook}
phases:
  game: {repeat: forever, actions: [work, rest]}
"""
SCENARIOS = """\
rulebook: ..
scenarios:
  Rest is free:
    steps:
      - {do: player1 rest, expect: [player1.gold == 0]}
  Work pays:
    steps:
      - do: player1 work
        dice: [3]
        expect: [player1.gold == 5]
"""
BASE = "coins/scenarios/all.yaml"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture(autouse=True)
def coins(folder):
    rule = "extends: ../coins\nname: Lucky\nchange:\n  formulas.wage.value: 4\n"
    write(folder, {"coins/rulebook.yaml": GAME, BASE: SCENARIOS, RULE: rule})


def statuses(replies):
    """By title, in the order played."""
    parts = (each["part"].get("statuses", {}) for each in replies if "part" in each)
    return {name.partition("#")[2]: status for part in parts for name, status in part.items()}


def own(expectation):
    step = f"{{do: player1 work, dice: [1], expect: [{expectation}]}}"
    return f"rulebook: house-rule.yaml\nscenarios:\n  Mine:\n    steps:\n      - {step}\n"


def test_a_run_lists_plays_and_counts(jobs):
    replies = jobs("results.run", "coins/rulebook.yaml")
    assert [each["id"] for each in replies[0]["part"]["scenarios"]] == [
        f"{BASE}#Rest is free",
        f"{BASE}#Work pays",
    ]
    assert statuses(replies) == {"Rest is free": "passed", "Work pays": "passed"}
    missed = {each["path"]: each["place"] for each in replies[-1]["result"]["missed"]}
    assert missed.keys() == {"actions.hire", "phases.game"}
    assert missed["actions.hire"]["start"]["line"] == GAME.splitlines().index("  hire:")


def test_the_house_rule_that_a_scenario_brings_along_is_not_counted(jobs, folder):
    project = "coins/rulebook.yaml"
    total = jobs("results.run", project)[-1]["result"]["total"]
    (folder / "coins/nap.yaml").write_text("extends: .\nadd: {actions.nap: {do: actor.tired = no}}\n")
    scenario = "rulebook: ../nap.yaml\nscenarios: {Nap: {steps: [do: player1 nap]}}\n"
    (folder / "coins/scenarios/nap.yaml").write_text(scenario)
    replies = jobs("results.run", project)
    assert (statuses(replies)["Nap"], replies[-1]["result"]["total"]) == ("passed", total)


def test_what_reaches_a_changed_rule_is_played_first_and_the_chosen_before_that(jobs):
    project = "coins/rulebook.yaml"
    jobs("results.run", project)
    edited = {project: GAME.replace("value: 2", "value: 3")}
    assert list(statuses(jobs("results.run", project, edited)).items())[0] == ("Work pays", "failed")
    assert list(statuses(jobs("results.run", project, edited)))[0] == "Work pays"
    assert (
        list(statuses(jobs("results.run", project, edited, chosen=f"{BASE}#Rest is free")))[0]
        == "Rest is free"
    )


def test_a_house_rule_is_named_as_the_cause_and_the_base_is_not_offered_for_change(jobs):
    assert statuses(jobs("results.run", RULE)) == {"Rest is free": "passed", "Work pays": "changed"}
    story = jobs("scenarios.story", RULE, scenario=f"{BASE}#Work pays")[-1]["result"]
    (failure,) = story["failures"]
    assert (failure["expected"], failure["actual"]) == (["player1.gold == 5"], ["player1.gold is 7"])
    assert failure["mistake"]["fixes"] == []
    lines = story["steps"][-1]["explained"]
    new = ["".join(part["text"] for part in each["fragments"]) for each in lines if each["new"]]
    assert new[0] == "wage = 4"
    assert [each["dice"]["faces"] for each in lines if each["dice"]] == [["3"]]


def test_what_fails_without_the_house_rule_too_is_a_failure(jobs):
    wrong = {BASE: SCENARIOS.replace("== 5", "== 9")}
    assert statuses(jobs("results.run", RULE, wrong))["Work pays"] == "failed"


@pytest.mark.parametrize(
    ("written", "restated"),
    [
        ("player1.gold == 3", "player1.gold == 5"),
        ("not player1.tired", "player1.tired"),
        ("player1.gold > 9", None),
        ("3 == player1.gold", None),
    ],
)
def test_an_own_scenario_is_offered_the_new_value(jobs, written, restated):
    buffers = {"lucky/scenarios.yaml": own(written)}
    story = jobs("scenarios.story", RULE, buffers, scenario="lucky/scenarios.yaml#Mine")[-1]["result"]
    fixes = story["failures"][0]["mistake"]["fixes"]
    assert [edit["text"] for fix in fixes for edit in fix["edits"]] == [restated] * bool(restated)


@pytest.mark.parametrize("file", ["lucky/scenarios.yaml", "lucky/scenarios/more.yaml"])
def test_a_house_rules_own_scenarios_are_checked_and_played(jobs, file):
    text = own("player1.glod == 5").replace("house-rule.yaml", "." * file.count("/"))
    (found,) = [
        each
        for each in jobs("validation.validate", RULE, {file: text})[-1]["result"]["diagnostics"]
        if each["severity"] == "error"
    ]
    assert (found["place"]["file"], found["code"]) == (file, "unknown-name")
    assert statuses(jobs("results.run", RULE, {file: text}))["Mine"] == "broken"
    assert statuses(jobs("results.run", RULE, {file: text.replace("glod", "gold")}))["Mine"] == "passed"


def test_a_file_that_cannot_be_read_is_listed_with_its_mistake(jobs):
    buffers = {"lucky/scenarios.yaml": "rulebook: [\n"}
    assert statuses(jobs("results.run", RULE, buffers))[""] == "broken"
    story = jobs("scenarios.story", RULE, buffers, scenario="lucky/scenarios.yaml#")[-1]["result"]
    assert story["failures"][0]["mistake"]["place"]["file"] == "lucky/scenarios.yaml"


def test_a_scenario_of_removed_content_is_set_aside(jobs):
    buffers = {
        RULE: "extends: ../coins\nremove: [catalogs.staff, actions.hire]\n",
        BASE: "rulebook: ..\nscenarios:\n  A cook:\n    given: {ann: {is: cook}}\n",
    }
    assert statuses(jobs("results.run", RULE, buffers)) == {"A cook": "aside"}


def test_an_unknown_scenario_has_no_story(jobs):
    assert jobs("scenarios.story", RULE, scenario=f"{BASE}#Gone") == [{"result": None}]
