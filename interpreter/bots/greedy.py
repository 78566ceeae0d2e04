"""Tries each complete action and takes the one after which the book's `evaluation` is highest."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain
from random import Random

from interpreter.bots.plans import Plan, piece_number, plans_for, within_the_action
from interpreter.bots.simple import question_of
from interpreter.game import Game
from interpreter.game.playout import Uniform, sample
from interpreter.runtime.limits import fresh_budget
from interpreter.runtime.values import Number, Thing, Value
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.runtime.world import PHASES, World
from interpreter.source.diagnostics import RulebrewError

# Six evenly spread tries see every face of an ordinary die.
TRIES = 6
FINALISTS = 3
# Of more plans than a crowd, a third of the tries picks a shortlist.
CROWD, SHORTLIST = 40, 12
SPREAD_DICE = 6
MOST_DEFAULTS = 200
# After so many visits to one position, or so many choices in one game, the bot stops trusting its judgement.
MOST_VISITS = 6
PATIENCE = 2_000

WIN, NO_WINNER, LOSS = 2, -1, -2


class GreedyBot:
    """Plans a whole action at once, then gives its pieces as they are asked for."""

    def __init__(self, tries: int = TRIES) -> None:
        self.tries = tries
        self._visits: Counter[int] = Counter()
        self._choices = 0
        # The position in which the last plan was made, its move, and the answers to its pieces by number.
        self._intent: tuple[World, Value, dict[int, Value]] = [], None, {}

    def answer(self, game: Game, generator: Random) -> Value:
        decision, position = question_of(game), game.world[PHASES:]
        if decision.move is not None and (position, decision.move) == self._intent[:2]:
            pieces, number = self._intent[2], piece_number(game)
            if number in pieces and game.allows(pieces[number]):
                return pieces.pop(number)
        if decision.forced:
            return decision.default
        if self._is_restless(position, decision, generator):
            plan = generator.choice(plans_for(game.with_trace(False), generator))
        else:
            plan = self._best_plan(within_the_action(game.with_trace(False)), generator)
        first, *rest = plan.answers
        start = piece_number(game) + 1 if decision.move else 0
        self._intent = position, decision.move or first, dict(enumerate(rest, start))
        return first

    def _is_restless(self, position: World, decision: Decision, generator: Random) -> bool:
        self._choices += 1
        if self._choices > PATIENCE:
            return generator.random() < 0.5
        key = hash((*position, decision.name, decision.options))
        self._visits[key] += 1
        return self._visits[key] > MOST_VISITS

    def _best_plan(self, game: Game, generator: Random) -> Plan:
        judge = _Judge(game, game.seat(question_of(game).who))
        scores = [_Score(plan) for plan in plans_for(game, generator)]
        # The sort keeps this order among equals, so ties fall at random.
        generator.shuffle(scores)
        rounds = [(self.tries, FINALISTS)] * 2
        if len(scores) > CROWD:
            rounds.insert(0, (-(-self.tries // 3), SHORTLIST))
        for tries, survivors in rounds:
            lucks = _spread_luck(tries, generator)
            for score in scores:
                for luck in lucks:
                    if score.settled:
                        break
                    judge.attempt(score, chain(luck, iter(generator.random, None)).__next__)
            scores = sorted(scores, key=_Score.mean, reverse=True)[:survivors]
        return scores[0].plan


def _spread_luck(tries: int, generator: Random) -> list[tuple[float, ...]]:
    """The first dice of each try. All plans get the same, and each die goes evenly from low to high."""
    columns = [[(at + generator.random()) / tries for at in range(tries)] for _ in range(SPREAD_DICE)]
    for column in columns[1:]:
        generator.shuffle(column)
    return list(zip(*columns, strict=True))


@dataclass(slots=True)
class _Score:
    """A plan's results so far. It is `settled` if no chance is involved, so that one try is enough."""

    plan: Plan
    tries: int = 0
    results: int = 0
    standing: Number = 0
    settled: bool = False

    def mean(self) -> tuple[float, float]:
        return self.results / self.tries, float(self.standing / self.tries)


@dataclass
class _Judge:
    game: Game
    seat: Thing

    def attempt(self, score: _Score, uniform: Uniform) -> None:
        """Plays the plan once, through chances and default answers, and adds the result to its score."""
        last, value = score.plan.last, score.plan.answers[-1]
        world, frames, resume = last.world[:], last.frames, last.machine.resume
        fresh_budget(world)
        certain, defaults = True, 0
        try:
            while True:
                frames, pending = resume(world, frames, value)
                if isinstance(pending, Roll | Draw):
                    certain, value = False, sample(pending, uniform)
                elif isinstance(pending, Decision) and not pending.is_turn and defaults < MOST_DEFAULTS:
                    defaults, value = defaults + 1, pending.default
                    fresh_budget(world)
                else:
                    break
        except RulebrewError:
            # A faulty rule counts as no change, so that the bot does not steer round it and hide it.
            world, pending, certain = last.world[:], last.pending, True
        score.tries += 1
        score.settled = certain
        score.standing += self._standing(world)
        if isinstance(pending, Over):
            score.results += WIN if self.seat in pending.winners else LOSS if pending.winners else NO_WINNER

    def _standing(self, world: World) -> Number:
        evaluation = self.game.book.rules.evaluation
        if evaluation is None:
            return 0
        fresh_budget(world)
        standing: Number = self.game.machine.evaluate(world, evaluation.rule, self.seat)
        return standing
