"""A worker process: does one job at a time, with a workspace that stays warm between them."""

import _thread
import gc
import os
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from interpreter.web.replies import Json

CANCEL = "cancel"
_SECONDS_BETWEEN_INTERRUPTS = 0.02
_IDLE_SECONDS = 1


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
    # The server may end while a reply is on its way.
    with suppress(OSError):
        while True:
            number, name, request = worker.next_job()
            worker.answer(number, runner.replies(name, request))


def _is_importing() -> bool:
    """A compiled library such as NumPy cannot be imported again after an import that was broken off."""
    return any(frame.f_code.co_name == "_find_and_load" for frame, _ in traceback.walk_stack(sys._getframe()))


class _Worker:
    def __init__(self, pipe: Pipe) -> None:
        self._waiting: queue.SimpleQueue[tuple[int, str, Json]] = queue.SimpleQueue()
        self._pipe = pipe
        # The numbers of the job in hand, of the same while it may be interrupted, and of the last cancelled.
        self._answering = self._running = self._cancelled = 0
        sys.unraisablehook = self._on_swallowed
        signal.signal(signal.SIGINT, lambda *_: self._stop_if_cancelled())
        threading.Thread(target=self._listen, daemon=True).start()

    def next_job(self) -> tuple[int, str, Json]:
        """A pause is used to free the books that edits have replaced, before new ones need the room."""
        try:
            return self._waiting.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            gc.collect()
            return self._waiting.get()

    def answer(self, number: int, replies: Iterator[Json]) -> None:
        self._answering = number
        while "part" in (reply := self._next_reply(number, replies)):
            self._pipe.send(reply)
        self._answering = 0
        self._pipe.send(reply)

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

    def _on_swallowed(self, failure: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that is raised inside a finalizer, so the job must be stopped again."""
        if failure.exc_type is Cancelled:
            self._running = self._answering
        else:
            sys.__unraisablehook__(failure)

    def _listen(self) -> None:
        try:
            while True:
                message = self._pipe.recv()
                if message[1] == CANCEL:
                    self._cancelled = message[0]
                    while self._answering == self._cancelled:
                        _thread.interrupt_main()
                        time.sleep(_SECONDS_BETWEEN_INTERRUPTS)
                else:
                    self._waiting.put(message)
        finally:
            # The server has gone, however it ended.
            os._exit(0)
