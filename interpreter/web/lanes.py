"""The server's end of the worker processes: a queue for each, and the cancelling of a job."""

import asyncio
import multiprocessing
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from interpreter.web.replies import Record
from interpreter.web.worker import CANCEL, Pipe, serve_jobs

# A worker that is ended loses all that it kept, and on a busy machine collecting garbage may take seconds.
SECONDS_TO_STOP = 8
_LOST = {"error": {"message": "The work on this was cut off, perhaps for want of memory. Try again."}}


class Lane:
    """One worker process, started when first needed, and again if it dies or does not stop when told.

    With `idle_seconds`, the process ends after that long without a job, to give its memory back.
    """

    def __init__(self, root: Path, idle_seconds: float | None = None) -> None:
        self._root, self._idle_seconds = root, idle_seconds
        self._turn = asyncio.Lock()
        self._process: _Process | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._jobs = 0

    def start(self) -> "_Process":
        if self._process is None or self._process.has_ended:
            self._process = _Process(self._root)
        return self._process

    def close(self) -> None:
        if self._process:
            self._process.end()

    async def run(self, name: str, request: Record, on_part: Callable[[Record], Awaitable[None]]) -> Record:
        """The job's last reply. Cancelling the task that awaits this stops the job."""
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            self._jobs += 1
            process, reply = self.start(), None
            try:
                process.send((self._jobs, name, request))
                while "part" in (reply := await process.replies.get()):
                    await on_part(reply)
                return reply
            finally:
                if reply is None or "part" in reply:
                    await process.cancel(self._jobs)
                if self._idle_seconds:
                    self._idle = asyncio.get_running_loop().call_later(self._idle_seconds, process.end)


class _Process:
    def __init__(self, root: Path) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe: Pipe
        self._pipe, theirs = context.Pipe()
        self._child = context.Process(target=serve_jobs, args=(theirs, root), daemon=True)
        self._child.start()
        theirs.close()
        self.replies: asyncio.Queue[Record] = asyncio.Queue()
        self.has_ended = False
        self._loop = asyncio.get_running_loop()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: object) -> None:
        # A worker that has died is noticed by `_listen`.
        with suppress(OSError):
            self._pipe.send(message)

    async def cancel(self, job: int) -> None:
        self.send((job, CANCEL, None))
        try:
            async with asyncio.timeout(SECONDS_TO_STOP):
                while "part" in await self.replies.get():
                    pass
        except (TimeoutError, asyncio.CancelledError):
            # Its next reply would be taken for the next job's.
            self.end()

    def end(self) -> None:
        self.has_ended = True
        self._child.kill()

    def _listen(self) -> None:
        # The loop may have closed first, when the server stops.
        with suppress(RuntimeError):
            with suppress(EOFError, OSError):
                while True:
                    self._loop.call_soon_threadsafe(self.replies.put_nowait, self._pipe.recv())
            self.has_ended = True
            self._loop.call_soon_threadsafe(self.replies.put_nowait, _LOST)
