import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

BOOK = """
format: 1
name: Darts
players: 2
settings: {bull: 6}
kinds:
  player: {fields: {score: 0}}
formulas:
  bonus: {value: 0}
actions:
  throw:
    do:
      - let face = d6
      - actor.score = face + bonus()
      - say: "{actor} throws"
phases:
  game: {phases: [turn]}
  turn: {for_each: players, actions: [throw]}
endings:
  hit: {when: any(p.score >= bull for p in players), winners: p for p in players if p.score >= bull}
  lucky: {when: any(p.score > 99 for p in players)}
"""
SCENARIOS = """
rulebook: ..
scenarios:
  A three scores three: {steps: [{do: player1 throw, dice: [3], expect: [player1.score == 3]}]}
  A three scores four: {steps: [{do: player1 throw, dice: [3], expect: [player1.score == 4]}]}
  A throw scores: {steps: [{do: player1 throw, dice: [3], expect: [player1.score > 0]}]}
"""
ODDS = """
rulebook: ..
scenarios:
  One throw: {steps: [{do: player1 throw}], measure: {score: player1.score, high: player1.score >= 5}}
  A coin: {let: {coin: d2}, measure: {coin: coin}}
"""


@pytest.fixture(autouse=True)
def darts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("darts/rulebook.yaml", BOOK)
    write("darts/scenarios/throws.yaml", SCENARIOS)
    write("darts/odds/throw.yaml", ODDS)
    write(
        "darts/house-rules/steady.yaml", "extends: ..\nname: Steady\nchange: {formulas.bonus: original + 1}"
    )


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def compare(*arguments):
    return CliRunner().invoke(
        rulebrew, ["compare", "--seed", "1", "--jobs", "1", *arguments], catch_exceptions=False
    )


def data(*arguments):
    return json.loads(compare(*arguments, "--format", "json").stdout)


def with_rule(text, *arguments):
    write("rule.yaml", f"extends: darts\n{text}")
    return data("darts", "rule.yaml", *arguments)


def test_a_house_rule_shows_in_rules_scenarios_and_exact_odds():
    found = data("darts", "steady", "--skip-games")
    assert found["variant"] == "Darts + Steady"
    assert found["rules"] == [
        {
            "change": "changed",
            "path": "formulas.bonus",
            "lines": ["  bonus:", "-   value: 0", "+   value: original + 1  # original: 0"],
        }
    ]
    changed = {
        each["title"]: (bool(each["base"]), bool(each["variant"])) for each in found["scenarios"]["changed"]
    }
    assert changed == {"A three scores three": (False, True), "A three scores four": (True, False)}
    throw, coin = found["odds"]
    assert throw["figures"] == {
        "mean score": {"base": "7/2", "variant": "9/2", "change": "1", "verdict": "higher"},
        "high": {"base": "1/3", "variant": "1/2", "change": "1/6", "verdict": "higher"},
    }
    assert (coin["method"], coin["figures"]["mean coin"]["verdict"], found["games"]) == (
        "exact",
        "same",
        None,
    )


def test_the_text_tells_the_same():
    shown = compare("darts", "steady", "--skip-games").stdout
    assert (
        "Now fails: A three scores three\n    Expected player1.score == 3, but player1.score is 4." in shown
    )
    assert "Now passes: A three scores four" in shown
    assert ["high", "33.33%", "50.00%", "+16.67", "points"] in map(str.split, shown.splitlines())
    assert "A coin" not in shown


@pytest.mark.parametrize(
    "arguments",
    [
        ["darts", "darts/house-rules/steady.yaml"],
        ["darts/house-rules/steady.yaml"],
        ["darts", "--with", "steady"],
        ["darts", "darts", "--with", "steady"],
    ],
)
def test_each_way_to_name_the_variant(arguments):
    assert data(*arguments, "--skip-games") == data("darts", "steady", "--skip-games")


def test_a_house_rule_may_be_the_base():
    found = data("darts/house-rules/steady.yaml", "darts", "--skip-games")
    assert found["odds"][0]["figures"]["mean score"]["change"] == "-1"


def test_an_edited_copy_is_compared_by_meaning_and_not_by_layout():
    edited = BOOK.replace("bonus: {value: 0}", "bonus:\n    value: '0'  # none").replace("= d6", "= d8")
    write("copy/rulebook.yaml", edited.replace("phases: [turn]", "phases: turn"))
    write("darts/scenarios/steady.yaml", SCENARIOS.replace("..", "../house-rules/steady.yaml"))
    found = data("darts", "copy", "--skip-games")
    assert [each["lines"] for each in found["rules"]] == [
        ["  throw:", "    do:", "-     - let face = d6", "+     - let face = d8"]
    ]
    assert found["variant"] == "Darts (copy/rulebook.yaml)"
    assert found["scenarios"] == {"played": 3, "changed": [], "left_out": ["steady.yaml"]}
    assert found["odds"][0]["figures"]["high"]["variant"] == "1/2"


