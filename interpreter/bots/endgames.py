"""Works a game out to its end, where what is left of it is small and has no chance in it."""

from collections.abc import Hashable, Iterator
from itertools import islice
from random import Random

from interpreter.game import Game
from interpreter.game.playout import go_on
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision, Over
from interpreter.source.diagnostics import RulebrewError

DEEPEST = 40
MOST_ANSWERS = 40


class TooHard(Exception):
    """There are too many ways to follow them all."""


def sure_answers(game: Game, most_steps: int, draws_count: bool, generator: Random) -> list[Value]:
    """An answer that wins whatever the others do, else with `draws_count` one that cannot lose, else none."""
    assert isinstance(game.pending, Decision)
    prover = _Prover(game.seat(game.pending.who), most_steps)
    try:
        answers = all_answers(game.pending)
        generator.shuffle(answers)
        nexts = [(answer, go_on(game, answer)) for answer in answers]
        # A win at once comes before one that is only sure.
        nexts.sort(key=lambda each: not isinstance(each[1].pending, Over))
        for draw_will_do in (False, True)[: 1 + draws_count]:
            for answer, after in nexts:
                if prover.secures(after, draw_will_do, DEEPEST):
                    return [answer]
    except (TooHard, RulebrewError):
        pass
    return []


def all_answers(decision: Decision) -> list[Value]:
    answers = list(islice(decision.answers(), MOST_ANSWERS + 1))
    if len(answers) > MOST_ANSWERS or decision.unsettled:
        raise TooHard
    return answers


class _Prover:
    def __init__(self, seat: Thing, steps: int) -> None:
        self.seat, self.steps = seat, steps
        self.known: dict[tuple[bool, Hashable], bool] = {}

    def secures(self, game: Game, draw_will_do: bool, depth: int) -> bool:
        pending = game.pending
        if isinstance(pending, Over):
            return self.seat in pending.winners if pending.winners else draw_will_do
        if not isinstance(pending, Decision) or self.steps < 0 or not depth:
            raise TooHard
        key = draw_will_do, game.key()
        if (secured := self.known.get(key)) is None:
            enough = any if game.seat(pending.who) == self.seat else all
            secured = enough(
                self.secures(each, draw_will_do, depth - 1) for each in self._nexts(game, pending)
            )
            self.known[key] = secured
        return secured

    def _nexts(self, game: Game, decision: Decision) -> Iterator[Game]:
        """The game after each answer. Those that are over come first, since they often decide the proof."""
        later = []
        for answer in all_answers(decision):
            self.steps -= 1
            after = go_on(game, answer)
            if isinstance(after.pending, Over):
                yield after
            else:
                later.append(after)
        yield from later
