"""Pages at a table: over a real socket, or straight at a table in this process, which is far cheaper."""

import itertools
import json
from collections import deque
from contextlib import contextmanager
from queue import SimpleQueue
from urllib.parse import parse_qs, urlencode, urlsplit

from websockets.sync.client import connect

from interpreter.web.folder import Folder
from interpreter.web.tables.loop import Loop

PATIENCE_SECONDS = 60


class Refused(Exception):
    pass


class TablePage:
    """Keeps the state and the story as the page does, and every text that it has `received`."""

    def __init__(self, send, receive):
        self.send, self._receive, self._numbers = send, receive, itertools.count(1)
        self.received, self.state, self.story = [], None, []

    def take(self, text):
        self.received.append(text)
        message = json.loads(text)
        if "state" in message:
            self.state = message["state"]
            assert self.state["story"]["keep"] <= len(self.story)
            self.story[self.state["story"]["keep"] :] = self.state["story"]["lines"]
        return message

    def until(self, condition):
        while not (self.state and condition(self.state)):
            self.take(self._receive())
        return self.state

    def ask(self, method, **params):
        self.send(json.dumps({"id": (number := next(self._numbers)), "method": method, "params": params}))
        while (reply := self.take(self._receive())).get("id") != number:
            pass
        if "error" in reply:
            raise Refused(reply["error"]["message"])
        return reply["result"]

    def do(self, method, **params):
        return self.ask(method, revision=self.state["revision"], **params)

    def answer(self, *answers):
        """Each is one key, or a list of them."""
        self.do("answer", answers=[[each] if isinstance(each, str) else each for each in answers])

    @property
    def question(self):
        return self.state["question"]

    @property
    def keys(self):
        return [each["key"] for each in self.question["options"]]

    @property
    def told(self):
        return [text_of(each) for each in self.story]

    def any_answer(self, generator):
        question = self.question
        if question["sort"] in ("several", "share", "text", "roll", "draw"):
            return []
        return [[generator.choice(self.keys)]]

    def key_of(self, seat):
        """Invites a seat, and gives the key of its link."""
        self.ask("invite", seat=seat)
        return parse_qs(urlsplit(self.address_of(seat)).query)["key"][0]

    def address_of(self, seat):
        return next(each["address"] for each in self.state["host"]["links"] if each["seat"] == seat)


def text_of(line):
    return "".join(each["text"] for each in line["fragments"])


class Room:
    """A table's process, without the process or the pauses."""

    def __init__(self, folder, table, origin="http://127.0.0.1:1", aside=lambda work: work()):
        self.id, self.path, self._pages, self._replies = table, folder / table, {}, deque()
        self.dismissed, self.pictures = {}, []
        self.loop = Loop(self._take, Folder(folder), table, origin, SimpleQueue(), aside)
        self.host = self.join()

    @property
    def session(self):
        return self.loop.table.session

    def _take(self, *message):
        match message:
            case ("text", _, text) if text.startswith('{"id"'):
                self._replies.append(text)
            case ("text", number, text):
                self._pages[number].take(text)
            case ("dismiss", number, reason):
                self.dismissed[self._pages[number]] = reason
            case ("picture", _, picture):
                self.pictures.append(picture)

    def join(self, key=None):
        number = len(self._pages)
        self._pages[number] = TablePage(
            lambda text: self.loop.take("request", number, text), self._replies.popleft
        )
        self.loop.take("join", number, key)
        return self._pages[number]

    def guest(self, seat):
        return self.join(self.host.key_of(seat))

    def play_on(self):
        """Gives the number of pauses."""
        pauses = 0
        while self.loop.table.pause is not None:
            self.loop.play()
            pauses += 1
        return pauses


@contextmanager
def connected(origin, **query):
    address = f"{origin.replace('http', 'ws')}/table?{urlencode(query)}"
    with connect(address, origin=origin, proxy=None, max_size=None, max_queue=None) as socket:
        page = TablePage(socket.send, lambda: socket.recv(PATIENCE_SECONDS))
        page.socket = socket
        yield page
