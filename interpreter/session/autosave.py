"""Keeps a game's save file up to date."""

from pathlib import Path

from interpreter.rulebook.locations import real
from interpreter.scenarios.chronicle import Chronicle
from interpreter.scenarios.expectations import Observer
from interpreter.scenarios.saves import save_text
from interpreter.session.start import Opened
from interpreter.session.timeline import Moment
from interpreter.source import limits
from interpreter.source.atomic_writes import NotWritten, holds_something, write_safely
from interpreter.source.trees import Plain


class Saver:
    def __init__(self, opened: Opened) -> None:
        self.opened, self.path = opened, opened.save
        self._observer = Observer()
        # A chronicle, how many moments it has been told, and the last of them.
        self._told: tuple[Chronicle, int, Moment] | None = None
        self._written = self._state() if self.path else None
        self._stamp = _stamp(self.path)

    @property
    def up_to_date(self) -> bool:
        return self._written == self._state()

    def _state(self) -> tuple[object, ...]:
        sitting = self.opened.sitting
        return self.opened.timeline.moments[-1:], sitting.ask_dice, dict(sitting.bots)

    def would_overwrite(self, path: Path) -> bool:
        """Whether the file holds anything but this game as it was last written."""
        return holds_something(path) and (real(path) != self.path or _stamp(path) != self._stamp)

    def save_as(self, path: Path) -> None:
        opened, state = self.opened, self._state()
        path, scenario = real(path), self.scenario()
        book = opened.timeline.first.book
        text = save_text(book, scenario, opened.references, opened.sitting, path.parent, opened.title)
        if len(text.encode()) > limits.FILE_BYTES or _parts(scenario) + 4 * limits.FILES > limits.PARTS:
            raise NotWritten(path, "the game has grown too long for a file that could be opened again")
        try:
            write_safely(path, text)
        except KeyboardInterrupt:
            self._stamp = _stamp(self.path)
            raise
        self.path, self._written, self._stamp = path, state, _stamp(path)

    def keep(self) -> None:
        if self.path and not self.up_to_date:
            if self.would_overwrite(self.path):
                raise NotWritten(self.path, "something else has changed it meanwhile")
            self.save_as(self.path)

    def scenario(self) -> dict[str, Plain]:
        timeline = self.opened.timeline
        moments = timeline.moments
        # Taken away while in use, so that Ctrl-C cannot leave a half-told chronicle behind.
        told, self._told = self._told, None
        if told and told[1] <= len(moments) and moments[told[1] - 1] is told[2]:
            chronicle, count, _ = told
        else:
            chronicle, count = Chronicle(timeline.first, self.opened.header, self._observer), 0
        for moment in moments[count:]:
            chronicle.add(moment.played, moment.script)
        if moments:
            self._told = chronicle, len(moments), moments[-1]
        return chronicle.scenario()


def _stamp(path: Path | None) -> tuple[int, int] | None:
    try:
        found = path.stat() if path else None
    except OSError:
        return None
    return found and (found.st_mtime_ns, found.st_size)


def _parts(value: Plain) -> int:
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_parts, value.values()))
    return 1 + sum(map(_parts, value)) if isinstance(value, list) else 1
