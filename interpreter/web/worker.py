"""A worker process: does one job at a time, with a workspace that stays warm between them."""

import _thread
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from interpreter.web.replies import Json

CANCEL = "cancel"


class Pipe(Protocol):
    def send(self, message: Json, /) -> None: ...
    def recv(self) -> Json: ...
    def close(self) -> None: ...


class Cancelled(BaseException):
    """Raised in the middle of a job that nobody waits for any more."""


def serve_jobs(pipe: Pipe, root: Path) -> None:
    """Takes `(number, name, request)` and `(number, CANCEL, None)`.

    Answers with any number of `{"part": …}`, and then one message without a part.
    """
    worker = _Worker(pipe)
    # Messages name files from here.
    os.chdir(root)
    from interpreter.rulebook.garbage import collect_for_editing
    from interpreter.web.jobs.runner import JobRunner

    collect_for_editing()
    runner = JobRunner(root)
    while True:
        number, name, request = worker.waiting.get()
        worker.answer(number, runner.replies(name, request))


def _is_importing() -> bool:
    """A compiled library such as NumPy cannot be imported again after an import that was broken off."""
    return any(frame.f_code.co_name == "_find_and_load" for frame, _ in traceback.walk_stack(sys._getframe()))


class _Worker:
    def __init__(self, pipe: Pipe) -> None:
        self.waiting: queue.SimpleQueue[tuple[int, str, Json]] = queue.SimpleQueue()
        self._pipe = pipe
        self._running = self._cancelled = 0
        signal.signal(signal.SIGINT, lambda *_: self._stop_if_cancelled())
        threading.Thread(target=self._listen, daemon=True).start()

    def answer(self, number: int, replies: Iterator[Json]) -> None:
        while True:
            reply = self._next_reply(number, replies)
            self._pipe.send(reply)
            if "part" not in reply:
                return

    def _next_reply(self, number: int, replies: Iterator[Json]) -> Json:
        """A job is interrupted only in here, never while half a message is sent."""
        try:
            self._running = number
            self._stop_if_cancelled()
            reply = next(replies)
            self._running = 0
        except Cancelled:
            return {"cancelled": True}
        return reply

    def _stop_if_cancelled(self) -> None:
        """Ctrl-C in the terminal comes here too, and does nothing: the server ends its workers."""
        if self._running and self._running == self._cancelled and not _is_importing():
            self._running = 0
            raise Cancelled

    def _listen(self) -> None:
        try:
            while True:
                message = self._pipe.recv()
                if message[1] == CANCEL:
                    self._cancelled = message[0]
                    _thread.interrupt_main()
                else:
                    self.waiting.put(message)
        finally:
            # The server has gone, however it ended.
            os._exit(0)
