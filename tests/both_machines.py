"""Holds a run-through to the game that the resumable machine plays from the same seed."""

from random import Random

from interpreter.game import Game
from interpreter.game.playout import play_out
from interpreter.game.run_through.answers import Playout
from interpreter.game.run_through.machine import run_through, run_through_for
from interpreter.runtime.waits import Over
from interpreter.runtime.world import EXPIRING, PHASES


def assert_same_game(book, seed, most_answers=10_000, pauses=(), players=None):
    """From the beginning, with and without assumptions, and after each number of answers in `pauses`."""
    table = Game.set_up(book, players)

    def played(play, first_slot=EXPIRING):
        dice, choices, taken = Random(seed), Random(-seed - 1), []
        end = play(dice.random, choices, taken)
        assert end is not None, "The run-through gave up."
        over = end.pending if isinstance(end.pending, Over) else None
        return over, taken, end.world[first_slot:], dice.random(), choices.random() if over else None

    def resumable(dice, choices, taken, answers=most_answers):
        return play_out(table.begin(), dice, choices, answers, taken)

    def whole(dice, choices, taken, keeps_phases=False):
        playout = Playout(dice, choices, most_answers, taken)
        return run_through_for(table, keeps_phases).play(table, playout, begins=True)

    expected = played(resumable)
    assert played(whole) == expected
    if seed == 0:
        assert played(lambda *luck: whole(*luck, keeps_phases=True), PHASES) == played(resumable, PHASES)
    for pause in pauses:

        def from_pause(dice, choices, taken, pause=pause):
            return run_through(
                resumable(dice, choices, taken, pause), dice, choices, most_answers - pause, taken
            )

        assert played(from_pause) == expected
