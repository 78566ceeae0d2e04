"""Fits Python's garbage collector to books, which are many small objects that live and die together."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_for_editing() -> None:
    """For a process in which each edit replaces a book.

    Collections stay rare, but old objects get their turn soon, or replaced books would pile up among them.
    """
    gc.set_threshold(200_000, 1, 1)
    gc.enable()


def start_collecting() -> None:
    """For a command that began without collections. What it has loaded so far is never looked through."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def leave_to_collector(result: object) -> None:
    """Keeps it alive until the next collection. A command that ends before that never takes it apart."""
    circle = [result]
    circle.append(circle)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Of threads that overlap, only the first pauses and resumes it, so a busy process still collects."""
    was_running = gc.isenabled()
    if was_running:
        gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
