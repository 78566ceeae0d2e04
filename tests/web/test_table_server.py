"""Tables of a real server, over plain WebSockets on 127.0.0.1."""

import json
import signal
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import parse_qs, urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from interpreter.web import limits
from tests.web.table_pages import PATIENCE_SECONDS, Refused, connected

TIC_TAC_TOE = "bundled:tic-tac-toe/rulebook.yaml"


@pytest.fixture
def share(start_server, folder):
    return lambda port=0: start_server(
        folder, "--port", "0", "--share-on", "127.0.0.1", "--share-port", str(port)
    )


def hosted(server, table):
    return connected(server.origin, token=parse_qs(server.query)["token"][0], table=table)


def status(origin, path, **headers):
    connection = HTTPConnection(urlsplit(origin).netloc, timeout=PATIENCE_SECONDS)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status


def closing_code(page):
    with pytest.raises(ConnectionClosed) as closed:
        page.until(lambda state: False)
    return closed.value.rcvd.code


def test_a_game_and_its_links_outlive_a_killed_server(share, jobs):
    server = share()
    with server.socket() as socket:
        assert socket.ask("tables.setup", TIC_TAC_TOE)["result"]["sharing"]
        table = socket.ask("tables.open", TIC_TAC_TOE, players=2)["result"]["table"]
    with hosted(server, table) as host:
        key, address = host.key_of("player2"), urlsplit(host.address_of("player2"))
        origin = f"http://{address.netloc}"
        with connected(origin, key=key) as guest:
            host.answer("b2")
            guest.until(lambda state: state["question"])
            guest.answer("a1")
            server.stop()
    server = share(address.port)
    with connected(origin, key=key) as guest, hosted(server, table) as host:
        host.until(lambda state: state["question"] and state["seats"][1]["present"])
        assert len(host.keys) == 7 and not {"a1", "b2"} & set(host.keys)
        assert guest.until(lambda state: True)["you"] == "player2"

        # A bot takes over by itself, and the guest is shown the door.
        host.ask("options", pace="fast")
        host.ask("withdraw", seat="player2")
        host.ask("giveSeat", seat="player2", bot="random")
        host.answer("c3")
        assert len(host.until(lambda state: state["question"])["question"]["options"]) == 5
        assert host.do("hint")["answers"][0][0] in host.keys
        assert closing_code(guest) == 4000 and "withdrawn" in guest.received[-1]
    with connected(origin, key=key) as guest:
        assert closing_code(guest) == 4000
    assert status(origin, f"/?key={key}") == 403


def test_guests_reach_their_table_within_the_limits_and_nothing_else(share, jobs):
    server = share()
    table = jobs("tables.open", TIC_TAC_TOE, players=2)[-1]["result"]["table"]
    with hosted(server, "games/gone.yaml") as host:
        assert closing_code(host) == 4000 and "moved or deleted" in host.received[-1]
    with hosted(server, table) as host:
        key, origin = host.key_of(None), host.address_of(None).partition("/?")[0]

    assert [status(origin, each) for each in (f"/?key={key}", "/", f"/?{server.query}")] == [200, 403, 403]
    for path in ("/main.js", "/printed", "/upload", "/picture", f"/{table}"):
        assert status(origin, f"{path}?key={key}&{server.query}&name=rulebook.yaml") == 404
    assert status(origin, f"/?key={key}", Host="localhost") == 403
    assert status(server.origin, f"/?key={key}&token={key}") == 403
    for path, sent_from in (("socket", origin), ("table", server.origin)):
        with pytest.raises(InvalidStatus):
            connect(f"{origin.replace('http', 'ws')}/{path}?key={key}", origin=sent_from, proxy=None)

    with connected(origin, key=key) as guest:
        with pytest.raises(Refused):
            guest.ask("files.read", file=table)
        guest.send("x" * (limits.TABLE_MESSAGE_BYTES + 1))
        assert closing_code(guest) == 1009
    with connected(origin, key=key) as guest:
        guest.send("[")
        assert closing_code(guest) == 1003
    with connected(origin, key=key) as guest:
        for number in range(burst := limits.TABLE_MESSAGES_AT_ONCE):
            guest.send(json.dumps({"id": -number, "method": "rules"}))
        while sum('"id"' in each for each in guest.received) < burst:
            guest.take(guest.socket.recv(PATIENCE_SECONDS))
        assert any("too much at once" in each for each in guest.received)
        with suppress(ConnectionClosed):
            for number in range(5 * burst):
                guest.send(json.dumps({"cancel": number}))
        assert closing_code(guest) == 1008
    with connected(origin, key=key) as guest:
        assert guest.ask("rules")["lines"]
        server.process.send_signal(signal.SIGINT)
        assert "Traceback" not in server.process.communicate(timeout=PATIENCE_SECONDS)[1]
