"""The server's end of the tables' processes."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Protocol

from interpreter.web import limits
from interpreter.web.child_process import ChildProcess
from interpreter.web.folder import Folder
from interpreter.web.replies import Json, RequestRefused
from interpreter.web.tables.links import Links
from interpreter.web.tables.process import serve_tables

_CANNOT_OPEN = "This game cannot be opened just now. The host has the details."


class Page(Protocol):
    is_host: bool

    def deliver(self, text: str, *, is_reply: bool) -> None: ...
    def dismiss(self, reason: str | None) -> None:
        """Without a reason, the page is to connect again."""


class Hub:
    """`origin` is the guests' address, if the server shares."""

    def __init__(self, folder: Folder, origin: str | None) -> None:
        self.folder, self.origin, self.links = folder, origin, Links(folder.root)
        self._processes: list[_Process] = []

    @property
    def _tables(self) -> list["RunningTable"]:
        return [each for process in self._processes for each in process.tables.values()]

    def table(self, table: str) -> "RunningTable":
        """Opens it if need be, in place of an idle one if there are too many."""
        table = self.folder.id_of(self.folder.writable(table))
        if running := self.running(table):
            return running
        if len(self._tables) >= limits.TABLES:
            idle = next((each for each in self._tables if each.is_idle), None)
            if idle is None:
                raise RequestRefused(f"{limits.TABLES} tables are in use. Close one, and reload this page.")
            idle.close()
        self._processes = [each for each in self._processes if each.tables]
        if len(self._processes) < limits.TABLE_PROCESSES:
            self._processes.append(_Process(self.folder, self.origin))
        return min(self._processes, key=lambda each: each.load).open(table)

    def running(self, table: str) -> "RunningTable | None":
        return next((each for each in self._tables if each.id == table), None)

    def hand_on(self, table: str, successor: str) -> None:
        """The guests of a table go on at another."""
        self.links.hand_on(table := self.folder.id_of(table), successor)
        if running := self.running(table):
            running.send("hand_on")

    def close(self) -> None:
        for each in self._processes:
            each.child.end()


class _Process:
    """It ends with its last table."""

    def __init__(self, folder: Folder, origin: str | None) -> None:
        self.child = ChildProcess(serve_tables, (folder.root, origin), self._take, self._on_end)
        self.tables: dict[int, RunningTable] = {}
        self._numbers = count(1)

    @property
    def load(self) -> tuple[int, int]:
        """The tables that are in use, and then all of them."""
        return sum(not each.is_idle for each in self.tables.values()), len(self.tables)

    def open(self, table: str) -> "RunningTable":
        number = next(self._numbers)
        self.tables[number] = RunningTable(table, partial(self._send, number), partial(self._close, number))
        self._send(number, "open", table)
        return self.tables[number]

    def _send(self, number: int, *message: object) -> None:
        if number in self.tables:
            self.child.send(number, *message)

    def _close(self, number: int) -> None:
        self._send(number, "close")
        if closed := self.tables.pop(number, None):
            closed.let_go()
        if not self.tables:
            self.child.end()

    def _take(self, number: int, *message: Json) -> None:
        if number in self.tables:
            self.tables[number].take(*message)

    def _on_end(self) -> None:
        for number in list(self.tables):
            self._close(number)


class RunningTable:
    def __init__(self, table: str, send: Callable[..., None], close: Callable[[], None]) -> None:
        self.id, self.send, self.close = table, send, close
        self._pages: dict[int, Page] = {}
        self._pictures: dict[int, asyncio.Future[tuple[bytes, str] | None]] = {}
        self._numbers = count(1)
        self._idle: asyncio.TimerHandle | None = None

    @property
    def is_idle(self) -> bool:
        """Whether nobody is there, and all is saved."""
        return self._idle is not None

    def join(self, page: Page, key: str | None) -> int:
        if self._idle:
            self._idle.cancel()
        self._idle, number = None, next(self._numbers)
        self._pages[number] = page
        self.send("join", number, key)
        return number

    def leave(self, number: int) -> None:
        del self._pages[number]
        self.send("leave", number)

    async def picture(self, key: str | None, name: str) -> tuple[bytes, str] | None:
        """The bytes and the media type of a picture that the host, or the holder of `key`, has been shown."""
        number = next(self._numbers)
        self._pictures[number] = asyncio.get_running_loop().create_future()
        self.send("picture", number, key, name)
        try:
            return await self._pictures[number]
        finally:
            del self._pictures[number]

    def take(self, *message: Json) -> None:
        match message:
            case ("text", number, text) if number in self._pages:
                self._pages[number].deliver(text, is_reply=text.startswith('{"id"'))
            case ("dismiss", number, reason) if number in self._pages:
                self._pages[number].dismiss(reason)
            case ("picture", number, picture) if (
                number in self._pictures and not self._pictures[number].done()
            ):
                self._pictures[number].set_result(picture)
            case ("failed", reason):
                for page in self._pages.values():
                    page.dismiss(reason if page.is_host else _CANNOT_OPEN)
                self.close()
            case ("idle",) if not self._pages and not self._idle:
                self._idle = asyncio.get_running_loop().call_later(limits.TABLE_IDLE_SECONDS, self.close)

    def let_go(self) -> None:
        for page in self._pages.values():
            page.dismiss(None)
        for each in self._pictures.values():
            if not each.done():
                each.set_result(None)
