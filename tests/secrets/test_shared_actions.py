"""An action with a choice that another seat makes."""

import pytest

from interpreter.session import Request, Session, open_game
from interpreter.session.participant import Participant
from tests.snippets import snippet

TRAP = """
format: 1
name: Trap
players: 2
kinds:
  player: {fields: {risk: {default: 0, seen_by: nobody}, rival: {value: "first(players - [self])"}}}
actions:
  walk:
    choose:
      path: {one_of: 1 to 3 PATH}
      trap: {one_of: 70 to 79, who: actor.rival, seen_by: actor.rival}
    do: actor.risk = path + trap
phases:
  game: {repeat: 2, phases: [turn]}
  turn: {for_each: players, actions: [walk] TURN}
"""


class Room:
    def __init__(self, folder, path="", turn=""):
        (file := folder / "trap.yaml").write_text(TRAP.replace(" PATH", path).replace(" TURN", turn))
        self.session = Session(open_game(Request(str(file), seed=1)))
        self.session.play_on()

    def at(self, seat):
        return Participant(self.session, self.session.perspective(f"player{seat}"), is_host=False)

    def answer(self, seat, number):
        self.at(seat).answer([[str(number)]])
        self.session.play_on()


@pytest.fixture
def sealed(tmp_path):
    return Room(tmp_path, turn=", simultaneous: yes")


@pytest.mark.parametrize(
    ("book", "about"),
    [
        ({}, "Player 1: walk, 2"),
        ({"path": ", seen_by: actor"}, "Player 1: walk"),
        ({"turn": ", simultaneous: yes"}, "Player 1: walk"),
    ],
)
def test_whoever_chooses_next_is_told_only_the_open_choices(tmp_path, book, about):
    room = Room(tmp_path, **book)
    room.answer(1, 2)
    assert room.at(2).form().about == about


def test_a_sealed_choice_is_shown_without_the_part_that_another_seat_gave(sealed):
    sealed.answer(1, 2), sealed.answer(2, 77)
    assert sealed.at(1).sealed_choice() == "Walk: 2"


def test_who_chooses_out_of_turn_does_not_answer_for_another_seat(sealed):
    sealed.answer(2, 3)
    assert sealed.at(2).form() is None and sealed.session.waiting_for == ["player1"]
    sealed.answer(1, 2)
    assert sealed.session.waiting_for == ["player2"]
    sealed.answer(2, 77)
    assert sealed.session.waiting_for == ["player1"]
    sealed.answer(1, 71)
    game = sealed.session.game
    assert game.evaluate(snippet(game.book, "[p.risk for p in players]")) == (2 + 77, 3 + 71)
