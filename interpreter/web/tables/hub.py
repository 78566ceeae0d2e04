"""The server's end of the tables' processes."""

import asyncio
from itertools import count
from typing import Protocol

from interpreter.web import limits
from interpreter.web.child_process import ChildProcess
from interpreter.web.folder import Folder
from interpreter.web.replies import Json, RequestRefused
from interpreter.web.tables.links import Links
from interpreter.web.tables.process import serve_table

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
        self._tables: dict[str, RunningTable] = {}

    def table(self, table: str) -> "RunningTable":
        """Starts its process if need be, in place of an idle one if there are too many."""
        table = self.folder.id_of(self.folder.writable(table))
        self._tables = {name: each for name, each in self._tables.items() if not each.child.has_ended}
        if table not in self._tables:
            if len(self._tables) >= limits.TABLES:
                idle = next((each for each in self._tables.values() if each.is_idle), None)
                if idle is None:
                    raise RequestRefused(
                        f"{limits.TABLES} tables are in use. Close one, and reload this page."
                    )
                idle.child.end()
            self._tables[table] = RunningTable(self.folder, table, self.origin)
        return self._tables[table]

    def running(self, table: str) -> "RunningTable | None":
        found = self._tables.get(table)
        return None if found is None or found.child.has_ended else found

    def hand_on(self, table: str, successor: str) -> None:
        """The guests of a table go on at another. Their pages find it when they connect again."""
        self.links.hand_on(table := self.folder.id_of(table), successor)
        if running := self.running(table):
            running.child.end()

    def close(self) -> None:
        for each in self._tables.values():
            each.child.end()


class RunningTable:
    def __init__(self, folder: Folder, table: str, origin: str | None) -> None:
        self.child = ChildProcess(serve_table, (folder.root, table, origin), self._take, self._on_end)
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
        self.child.send("join", number, key)
        return number

    def leave(self, number: int) -> None:
        del self._pages[number]
        self.child.send("leave", number)

    async def picture(self, key: str | None, name: str) -> tuple[bytes, str] | None:
        """The bytes and the media type of a picture that the host, or the holder of `key`, has been shown."""
        number = next(self._numbers)
        self._pictures[number] = asyncio.get_running_loop().create_future()
        self.child.send("picture", number, key, name)
        try:
            return await self._pictures[number]
        finally:
            del self._pictures[number]

    def _take(self, *message: Json) -> None:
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
            case ("idle",) if not self._pages and not self._idle:
                self._idle = asyncio.get_running_loop().call_later(limits.TABLE_IDLE_SECONDS, self.child.end)

    def _on_end(self) -> None:
        for page in self._pages.values():
            page.dismiss(None)
        for each in self._pictures.values():
            if not each.done():
                each.set_result(None)
