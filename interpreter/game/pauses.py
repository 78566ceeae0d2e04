"""Lets a front end pause or end long work that looks ahead, such as a bot's or a forecast's."""

from collections.abc import Callable
from contextvars import ContextVar

# Set by the thread that does the work. It may wait for more pressing work, or raise to give this up.
ON_PAUSE: ContextVar[Callable[[], None] | None] = ContextVar("ON_PAUSE", default=None)


def may_pause() -> None:
    """To be called often, and only where no lock is held."""
    if (on_pause := ON_PAUSE.get()) is not None:
        on_pause()
