"""Workloads that run in today's code and in the first release's alike, without the time of imports."""

import gc
from importlib import import_module
from importlib.util import find_spec
from itertools import count

from benchmarks.workloads import Repeated
from interpreter.analysis.simulation.setup import Setup
from interpreter.game import load_book

_TODAY, _FIRST = (f"interpreter.analysis.simulation.{name}" for name in ("many_games", "running"))
# The first games of a run are also played traced, which a long run does not notice.
FIRST_GAME = 101


def actions(book: str, bot: str, games: str) -> Repeated:
    """Simulated games, so many at a time. It counts actions, since the two releases play different games."""
    # As every command does.
    gc.set_threshold(200_000)
    module = import_module(_TODAY if find_spec(_TODAY) else _FIRST)
    task, size = module.Games(Setup.of_book(load_book(book), bots=[bot]), 1), int(games)
    starts = count(FIRST_GAME, size)

    def run() -> int:
        start = next(starts)
        tally = task(range(start, start + size))
        assert not tally.errors
        return int(tally.length.total)

    return Repeated(run)
