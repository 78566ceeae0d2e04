"""Games at a real `rulebrew serve` on 127.0.0.1, with a guest's socket for every seat and random answers."""

import atexit
import json
import tempfile
import time
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path
from random import Random
from urllib.parse import urlencode, urlsplit

import psutil
from websockets.sync.client import connect
from websockets.typing import Origin

from benchmarks.workbench import Page
from benchmarks.workloads import Once, Repeated
from interpreter.game import load_book
from interpreter.game.acts import Act
from interpreter.session import Request, Session
from interpreter.session.start import new_game
from interpreter.web import limits
from interpreter.web.replies import Record

SEATS, ANSWERS = 5, 40
_SLOW_BOT = "search:100000"
_BOT_AT = {"beside": 0, "apart": 1, "nowhere": None}
_SEED_GAMES = ("old-world", "star-trek-adventures", "warrior-wizard-rogue")


class _Seat:
    def __init__(self, netloc: str, query: str) -> None:
        origin = Origin(f"http://{netloc}")
        self._socket = connect(f"ws://{netloc}/table?{query}", origin=origin, proxy=None, max_queue=None)
        atexit.register(self._socket.close)
        self._numbers = count(1)
        self.state: Record = json.loads(self._socket.recv())["state"]

    def _take(self, timeout: float | None = None) -> Record:
        message: Record = json.loads(self._socket.recv(timeout))
        self.state = message.get("state", self.state)
        return message

    def catch_up(self) -> None:
        with suppress(TimeoutError):
            while True:
                self._take(0)

    def ask(self, method: str, **params: object) -> Record:
        """The server sends every seat its new state before this reply."""
        self._socket.send(
            json.dumps({"id": (number := next(self._numbers)), "method": method, "params": params})
        )
        while (reply := self._take()).get("id") != number:
            pass
        return reply


class _Table:
    def __init__(self, server: Page, book: str, bot: str | None = None) -> None:
        project, self._random = f"bundled:{book}/rulebook.yaml", Random(1)
        setups = server.ask("tables.setup", project, {})["result"]["seats"]
        players = max(int(each) for each, seats in setups.items() if len(seats) <= SEATS)
        seats = [each["id"] for each in setups[str(players)]]
        bots = dict.fromkeys(seats, bot)
        table = server.ask("tables.open", project, {}, players=players, bots=bots, seed=1)["result"]["table"]
        self.host = _Seat(server.address.netloc, f"{server.address.query}&{urlencode({'table': table})}")
        self.host.ask("options", pace="fast")
        for seat in () if bot else seats:
            self.host.ask("invite", seat=seat)
        links = (urlsplit(each["address"]) for each in self.host.state["host"]["links"])
        self._seats = [_Seat(each.netloc, each.query) for each in links]

    def asked(self) -> _Seat | None:
        """Waits for the dice. None once the game has stopped."""
        while True:
            time.sleep(1 / limits.TABLE_MESSAGES_A_SECOND)
            for each in (self.host, *self._seats):
                each.catch_up()
            asked = next((each for each in self._seats if each.state["question"]), None)
            if asked or self.host.state["ending"] or self.host.state["fault"]:
                return asked

    def answer(self, seat: _Seat) -> None:
        question = seat.state["question"]
        is_single = question["sort"] not in ("several", "share", "text")
        answers = [[self._random.choice(question["options"])["key"]]] if is_single else []
        reply = seat.ask("answer", revision=seat.state["revision"], answers=answers)
        assert "result" in reply, reply

    def take_all_back(self) -> None:
        while self.host.state["canUndo"]:
            time.sleep(1 / limits.TABLE_MESSAGES_A_SECOND)
            self.host.ask("undo", revision=self.host.state["revision"], agreed=True)


def _server() -> Page:
    return Page("--share-on", "127.0.0.1", "--share-port", "0")


def answers(book: str) -> Repeated:
    """The CPU time of the server and the table, from an answer until every seat has its state."""
    server, spent = _server(), [0.0]

    def run() -> int:
        table, done = _Table(server, book), 0
        processes = server.processes
        while done < ANSWERS and (seat := table.asked()):
            before = _cpu_seconds(processes)
            table.answer(seat)
            spent[0], done = spent[0] + _cpu_seconds(processes) - before, done + 1
        return done

    return Repeated(run, lambda: spent[0])


def _cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def allowance(name: str) -> Repeated:
    """Five times what `Session.apply` takes for such answers, with its save, or else 100 ms."""
    book, folder, allowed = load_book(name), tempfile.TemporaryDirectory(), [0.0]
    players = min(book.rules.player_range[1], SEATS - (book.rules.game_master is not None))

    def run() -> int:
        session, generator = Session(new_game(book, Request(name, players=players, seed=1))), Random(1)
        session.autosave.save_as(Path(folder.name, "game.yaml"))
        done, spent = 0, 0.0
        session.play_on()
        while done < ANSWERS and session.asked_seat:
            act, started = Act("answer", session.game.random_answer(generator)), time.process_time()
            session.apply(act)
            done, spent = done + 1, spent + time.process_time() - started
            session.play_on()
        allowed[0] += max(5 * spent, 0.1 * done)
        return done

    return Repeated(run, lambda: allowed[0])


def neighbour(bot: str) -> Repeated:
    """By the clock, since waiting for another table would take no CPU time.

    The processes take the ten tables in turn, so the measured one shares the first table's. The bot thinks
    `beside` it there, `apart` at the second table, or `nowhere`. A game that ends is taken back to its start.
    """
    server, spent = _server(), [0.0]
    tables = [
        _Table(server, "pig")
        if number == limits.TABLE_PROCESSES
        else _Table(server, "connect-four", _SLOW_BOT if number == _BOT_AT[bot] else None)
        for number in range(10)
    ]
    table = tables[limits.TABLE_PROCESSES]

    def run() -> int:
        while (seat := table.asked()) is None:
            table.take_all_back()
        started = time.perf_counter()
        table.answer(seat)
        spent[0] += time.perf_counter() - started
        return 1

    return Repeated(run, lambda: spent[0])


def memory(tables: str) -> Once:
    """Each process's resident megabytes, after so many answers at each table. The seed games take turns."""
    server = _server()

    def run() -> dict[str, float]:
        for table in [_Table(server, book) for book, _ in zip(cycle(_SEED_GAMES), range(int(tables)))]:
            for _ in range(ANSWERS):
                if seat := table.asked():
                    table.answer(seat)
        return {str(each.pid): each.memory_info().rss / 1e6 for each in server.processes}

    return Once(run)
