"""Times one workload in a fresh process: `python -m benchmarks.workloads MODULE.NAME SECONDS [ARGUMENT]`.

Only the standard library is used here, since this also runs in the peers' environment.
"""

import cProfile
import importlib
import json
import os
import pstats
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent


class Repeated(NamedTuple):
    """Work that can be done again and again. Each call returns how many units it has done."""

    run: Callable[[], int]
    # For work that other processes do: the CPU seconds that count, so far.
    clock: Callable[[], float] = time.process_time


class Once(NamedTuple):
    """Work that caches would spoil. It returns figures to compare with the peer's, if it has any."""

    run: Callable[[], dict[str, float] | None]


def timed(work: Repeated | Once, seconds: float, profile: cProfile.Profile | None) -> dict[str, object]:
    """The CPU seconds of one unit."""
    if isinstance(work, Repeated):
        work.run()
    if profile:
        profile.enable()
    clock = work.clock if isinstance(work, Repeated) else time.process_time
    started, units, figures = clock(), 0, None
    if isinstance(work, Once):
        units, figures = 1, work.run()
    else:
        while not units or clock() - started < seconds:
            units += work.run()
    spent = clock() - started
    if profile:
        profile.disable()
    return {"seconds": spent / units, "figures": figures}


def main(name: str, seconds: str, *arguments: str) -> None:
    module, function = name.split(".")
    work = getattr(importlib.import_module(f"benchmarks.{module}"), function)(*arguments)
    profile = cProfile.Profile() if os.environ.get("RULEBREW_PROFILE") else None
    print(json.dumps(timed(work, float(seconds), profile)))
    if profile:
        pstats.Stats(profile, stream=sys.stderr).strip_dirs().sort_stats("tottime").print_stats(30)


if __name__ == "__main__":
    # By its proper name, so that the workloads and the timer mean the same two classes.
    importlib.import_module("benchmarks.workloads").main(*sys.argv[1:])
