"""Bots that do not look ahead."""

from random import Random

from interpreter.game import Game
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision


def question_of(game: Game) -> Decision:
    assert isinstance(game.pending, Decision)
    return game.pending


class RandomBot:
    """Answers at random. It draws the action first, so one with many choices is no likelier."""

    def answer(self, game: Game, generator: Random) -> Value:
        return game.random_answer(generator)


class DefaultBot:
    """Answers as an unattended scenario does."""

    def answer(self, game: Game, generator: Random) -> Value:
        return question_of(game).default
