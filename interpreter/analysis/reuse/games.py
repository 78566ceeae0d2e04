"""Plays the beginning that a pair of random games has in common only once."""

from itertools import tee
from random import Random

from interpreter.analysis.reuse.differences import Differences, NoCounterpart
from interpreter.analysis.reuse.two_numbers import SidesPart
from interpreter.analysis.reuse.watched_book import WatchedBook
from interpreter.analysis.simulation.one_game import Endless, Position, luck
from interpreter.analysis.simulation.setup import Setup
from interpreter.game import Game, Refusal
from interpreter.game.playout import play_out
from interpreter.runtime.waits import IDLE, Action, Decision
from interpreter.source.diagnostics import InputError

# The place is kept after this many answers, and less often as the game grows long.
FEWEST_ANSWERS, SHARE_OF_GAME = 4, 8
# Sharing is given up where the sides part within fewer answers than this, on average.
WORTH_SHARING, TRIAL_GAMES = 8, 10

# Python's own errors come from a use that `TwoNumbers` does not have.
_STOPS = (SidesPart, Endless, InputError, Refusal, TypeError)


class CommonBeginnings:
    """For two books that random bots play from the start. Other bots look ahead, at rules that may differ."""

    def __init__(self, base: Setup, variant: Setup) -> None:
        self._base, self._variant = base, variant
        self._opening: Game | None = None
        self._credit = WORTH_SHARING * TRIAL_GAMES
        if base.scenario or {*base.bots.values(), *variant.bots.values()} != {"random"}:
            return
        self._differences = Differences(base.book, variant.book, base.players, two_numbers=True)
        if self._differences.same(base.book.rules.game_rule, variant.book.rules.game_rule):
            book = WatchedBook(base.book, self._check)
            try:
                self._opening = Game(
                    book, book.machine(False), self._differences.common_world, None, IDLE
                ).begin()
            except _STOPS:
                return

    def _check(self, key: str) -> None:
        if not self._differences.same_rule(key):
            raise SidesPart

    def last_common(self, seed: int, index: int) -> tuple[Position, Position] | tuple[None, None]:
        """Where each side of a game stands shortly before they may part, if that is worth finding."""
        if self._opening is None or self._credit < 0:
            return None, None
        game, most, taken = self._opening, self._base.most_answers, list[Action]()
        dice, choices = luck(seed, index, self._base.most_dice)
        given, ended = 0, False
        while True:
            dice, dice_then = tee(dice)
            choices_then, taken_then = choices.getstate(), len(taken)
            if ended or given == most:
                break
            answers = min(most - given, max(FEWEST_ANSWERS, given // SHARE_OF_GAME))
            try:
                game = play_out(game, dice.__next__, choices, answers, taken)
            except _STOPS:
                break
            given, ended = given + answers, type(game.pending) is not Decision
        self._credit += given - WORTH_SHARING
        try:
            games = [
                self._differences.side_of(game, self._base.book, False),
                self._differences.side_of(game, self._variant.book, True),
            ]
        except NoCounterpart:
            self._credit = -1
            return None, None
        old, new = (
            Position(each, own_dice, _resumed(choices_then), taken[:taken_then], given)
            for each, own_dice in zip(games, tee(dice_then), strict=True)
        )
        return old, new


def _resumed(state: tuple[object, ...]) -> Random:
    generator = Random(0)
    generator.setstate(state)
    return generator