def test_added_removed_and_reordered_rules():
    found = with_rule("add: {formulas.spare: {value: 1}}\nremove: [endings.lucky]", "--skip-games")
    assert [(each["change"], each["path"]) for each in found["rules"]] == [
        ("added", "formulas.spare"),
        ("removed", "endings.lucky"),
    ]
    *rest, hit, lucky = BOOK.splitlines()
    write("copy/rulebook.yaml", "\n".join([*rest, lucky, hit]))
    assert data("darts", "copy", "--skip-games")["rules"][0]["lines"] == ["- hit, lucky", "+ lucky, hit"]


def test_the_same_mean_with_other_odds_is_no_unchanged_measure():
    found = with_rule("change: {actions.throw.do: [actor.score = d2 + 2]}", "--skip-games")
    assert found["odds"][0]["figures"]["mean score"]["verdict"] == "reshaped"


def test_what_no_longer_loads_or_fails_is_reported_in_its_place():
    write("copy/rulebook.yaml", BOOK.replace("score", "points"))
    found = data("darts", "copy", "--skip-games")
    assert len(found["scenarios"]["changed"]) == 3
    assert [each["method"] for each in found["odds"]] == ["failed", "exact"]
    found = with_rule("change: {actions.throw.do: [actor.score = 6 / (d6 - 1)]}", "--skip-games")
    assert (found["odds"][0]["base"], found["odds"][0]["variant"]["file"]) == (None, "rule.yaml")


def test_a_question_too_large_for_exact_odds_is_sampled_and_says_so():
    arguments = ("darts", "steady", "--only", "one throw", "--max-states", "3", "--games", "600")
    (throw,) = data(*arguments)["odds"]
    score, high = throw["figures"]["mean score"], throw["figures"]["high"]
    assert throw["method"] == "sampled"
    # On the same dice every game scores exactly one more.
    assert (score["low"], score["high"]) == (1, 1)
    assert high["low"] < 1 / 6 < high["high"]
    assert "Too large for exact odds" in compare(*arguments).stdout


def test_whole_games_are_paired():
    figures = data("darts", "--set", "bull=4", "--games", "600")["games"]["figures"]
    assert figures["player1 wins"]["low"] < 1 / 2 - 1 / 6 < figures["player1 wins"]["high"]
    assert figures["player1 wins"]["verdict"] == "higher"
    same = data("darts", "darts", "--games", "50")
    assert {each["verdict"] for each in same["games"]["figures"].values()} == {"same"}
    assert same["rules"] == []


def test_luck_is_called_noise():
    write("rule.yaml", "extends: darts\nchange: {actions.throw.do: [actor.score = 7 - d6]}")
    shown = compare("darts", "rule.yaml", "--games", "200").stdout
    assert "no difference that luck could not explain" in shown


@pytest.mark.parametrize("games", ["1", "3"])
def test_a_handful_of_games_proves_nothing(games):
    figures = data("darts", "--set", "bull=1", "--games", games)["games"]["figures"]
    assert figures["actions a game"]["verdict"] == "noise"
    assert -1 <= figures["player1 wins"]["low"] <= figures["player1 wins"]["high"] <= 1


def test_games_that_fail_are_counted():
    write("rule.yaml", "extends: darts\nchange: {formulas.bonus: 1 / (bull - 6)}")
    assert "20 games of the variant met an error" in compare("darts", "rule.yaml", "--games", "20").stdout


def test_ctrl_c_reports_what_has_finished(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("interpreter.analysis.comparison.comparison.odds_in_steps", interrupt)
    result = compare("darts", "steady")
    assert result.exit_code == 130
    assert "Now fails: A three scores three" in result.stdout


def test_own_scenarios_are_played_by_both_rules():
    write("mine/odds.yaml", ODDS.replace("..", "../darts/house-rules/steady.yaml"))
    found = data("darts", "steady", "--scenarios", "mine", "--skip-games")
    assert found["scenarios"]["played"] == 0
    assert found["odds"][0]["figures"]["mean score"]["base"] == "7/2"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["darts"], "nothing-to-compare"),
        (["drats", "steady"], "unknown-book"),
        (["darts", "stedy"], "missing-file"),
        (["darts", "darts/odds/throw.yaml"], "not-a-rulebook"),
        (["darts", "steady", "--only", "no such title"], "unknown-scenario"),
        (["darts", "steady", "--players", "9"], "player-count"),
        (["darts", "steady", "--scenarios", "darts/house-rules"], "no-scenarios"),
        (["darts", "steady", "--scenarios", "missing.yaml"], "missing-file"),
    ],
)
def test_mistakes_have_a_code(arguments, code):
    result = compare(*arguments, "--format", "json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["diagnostics"][0]["code"] == code


def test_a_scenario_whose_own_house_rule_clashes_is_left_out():
    write("darts/scenarios/steady.yaml", "rulebook: ..\nwith: [steady]\nscenarios: {Steady: {}}")
    scenarios = with_rule("change: {formulas.bonus: 0 * 1}", "--skip-games")["scenarios"]
    assert (scenarios["left_out"], scenarios["changed"]) == (["Steady"], [])


def test_a_value_that_is_written_again_as_it_was_is_no_change():
    found = with_rule("change: {settings.bull: 6, formulas.bonus: 1}", "--skip-games")
    assert [each["path"] for each in found["rules"]] == ["formulas.bonus"]
