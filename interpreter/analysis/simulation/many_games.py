"""Plays a book or a scenario many times."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from interpreter.analysis.simulation.batches import Workers, run_batches
from interpreter.analysis.simulation.journal import TracedReplay
from interpreter.analysis.simulation.one_game import GameRunner
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import Tally
from interpreter.scenarios import START, StepFailed, advance
from interpreter.source.diagnostics import InputError

# A traced game costs about six run-throughs, so only a sample is traced: the first games, and then a few.
FIRST_TRACED, THEN_EVERY = 20, 500


def simulate(
    setup: Setup,
    games: int,
    seed: int,
    workers: Workers | None = None,
    progress: Callable[[int], None] | None = None,
) -> Tally:
    """Plays numbered games and adds them up. One seed gives the same tally whatever the workers.

    `progress` is told how many have finished. After Ctrl-C the tally holds those.
    """
    check_script(setup)
    tally, interrupted = run_batches(Games(setup, seed), games, workers or Workers(), progress)
    return replace(tally, interrupted=interrupted)


def check_script(setup: Setup) -> None:
    """Raises `StepFailed` if a script fails before its first die, which no game is to blame for."""
    if setup.scenario is not None:
        try:
            advance(setup.scenario, setup.table(), START, assume=False)
        except StepFailed as failed:
            if failed.diagnostics[0].code != "endless-scenario":
                raise
        except InputError:
            pass


def traced_replay(setup: Setup, index: int) -> TracedReplay | None:
    """For a game whose texts are worked out too. That goes by its number, whoever plays it."""
    return TracedReplay(setup.table()) if index < FIRST_TRACED or index % THEN_EVERY == 0 else None


class Games:
    """The task that workers run."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self.runner, self.seed = GameRunner(setup), seed

    def __call__(self, indexes: range) -> Tally:
        tally, play, seed = Tally(), self.runner.play, self.seed
        for index in indexes:
            tally.add(index, play(seed, index, traced_replay(self.runner.setup, index)))
        return self.with_notes(tally)

    def with_notes(self, tally: Tally) -> Tally:
        """Adds what a scenario has assumed and skipped in the games so far."""
        notes = self.runner.notes
        tally.assumed, tally.skipped = set(notes.assumed), {step.number for step in notes.skipped}
        return tally

    def __reduce__(self) -> tuple[Any, ...]:
        return Games, (self.runner.setup, self.seed)
