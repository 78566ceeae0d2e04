"""Bots that do not look ahead."""

from random import Random

from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision

# A bare game stands for what the seat that is asked sees of it, with no memory of how it came about.
Seen = Observation | Game


def question_of(seen: Seen) -> Decision:
    assert isinstance(seen.pending, Decision)
    return seen.pending


def observed(seen: Seen) -> Observation:
    return Observation(seen, seen.seat(question_of(seen).who)) if isinstance(seen, Game) else seen


class RandomBot:
    """Answers at random. It draws the action first, so one with many choices is no likelier."""

    def answer(self, seen: Seen, generator: Random) -> Value:
        return seen.random_answer(generator)


class DefaultBot:
    """Answers as an unattended scenario does."""

    def answer(self, seen: Seen, generator: Random) -> Value:
        return question_of(seen).default
