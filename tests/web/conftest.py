"""A real `rulebrew serve` on 127.0.0.1, and Chromium pointed at it."""

import itertools
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

from interpreter.web.bundle import STATIC
from interpreter.web.jobs.runner import JobRunner
from tests.web.table_pages import Room

CLI = Path(__file__).parents[2] / "cli.py"
PATIENCE_SECONDS = 60


def require(found, what):
    if not found and os.environ.get("CI"):
        pytest.fail(f"CI must have {what}.")
    if not found:
        pytest.skip(f"The workbench's tests need {what}.")


def chromium_program():
    names = os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


class Server:
    def __init__(self, folder, *arguments):
        require((STATIC / "main.js").is_file(), "the built page; install the package again")
        self.folder = folder
        command = [sys.executable, CLI, "serve", "--no-browser", *(arguments or (folder, "--port", "0"))]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.stderr.read()
        parts = urlsplit(self.address)
        self.port, self.origin, self.query = parts.port, f"http://{parts.netloc}", parts.query

    def at(self, **route):
        return f"{self.origin}/?{self.query}#{urlencode(route)}"

    @contextmanager
    def socket(self):
        with connect(
            f"ws://127.0.0.1:{self.port}/socket?{self.query}", origin=self.origin, proxy=None
        ) as opened:
            yield Socket(opened)

    def stop(self):
        """Gives what it wrote to standard error."""
        self.process.kill()
        return self.process.communicate(timeout=PATIENCE_SECONDS)[1]


class Socket:
    """Speaks to the server as the page does."""

    def __init__(self, connection):
        self.connection, self.numbers = connection, itertools.count(1)

    def send(self, method, project=None, buffers=None, **params):
        message = {"id": next(self.numbers), "method": method, "params": params, "project": project}
        self.connection.send(json.dumps(message | {"buffers": buffers or {}}))
        return message["id"]

    def receive(self):
        return json.loads(self.connection.recv(PATIENCE_SECONDS))

    def ask(self, *arguments, **params):
        """The last reply, with its `result` or `error`."""
        number = self.send(*arguments, **params)
        while (reply := self.receive())["id"] != number or "part" in reply:
            pass
        return reply


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir()
    return (tmp_path / "games").resolve()


@pytest.fixture
def start_server(folder):
    started = []

    def start(*arguments):
        started.append(Server(folder, *arguments))
        return started[-1]

    yield start
    for each in started:
        assert each.process.returncode is not None or "Traceback" not in each.stop()


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def jobs(folder, monkeypatch):
    """Runs a job in this process, which is far cheaper than a server. Gives its replies, as JSON has them."""
    monkeypatch.chdir(folder)
    runner = JobRunner(folder)

    def run(method, project=None, buffers=None, **params):
        message = {"project": project, "buffers": buffers or {}, "params": params}
        return json.loads(json.dumps(list(runner.replies(method, message))))

    return run


@pytest.fixture
def sit_down(jobs, folder):
    """Opens a table in this process, with the parameters of `tables.open`."""

    def opened(project, **params):
        reply = jobs("tables.open", project, **({} if "save" in params else {"seed": 1}) | params)[-1]
        assert "result" in reply, reply
        return Room(folder, reply["result"]["table"])

    return opened


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: Playwright holds the thread's event loop, which other tests need."""
    program = chromium_program()
    require(program, "Chromium on PATH, or its path in the variable CHROMIUM")
    expect.set_options(timeout=PATIENCE_SECONDS * 500)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser):
    """Any error of a script, breach of the content policy or outside request fails the test."""
    context = browser.new_context(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
    troubles = []
    context.on("weberror", lambda failure: troubles.append(failure.error))
    context.on(
        "console", lambda message: "Content Security Policy" in message.text and troubles.append(message.text)
    )
    context.on(
        "request",
        lambda request: urlsplit(request.url).hostname in ("127.0.0.1", None) or troubles.append(request.url),
    )
    yield context.new_page()
    context.close()
    assert troubles == []


@pytest.fixture
def eventually(page):
    """Waits for something outside the page, such as a file."""

    def wait(condition):
        deadline = time.monotonic() + PATIENCE_SECONDS / 2
        while not condition():
            assert time.monotonic() < deadline
            page.wait_for_timeout(50)

    return wait
