"""Dice in `always` and in `measure`."""

from fractions import Fraction

import pytest

import interpreter

BETS = """
    settings: {prize: 1}
    kinds:
      player: {fields: {won: 0}}
    procedures:
      cheat: {do: ["players[1].won = 50", {ask: twice}, return 2d2 if twice else 1d2]}
    actions:
      bet: {do: [{ask: stake, one_of: 1 to 4}, actor.won += stake * prize]}
      pass: {}
    phases:
      game: {for_each: players, repeat: 2, actions: [bet, pass]}
"""
GAMES = ("--games", "300", "--seed", "1", "--jobs", "1")


@pytest.fixture
def question(book, write):
    book(BETS)
    return lambda body: write(
        "q.yaml", f"rulebook: rulebook.yaml\nscenarios:\n  Mixed: {{start: game, {body}}}"
    )


def test_an_answer_is_rolled_afresh_each_time(question, command):
    path = question("always: {game: bet if d3 == 1 else pass}, measure: {won: player1.won}")
    [odds] = interpreter.odds(path)
    assert odds.measures["won"] == {0: Fraction(4, 9), 1: Fraction(4, 9), 2: Fraction(1, 9)}
    for bots in ((), ("--bot", "random")):
        mean = command("simulate", path, *GAMES, *bots, "--format", "json")["measures"]["won"]["mean"]
        assert mean["low"] < (5 / 3 if bots else 2 / 3) < mean["high"]


def test_a_rolled_answer_that_is_no_option_gives_way_to_the_default(question):
    [odds] = interpreter.odds(
        question("always: {game: bet, stake: 'pick([4, 9])'}, measure: {won: player1.won}")
    )
    assert odds.measures["won"] == {2: Fraction(1, 4), 5: Fraction(1, 2), 8: Fraction(1, 4)}


def test_a_measure_rolls_on_a_copy_of_the_game(question, command):
    path = question("always: {game: bet}, measure: {a: cheat(), b: player1.won + 1d2}")
    [odds] = interpreter.odds(path)
    half = Fraction(1, 2)
    assert odds.measures == {"a": {1: half, 2: half}, "b": {3: half, 4: half}}
    simulated = command("simulate", path, *GAMES, "--measure", "c=1d3", "--format", "json")["measures"]
    assert [set(simulated[name]["values"]) for name in "bc"] == [{"3", "4"}, {"1", "2", "3"}]


@pytest.mark.parametrize(
    "body",
    [
        "measure: {high: 'sum(roll(1, d2, explode = face == 2)) > 2'}",
        "always: {game: 'bet if sum(roll(1, d2, explode = face == 2)) > 2 else pass'}, "
        "measure: {high: player1.won == 1}",
    ],
)
def test_dice_that_may_never_stop_leave_a_little_unresolved(question, body):
    [odds] = interpreter.odds(question(body))
    assert 0 < odds.unresolved < 1e-9
    assert 0 <= Fraction(1, 2) - odds.measures["high"][True] <= odds.unresolved


def test_a_roll_too_large_for_exact_odds_is_refused(question):
    with pytest.raises(interpreter.InputError, match="too many ways"):
        interpreter.odds(question("measure: {top: 'highest(roll(40, d20))'}"))


def test_compare_works_out_both_sides(question, command):
    path = question("always: {game: bet if d2 == 1 else pass}, measure: {won: player1.won + 1d3}")
    output = command(
        "compare",
        path.replace("q.yaml", "rulebook.yaml"),
        "--set",
        "prize=3",
        "--scenarios",
        path,
        "--skip-games",
    )
    (line,) = [each for each in output.splitlines() if "mean won" in each]
    assert [float(each) for each in line.split() if each[0].isdigit()][:2] == [3, 5]


@pytest.mark.parametrize(
    ("dice", "codes"), [("[1, 2]", []), ("[1]", ["missing-dice"]), ("[]", ["missing-dice"])]
)
def test_run_takes_the_dice_from_the_step(question, dice, codes):
    step = f"{{do: player1 bet, dice: {dice}, expect: player1.won == 3}}"
    [result] = interpreter.run(question(f"always: {{stake: 2d2}}, steps: [{step}]"))
    assert [each.code for each in result.problems] == codes


def test_best_play_at_kuhn_poker_costs_the_first_player_an_eighteenth():
    [odds] = interpreter.odds("kuhn-poker")
    assert sum(chips * chance for chips, chance in odds.measures["chips"].items()) == Fraction(-1, 18)
