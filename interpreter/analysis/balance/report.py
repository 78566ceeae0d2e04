"""Plays the games of a playtest report, and hands the report over as it grows."""

from collections.abc import Generator
from contextlib import closing

from interpreter.analysis.balance.evidence import Evidence, SeriesGames
from interpreter.analysis.balance.findings import Report
from interpreter.analysis.balance.plan import make_plan
from interpreter.analysis.simulation.batches import Workers, running_totals
from interpreter.analysis.simulation.setup import Setup


def playtest(
    setup: Setup, seed: int, games: int | None = None, bot: str | None = None, workers: Workers | None = None
) -> Generator[Report, None, None]:
    """Yields the report before the first game and after each batch. The last is the same for any workers.

    Close it to give up; that also ends its workers. Raises `WorkersLost`.
    """
    plan = make_plan(setup, games, bot)
    report = Report(setup, plan, seed, Evidence())
    yield report
    for number, series in enumerate(plan.series):
        task, earlier = SeriesGames(setup, plan, number, seed), report
        with closing(running_totals(task, series.games, workers or Workers())) as totals:
            for evidence, done in totals:
                report = Report(setup, plan, seed, earlier.evidence + evidence, earlier.done + done)
                yield report
