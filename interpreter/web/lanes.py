"""The server's end of the worker processes."""

import asyncio
import multiprocessing
import threading
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue

from interpreter.web.replies import Record
from interpreter.web.worker import CANCEL, Pipe, serve_jobs

_LOST = {"error": {"message": "The work on this was cut off, perhaps for want of memory. Try again."}}
OnPart = Callable[[Record], Awaitable[None]]


class Lane:
    """One worker process, started when first needed, and again if it dies.

    With `idle_seconds`, the process ends after that long without a job, to give its memory back.
    """

    def __init__(self, root: Path, idle_seconds: float | None = None) -> None:
        self._root, self._idle_seconds = root, idle_seconds
        self._process: _Process | None = None
        self._idle: asyncio.TimerHandle | None = None
        # Two jobs of one module do not take turns, since a module may keep results from one to the next.
        self._modules: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def start(self) -> "_Process":
        if self._process is None or self._process.has_ended:
            self._process = _Process(self._root)
        return self._process

    def close(self) -> None:
        if self._process:
            self._process.end()

    async def run(self, method: str, request: Record, on_part: OnPart) -> Record:
        """The job's last reply. Cancelling the task that awaits this stops the job."""
        async with self._modules[method.partition(".")[0]]:
            if self._idle:
                self._idle.cancel()
            process = self.start()
            try:
                return await process.run(method, request, on_part)
            finally:
                if self._idle_seconds and not process.open_jobs:
                    self._idle = asyncio.get_running_loop().call_later(self._idle_seconds, process.end)


class _Process:
    def __init__(self, root: Path) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self._child = context.Process(target=serve_jobs, args=(theirs, root), daemon=True)
        self._child.start()
        theirs.close()
        self.has_ended = False
        self.open_jobs: dict[int, asyncio.Queue[Record]] = {}
        self._numbers, self._loop = count(1), asyncio.get_running_loop()
        # Sending waits while the worker is not reading, so it has a thread of its own.
        self._outbox: SimpleQueue[object] = SimpleQueue()
        for target in (self._listen, self._send):
            threading.Thread(target=target, args=(ours,), daemon=True).start()

    async def run(self, method: str, request: Record, on_part: OnPart) -> Record:
        number = next(self._numbers)
        replies = self.open_jobs[number] = asyncio.Queue()
        self._outbox.put((number, method, request))
        try:
            while "part" in (reply := await replies.get()):
                await on_part(reply)
            return reply
        finally:
            del self.open_jobs[number]
            self._outbox.put((number, CANCEL, None))

    def end(self) -> None:
        self.has_ended = True
        self._child.kill()
        self._outbox.put(None)
        for replies in self.open_jobs.values():
            replies.put_nowait(_LOST)

    def _deliver(self, number: int, reply: Record) -> None:
        if number in self.open_jobs:
            self.open_jobs[number].put_nowait(reply)

    def _send(self, pipe: Pipe) -> None:
        # A worker that has died is noticed by `_listen`.
        with suppress(OSError):
            while message := self._outbox.get():
                pipe.send(message)

    def _listen(self, pipe: Pipe) -> None:
        # The loop may have closed first, when the server stops.
        with suppress(RuntimeError):
            with suppress(EOFError, OSError):
                while True:
                    self._loop.call_soon_threadsafe(self._deliver, *pipe.recv())
            self._loop.call_soon_threadsafe(self.end)
