from fractions import Fraction

import pytest

import interpreter

RACE = """
    players: {min: 2, max: 3}
    settings: {start: 0}
    kinds:
      player: {fields: {points: 0}}
    phases:
      game: {phases: [turn], end: finish with counted}
      turn: {for_each: players, do: actor.points = start + 1d4}
    endings:
      counted:
        scores: player.points
"""


def played(path, *faces):
    game = interpreter.load(path).start(len(faces))
    for face in faces:
        game = game.answer([face])
    return game


@pytest.mark.parametrize(
    ("more", "winners"),
    [("", ["player1", "player3"]), ("best: lowest", ["player2"]), ("winners: players[3]", ["player3"])],
)
def test_winners_follow_from_scores_unless_they_are_given(book, more, winners):
    game = played(book(f"{RACE}        {more}\n"), 4, 1, 4)
    assert (game.scores, game.winners) == ({"player1": 4, "player2": 1, "player3": 4}, winners)


def test_a_removed_player_has_a_score_but_does_not_win(book):
    text = RACE.replace("finish with counted", "['remove(players[1])', finish with counted]")
    game = played(book(text), 4, 1)
    assert (game.scores, game.winners) == ({"player1": 4, "player2": 1}, ["player2"])


def test_a_book_without_scores_has_results_too():
    game = interpreter.load("pig", settings={"goal": 2}).start()
    assert game.scores == {}
    assert game.answer("roll").answer([2]).answer("hold").scores == {"player1": 1, "player2": -1}


def test_chances_are_those_of_the_dice_and_the_cards(book):
    path = book("phases: {game: {do: ['let a = 2d4', 'let b = pick([1, 1, 5])']}}")
    game = interpreter.load(path).start()
    assert len(game.chances) == 10 and sum(game.chances.values()) == 1
    assert (game.chances["2", "2"], game.chances["1", "4"]) == (Fraction(1, 16), Fraction(1, 8))
    game = game.answer(("1", "4"))
    assert game.chances == {"1": Fraction(2, 3), "5": Fraction(1, 3)}
    assert game.answer("5").chances == {}


def test_a_roll_with_too_many_throws_is_not_listed(book):
    game = interpreter.load(book("phases: {game: {do: let a = 40d20}}")).start()
    with pytest.raises(interpreter.RulebrewError, match="too many ways"):
        _ = game.chances


def test_mistakes_in_scores(book, mistake):
    assert mistake(book(RACE.replace("scores: player.points", "best: lowest"))).code == "missing-key"
    assert mistake(book(RACE.replace("player.points", "players"))).code == "wrong-type"


def test_scenarios_expect_scores(book, write):
    book(RACE)
    cases = """
        rulebook: rulebook.yaml
        scenarios:
          Right: {start: {phase: game, dice: [3, 2], scores: {player1: 3, player2: 2}}}
          Wrong: {start: {phase: game, dice: [3, 2], scores: {player2: 3}}}
    """
    right, wrong = interpreter.run(write("cases.yaml", cases))
    assert right.passed and wrong.problems[0].message == "This is not the score of player2."


def test_odds_simulate_and_compare_report_scores(book, write, command):
    path = book(RACE)
    [odds] = interpreter.odds(write("q.yaml", "rulebook: rulebook.yaml\nscenarios: {All: {start: game}}"))
    assert odds.measures["score of player2"] == dict.fromkeys((1, 2, 3, 4), Fraction(1, 4))

    games = ("--games", "200", "--seed", "1", "--jobs", "1")
    mean = command("simulate", path, *games, "--format", "json")["scores"]["player1"]["mean"]
    assert mean["low"] < 2.5 < mean["high"]
    assert "Score" in command("simulate", path, *games)
    compared = command("compare", path, "--set", "start=10", *games)
    (line,) = [each for each in compared.splitlines() if "mean score of player1" in each]
    assert "+10" in line
