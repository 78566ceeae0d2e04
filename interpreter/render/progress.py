"""Signs of life during long work. They show only on a terminal, and are gone afterwards."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from interpreter.render.terminal import errors


@contextmanager
def counting_games(total: int) -> Iterator[Callable[[int], None]]:
    console = errors()
    if not console.is_terminal:
        yield lambda finished: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "Ctrl-C stops"
    with Progress(*columns, console=console, transient=True) as progress:
        task = progress.add_task("", total=total)
        yield lambda finished: progress.update(task, completed=finished)


@contextmanager
def counting_states() -> Iterator[Callable[[int], None] | None]:
    console = errors()
    if not console.is_terminal:
        yield None
        return
    with console.status("Working") as status:
        shown = 0

        def count(states: int) -> None:
            nonlocal shown
            if states // 500 != shown:
                shown = states // 500
                status.update(f"Working: {states:,} states")

        yield count
