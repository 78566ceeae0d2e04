"""A process that the server talks to without ever waiting for it."""

import asyncio
import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from interpreter.web.worker import Pipe


class ChildProcess:
    """Runs `main(pipe, *arguments)`. Each tuple that it sends becomes the arguments of `on_message`."""

    def __init__(
        self,
        main: Callable[..., None],
        arguments: tuple[object, ...],
        on_message: Callable[..., None],
        on_end: Callable[[], None],
    ) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self._child = context.Process(target=main, args=(theirs, *arguments), daemon=True)
        self._child.start()
        theirs.close()
        self.has_ended = False
        self._on_message, self._on_end, self._loop = on_message, on_end, asyncio.get_running_loop()
        # Sending waits while the child is not reading, so it has a thread of its own.
        self._outbox: SimpleQueue[object] = SimpleQueue()
        for target in (self._listen, self._send):
            threading.Thread(target=target, args=(ours,), daemon=True).start()

    def send(self, *message: object) -> None:
        self._outbox.put(message)

    def end(self) -> None:
        if not self.has_ended:
            self.has_ended = True
            self._child.kill()
            self._outbox.put(None)
            self._on_end()

    def _send(self, pipe: Pipe) -> None:
        # A child that has died is noticed by `_listen`.
        with suppress(OSError):
            while message := self._outbox.get():
                pipe.send(message)

    def _listen(self, pipe: Pipe) -> None:
        # The loop may have closed first, when the server stops.
        with suppress(RuntimeError):
            with suppress(EOFError, OSError):
                while True:
                    self._loop.call_soon_threadsafe(self._on_message, *pipe.recv())
            self._loop.call_soon_threadsafe(self.end)
            self._child.join()
