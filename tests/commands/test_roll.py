import json

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew


def roll(*arguments):
    return CliRunner().invoke(rulebrew, ["roll", *arguments], catch_exceptions=False)


def rolled(*arguments):
    return json.loads(roll(*arguments, "--format", "json").stdout)


@pytest.mark.parametrize(
    ("expression", "dice", "result"),
    [
        ("2d6", "3,5", 8),
        ("2W6 + 1", "3 5", 9),
        ("3d6kh2", "[5, 3, 3]", 8),
        ("1d6 / 2", "3", "3/2"),
        ("1d20 >= 11", "11", True),
        ("roll(2, d6)", "4,1", [1, 4]),
        ("sum(roll(3, d6, reroll = face < 3))", "1,2,5,1,6", 12),
    ],
)
def test_given_dice_give_the_result(expression, dice, result):
    assert rolled(expression, "--dice", dice)["result"] == result


def test_the_dice_are_shown():
    assert roll("2d6", "+", "1", "--dice", "3,5").output == "Rolls 2d6: 3, 5 → 8\n2d6 + 1 = 9\n"


def test_a_roll_reports_the_seed_that_repeats_it():
    first, second = rolled("20d100"), rolled("20d100")
    assert first["dice"] != second["dice"]
    assert rolled("20d100", "--seed", str(first["seed"])) == first
    assert first["result"] == sum(first["dice"][0]["faces"])


def test_a_book_lends_its_names():
    assert rolled("goal - 1d6", "--book", "pig", "--set", "goal=50", "--dice", "4")["result"] == 46


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["2d6 +"], "bad-expression"),
        ([""], "bad-expression"),
        (["strength"], "unknown-name"),
        (["1d0"], "bad-die"),
        (["2d6", "--dice", "3"], "missing-dice"),
        (["2d6", "--dice", "3,4,5"], "left-over-dice"),
        (["2d6", "--dice", "3,7"], "bad-face"),
        (["2d6", "--dice", "3,x"], "bad-face"),
        (["1", "--book", "pog"], "unknown-book"),
    ],
)
def test_bad_input_is_one_error(arguments, code):
    result = roll(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"error[{code}]")
    assert [each["code"] for each in rolled(*arguments)["diagnostics"]] == [code]


def test_settings_without_a_book_are_wrong_usage():
    assert roll("1d6", "--set", "goal=1").exit_code == 2


def test_set_gives_a_name_in_the_expression_its_value():
    assert rolled("(n)d6 + x", "--set", "n=2", "--set", "x=1d4", "--dice", "3,5,6")["result"] == 14
    assert rolled("goal + x", "--book", "pig", "--set", "x=2", "--set", "goal=7")["result"] == 9


@pytest.mark.parametrize(
    ("arguments", "written"),
    [
        (["1d6"], "goal=1"),
        (["1d6 + x"], "x=abc"),
        (["1d6 + x"], "x=3+"),
        (["(n)d6"], "n=-1"),
        (["(goal)d6", "--book", "pig"], "goal=-1"),
        (["goal", "--book", "pig"], "goal=yes"),
    ],
)
def test_a_bad_value_is_named(arguments, written):
    result = roll(*arguments, "--set", written)
    assert result.exit_code and result.stderr.count(written) == 1
