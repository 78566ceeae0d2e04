"""A session plays a game with no screen."""

import subprocess
import sys
from pathlib import Path

import pytest

from interpreter.game import Refusal
from interpreter.scenarios import Act, history
from interpreter.session import Hint, Request, Session, open_game

ROOT = Path(__file__).parents[2]
WITHOUT_A_TERMINAL = """
import sys
from pathlib import Path
from interpreter.session import Request, Session, open_game

session = Session(open_game(Request("pig", settings=("goal=20",), seed=1)))
session.give_seat("2", "random")
session.autosave.save_as(Path("pig.yaml"))
story, told = [], session.perspective("player1")
while session.play_on() or not session.is_over:
    story += told.news()
    told.forecast("roll"), told.why_not(), told.look("player1")
    question = session.view("player1").question
    moves = {each.word: each.value for each in question.offer.legal}
    holds = told.look("player1.pot >= 10").text.endswith("yes")
    session.apply(*question.acts(moves["hold" if holds else "roll"]))
story += told.news()
told.why()
(winner,) = session.view().winners
print(story[-1].sort, told.look(f"{winner}.score >= 20").text.split()[-1])
print(sorted({"rich", "click", "prompt_toolkit"} & {name.partition(".")[0] for name in sys.modules}))
"""


@pytest.fixture
def session():
    """A game of `market` with real dice."""
    session = Session(open_game(Request("market", seed=1)))
    session.ask_for_dice(True)
    session.play_on()
    return session


def value(session, expression):
    return session.perspective().look(expression).text.rpartition(" = ")[2]


def texts(lines):
    return [each.text for each in lines]


def test_a_whole_game_needs_no_terminal(cli, steps, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    done = subprocess.run([sys.executable, "-c", WITHOUT_A_TERMINAL], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["ending yes", "[]"], done.stderr
    assert "ending" in steps("pig.yaml")[-1]
    cli("run pig.yaml")


def test_only_the_seat_that_is_asked_gets_the_question(session):
    asked, other = session.view("1"), session.view("Player 2")
    assert (asked.seat, asked.waiting_for, other.waiting_for) == ("player1", "player1", "player1")
    assert "gamble" in [each.word for each in asked.question.offer.legal]
    assert other.question is None
    assert texts(other.position) == ["Player 1 has 5 gold", "Player 2 has 5 gold"]
    assert other.position[1].things == ("player2",)


def test_acts_are_played_together_or_not_at_all(session):
    gamble = next(each.value for each in session.offer.legal if each.word == "gamble")
    revision = session.revision
    with pytest.raises(Refusal):
        session.apply(Act("take", gamble), Act("roll", (7, 1)))
    with pytest.raises(Hint):
        session.apply(Act("roll", (1, 1)))
    assert session.revision == revision
    session.apply(Act("take", gamble), Act("roll", (3, 4)))
    assert value(session, "player1.gold") == "12"
    assert session.undo() == "gamble" and value(session, "player1.gold") == "5"
    assert session.redo() and value(session, "player1.gold") == "12"
    assert not session.redo()


def test_a_bot_can_be_followed_act_by_act(edit):
    edit("market/rulebook.yaml", "actions: [trade], optional: yes", "actions: [gamble]")
    session = Session(open_game(Request("market")))
    session.give_seat("player1", "random")
    # Twice in its turn it gambles, and the dice are rolled.
    asked = []
    while session.goes_on:
        asked.append(session.bot_is_asked)
        assert session.view().question is None and session.step()
    assert asked == [True, False, True, False]
    assert [each.sort for each in session.perspective().news()].count("roll") == 2
    assert session.perspective().news() == [] and session.view().waiting_for == "player2"


def test_a_failing_rule_and_a_failing_save_are_kept_as_data(session):
    session.autosave.save_as(Path("game.yaml"))
    Path("game.yaml").write_text("precious")
    session.ask_for_dice(False)
    session.correct("set", "share = 0")
    session.answer("split")
    session.play_on()
    assert "zero" in str(session.fault) and not session.goes_on
    assert "something else has changed it" in str(session.autosave.trouble)
    session.undo()
    assert session.fault is None and Path("game.yaml").read_text() == "precious"


def test_positions_that_were_let_go_come_back_the_same(cli, monkeypatch):
    lines = ["gamble", "pack", "1 1 2", "add mule", "buy lamp 1", "rummage", "gamble", "sail"]
    lines += ["why 5", "log 99", "undo 6", "look", "redo 4", "export part 3", "gamble"]

    def everything():
        told = [cli("play market --seed 5 --set goal=99 --save game.yaml --overwrite", *lines)]
        told += map(cli, ("play game.yaml", "run game.yaml --explain --coverage", "export game.yaml"))
        told += Path("game.yaml").read_text(), Path("part.yaml").read_text()
        Path("part.yaml").unlink()
        return told

    with_all_positions = everything()
    monkeypatch.setattr(history, "KEPT_SLOTS", 0)
    assert everything() == with_all_positions
