import doctest
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pytest

import interpreter

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_examples_of_the_manual():
    text = PAGE.read_text(encoding="utf-8")
    if not find_spec("pyspiel"):
        text = text.partition("## OpenSpiel")[0]
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, PAGE.name, None, 0)
    )
    assert tried > 10 and not failed


def test_the_page_names_every_public_name():
    text = PAGE.read_text(encoding="utf-8")
    assert [name for name in interpreter.__all__ if f"`{name}" not in text] == []
    assert all(getattr(interpreter, name).__name__ == name for name in interpreter.__all__)


@pytest.mark.parametrize("name", ["old-world", "star-trek-adventures", "warrior-wizard-rogue", "dice-cup"])
def test_each_option_can_be_given_back_as_an_answer(name):
    game, generator, answered = interpreter.load(name).start(), Random(2), 0
    for _ in range(150):
        if game.waits_for == "nothing":
            break
        if game.waits_for != "dice" and game.options:
            try:
                game.answer(generator.choice(game.options))
                answered += 1
            except interpreter.Refusal as refusal:
                # One option may be too few for a question that takes several.
                assert game._game.pending.shape in ("several", "share"), refusal
        game = game.at_random(generator)
    assert answered > 5


@pytest.mark.parametrize("answer", ["player2 roll", "dance", "", 3, ["roll"], "roll 5"])
def test_a_wrong_answer_is_one_of_our_errors(answer):
    with pytest.raises(interpreter.RulebrewError):
        interpreter.load("pig").start().answer(answer)


@pytest.mark.parametrize("faces", [[7], [], [1, 2], "x"])
def test_wrong_faces_are_one_of_our_errors(faces):
    with pytest.raises(interpreter.RulebrewError):
        interpreter.load("pig").start().answer("roll").answer(faces)


def test_a_failed_scenario_carries_its_problem():
    failed = [each for each in interpreter.run("pig", settings={"goal": 1}) if not each.passed]
    assert failed and all(each.problems[0].file.endswith(".yaml") for each in failed)


def test_a_house_rule_that_nests_its_path_gives_one_error(tmp_path):
    rule = tmp_path / "rule.yaml"
    rule.write_text("extends: warrior-wizard-rogue\nchange: {enemies: {orc: {life: 5}}}")
    assert [(each.severity, each.code, each.line) for each in interpreter.validate(rule)] == [
        ("error", "replaces-whole", 2)
    ]


def test_the_sum_of_many_exploding_dice_is_exact():
    (found,) = interpreter.odds("sum(roll(10, d6, explode = face == 6))")
    chances = found.measures["result"]
    # One die averages 3.5 and is rolled 6/5 times.
    assert float(sum(total * chance for total, chance in chances.items())) == pytest.approx(42)
    assert float(chances[10]) == pytest.approx(6**-10, rel=1e-3)
