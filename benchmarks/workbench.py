"""Edits sent to a real `rulebrew serve` over its socket, as the page sends them.

The CPU time of the server and its workers counts, from sending an edit to getting the answer. The page's own
wait for a pause in typing does not.
"""

import atexit
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, cycle
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from websockets.sync.client import connect
from websockets.typing import Origin

from benchmarks.workloads import HERE, Once, Repeated
from interpreter.rulebook.bundled import bundled_folder
from interpreter.web.replies import Record

_RULE_FILE = "mine/house-rule.yaml"
_RULE = "extends: star-trek-adventures\nname: Mine\n"
# Of several topics, so that no one file of scenarios has the answer to them all.
_SETTINGS = ("ranged_difficulty", "sprint_zones", "haste_price", "recover_difficulty", "melee_difficulty")


class Page:
    def __init__(self, *options: str) -> None:
        self.folder = Path(tempfile.mkdtemp())
        atexit.register(shutil.rmtree, self.folder)
        command = [sys.executable, str(HERE.parent / "cli.py"), "serve", str(self.folder), "--no-browser"]
        server = subprocess.Popen([*command, "--port", "0", *options], stdout=subprocess.PIPE, text=True)
        atexit.register(server.kill)
        assert server.stdout
        self.address = address = urlsplit(server.stdout.readline().strip())
        origin = Origin(f"http://{address.netloc}")
        self._socket = connect(f"ws://{address.netloc}/socket?{address.query}", origin=origin, proxy=None)
        atexit.register(self._socket.close)
        self._server, self._numbers = psutil.Process(server.pid), count(1)
        self.seconds = 0.0

    @property
    def processes(self) -> list[psutil.Process]:
        return [self._server, *self._server.children(recursive=True)]

    def ask(
        self,
        method: str,
        project: str,
        buffers: dict[str, str],
        until: Callable[[Record], bool] | None = None,
        **params: object,
    ) -> Record:
        """Waits for the result, or cancels the job at the first part for which `until` holds."""
        number, started = next(self._numbers), self._cpu_seconds()
        self._socket.send(
            json.dumps(
                {"id": number, "method": method, "project": project, "buffers": buffers, "params": params}
            )
        )
        while True:
            reply: Record = json.loads(self._socket.recv())
            assert "error" not in reply, reply
            if reply["id"] == number and ("result" in reply or (until and until(reply["part"]))):
                break
        self.seconds += self._cpu_seconds() - started
        assert until is None or "part" in reply, "The edit changed nothing."
        self._socket.send(json.dumps({"cancel": number}))
        return reply

    def _cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self.processes)


def _shows_a_change(part: Record) -> bool:
    figures = part.get("question", {}).get("figures", ())
    return "scenario" in part or any(each["verdict"] != "same" for each in figures)


def _house_rules() -> Iterator[dict[str, str]]:
    """Each text is new."""
    for number, setting in enumerate(cycle(_SETTINGS)):
        yield {_RULE_FILE: f"# {number}\n{_RULE}change:\n  settings.{setting}: 3\n"}


def keystrokes(book: str) -> Repeated:
    """In the largest file of rules of a copy of the book."""
    page, numbers, original = Page(), count(), bundled_folder(book)
    assert original
    copy = shutil.copytree(original, page.folder / "mine")
    rules = [each for each in copy.rglob("*.yaml") if each.parent.name in ("mine", "rules", "content")]
    path = max(rules, key=lambda each: each.stat().st_size)
    file, text = path.relative_to(page.folder).as_posix(), path.read_text(encoding="utf-8")

    def run() -> int:
        for _ in range(10):
            page.ask("projects.check", "mine/rulebook.yaml", {file: f"# {next(numbers)}\n{text}"})
        return 10

    return Repeated(run, lambda: page.seconds)


def first_figures() -> Repeated:
    """After the comparison that the page asks for when it opens."""
    page, edits = Page(), _house_rules()
    page.ask("impact.compare", _RULE_FILE, {_RULE_FILE: _RULE})

    def run() -> int:
        for _ in _SETTINGS:
            page.ask("impact.compare", _RULE_FILE, next(edits), _shows_a_change)
        return len(_SETTINGS)

    return Repeated(run, lambda: page.seconds)


def memory(edits: str) -> Once:
    """Each process's resident megabytes. Each edit is checked, every fourth is followed to its first figure,
    and every hundredth through all scenarios, odds and whole games."""
    page = Page()

    def run() -> dict[str, float]:
        for number, buffers in zip(range(1, int(edits) + 1), _house_rules(), strict=False):
            page.ask("projects.check", _RULE_FILE, buffers)
            if number % 100 == 0:
                for method in ("validation.validate", "results.run", "impact.compare", "impact.games"):
                    page.ask(method, _RULE_FILE, buffers)
            elif number % 4 == 0:
                page.ask("impact.compare", _RULE_FILE, buffers, _shows_a_change)
        return {str(each.pid): each.memory_info().rss / 1e6 for each in page.processes}

    return Once(run)
