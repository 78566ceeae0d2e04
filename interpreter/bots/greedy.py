"""Tries each complete action and takes the one after which the book's `evaluation` is highest."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from random import Random

from interpreter.bots.plans import Plan, piece_number, plans_for, within_the_action
from interpreter.bots.simple import Seen, observed, question_of
from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.game.playout import Uniform, sample
from interpreter.runtime.limits import METER, fresh_budget
from interpreter.runtime.values import Number, Thing, Value
from interpreter.runtime.waits import Decision, Draw, Frames, Over, Pending, Roll
from interpreter.runtime.world import PASSES, PHASES, SEALED, VEIL, World
from interpreter.source.diagnostics import RulebrewError

# Six evenly spread tries see every face of an ordinary die.
TRIES = 6
FINALISTS = 3
# Of more plans than a crowd, a third of the tries picks a shortlist.
CROWD, SHORTLIST = 40, 12
SPREAD_DICE = 6
MOST_DEFAULTS = 200
# Tries seldom have the same luck for longer, and each kept stop costs a copy of the world.
KEPT_STOPS = 3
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

    def answer(self, seen: Seen, generator: Random) -> Value:
        seen = observed(seen)
        decision, position = question_of(seen), seen.world[PHASES:]
        if decision.move is not None and (position, decision.move) == self._intent[:2]:
            pieces, number = self._intent[2], piece_number(seen)
            if number in pieces and seen.allows(pieces[number]):
                return pieces.pop(number)
        if decision.forced:
            return decision.default
        if self._is_restless(position, decision, generator):
            plan = generator.choice(plans_for(seen.sample(generator), generator))
        else:
            plan = self._best_plan(seen, generator)
        first, *rest = plan.answers
        if not seen.hides_nothing and not seen.allows(first):
            # The options depend on a secret, which the sample has guessed wrongly.
            return seen.random_answer(generator)
        start = piece_number(seen) + 1 if decision.move else 0
        self._intent = position, decision.move or first, dict(enumerate(rest, start))
        return first

    def _is_restless(self, position: World, decision: Decision, generator: Random) -> bool:
        self._choices += 1
        if self._choices > PATIENCE:
            return generator.random() < 0.5
        key = hash((*position, decision.name, decision.options))
        self._visits[key] += 1
        return self._visits[key] > MOST_VISITS

    def _best_plan(self, seen: Observation, generator: Random) -> Plan:
        game = within_the_action(seen.sample(generator))
        judge = _Judge(game, game.seat(question_of(game).who), generator)
        scores = [_Score(plan) for plan in plans_for(game, generator)]
        # The sort keeps this order among equals, so ties fall at random.
        generator.shuffle(scores)
        rounds = [(self.tries, FINALISTS)] * 2
        if len(scores) > CROWD:
            rounds.insert(0, (-(-self.tries // 3), SHORTLIST))
        for tries, survivors in rounds:
            lucks = _spread_luck(tries, generator)
            # Drawing is a chance anyway, so one sample will do unless more than decks is hidden.
            starts = [
                None if seen.hides_only_decks else within_the_action(seen.sample(generator)) for _ in lucks
            ]
            for score in scores:
                for luck, start in zip(lucks, starts, strict=True):
                    if score.settled:
                        break
                    judge.attempt(score, chain(luck, iter(generator.random, None)).__next__, start)
            scores = sorted(scores, key=_Score.mean, reverse=True)[:survivors]
        return scores[0].plan


def _spread_luck(tries: int, generator: Random) -> list[tuple[float, ...]]:
    """The first dice of each try. All plans get the same, and each die goes evenly from low to high."""
    columns = [[(at + generator.random()) / tries for at in range(tries)] for _ in range(SPREAD_DICE)]
    for column in columns[1:]:
        generator.shuffle(column)
    return list(zip(*columns, strict=True))


@dataclass(slots=True)
class _Stop:
    """Where a try waits for a chance, or ends. Tries that have had the same luck so far share it."""

    world: World
    frames: Frames
    pending: Pending
    defaults: int = 0
    # The stop to which each outcome leads. None if this one is not kept, so that its world may be changed.
    following: "dict[Value, _Stop] | None" = None
    standing: Number | None = None


@dataclass(slots=True)
class _Score:
    """A plan's results so far. It is `settled` if no chance is involved, so that one try is enough."""

    plan: Plan
    tries: int = 0
    results: int = 0
    standing: Number = 0
    settled: bool = False
    stops: dict[Value, _Stop] = field(default_factory=dict)

    def mean(self) -> tuple[float, float]:
        return self.results / self.tries, float(self.standing / self.tries)


