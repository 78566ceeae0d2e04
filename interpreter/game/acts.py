"""The things that a driver can do to a game, as data."""

from typing import Literal, NamedTuple

from interpreter.game import Game
from interpreter.runtime.values import Value
from interpreter.runtime.waits import DONE, Decision, Draw, Roll
from interpreter.source.trees import Plain


class Act(NamedTuple):
    """One input to a game. `given` lays out a position; `written` is a script's `start` or `run`."""

    sort: Literal["given", "start", "run", "take", "answer", "roll", "draw"]
    value: Value = None
    written: Plain = None

    def apply(self, game: Game, *, insist: bool = False) -> Game:
        match self.sort:
            case "answer":
                return game.answer(self.value, insist=insist)
            case "take":
                return game.take(self.value, insist=insist)
            case "roll":
                return game.roll(self.value)
            case "draw":
                return game.draw(self.value)
        return game.begin() if self.value is None else game.run(self.value)


class Played(NamedTuple):
    """An act between its two positions. If it failed, `after` is `before` with no events."""

    before: Game
    act: Act
    after: Game


def answers_itself(decision: Decision) -> bool:
    """Whether nobody need be asked. A turn with one action is asked, but not one with only `done`."""
    return decision.forced and (not decision.is_turn or decision.default is DONE)


def is_certain(game: Game) -> bool:
    """Whether the game waits for an answer or a card that can be only one thing, and needs nobody."""
    pending = game.pending
    if isinstance(pending, Draw):
        return pending.forced
    return isinstance(pending, Decision) and answers_itself(pending)


def at_rest(game: Game) -> bool:
    """Whether the game is between two steps of a script."""
    pending = game.pending
    if isinstance(pending, Decision):
        return pending.is_turn and not answers_itself(pending)
    return not isinstance(pending, Roll | Draw)
