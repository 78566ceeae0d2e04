"""A worker process, with a workspace that stays warm between jobs.

Jobs take turns: each runs until its next part or its result. So two long jobs can share the books that they
load, which would cost each of them a hundred megabytes in a process of its own.
"""

import _thread
import gc
import multiprocessing
import os
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from interpreter.web.replies import Json, Record

CANCEL = "cancel"
_SECONDS_BETWEEN_INTERRUPTS = 0.02
_IDLE_SECONDS = 1

Replies = Generator[Record, None, None]


class Pipe(Protocol):
    def send(self, message: Json, /) -> None: ...
    def recv(self) -> Json: ...


class Cancelled(BaseException):
    """Raised in the middle of a job that nobody waits for any more."""


def serve_jobs(pipe: Pipe, root: Path) -> None:
    """Takes `(number, method, request)` and `(number, CANCEL, None)`, and sends `(number, reply)`."""
    worker = _Worker(pipe)
    # A daemon may start no pool of its own. Such a pool ends by itself when this process does.
    multiprocessing.current_process().daemon = False
    # Messages name files from here.
    os.chdir(root)
    from interpreter.rulebook.garbage import collect_for_editing
    from interpreter.web.jobs.runner import JobRunner

    collect_for_editing()
    # The server may end while a reply is on its way.
    with suppress(OSError):
        worker.work(JobRunner(root).replies)


def _is_importing() -> bool:
    """A compiled library such as NumPy cannot be imported again after an import that was broken off."""
    return any(frame.f_code.co_name == "_find_and_load" for frame, _ in traceback.walk_stack(sys._getframe()))


class _Worker:
    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
        self._turns: queue.SimpleQueue[int] = queue.SimpleQueue()
        # The request of each job that is neither finished nor cancelled.
        self._wanted: dict[int, tuple[str, Record]] = {}
        # The job whose turn it is, and whether it may be interrupted just now.
        self._current, self._interruptible = 0, False
        sys.unraisablehook = self._on_swallowed
        signal.signal(signal.SIGINT, lambda *_: self._stop_if_cancelled())
        threading.Thread(target=self._listen, daemon=True).start()

    def work(self, begin: Callable[[str, Record], Replies]) -> None:
        begun: dict[int, Replies] = {}
        while True:
            number = self._next_turn()
            if (request := self._wanted.get(number)) and number not in begun:
                begun[number] = begin(*request)
            reply = self._take_turn(number, begun[number]) if request else None
            if reply:
                self._pipe.send((number, reply))
            if reply and "part" in reply:
                self._turns.put(number)
            elif number in begun:
                self._wanted.pop(number, None)
                begun.pop(number).close()

    def _next_turn(self) -> int:
        """A pause is used to free the books that edits have replaced, before new ones need the room."""
        try:
            return self._turns.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            gc.collect()
            return self._turns.get()

    def _take_turn(self, number: int, replies: Replies) -> Record | None:
        """A job is interrupted only in here, never while half a message is sent."""
        try:
            self._current, self._interruptible = number, True
            self._stop_if_cancelled()
            reply = next(replies)
            self._interruptible = False
        except Cancelled:
            reply = None
        self._current = 0
        return reply

    def _stop_if_cancelled(self) -> None:
        """Ctrl-C in the terminal comes here too, and does nothing: the server ends its workers."""
        if self._interruptible and self._current not in self._wanted and not _is_importing():
            self._interruptible = False
            raise Cancelled

    def _on_swallowed(self, failure: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that is raised inside a finalizer, so the job must be stopped again."""
        if failure.exc_type is Cancelled:
            self._interruptible = True
        else:
            sys.__unraisablehook__(failure)

    def _listen(self) -> None:
        try:
            while True:
                number, method, request = self._pipe.recv()
                if method != CANCEL:
                    self._wanted[number] = method, request
                    self._turns.put(number)
                elif self._wanted.pop(number, None):
                    while self._current == number:
                        _thread.interrupt_main()
                        time.sleep(_SECONDS_BETWEEN_INTERRUPTS)
        finally:
            # The server has gone, however it ended.
            os._exit(0)