def _replayed(plan: Plan, game: Game) -> Game:
    """The game just before the plan's last answer. If the plan is not legal there, the plan's own."""
    try:
        for answer in plan.answers[:-1]:
            game = game.answer(answer)
    except RulebrewError:
        return plan.last
    return game if isinstance(game.pending, Decision) and game.allows(plan.answers[-1]) else plan.last


@dataclass
class _Judge:
    game: Game
    seat: Thing
    generator: Random

    def attempt(self, score: _Score, uniform: Uniform, start: Game | None) -> None:
        """Plays the plan once, through chances and default answers, and adds the result to its score.

        `start` is another sample than the one in which the plan was made.
        """
        last = _replayed(score.plan, start) if start else score.plan.last
        first = _Stop(last.world, last.frames, last.pending, following={} if start else score.stops)
        try:
            stop, certain = self._played(first, score.plan.answers[-1], uniform, 0 if start else KEPT_STOPS)
        except RulebrewError:
            # A faulty rule counts as no change, so that the bot does not steer round it and hide it.
            stop, score.settled = _Stop(last.world[:], last.frames, last.pending), True
        else:
            score.settled = certain and start is None
        pending = stop.pending
        scored = isinstance(pending, Over) and pending.scores
        if stop.standing is None:
            stop.standing = (
                pending.payoff(self.seat)
                if isinstance(pending, Over) and scored
                else self._standing(stop.world)
            )
        score.tries += 1
        score.standing += stop.standing
        if isinstance(pending, Over) and not scored:
            score.results += WIN if self.seat in pending.winners else LOSS if pending.winners else NO_WINNER

    def _played(self, stop: _Stop, value: Value, uniform: Uniform, to_keep: int) -> tuple[_Stop, bool]:
        """The try's last stop, and whether it met no chance. Its first `to_keep` stops serve later tries."""
        certain = True
        while True:
            following = stop.following
            if following and value in following:
                stop = following[value]
            else:
                stop = self._next_stop(stop, value)
                # A running meter reads the clock, which would go on while the stop lies unused.
                if following is not None and to_keep > 0 and stop.world[METER] is None:
                    following[value], stop.following = stop, {}
            if isinstance(stop.pending, Roll | Draw):
                value = sample(stop.pending, uniform)
            elif isinstance(stop.pending, Decision) and stop.world[SEALED] and stop.world[VEIL]:
                value = stop.pending.random_answer(self.generator)
            else:
                return stop, certain
            certain, to_keep = False, to_keep - 1

    def _next_stop(self, stop: _Stop, value: Value) -> _Stop:
        """Goes on with an answer or an outcome, and gives the default to each question on the way."""
        world = stop.world if stop.following is None else stop.world[:]
        frames, pending, defaults = stop.frames, stop.pending, stop.defaults
        if world[PASSES] is None:
            # A window's default is to do nothing, which needs no list of what could be done.
            world[PASSES] = MOST_DEFAULTS
        while True:
            if isinstance(pending, Decision):
                fresh_budget(world)
            frames, pending = self.game.machine.resume(world, frames, value)
            if (
                not isinstance(pending, Decision)
                or (world[SEALED] and world[VEIL])
                or pending.is_turn
                or defaults >= MOST_DEFAULTS
            ):
                return _Stop(world, frames, pending, defaults)
            defaults, value = defaults + 1, pending.default

    def _standing(self, world: World) -> Number:
        evaluation = self.game.book.rules.evaluation
        if evaluation is None:
            return 0
        fresh_budget(world)
        standing: Number = self.game.machine.evaluate(world, evaluation.rule, self.seat)
        return standing
