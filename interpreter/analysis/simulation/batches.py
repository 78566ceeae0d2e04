"""Spreads numbered games over this process, a pool of processes or a Dask cluster."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from interpreter.source.diagnostics import RulebrewError

BATCH_SECONDS = 0.25
# Starting processes takes about a second, so work that is over sooner stays in this one.
TRIAL_SECONDS, WORTH_A_POOL_SECONDS = 0.2, 2.0
STOPPED = "Stopped with Ctrl-C."


class Summable(Protocol):
    def __add__(self, other: Self, /) -> Self: ...


Result = TypeVar("Result", bound=Summable)


@dataclass(frozen=True)
class Workers:
    """Without `jobs` or the address of a Dask `scheduler`, all cores are used if that pays."""

    jobs: int | None = None
    scheduler: str | None = None


class Pool(NamedTuple):
    """`check` raises `WorkersLost` if waiting has become pointless."""

    submit: Callable[[bytes, range], Future[Any]]
    size: int
    check: Callable[[], None] = lambda: None


class WorkersLost(RulebrewError):
    pass


def run_batches(
    task: Callable[[range], Result], games: int, workers: Workers, progress: Callable[[int], None] | None
) -> tuple[Result, str]:
    """The sum of `task` over all games, and why it stopped short, if it did. `task` must be picklable."""
    run = _Run(task, games, progress)
    jobs = workers.jobs or cores()
    try:
        if workers.scheduler is not None:
            from interpreter.analysis.simulation.cluster import dask_pool

            with dask_pool(workers.scheduler) as pool:
                run.spread(pool)
        else:
            if workers.jobs is None:
                run.work(lambda: run.spent < TRIAL_SECONDS or run.seconds_left() < WORTH_A_POOL_SECONDS)
            if (size := min(jobs, games - run.done)) > 1:
                with _process_pool(size) as pool:
                    run.spread(pool)
            run.work(lambda: True)
    except KeyboardInterrupt:
        return run.total, STOPPED
    except WorkersLost as lost:
        if not run.done:
            raise
        return run.total, str(lost)
    return run.total, ""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    # Windows waits for at most 61 processes at once.
    return min(os.cpu_count() or 1, 61)


class _Run(Generic[Result]):
    def __init__(
        self, task: Callable[[range], Result], games: int, progress: Callable[[int], None] | None
    ) -> None:
        self.task, self.games, self.progress = task, games, progress
        self.total = task(range(0))
        self.handed_out, self.done, self.spent = 0, 0, 0.0

    def seconds_left(self) -> float:
        return (self.games - self.done) * self.spent / max(1, self.done)

    def work(self, go_on: Callable[[], bool]) -> None:
        while self.handed_out < self.games and go_on():
            self._gather(*_timed(self.task, self._next_batch(1)))

    def spread(self, pool: Pool) -> None:
        """Keeps only a few batches under way, so that memory does not grow with the number of games."""
        payload, running = pickle.dumps(self.task), set[Future[Any]]()
        while running or self.handed_out < self.games:
            while self.handed_out < self.games and len(running) < 2 * pool.size:
                running.add(pool.submit(payload, self._next_batch(pool.size)))
            finished, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            for future in finished:
                self._gather(*future.result())
            if not finished:
                pool.check()

    def _next_batch(self, sharing: int) -> range:
        by_time = int(BATCH_SECONDS * self.done / self.spent) if self.spent else self.done
        left = self.games - self.handed_out
        size = max(1, min(by_time, 4 * self.done, left // sharing))
        self.handed_out += size
        return range(self.handed_out - size, self.handed_out)

    def _gather(self, part: Result, games: int, seconds: float) -> None:
        # Adding makes a new total, so Ctrl-C never finds one half changed.
        self.total = self.total + part
        self.done += games
        self.spent += seconds
        if self.progress:
            self.progress(self.done)


def _timed(task: Callable[[range], Result], games: range) -> tuple[Result, int, float]:
    started = time.perf_counter()
    return task(games), len(games), time.perf_counter() - started


_loaded = threading.local()


def play_batch(payload: bytes, games: range) -> tuple[Any, int, float]:
    """Runs in a worker, which loads the rules once."""
    if getattr(_loaded, "payload", None) != payload:
        _loaded.task, _loaded.payload = pickle.loads(payload), payload
    return _timed(_loaded.task, games)


@contextmanager
def _process_pool(size: int) -> Iterator[Pool]:
    others = set(multiprocessing.active_children())
    # Forking is unsafe beside the progress bar's thread.
    executor = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _prepare_worker)

    def submit(payload: bytes, games: range) -> Future[Any]:
        with _ctrl_c_held_back():
            return executor.submit(play_batch, payload, games)

    try:
        yield Pool(submit, size)
    except BrokenExecutor:
        raise WorkersLost(
            "A worker process ended early, perhaps for lack of memory. Try `--jobs 1`."
        ) from None
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        executor.shutdown()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl-C cannot catch it in its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
