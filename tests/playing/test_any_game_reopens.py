"""Random games of a book full of awkward options: after every answer, the save holds the very same game."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from interpreter.runtime.waits import FREE_TEXT, Decision, Move
from interpreter.scenarios import Act
from interpreter.session import Request, Session, open_game
from interpreter.source.diagnostics import RulebrewError

TEXTS = [
    "",
    " a ",
    ":(",
    ":)",
    ")(",
    "f(",
    "it's",
    '"',
    "“x",
    "done",
    "[a]",
    "a,b",
    "\\",
    "a\nb",
    "#",
    "~",
    "\u00a0",
]


def spelt(act):
    """Two loads of one book share no objects, so their acts are compared as text."""
    if isinstance(act.value, Move):
        return repr((act.value.action.path, *act.value[1:]))
    return repr(act.written if act.sort == "run" else act.value)


def acts_of(timeline):
    return [spelt(each.played.act) for each in timeline.moments]


def play_something(session, generator):
    pending, chance = session.game.pending, generator.random()
    if chance < 0.06:
        session.undo()
    elif chance < 0.12:
        session.correct("set", "player1.n += 1d2")
    elif chance < 0.18:
        session.interrupt("reset")
    elif isinstance(pending, Decision) and pending.shape == FREE_TEXT:
        session.apply(Act("answer", generator.choice(TEXTS)))
    else:
        session.apply(Act("answer", pending.random_answer(generator)))


@pytest.mark.parametrize("seed", range(3))
def test_the_save_is_the_game(seed):
    generator = Random(seed)
    session = Session(open_game(Request(str(Path(__file__).with_name("awkward.yaml")), seed=seed)))
    for turn in range(1, 121):
        with suppress(RulebrewError):
            play_something(session, generator)
        session.play_on()
        assert session.fault is None
        if turn % 60 == 0:
            session.autosave.save_as(Path("game.yaml"))
            saved = open_game(Request("game.yaml"))
            assert saved.difference is None, saved.difference.diagnostics
            assert acts_of(saved.timeline) == acts_of(session.timeline)
    assert len(session.timeline) > 100
