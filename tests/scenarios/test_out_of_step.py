"""A script that fails because the rules now ask or roll something else names that cause."""

import pytest
from click.testing import CliRunner

import interpreter
from interpreter.commands import rulebrew

BOOK = """
format: 1
name: Fair
players: 2
settings: {price: 5}
kinds: {player: {fields: {gold: 3, score: 0}}}
actions:
  enter: {do: {say: Welcome}}
  buy: {cost: {gold: price}, do: actor.score += 1}
  throw: {do: [{step: roll, do: actor.score += total()}]}
procedures: {total: {do: return 1d6}}
phases:
  game: {phases: [gate, shopping, contest]}
  gate: {actions: [enter]}
  shopping: {for_each: players, repeat: forever, actions: [buy], optional: yes}
  contest: {start: OPENING, repeat: forever, actions: [throw]}
"""
CHEAP = "change: {settings.price: 1}"


@pytest.fixture
def problems(tmp_path):
    def problems(steps, rule, opening="last(players).score = 1", passed_before=True):
        (tmp_path / "rulebook.yaml").write_text(BOOK.replace("OPENING", opening))
        (tmp_path / "rule.yaml").write_text(f"extends: rulebook.yaml\nname: Mine\n{rule}")
        script = tmp_path / "script.yaml"
        script.write_text(f"rulebook: rulebook.yaml\nscenarios: {{One: {{start: game, steps: [{steps}]}}}}")
        assert interpreter.run(script)[0].passed == passed_before
        return interpreter.run(script, house_rules=[tmp_path / "rule.yaml"])[0].problems

    return problems


def test_dice_that_wait_behind_a_new_question(problems):
    (found,) = problems("{do: player1 enter, dice: [4]}", CHEAP, opening="last(players).score = 1d6")
    assert found.code == "left-over-dice"
    assert (
        found.message.startswith("A new question came up")
        and "`shopping` offers Player 1 `buy`" in found.message
    )


@pytest.mark.parametrize(
    "steps",
    [
        "{do: player1 enter, expect: [last(players).score == 1]}",
        "{do: player1 enter}, {do: player1 throw, dice: [4]}",
    ],
)
def test_a_check_or_an_action_that_waits_behind_a_new_question(problems, steps):
    (found,) = problems(steps, CHEAP)
    assert "`shopping` offers Player 1 `buy`" in found.remedy and "do: done" in found.remedy


def test_dice_that_are_simply_too_many_blame_no_question(problems):
    (found,) = problems("{do: player1 enter, dice: [4]}", CHEAP, passed_before=False)
    assert found.message == "The rules rolled none of the 1 in `dice`."


@pytest.mark.parametrize(
    ("inserted", "code", "cause"),
    [
        ("actor.gold += total()", "missing-dice", "the house rule `Mine` rolls 1d6"),
        (
            "{ask: dare}, {if: not dare, then: stop}",
            "left-over-dice",
            "`Mine` asks `dare`, which takes its default, `no`",
        ),
    ],
)
def test_what_a_house_rule_rolls_or_asks_is_named(problems, inserted, code, cause):
    rule = f"insert: {{actions.throw.do: {{before: roll, steps: [{inserted}]}}}}"
    (found,) = problems("{do: player1 enter}, {do: player1 throw, dice: [4]}", rule)
    assert found.code == code and cause in found.remedy


def test_a_question_of_the_book_itself_that_took_its_default_is_noted(tmp_path):
    book = BOOK.replace("OPENING", "[{ask: dare}, {if: dare, then: total()}]")
    (tmp_path / "rulebook.yaml").write_text(book)
    script = tmp_path / "script.yaml"
    script.write_text("rulebook: rulebook.yaml\nscenarios: {One: {start: {phase: contest, dice: [4]}}}")
    assert "the book asks `dare`" in CliRunner().invoke(rulebrew, ["run", str(script)]).output
