"""One game and the pages that are connected to it."""

import secrets
from collections.abc import Hashable
from contextlib import suppress
from typing import Literal, Protocol

from interpreter.rulebook.files import Files
from interpreter.session import Perspective, Request, Session, open_game
from interpreter.session.host_screen import HostScreen
from interpreter.session.pacing import Shown
from interpreter.session.participant import Participant
from interpreter.session.story_log import StoryLog
from interpreter.source.diagnostics import RulebrewError
from interpreter.web import limits
from interpreter.web.folder import Folder
from interpreter.web.replies import RequestRefused
from interpreter.web.tables.book_files import BookFiles
from interpreter.web.tables.client import Client
from interpreter.web.tables.links import NO_LINK, Link, Links
from interpreter.web.tables.own_play import Aside, OwnPlay
from interpreter.web.tables.saved_games import saved_game_at

Pace = Literal["paused", "slow", "usual", "fast"]
PAUSE_SECONDS: dict[Pace, dict[Shown, float]] = {
    "paused": {},
    "slow": {"action": 2.0, "roll": 1.6},
    "usual": {"action": 0.9, "roll": 0.8},
    "fast": {"action": 0.15, "roll": 0.1},
}


class Pages(Protocol):
    """The way to the clients, by their numbers."""

    def send(self, number: int, text: str) -> None: ...
    def dismiss(self, number: int, reason: str | None) -> None:
        """Without a reason, the page is to connect again."""


class Table:
    """`origin` is the guests' address, if the server shares. A bad save raises `RulebrewError`."""

    def __init__(self, folder: Folder, table: str, origin: str | None, pages: Pages, aside: Aside) -> None:
        self.folder, self.id, self.origin, self.pages = folder, table, origin, pages
        save = saved_game_at(folder, table, Files())
        opened = open_game(Request(str(save.path)), must_be_save=True)
        if opened.difference:
            raise RequestRefused(
                f"`{table}` does not replay to its end, and is untouched. `rulebrew run` tells why."
            )
        self.session = Session(opened)
        self.files = BookFiles(folder, save.project, self.session.voice)
        self.clients: dict[int, Client] = {}
        self._links, seats = Links(folder.root), (None, *self.session.seats.things)
        self.links = {
            each.seat: each for each in self._links.of_table(table) if origin and each.seat in seats
        }
        self.screen, self.face_up = HostScreen(self.session, self.story), False
        self.pace: Pace = "usual"
        self.own_play = OwnPlay(self.session, aside)
        self.undo_asked_by: str | None = None
        # The guest who may play again what it has taken back.
        self.undone_by: str | None = None
        self._revisions: dict[Link | None, tuple[Hashable, str]] = {}
        self._logs: dict[Perspective, StoryLog] = {}
        self.play(after_answer=True)

    # Who is here.

    @property
    def guests(self) -> list[str]:
        """The seats to which a link has been handed out."""
        return [each for each in self.links if each is not None]

    def link_with(self, key: str) -> Link | None:
        return next((each for each in self.links.values() if each.key == key), None)

    def join(self, number: int, key: str | None) -> None:
        """A phone that wakes up leaves its old connection behind, so the newest ones count."""
        link = None if key is None else self.link_with(key)
        if key is not None and link is None:
            self.pages.dismiss(number, NO_LINK)
            return
        client = self.clients[number] = Client(number, link, "", self.session.voice)
        with suppress(RulebrewError):
            self.set_language(client, self.session.opened.sitting.lang)
        alike = [each for each in self.clients.values() if each.link == link]
        most = limits.SEAT_CONNECTIONS if link and link.seat else limits.ONLOOKER_CONNECTIONS
        if len(alike) > (most if link else limits.HOST_CONNECTIONS):
            self._dismiss(alike[0], "This table is open in too many other windows. Reload to use this one.")

    def leave(self, number: int) -> None:
        self.clients.pop(number, None)

    def _dismiss(self, client: Client, reason: str | None) -> None:
        self.leave(client.number)
        self.pages.dismiss(client.number, reason)

    def set_language(self, client: Client, lang: str) -> None:
        client.voice, client.lang = self.files.voice(lang), lang

    def invite(self, seat: str | None) -> None:
        if seat not in self.links:
            self.links[seat] = self._links.add(self.id, seat)

    def withdraw(self, seat: str | None) -> None:
        if link := self.links.get(seat):
            self._links.remove(link)
            del self.links[seat]
            self._revisions.pop(link, None)
            for client in [each for each in self.clients.values() if each.link == link]:
                self._dismiss(client, NO_LINK)

    def send_guests_on(self) -> None:
        """Their links now lead to another table, which they find when they connect again."""
        self.links.clear()
        for client in [each for each in self.clients.values() if each.link]:
            self._dismiss(client, None)

    # What each sees.

    def follow_asked_seat(self) -> None:
        self.screen.follow(self.guests, self.face_up)

    def participant(self, client: Client) -> Participant:
        seat = client.link.seat if client.link else self.screen.seat
        viewer = self.session.perspective(seat, client.voice, face_up=self.face_up and client.is_host)
        return Participant(self.session, viewer, is_host=client.is_host)

    def reader(self, viewer: Perspective) -> Perspective:
        """Those who are kept from no secret all read the same."""
        if viewer.keeps_secrets:
            return viewer
        return self.session.perspective(None, viewer.voice, face_up=True)

    def story(self, viewer: Perspective) -> StoryLog:
        if (reader := self.reader(viewer)) not in self._logs:
            self._logs[reader] = StoryLog(reader)
        self._logs[reader].catch_up()
        return self._logs[reader]

    def revision(self, client: Client, person: Participant) -> str:
        """Random, since a count would tell how much has happened unseen."""
        moment, known = (person.seat, person.moment), self._revisions.get(client.link)
        if known is None or known[0] != moment:
            known = self._revisions[client.link] = moment, secrets.token_urlsafe(6)
        return known[1]

    def is_latest(self, client: Client, revision: str) -> bool:
        return revision in self._revisions.get(client.link, ())

    def outdate_revision(self, client: Client) -> None:
        self._revisions.pop(client.link, None)

    def is_game_master(self, client: Client, person: Participant) -> bool:
        """The host may correct any game, but must not learn the secrets of a person who is its master."""
        session, master = self.session, self.session.book.rules.game_master
        if master is not None and person.viewer.thing == master:
            return client.is_host or person.seat in session.seats.people
        has_master = master is not None and session.host in session.seats.people
        return client.is_host and (person.viewer.sees_all or not has_master)

    # What plays by itself.

    def play(self, *, after_answer: bool = False) -> None:
        self.own_play.begin(after_answer=after_answer)

    @property
    def pause(self) -> float | None:
        """The seconds until the next `play`. None while the game waits for an answer, or nobody watches."""
        shown = self.own_play.shown
        return PAUSE_SECONDS[self.pace].get(shown) if shown and self.clients else None
