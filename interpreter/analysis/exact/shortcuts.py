"""Follows one outcome to the next chance, but stops as soon as it joins a way that was followed before.

Hundreds of pools may come to the same "hit". What follows that, such as offering the next turn, is
worked out once.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable

from interpreter.analysis.exact.worlds import Worlds
from interpreter.game import Game
from interpreter.game.machine import FAILURES
from interpreter.runtime.endings import GameOver
from interpreter.runtime.values import Value
from interpreter.runtime.waits import IDLE, Decision
from interpreter.scenarios import Cursor

MOST_REMEMBERED = 30_000
# Looking costs time too, so a place in the rules where ways seldom join runs out of credit.
FIRST_CREDIT, CREDIT_FOR_JOINING = 300, 6


class Shortcuts:
    def __init__(self, worlds: Worlds) -> None:
        self._worlds = worlds
        self._known: dict[Hashable, int] = {}
        self._credit: dict[str, int] = defaultdict(lambda: FIRST_CREDIT)

    def follow(
        self, game: Game, outcome: Value, cursor: Cursor, arrive: Callable[[Game, Cursor], int]
    ) -> int:
        """The node that `arrive(game.outcome(outcome), cursor)` would give."""
        world, frames, value, blocks = game.world[:], game.frames, outcome, game.machine.blocks
        known, credit = self._known, self._credit
        passed: list[Hashable] = []
        waiting, node = False, None
        # The loop of `Machine.resume`, with a look after each block that other drivers must not pay for.
        try:
            while frames is not None and not waiting and node is None:
                name, saved, callers = frames
                frames, value, waiting = blocks[name](world, callers, value, *saved)
                if frames is not None and (not waiting or type(value) is Decision) and credit[frames[0]]:
                    point = self._worlds.changes(world, (frames, value)), frames, value, cursor
                    node = known.get(point)
                    if node is None:
                        passed.append(point)
                    credit[frames[0]] += -1 if node is None else CREDIT_FOR_JOINING
        except GameOver as stop:
            frames, value, waiting = None, stop.over, True
        except FAILURES:
            # The machine knows how to locate the fault.
            return arrive(game.outcome(outcome), cursor)
        if node is None:
            node = arrive(Game(game.book, game.machine, world, frames, value if waiting else IDLE), cursor)
        if passed:
            if len(known) > MOST_REMEMBERED:
                known.clear()
            known.update(dict.fromkeys(passed, node))
        return node
