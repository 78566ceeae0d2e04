"""Spreads numbered games over this process, a pool of processes or a Dask cluster."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from interpreter.analysis.simulation.cluster import dask_pool
from interpreter.analysis.simulation.pools import Pool, WorkersLost, cores, process_pool, timed

BATCH_SECONDS = 0.25
# A process may need a second to start and load the rules, so each must get at least that much work.
TRIAL_SECONDS, WORTH_A_WORKER_SECONDS = 0.3, 1.0
STOPPED = "Stopped with Ctrl-C."


class Summable(Protocol):
    """The result of a batch, which can be added to that of another."""

    def __add__(self, other: Self, /) -> Self: ...


Result = TypeVar("Result", bound=Summable)


@dataclass(frozen=True)
class Workers:
    """Without `jobs` or the address of a Dask `scheduler`, all cores are used if that pays."""

    jobs: int | None = None
    scheduler: str | None = None


def running_totals(
    task: Callable[[range], Result], games: int, workers: Workers
) -> Generator[tuple[Result, int], None, None]:
    """The sum of `task` over the games played so far, and their number, after each batch.

    `task` must be picklable. Closing the generator ends the workers. Raises `WorkersLost`.
    """
    run = _Run(task, games)
    if workers.scheduler is not None:
        with dask_pool(task, workers.scheduler) as pool:
            yield from run.spread(pool)
        return
    jobs = workers.jobs
    if jobs is None:
        yield from run.work(lambda: run.spent < TRIAL_SECONDS or run.workers_worth_starting() < 2)
        jobs = min(cores(), run.workers_worth_starting())
    if (size := min(jobs, games - run.done)) > 1:
        with process_pool(task, size) as pool:
            yield from run.spread(pool)
    yield from run.work(lambda: True)


def run_batches(
    task: Callable[[range], Result], games: int, workers: Workers, progress: Callable[[int], None] | None
) -> tuple[Result, str]:
    """The last of the `running_totals`, and why it stopped short, if it did."""
    total, done = task(range(0)), 0
    try:
        with closing(running_totals(task, games, workers)) as totals:
            for latest in totals:
                total, done = latest
                if progress:
                    progress(done)
    except KeyboardInterrupt:
        return total, STOPPED
    except WorkersLost as lost:
        if not done:
            raise
        return total, str(lost)
    return total, ""


class _Run(Generic[Result]):
    def __init__(self, task: Callable[[range], Result], games: int) -> None:
        self.task, self.games = task, games
        self.total = task(range(0))
        self.handed_out, self.done, self.spent = 0, 0, 0.0

    def workers_worth_starting(self) -> int:
        seconds_left = (self.games - self.done) * self.spent / max(1, self.done)
        return int(seconds_left / WORTH_A_WORKER_SECONDS)

    def work(self, go_on: Callable[[], bool]) -> Iterator[tuple[Result, int]]:
        while self.handed_out < self.games and go_on():
            yield self._gather(*timed(self.task, self._next_batch(1)))

    def spread(self, pool: Pool) -> Iterator[tuple[Result, int]]:
        """Keeps only a few batches under way, so that memory does not grow with the number of games."""
        running = set[Future[Any]]()
        while running or self.handed_out < self.games:
            while self.handed_out < self.games and len(running) < 2 * pool.size:
                running.add(pool.submit(self._next_batch(pool.size)))
            finished, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            for future in finished:
                yield self._gather(*future.result())
            if not finished:
                pool.check()

    def _next_batch(self, sharing: int) -> range:
        by_time = int(BATCH_SECONDS * self.done / self.spent) if self.spent else self.done
        left = self.games - self.handed_out
        size = max(1, min(by_time, 4 * self.done, left // sharing))
        self.handed_out += size
        return range(self.handed_out - size, self.handed_out)

    def _gather(self, part: Result, games: int, seconds: float) -> tuple[Result, int]:
        self.total = self.total + part
        self.done += games
        self.spent += seconds
        return self.total, self.done
