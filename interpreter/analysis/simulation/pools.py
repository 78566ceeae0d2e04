"""What batches of games are handed to, and the pool of processes on this machine."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from interpreter.source.diagnostics import RulebrewError

MOST_WINDOWS_WORKERS = 61
_NO_GUARD = (
    "With `jobs` above 1, each worker process first runs the program's main file, so that must be a file, "
    'and its work must stand under `if __name__ == "__main__":`. Put the call there, or use `jobs=1`.'
)

Result = TypeVar("Result")
# Plays the games with these numbers and sums them up.
Task = Callable[[range], Any]


class Pool(NamedTuple):
    """`submit` takes the numbers of some games. `check` raises `WorkersLost` if none is left."""

    submit: Callable[[range], Future[Any]]
    size: int
    check: Callable[[], None] = lambda: None


class WorkersLost(RulebrewError):
    """The workers cannot play the games that are left."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def timed(task: Callable[[range], Result], games: range) -> tuple[Result, int, float]:
    """The result of a batch, its number of games and the seconds that it took."""
    started = time.perf_counter()
    return task(games), len(games), time.perf_counter() - started


_loaded = threading.local()


def play_batch(payload: bytes, games: range) -> tuple[Any, int, float]:
    """Runs in a worker, which loads the rules once."""
    if getattr(_loaded, "payload", None) != payload:
        _loaded.task, _loaded.payload = pickle.loads(payload), payload
    return timed(_loaded.task, games)


@contextmanager
def process_pool(task: Task, size: int) -> Iterator[Pool]:
    """Up to `size` new processes for `task`, which are ended at once if the block is left by an exception."""
    if getattr(multiprocessing.current_process(), "_inheriting", False):
        # This is a worker that is running an unguarded main file. Its parent tells the user, once.
        raise SystemExit(1)
    if sys.platform == "win32":
        size = min(size, MOST_WINDOWS_WORKERS)
    others, forked = set(multiprocessing.active_children()), _can_fork()
    context = multiprocessing.get_context("fork" if forked else "spawn")
    started = context.RawValue("b", 0)
    # A forked worker inherits the task, with its checked and compiled rules. Any other loads them anew.
    payload = b"" if forked else pickle.dumps(task)
    executor = ProcessPoolExecutor(size, context, _prepare_worker, (started, task if forked else None))

    def submit(games: range) -> Future[Any]:
        with _ctrl_c_held_back():
            return executor.submit(play_batch, payload, games)

    try:
        yield Pool(submit, size)
    except BrokenExecutor:
        if not started.value:
            raise WorkersLost(f"No worker process could start. {_NO_GUARD}") from None
        raise WorkersLost(
            "A worker process ended early, perhaps for lack of memory. Try `--jobs 1`."
        ) from None
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        executor.shutdown()


def _can_fork() -> bool:
    """Forking is safe on Linux, in a process with no other thread, not even one of a native library."""
    threads = "/proc/self/task"
    return sys.platform == "linux" and os.path.isdir(threads) and len(os.listdir(threads)) == 1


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


def _prepare_worker(started: Any, inherited: Task | None) -> None:
    started.value = 1
    if inherited is not None:
        _loaded.task, _loaded.payload = inherited, b""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
