"""Edits in a warm workspace, in a process set up as `--watch` sets up its own."""

import resource
from collections.abc import Callable
from itertools import count

from benchmarks.workloads import Once, Repeated
from interpreter.rulebook.bundled import bundled_folder
from interpreter.rulebook.garbage import collect_for_editing
from interpreter.workspace import Workspace


def _editor(book: str) -> Callable[[], None]:
    """Each call gives the book's largest file of rules a text never seen before, and checks the rules."""
    collect_for_editing()
    workspace, numbers = Workspace(), count()
    path = max(workspace.check(book).paths, key=lambda each: each.stat().st_size)
    text = path.read_text(encoding="utf-8")

    def edit() -> None:
        workspace.set_buffer(path, f"# {next(numbers)}\n{text}")
        assert workspace.check(book).book

    return edit


def rule_edits(book: str) -> Repeated:
    edit = _editor(book)

    def run() -> int:
        for _ in range(10):
            edit()
        return 10

    return Repeated(run)


def scenario_edits(book: str) -> Repeated:
    """The whole of `validate`, after an edit to the largest scenario file."""
    collect_for_editing()
    workspace, numbers, folder = Workspace(), count(), bundled_folder(book)
    assert folder
    path = max(folder.glob("scenarios/*.yaml"), key=lambda each: each.stat().st_size)
    text = path.read_text(encoding="utf-8")

    def run() -> int:
        for _ in range(5):
            workspace.set_buffer(path, f"# {next(numbers)}\n{text}")
            assert not workspace.validate([book]).report.error_count
        return 5

    return Repeated(run)


def memory(book: str) -> Once:
    """The process's peak size after 100 edits and after 1,000."""
    edit = _editor(book)

    def run() -> dict[str, float]:
        sizes: dict[str, float] = {}
        for number in range(1, 1001):
            edit()
            if number in (100, 1000):
                sizes[str(number)] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return sizes

    return Once(run)
