"""Nobody else gets in, and nothing but rulebook files inside the folder is touched."""

import http.client
import os

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from interpreter.web import limits
from interpreter.web.file_requests import FileRequests
from interpreter.web.folder import Folder
from interpreter.web.replies import RequestRefused


def get(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_the_page_needs_its_token_its_host_and_its_origin(server):
    assert server.address.startswith(f"http://127.0.0.1:{server.port}/?token=")
    page = get(server, f"/?{server.query}")
    policy = page.headers["Content-Security-Policy"]
    assert page.status == 200 and "default-src 'none'" in policy and "unsafe" not in policy
    assert get(server, f"/?{server.query}", Host=f"localhost:{server.port}").status == 200
    for path in ("/", "/main.js", "/?token=", "/?token=%C3%A4", f"/?{server.query}x"):
        assert get(server, path).status == 403
    for headers in ({"Host": "games.example"}, {"Host": "127.0.0.1:1"}, {"Origin": "http://games.example"}):
        assert get(server, f"/?{server.query}", **headers).status == 403
    assert get(server, f"/../routes.py?{server.query}").status == 404


def test_the_socket_needs_the_token_and_the_pages_origin(server):
    others = "http://games.example", "http://127.0.0.1:1", "null", None
    for query, origin in [("", server.origin), *((server.query, each) for each in others)]:
        address = f"ws://127.0.0.1:{server.port}/socket?{query}"
        with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
            pass


def test_what_no_page_sends_closes_only_that_socket(server):
    for message in ("{", "[]", '{"id": "x"}', b"\0", "[" * 100_000, "x" * (limits.MESSAGE_BYTES + 1)):
        with server.socket() as socket, pytest.raises(ConnectionClosed):
            socket.connection.send(message)
            socket.receive()
    with server.socket() as socket:
        for method in ("nothing", "projects.describe", "projects.Path", "files.chmod"):
            assert "no request" in socket.ask(method)["error"]["message"]
        assert "Reload" in socket.ask("files.read", name="x")["error"]["message"]
        assert socket.ask("files.read", file="new.yaml")["result"] == {"text": None, "version": None}


@pytest.mark.parametrize(
    "file",
    [
        "../next-door.yaml",
        "link.yaml",
        "linked/new.yaml",
        "run.py",
        "rules.yaml/../run.sh",
        ".github/workflows/run.yaml",
        "bundled:../schemas/scenario.schema.json",
        "nul\0.yaml",
        "",
    ],
)
def test_only_rulebook_files_inside_the_folder_are_read_or_written(folder, file):
    outside = folder.parent / "next-door.yaml"
    outside.write_text("secret: 1")
    os.symlink(outside, folder / "link.yaml")
    os.symlink(folder.parent, folder / "linked")
    files = FileRequests(Folder(folder))
    for name in (file, str(outside), f"outside:{outside}"):
        with pytest.raises(RequestRefused):
            files.read(name)
        with pytest.raises(RequestRefused):
            files.save(name, "changed: 1", None)
    assert sorted(os.listdir(folder.parent)) == ["games", "next-door.yaml"]
    assert outside.read_text() == "secret: 1"


def test_a_bundled_game_is_not_written_even_from_a_folder_that_holds_it(folder):
    files = FileRequests(Folder(folder))
    pig = files.folder.path_of("bundled:pig/rulebook.yaml")
    found = files.read("bundled:pig/rulebook.yaml")
    for served, name in ((folder, "bundled:pig/rulebook.yaml"), (pig.parent, "rulebook.yaml")):
        with pytest.raises(RequestRefused, match="house rule"):
            FileRequests(Folder(served)).save(name, found["text"], found["version"])


def test_a_base_next_door_can_be_read_once_a_project_uses_it_but_never_written(server, folder):
    base = folder.parent / "base.yaml"
    base.write_text("format: 1\nname: Base\n")
    (folder / "mine.yaml").write_text("extends: ../base.yaml\n")
    with server.socket() as socket:
        assert "error" in socket.ask("files.read", file=f"outside:{base}")
        socket.ask("projects.check", project="mine.yaml")
        found = socket.ask("files.read", file=f"outside:{base}")["result"]
        assert found["text"] == "format: 1\nname: Base\n"
        assert "error" in socket.ask("files.save", file=f"outside:{base}", text="", version=found["version"])
