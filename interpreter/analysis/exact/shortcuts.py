"""Follows one outcome to the next chance, but stops as soon as it joins a way that was followed before.

Hundreds of pools may come to the same "hit". What follows that, such as offering the next turn, is
worked out once.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from copy import copy

from interpreter.analysis.exact.worlds import Worlds
from interpreter.game import Game
from interpreter.game.faults import locate
from interpreter.game.machine import FAILURES, Machine
from interpreter.runtime.endings import GameOver
from interpreter.runtime.values import Value
from interpreter.runtime.waits import IDLE, Decision, Frames, Pending
from interpreter.runtime.world import World
from interpreter.scenarios import START, Cursor, Scenario
from interpreter.source.diagnostics import InputError

MOST_REMEMBERED = 30_000
# Looking costs time too, so a place in the rules where ways seldom join runs out of credit.
FIRST_CREDIT, CREDIT_FOR_JOINING = 300, 6


class _Joined(Exception):
    def __init__(self, node: int) -> None:
        self.node = node


class Shortcuts:
    """Remembers the node that each point along the ways of one question has led to."""

    def __init__(self, worlds: Worlds, machine: Machine, scenario: Scenario) -> None:
        self._worlds, self._machine, self._scenario = worlds, machine, scenario
        self._known: dict[Hashable, int] = {}
        self._credit: dict[str, int] = defaultdict(lambda: FIRST_CREDIT)
        # Of the way that is being followed.
        self._passed: list[Hashable] = []
        self._cursor = START
        self._looking = copy(machine)
        self._looking.resume = self._resume  # type: ignore[method-assign]

    def follow(
        self, game: Game, outcome: Value, cursor: Cursor, arrive: Callable[[Game, Cursor], int]
    ) -> int:
        """The node that `arrive(game.outcome(outcome), cursor)` would give."""
        self._passed, self._cursor = [], cursor
        # Once the script is over its cursor stands still, so the answers that follow can join ways too.
        machine = self._looking if self._scenario.is_over(cursor) else self._machine
        try:
            world = game.world[:]
            node = arrive(Game(game.book, machine, world, *self._resume(world, game.frames, outcome)), cursor)
        except _Joined as joined:
            node = joined.node
        if len(self._known) > MOST_REMEMBERED:
            self._known.clear()
        self._known.update(dict.fromkeys(self._passed, node))
        return node

    def _resume(self, world: World, frames: Frames, value: Value) -> tuple[Frames, Pending]:
        """The loop of `Machine.resume`, with a look after each block that other drivers must not pay for."""
        blocks, known, credit, cursor = self._machine.blocks, self._known, self._credit, self._cursor
        try:
            while frames is not None:
                name, saved, callers = frames
                frames, value, waiting = blocks[name](world, callers, value, *saved)
                if frames is not None and (not waiting or type(value) is Decision) and credit[frames[0]]:
                    point = self._worlds.changes(world, (frames, value)), frames, value, cursor
                    if (node := known.get(point)) is not None:
                        credit[frames[0]] += CREDIT_FOR_JOINING
                        raise _Joined(node)
                    credit[frames[0]] -= 1
                    self._passed.append(point)
                if waiting:
                    return frames, value
        except GameOver as stop:
            return None, stop.over
        except FAILURES as failure:
            raise InputError([locate(failure, self._machine.program, frames)]) from None
        return None, IDLE
