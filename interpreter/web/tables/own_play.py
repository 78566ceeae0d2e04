"""Plays what goes by itself at one table, while its bots think in another thread."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from interpreter.session import Session
from interpreter.session.pacing import Shown, Stretch, stretch_of
from interpreter.session.thoughts import Thought
from interpreter.web.tables.precedence import Unwanted, serving, thinking

# A person's answer is shown together with the bots' replies to it, if they take no longer than this.
QUICK_SECONDS = 0.1

# Does some work in another thread.
Aside = Callable[[Callable[[], None]], object]


class _Awaited(NamedTuple):
    """A stretch that stands still until a bot has answered the `question`."""

    stretch: Stretch
    question: Hashable
    is_ready: threading.Event


class OwnPlay:
    """`aside` is given each bot's work. Once that is done, `go_on` is to be called."""

    def __init__(self, session: Session, aside: Aside) -> None:
        self._session, self._aside = session, aside
        # What is being looked at, while the game waits to go on by itself.
        self.shown: Shown | None = None
        self._awaited: _Awaited | None = None

    @property
    def is_thinking(self) -> bool:
        return self._awaited is not None

    def begin(self, *, after_answer: bool = False) -> None:
        """Plays a new stretch, unless a bot thinks about a question that still stands."""
        if self._awaited and self._awaited.question == self._question():
            return
        self._advance(stretch_of(self._session, after_answer=after_answer))
        deadline = monotonic() + QUICK_SECONDS * after_answer
        while self._awaited:
            with serving(False):
                self._awaited.is_ready.wait(max(0.0, deadline - monotonic()))
            if not self.go_on():
                break

    def go_on(self) -> bool:
        """Plays on from a bot's answer. False if none is ready."""
        awaited = self._awaited
        if awaited is None or not awaited.is_ready.is_set():
            return False
        self._advance(awaited.stretch)
        return True

    def stop(self) -> None:
        """A bot that thinks gives up."""
        self._awaited = None

    def _question(self) -> Hashable:
        session = self._session
        return session.timeline.last, session.seats.bots.get(session.asked_seat or "")

    def _advance(self, stretch: Stretch) -> None:
        self.shown = self._awaited = None
        try:
            thought = next(stretch)
        except StopIteration as end:
            self.shown = end.value
        else:
            awaited = self._awaited = _Awaited(stretch, self._question(), threading.Event())
            self._aside(lambda: self._think(thought, awaited))

    def _think(self, thought: Thought, awaited: _Awaited) -> None:
        with suppress(Unwanted), thinking(lambda: self._awaited is awaited):
            thought.work_out()
        awaited.is_ready.set()
