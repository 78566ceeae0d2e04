"""The server's end of the worker processes."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path

from interpreter.web.child_process import ChildProcess
from interpreter.web.replies import Record
from interpreter.web.worker import CANCEL, serve_jobs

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
        if self._process is None or self._process.child.has_ended:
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
        self.open_jobs: dict[int, asyncio.Queue[Record]] = {}
        self._numbers = count(1)
        self.child = ChildProcess(serve_jobs, (root,), self._deliver, self._lose_jobs)

    async def run(self, method: str, request: Record, on_part: OnPart) -> Record:
        number = next(self._numbers)
        replies = self.open_jobs[number] = asyncio.Queue()
        self.child.send(number, method, request)
        try:
            while "part" in (reply := await replies.get()):
                await on_part(reply)
            return reply
        finally:
            del self.open_jobs[number]
            self.child.send(number, CANCEL, None)

    def end(self) -> None:
        self.child.end()

    def _lose_jobs(self) -> None:
        for replies in self.open_jobs.values():
            replies.put_nowait(_LOST)

    def _deliver(self, number: int, reply: Record) -> None:
        if number in self.open_jobs:
            self.open_jobs[number].put_nowait(reply)
