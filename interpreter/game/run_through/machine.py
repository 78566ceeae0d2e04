"""Runs a game to its end, from its beginning or from wherever the resumable machine has paused it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from interpreter.compiler.effects import Effects
from interpreter.compiler.run_through.assumptions import Assumptions, assumptions_for
from interpreter.compiler.run_through.basis import Basis
from interpreter.compiler.run_through.program import RunThroughProgram
from interpreter.compiler.run_through.survey import Surveys
from interpreter.game import Game, Refusal
from interpreter.game.legality import TooManyChoices
from interpreter.game.machine import FAILURES
from interpreter.game.random_answers import Uniform, random_answer
from interpreter.game.run_through.answers import (
    MOST_STEPS,
    GivenUp,
    OutOfAnswers,
    Playout,
    answer,
    choose,
    take_card,
)
from interpreter.game.run_through.offers import Offers
from interpreter.ir.script_rules import ScriptKey
from interpreter.runtime.endings import GameOver
from interpreter.runtime.limits import FUEL, METER, RATION
from interpreter.runtime.values import Value
from interpreter.runtime.waits import IDLE, Action, Decision, Frames, Idle, Menu, Move, Over, Pending
from interpreter.runtime.world import BROUGHT, PASSES, World

# So many programs with different assumptions are kept for a book. Other worlds get one that assumes nothing.
MOST_PROGRAMS = 6

_STOPS = (*FAILURES, GivenUp, LookupError, TooManyChoices, Refusal)
_OUT_OF_PHASES = Over(None)
# What a game waits for where its answers have run out. It is equal to `IDLE`, so test it with `is`.
CUT_OFF = Idle()


class RunThrough:
    """One program, for the worlds that its assumptions hold for. Threads may share it."""

    answer, choose, take_card = staticmethod(answer), staticmethod(choose), staticmethod(take_card)

    def __init__(self, game: Game, effects: Effects, surveys: Surveys, assumptions: Assumptions) -> None:
        self.book, self.resumable, rules = game.book, game.machine, game.book.rules
        self._keys = {menu: f"m{number}" for number, menu in enumerate(rules.menus)}
        self.delegate = self._delegate
        program = RunThroughProgram(
            rules, Basis(rules.world, effects, surveys, assumptions, self), self._offer
        )
        self.blocks, self._first, self._endings = program.blocks, rules.game_rule or "", rules.endings_rule
        self._offers = Offers(rules, self.blocks, game.machine.menus, assumptions)

    def offer_key(self, menu: Menu) -> str:
        return self._keys[menu]

    def _offer(self, menu: Menu) -> Callable[..., Value]:
        return self._offers.function(menu)

    def play(self, game: Game, playout: Playout, begins: bool = False) -> Game | None:
        """Plays on from a game or, if it `begins`, from the first phase. None if it gives up.

        The result cannot be played on. Where the answers have run out, it waits for `CUT_OFF`.
        """
        world = game.world[:]
        pending: Pending
        try:
            if begins:
                world[FUEL], world[METER] = RATION, None
                self.blocks[self._first](world, playout)
                self.blocks[self._endings](world)
                pending = _OUT_OF_PHASES
            else:
                last = self._finish(world, playout, game.frames, game.pending, True)
                pending = last if type(last) is Over else IDLE
        except GameOver as stop:
            pending = stop.over
        except OutOfAnswers:
            pending = CUT_OFF
        except _STOPS:
            return None
        if world[METER] and world[METER][0] > MOST_STEPS:
            return None
        return Game(game.book, game.machine, world, None, pending)

    def _delegate(self, world: World, playout: Playout, target: Value, *values: Value) -> Value:
        """Calls a function of the runtime, or a block of the resumable machine, that takes frames."""
        if type(target) is str:
            return self._finish(world, playout, *self.resumable.blocks[target](world, None, *values))
        return self._finish(world, playout, *target(None, *values))

    def _finish(self, world: World, playout: Playout, frames: Frames, value: Value, waiting: bool) -> Value:
        """Goes on from what a resumable block gave, until its frames are used up."""
        while True:
            if waiting:
                if type(value) is Decision:
                    value = self._decide(world, playout, frames, value)
                elif type(value) is Over or type(value) is Idle:
                    return value
                else:
                    value = answer(world, playout, value)
            if frames is None:
                return value
            name, saved, frames = frames
            if name[1].isdigit():
                link: Value = (name, saved)
                while link is not playout:
                    link, value, waiting = self.blocks[link[0]](world, playout, value, *link[1])
            else:
                frames, value, waiting = self.resumable.blocks[name](world, frames, value, *saved)

    def _decide(self, world: World, playout: Playout, frames: Frames, pending: Decision) -> Value:
        playout.left -= 1
        playout.check(world)
        chosen = random_answer(Game(self.book, self.resumable, world, frames, pending), playout.choices)
        if type(chosen) is Move:
            playout.taken.append(chosen.action)
        return chosen


class _Fitted(NamedTuple):
    holds: Callable[[World], bool]
    run_through: RunThrough


class _RunThroughs:
    """The programs of one checked book. A race between threads only makes one of them twice."""

    def __init__(self) -> None:
        self._effects, self._surveys = Effects(), Surveys()
        self._fitted: list[_Fitted] = []
        self._general: RunThrough | None = None

    def fitting(self, game: Game) -> RunThrough:
        """The quickest for this game's world."""
        for holds, run_through in self._fitted:
            if holds(game.world):
                return run_through
        if len(self._fitted) >= MOST_PROGRAMS:
            return self.general(game)
        assumptions = assumptions_for(game.book.rules, self._surveys, game.world)
        made = RunThrough(game, self._effects, self._surveys, assumptions)
        self._fitted.append(_Fitted(assumptions.test(), made))
        return made

    def general(self, game: Game) -> RunThrough:
        """One that assumes nothing, and keeps the account of the running phases."""
        if self._general is None:
            self._general = RunThrough(game, self._effects, self._surveys, Assumptions())
        return self._general


def run_through_for(game: Game, keeps_phases: bool = False) -> RunThrough | None:
    """The quickest that fits the game's world, if the game may be run through.

    With `keeps_phases`, the last position tells which phases were running even if no rule asks.
    """
    # Only the resumable machine keeps a trace, takes a party in, and passes windows over for a bot.
    if not game.book.runs_through or game.machine.traced or game.world[PASSES]:
        return None
    if game.world[BROUGHT] is not None:
        return None
    if game.machine.run_throughs is None:
        game.machine.run_throughs = _RunThroughs()
    known: _RunThroughs = game.machine.run_throughs
    return known.general(game) if keeps_phases else known.fitting(game)


def run_through(
    game: Game,
    dice: Uniform,
    choices: Random,
    most_answers: int,
    taken: list[Action],
    keeps_phases: bool = False,
) -> Game | None:
    """Plays on from any position, as `RunThrough.play` does. None if it gives up."""
    playout, frames = Playout(dice, choices, most_answers, taken), game.frames
    while frames is not None:
        if type(frames[0]) is ScriptKey:
            # A script may change what no rule of the book does.
            return None
        playout.depth, frames = playout.depth + 1, frames[2]
    quickest = run_through_for(game, keeps_phases)
    return quickest.play(game, playout) if quickest else None
