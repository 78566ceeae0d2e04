"""Bots think beside the table's requests. Here their work waits in a list until a test does it."""

import threading
from random import Random

import pytest

from interpreter.bots import make_bot
from interpreter.game import Game, load_book
from interpreter.scenarios.positions import described
from interpreter.session import Request, Session, open_game
from interpreter.web.tables import own_play, precedence
from interpreter.web.tables.precedence import Unwanted, serving, thinking
from tests.web.table_pages import PATIENCE_SECONDS, Room

TIC_TAC_TOE = "bundled:tic-tac-toe/rulebook.yaml"


@pytest.fixture
def waiting(folder, sit_down, monkeypatch):
    """The person has moved, and the bot has been asked. Gives the room, and the work that is put aside."""
    monkeypatch.setattr(own_play, "QUICK_SECONDS", 0)
    room, works = sit_down(TIC_TAC_TOE, bots={"player1": None, "player2": "greedy"}), []
    room = Room(folder, room.id, aside=works.append)
    room.host.answer(room.host.keys[0])
    room.play_on()
    assert len(works) == 1 and room.host.state["waitingFor"] == ["player2"]
    return room, works


def finish(room, works):
    while works:
        works.pop(0)()
        room.loop.take("thought")


def test_a_table_answers_while_its_bot_thinks_and_the_bot_moves_as_at_the_terminal(waiting):
    room, works = waiting
    alone = Session(open_game(Request(str(room.path))))
    alone.autosave.path = None
    alone.play_on()
    assert room.guest("player1").state["waitingFor"] == ["player2"]
    assert room.host.ask("look", id="player2")["id"] == "player2"
    room.host.ask("options", askDice=True)
    assert len(works) == 1
    finish(room, works)
    assert room.host.state["waitingFor"] == ["player1"]
    assert described(room.session.game) == described(alone.game)


def test_a_move_for_a_position_that_was_taken_back_is_dropped(waiting):
    room, works = waiting
    room.host.do("undo")
    finish(room, works)
    assert len(room.host.keys) == 9


def test_a_person_takes_over_from_a_bot_that_has_just_made_up_its_mind(waiting):
    room, works = waiting
    works.pop()()
    room.host.ask("giveSeat", seat="player2", bot=None)
    room.loop.take("thought")
    assert room.host.state["you"] == "player2" and len(room.host.keys) == 8


def test_a_move_that_comes_when_all_have_left_is_saved(waiting):
    room, works = waiting
    room.loop.take("leave", 0)
    finish(room, works)
    assert Session(open_game(Request(str(room.path)))).asked_seat == "player1"


@pytest.fixture(scope="module")
def opening():
    game = Game.set_up(load_book("tic-tac-toe")).begin()
    return game.answer(game.pending.default)


@pytest.mark.parametrize("bot", ["greedy", "planner", "search"])
def test_every_thinking_bot_can_be_stopped(opening, bot):
    with thinking(iter([True, False]).__next__), pytest.raises(Unwanted):
        make_bot(bot).answer(opening, Random(1))


def thinker(opening):
    def think():
        with thinking(lambda: True):
            make_bot("greedy").answer(opening, Random(1))

    (thread := threading.Thread(target=think, daemon=True)).start()
    return thread


def test_a_bot_stands_still_while_any_table_serves_a_request(opening, monkeypatch):
    monkeypatch.setattr(precedence, "LONGEST_WAIT_SECONDS", PATIENCE_SECONDS)
    with serving():
        (thread := thinker(opening)).join(0.2)
        assert thread.is_alive()
    thread.join(PATIENCE_SECONDS)
    assert not thread.is_alive()


def test_a_table_that_is_always_busy_does_not_stop_a_bot_for_good(opening, monkeypatch):
    monkeypatch.setattr(precedence, "LONGEST_WAIT_SECONDS", 0.01)
    with serving():
        (thread := thinker(opening)).join(PATIENCE_SECONDS)
        assert not thread.is_alive()
