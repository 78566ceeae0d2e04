"""Takes a table's messages one at a time, and between them lets the game go on at its pace."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, SimpleQueue
from time import monotonic

from interpreter.web.folder import Folder
from interpreter.web.replies import Json
from interpreter.web.tables.own_play import Aside
from interpreter.web.tables.precedence import serving
from interpreter.web.tables.requests import Requests
from interpreter.web.tables.states import States
from interpreter.web.tables.table import Table


class Loop:
    """Bots think in one further thread, and odds and hints in another, unless `aside` is given their work."""

    def __init__(
        self,
        post: Callable[..., None],
        folder: Folder,
        table: str,
        origin: str | None,
        inbox: SimpleQueue[Json],
        aside: Aside | None = None,
    ) -> None:
        self._post, self._inbox = post, inbox
        self._for_bots: Aside = aside or ThreadPoolExecutor(1).submit
        self._for_advice: Aside = aside or ThreadPoolExecutor(1).submit
        with serving():
            self._open(folder, table, origin)

    def _open(self, folder: Folder, table: str, origin: str | None) -> None:
        self.table = Table(folder, table, origin, self, self._think)
        self._states = States(self.table)
        self._requests = Requests(self.table, self._states, self._for_advice)

    def _think(self, work: Callable[[], None]) -> None:
        def work_and_tell() -> None:
            work()
            self._inbox.put(["thought"])

        self._for_bots(work_and_tell)

    def run(self) -> None:
        try:
            self._take_until_closed()
        finally:
            self.table.own_play.stop()

    def _take_until_closed(self) -> None:
        shown_at = monotonic()
        while True:
            revision, pause = self.table.session.revision, self.table.pause
            try:
                message = self._inbox.get(timeout=pause and max(0.0, shown_at + pause - monotonic()))
            except Empty:
                message = None
            if message == ["close"]:
                return
            with serving():
                if message:
                    self.take(*message)
                if pause and self.table.pause and self.table.session.revision == revision:
                    if monotonic() < shown_at + self.table.pause:
                        continue
                    self.play()
            shown_at = monotonic()

    def play(self) -> None:
        self._take_up_other_play()
        self.table.play()
        self._show_stretch()

    def _show_stretch(self) -> None:
        """Not before its end, since a state for each of its acts would give the hidden ones away."""
        if not self.table.own_play.is_thinking:
            self._states.publish()
            self.table.session.autosave.keep(if_due=True)

    def take(self, sort: str, *parts: Json) -> None:
        self._take_up_other_play()
        if sort == "thought":
            if self.table.own_play.go_on():
                self._show_stretch()
            if self.table.clients:
                return
        elif sort == "join":
            self.table.join(*parts)
            self._states.publish()
        elif sort == "leave":
            self.table.leave(*parts)
            self._states.publish()
        elif sort == "request" and (client := self.table.clients.get(parts[0])):
            self._requests.answer(client, json.loads(parts[1]))
        elif sort == "hand_on":
            self.table.send_guests_on()
            self._states.publish()
        elif sort == "picture":
            self._post("picture", parts[0], self._picture(*parts[1:]))
        autosave = self.table.session.autosave
        if not autosave.up_to_date:
            autosave.keep()
        if not self.table.clients and autosave.up_to_date:
            self._post("idle")

    def _picture(self, key: str | None, name: str) -> tuple[bytes, str] | None:
        """A guest gets only those of its own scenes."""
        link = None if key is None else self.table.link_with(key)
        is_allowed = key is None or (link is not None and self._states.has_shown(link, name))
        return self.table.files.picture(name) if is_allowed else None

    def _take_up_other_play(self) -> None:
        """The game may have been played on at the terminal meanwhile."""
        old, autosave = self.table, self.table.session.autosave
        if autosave.path and autosave.up_to_date and autosave.would_overwrite(autosave.path):
            old.own_play.stop()
            self._open(old.folder, old.id, old.origin)
            self.table.pace = old.pace
            for client in old.clients.values():
                self.table.join(client.number, client.link.key if client.link else None)
            self._states.publish()

    def send(self, number: int, text: str) -> None:
        self._post("text", number, text)

    def dismiss(self, number: int, reason: str | None) -> None:
        self._post("dismiss", number, reason)
