"""Lets requests go before bots, odds and hints.

Python runs one thread of a process at a time, so a thinking thread would take half the time of every request
at every table of its process. It therefore stands still while any of them is being served.
"""

import gc
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from interpreter.game.pauses import ON_PAUSE

# After standing still for so long, a thread thinks for as long, so that busy tables cannot stop every bot.
LONGEST_WAIT_SECONDS = 0.5
# A full collection of garbage stops every thread while it goes through a search's tree, for up to a second.
_USUAL_COLLECTIONS = gc.get_threshold()
_RARE_FULL_COLLECTIONS = (*_USUAL_COLLECTIONS[:2], 10_000)

# The ids of threads.
_serving: set[int] = set()
_thinking: set[int] = set()
_changed = threading.Condition()


class Unwanted(BaseException):
    """Ends work whose question has gone. It is no failure of that work, so nothing inside is to catch it."""


@contextmanager
def serving(is_at_work: bool = True) -> Iterator[None]:
    """Thinking threads stand still meanwhile. With False, this thread waits for one of them instead."""
    was_at_work = threading.get_ident() in _serving
    _set_at_work(is_at_work)
    try:
        yield
    finally:
        _set_at_work(was_at_work)


def _set_at_work(is_at_work: bool) -> None:
    with _changed:
        (_serving.add if is_at_work else _serving.discard)(threading.get_ident())
        if not _serving:
            _changed.notify_all()


@contextmanager
def thinking(is_wanted: Callable[[], bool]) -> Iterator[None]:
    """The work inside gives way to requests, and raises `Unwanted` once `is_wanted` says no."""
    thinks_until = 0.0

    def give_way() -> None:
        nonlocal thinks_until
        if _serving and monotonic() > thinks_until:
            with _changed:
                if not _changed.wait_for(lambda: not _serving, LONGEST_WAIT_SECONDS):
                    thinks_until = monotonic() + LONGEST_WAIT_SECONDS
        if not is_wanted():
            raise Unwanted

    give_way()
    token = ON_PAUSE.set(give_way)
    _set_thinking(True)
    try:
        yield
    finally:
        _set_thinking(False)
        ON_PAUSE.reset(token)


def _set_thinking(is_thinking: bool) -> None:
    with _changed:
        (_thinking.add if is_thinking else _thinking.discard)(threading.get_ident())
        gc.set_threshold(*(_RARE_FULL_COLLECTIONS if _thinking else _USUAL_COLLECTIONS))
