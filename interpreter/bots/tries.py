"""Plays a plan to the end of its action, through chances and default answers, and judges the result."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from interpreter.bots.luck import Chances
from interpreter.bots.plans import Plan
from interpreter.bots.rewards import as_standing
from interpreter.game import Game
from interpreter.game.machine import FAILURES
from interpreter.game.pauses import may_pause
from interpreter.game.result_cache import ResultCache
from interpreter.runtime.limits import METER, fresh_budget
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision, Draw, Frames, Over, Pending, Roll
from interpreter.runtime.world import PASSES, SEALED, VEIL, World
from interpreter.source.diagnostics import RulebrewError

MOST_DEFAULTS = 200
# Tries seldom have the same luck for longer, and each kept stop costs a copy of the world.
KEPT_STOPS = 3

WIN, NO_WINNER, LOSS = 2, -1, -2


class Worth(NamedTuple):
    """Compared in this order. `result` is 0 while play goes on, and in an ending with scores."""

    result: float
    standing: float


_EVEN = Worth(0, 0)


def mean_of(worths: list[Worth]) -> Worth:
    results, standings = zip(*worths, strict=True)
    return Worth(sum(results) / len(worths), sum(standings) / len(worths))


class Judge:
    """What positions are worth to one seat."""

    def __init__(self, game: Game, seat: Thing) -> None:
        from interpreter.game.run_through.machine import run_through_for

        self.book, self.seat = game.book, seat
        # The one that assumes nothing, since it must fit every sample.
        self._run_through = run_through_for(game, keeps_phases=True) if game.book.rules.evaluation else None
        self._standings = ResultCache(self._standing)

    def worth(self, world: World, pending: Pending) -> Worth:
        if type(pending) is not Over:
            if self.book.rules.evaluation is None:
                return _EVEN
            # Twice as quick as the constructor.
            return tuple.__new__(Worth, (0, self._standings.result(world)))
        if pending.scores:
            return Worth(0, float(pending.payoff(self.seat)))
        result = WIN if self.seat in pending.winners else LOSS if pending.winners else NO_WINNER
        return Worth(result, self._standings.result(world))

    def _standing(self, world: World) -> float:
        evaluation = self.book.rules.evaluation
        if evaluation is None:
            return 0
        if self._run_through:
            # Its rules are quicker, but only the resumable machine can say where one has failed.
            with suppress(*FAILURES, LookupError):
                return float(self._run_through.blocks[evaluation.rule](world, self.seat))
            fresh_budget(world)
        return as_standing(self.book, self.book.machine(False).evaluate(world, evaluation.rule, self.seat))


@dataclass(slots=True)
class _Stop:
    """Where a try waits for a chance, or ends. Tries that have had the same luck so far share it."""

    world: World
    frames: Frames
    pending: Pending
    defaults: int = 0
    # The stop to which each outcome leads. None if this one is not kept, so that its world may be changed.
    following: "dict[Value, _Stop] | None" = None
    # Set where a try has ended. The world is then let go.
    worth: Worth | None = None


@dataclass(slots=True)
class Trial:
    """A plan and the worth of each try so far. It is `settled` if it has no chance, so one try is enough."""

    plan: Plan
    worths: list[Worth]
    settled: bool = False
    # The stop to which the plan leads, once that is kept.
    _first: _Stop | None = None

    def mean(self) -> Worth:
        return self.worths[-1] if self.settled else mean_of(self.worths)

    def attempt(self, judge: Judge, chances: Chances, generator: Random, start: Game | None) -> None:
        """Plays the plan once more. `start` is another sample than the one in which the plan was made."""
        may_pause()
        last = _replayed(self.plan, start) if start else self.plan.last
        to_keep, certain = 0 if start else KEPT_STOPS, start is None
        try:
            stop = self._first or _next_stop(last, last.world[:], last, self.plan.answers[-1], 0)
            if to_keep and self._first is None:
                self._first = _kept(stop)
            while stop.worth is None:
                pending = stop.pending
                if type(pending) is Roll or type(pending) is Draw:
                    value = chances(pending)
                elif type(pending) is Decision and stop.world[SEALED] and stop.world[VEIL]:
                    value = pending.random_answer(generator)
                else:
                    break
                certain, to_keep = False, to_keep - 1
                stop = _following(last, stop, value, to_keep > 0)
        except RulebrewError:
            # A faulty rule counts as no change, so that the bot does not steer round it and hide it.
            stop, certain = _Stop(last.world, last.frames, last.pending), True
        if stop.worth is None:
            stop.worth, stop.world = judge.worth(stop.world, stop.pending), []
        self.worths.append(stop.worth)
        self.settled = certain


def _replayed(plan: Plan, game: Game) -> Game:
    """The game just before the plan's last answer. If the plan is not legal there, the plan's own."""
    try:
        for answer in plan.answers[:-1]:
            game = game.answer(answer)
    except RulebrewError:
        return plan.last
    return game if isinstance(game.pending, Decision) and game.allows(plan.answers[-1]) else plan.last


def _following(game: Game, stop: _Stop, value: Value, keep: bool) -> _Stop:
    known = stop.following
    if known and value in known:
        return known[value]
    after = _next_stop(game, stop.world if known is None else stop.world[:], stop, value, stop.defaults)
    if known is not None and keep and _kept(after):
        known[value] = after
    return after


def _kept(stop: _Stop) -> _Stop | None:
    """None if its meter runs. That reads the clock, which would go on while the stop lies unused."""
    if stop.world[METER] is not None:
        return None
    stop.following = {}
    return stop


def _next_stop(game: Game, world: World, start: _Stop | Game, answer: Value, defaults: int) -> _Stop:
    """Goes on with an answer or an outcome, and gives the default to each question on the way."""
    frames, pending = start.frames, start.pending
    if world[PASSES] is None:
        # A window's default is to do nothing, which needs no list of what could be done.
        world[PASSES] = MOST_DEFAULTS
    while True:
        if type(pending) is Decision:
            fresh_budget(world)
        frames, pending = game.machine.resume(world, frames, answer)
        if (
            type(pending) is not Decision
            or (world[SEALED] and world[VEIL])
            or pending.is_turn
            or defaults >= MOST_DEFAULTS
        ):
            return _Stop(world, frames, pending, defaults)
        defaults, answer = defaults + 1, pending.default
