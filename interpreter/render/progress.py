"""Signs of life on stderr during long work."""

import sys
from time import monotonic
from typing import TYPE_CHECKING, Self

from interpreter.render.terminal import errors
from interpreter.source.plain_text import counted, one_line

if TYPE_CHECKING:
    from rich.live import Live

# On a terminal one line is drawn again and again. In a pipe or a log each report is a line of its own.
REDRAW_SECONDS, FIRST_LOG_SECONDS, LONGEST_LOG_GAP_SECONDS = 0.1, 2.0, 30.0
_LONGEST_TITLE = 40


class ProgressLine:
    """Says how far the work has come. On a terminal the line is gone after `clear` or the `with` block."""

    def __init__(self) -> None:
        self._console = errors()
        self._live: Live | None = None
        self._gap = REDRAW_SECONDS if self._console.is_terminal else FIRST_LOG_SECONDS
        self._due = monotonic() + self._gap
        self._timed: tuple[str, float, int] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.clear()

    def update(self, title: str, unit: str, done: int, total: int | None = None) -> None:
        """`done` of `total` units, such as games, of the work called `title` are finished."""
        if (now := monotonic()) < self._due:
            return
        if self._console.is_terminal:
            self._draw(title, unit, done, total)
        # A program that runs a command and captures its output has no use for these lines.
        elif sys.stderr is sys.__stderr__:
            amount = counted(done, unit) if total is None else f"{done:,} of {counted(total, unit)}"
            self._console.print(f"Working: {amount} ({one_line(title)})")
            self._gap = min(1.25 * self._gap, LONGEST_LOG_GAP_SECONDS)
        self._due = now + self._gap

    def clear(self) -> None:
        """Makes way for other output. The next `update` draws the line again."""
        if self._live:
            self._live.stop()
            self._live = None

    def _draw(self, title: str, unit: str, done: int, total: int | None) -> None:
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        name = Text(one_line(title))
        name.truncate(_LONGEST_TITLE, overflow="ellipsis")
        row = Table.grid(padding=(0, 1))
        if total is None:
            row.add_row(name, Text(counted(done, unit), "green"), Text("Ctrl-C stops", "dim"))
        else:
            amount = Text(f"{done}/{total}{self._time_left(title, done, total)}", "green")
            row.add_row(name, ProgressBar(total, done, 24), amount, Text("Ctrl-C stops", "dim"))
        if self._live is None:
            self._live = Live(console=self._console, transient=True, auto_refresh=False)
            self._live.start()
        self._live.update(row, refresh=True)

    def _time_left(self, title: str, done: int, total: int) -> str:
        if self._timed is None or self._timed[0] != title:
            self._timed = title, monotonic(), done
        _, started, done_then = self._timed
        if done <= done_then:
            return ""
        minutes, seconds = divmod(round((monotonic() - started) * (total - done) / (done - done_then)), 60)
        return f", {minutes}:{seconds:02} left"
