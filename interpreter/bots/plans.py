"""The complete answers to a decision: for an action, the move together with all its pieces."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.runtime.limits import fresh_budget
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import ACTION, ONE, Action, Decision, Frames, Move

MOST_PLANS = 120
FEWEST_FOR_A_MOVE = 12


class Plan(NamedTuple):
    """The answers that make up one choice. `last` is the game just before the last of them."""

    answers: tuple[Value, ...]
    last: Game


def some_answers(decision: Decision, most: int, generator: Random) -> tuple[list[Value], bool]:
    """Every answer and True, or if there are more than `most`, a sample of them and False."""
    if decision.shape in (ONE, ACTION) or decision.allowed is not None:
        answers = list(dict.fromkeys(decision.answers()))
        if len(answers) > most:
            return generator.sample(answers, most), False
        return answers, not decision.unsettled
    answers = list(islice(decision.answers(), most + 1))
    if len(answers) <= most:
        return answers, True
    drawn = [
        decision.in_order(decision.default),
        *(decision.random_answer(generator) for _ in range(most - 1)),
    ]
    return list(dict.fromkeys(drawn)), False


def plans_for(
    game: Game, generator: Random, is_unpromising: Callable[[Action], bool] = lambda action: False
) -> list[Plan]:
    """Every plan for the pending decision, or a sample of about `MOST_PLANS` where there are more.

    An unpromising action gets just one.
    """
    decision = game.pending
    assert isinstance(decision, Decision)
    pieces = _Pieces(game, generator)
    if decision.menu is None:
        return list(pieces.completions(game, (), _pieces_left(game), MOST_PLANS))
    answers, _ = some_answers(decision, MOST_PLANS, generator)
    large = sum(type(each) is Move and bool(each.action.pieces) for each in answers)
    share = max(FEWEST_FOR_A_MOVE, MOST_PLANS // max(1, large))
    plans: list[Plan] = []
    for answer in answers:
        if type(answer) is Move and (count := len(answer.action.pieces)):
            quota = 1 if is_unpromising(answer.action) else share
            plans += pieces.completions(pieces.answered(game, answer), (answer,), count, quota)
        else:
            plans.append(Plan((answer,), game))
    return plans


class _Pieces:
    """Goes through the ways to choose an action's pieces."""

    def __init__(self, game: Game, generator: Random) -> None:
        assert isinstance(game.pending, Decision)
        self._generator, self._game, self._who = generator, game, game.pending.who
        self._foreign = {self._who: False}
        # Nothing changes before the last piece is chosen, unless it is sealed. So one world serves all plans.
        self._world = None if yet_to_choose(game) else game.world[:]

    def completions(self, game: Game, given: tuple[Value, ...], left: int, quota: int) -> Iterator[Plan]:
        piece = game.pending
        assert isinstance(piece, Decision)
        # What another seat chooses is not this one's to plan.
        foreign = given and self._is_foreign(piece.who)
        answers = [piece.default] if foreign else some_answers(piece, quota, self._generator)[0]
        for answer in answers:
            if left == 1:
                yield Plan((*given, answer), game)
            else:
                share = -(-quota // len(answers))
                yield from self.completions(self.answered(game, answer), (*given, answer), left - 1, share)

    def _is_foreign(self, who: Thing) -> bool:
        if who not in self._foreign:
            self._foreign[who] = self._game.seat(who) != self._game.seat(self._who)
        return self._foreign[who]

    def answered(self, game: Game, answer: Value) -> Game:
        """The game at the next piece."""
        assert isinstance(game.pending, Decision)
        world = self._world
        if world is None or game.pending.unsettled:
            return game.answer(answer)
        fresh_budget(world)
        frames, pending = game.machine.resume(world, game.frames, game.pending.in_order(answer))
        return Game(game.book, game.machine, world, frames, pending)


def _pieces_left(game: Game) -> int:
    """How many answers complete the pending choice, counting the pending one."""
    assert isinstance(game.pending, Decision)
    move = game.pending.move
    if move is None:
        return 1
    return len(move.action.pieces) - piece_number(game)


def piece_number(game: Game | Observation) -> int:
    """Which of its action's pieces the game asks for, from 0."""
    assert isinstance(game.pending, Decision) and game.pending.move is not None
    names = [piece.name for piece in game.pending.move.action.pieces]
    return names.index(game.pending.name)


def within_the_action(game: Game) -> Game:
    """The same game, except that it stops where the action on offer or under way is complete.

    Otherwise whatever ends a turn would be blamed for all that follows the turn. A sealed choice does
    nothing by itself, so that game goes on.
    """
    assert isinstance(game.pending, Decision)
    if yet_to_choose(game):
        return game
    kept, frames = [], game.frames
    while frames is not None:
        name, saved, frames = frames
        kept.append((name, saved))
        if game.pending.is_turn or (name == "acted" and saved[0]):
            break
    shortened: Frames = None
    for name, saved in reversed(kept):
        shortened = (name, saved, shortened)
    return Game(game.book, game.machine, game.world, shortened, game.pending)
