"""Keeps a game's save file up to date, spelling out only the steps that have changed."""

from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from interpreter.rulebook.locations import real
from interpreter.runtime.waits import Over
from interpreter.scenarios.chronicle import Chronicle
from interpreter.scenarios.expectations import Observer
from interpreter.scenarios.saves import SavedStep, SaveFile
from interpreter.session.start import Opened
from interpreter.session.timeline import Mark
from interpreter.source.atomic_writes import NotWritten, holds_something, write_safely
from interpreter.source.trees import Plain

# Bots and piped scripts answer faster than a disk writes, and their answers can be had again.
SECONDS_BETWEEN_SAVES = 0.5


class _Written(NamedTuple):
    """A step as it was last spelt: where it ended on the timeline, and with which act."""

    end: int
    mark: Mark | None
    step: SavedStep


class Autosave:
    """`path` is the file that is kept up to date, if any. `trouble` is why the last try to do so failed."""

    def __init__(self, opened: Opened) -> None:
        self.path = opened.save
        self.trouble: NotWritten | None = None
        self._opened, self._timeline, self._observer = opened, opened.timeline, Observer()
        self._file: SaveFile | None = None
        # The first is the start, which stands in the file as part of `_opening`.
        self._steps: list[_Written] = []
        self._opening: dict[str, Plain] = {}
        # The chronicle of the last step, with that step's places and its last act so far.
        self._growing: tuple[Chronicle, range, Mark | None] | None = None
        self._saved = self._state() if self.path else None
        self._stamp = _stamp(self.path)
        self._next_save = 0.0

    @property
    def up_to_date(self) -> bool:
        return self._saved == self._state()

    def _state(self) -> tuple[object, ...]:
        sitting = self._opened.sitting
        return self._timeline.last, sitting.ask_dice, sitting.ask_cards, dict(sitting.bots), sitting.sealed

    def would_overwrite(self, path: Path) -> bool:
        """Whether the file holds anything but this game as it was last written."""
        return holds_something(path) and (real(path) != self.path or _stamp(path) != self._stamp)

    def save_as(self, path: Path) -> None:
        """Saves now, whatever the file holds, and there from now on. Raises `NotWritten`."""
        path, state, text = real(path), self._state(), self._contents(real(path).parent)
        if text is None:
            raise NotWritten(path, "the game has grown too long for a file that could be opened again")
        try:
            write_safely(path, text)
        except KeyboardInterrupt:
            self._stamp = _stamp(self.path)
            raise
        self.path, self._saved, self._stamp, self.trouble = path, state, _stamp(path), None

    def keep(self, *, if_due: bool = False) -> None:
        """Brings the file up to date, or notes the `trouble`. With `if_due`, only now and then."""
        if not self.path or (if_due and monotonic() < self._next_save):
            return
        started, self.trouble = monotonic(), None
        try:
            if not self.up_to_date:
                if self.would_overwrite(self.path):
                    raise NotWritten(self.path, "something else has changed it meanwhile")
                self.save_as(self.path)
        except NotWritten as error:
            self.trouble = error
        self._next_save = (now := monotonic()) + max(SECONDS_BETWEEN_SAVES, now - started)

    def _contents(self, folder: Path) -> str | None:
        opened, timeline, steps = self._opened, self._timeline, self._steps
        while steps and not self._is_unchanged(len(steps) - 1):
            steps.pop()
        for number in range(len(steps), timeline.step_count + 1):
            places = timeline.step_places(number)
            scenario = self._chronicle(number, places).scenario()
            if number:
                assert isinstance(scenario["steps"], list)
                step = SavedStep.of(scenario["steps"][0])
            else:
                self._opening, step = scenario, SavedStep("", 0)
            steps.append(_Written(places.stop, timeline.mark_after(places.stop), step))
        self._file = self._file or SaveFile(timeline.first.book, opened.references, opened.title)
        sitting = replace(opened.sitting, is_over=isinstance(timeline.game.pending, Over))
        return self._file.contents(self._opening, [each.step for each in steps[1:]], sitting, folder)

    def _is_unchanged(self, number: int) -> bool:
        timeline, (end, mark, _) = self._timeline, self._steps[number]
        return timeline.mark_after(end) is mark and timeline.step_places(number).stop == end

    def _chronicle(self, number: int, places: range) -> Chronicle:
        timeline = self._timeline
        # Taken away while in use, so that Ctrl-C cannot leave a half-told chronicle behind.
        growing, self._growing = self._growing, None
        goes_on = growing and number and growing[1].start == places.start
        if growing and goes_on and timeline.mark_after(growing[1].stop) is growing[2]:
            chronicle, told = growing[0], growing[1].stop
        elif number:
            before = timeline.moments[places.start].played.before
            chronicle, told = Chronicle(before, {}, self._observer), places.start
        else:
            chronicle, told = Chronicle(timeline.first, self._opened.header, self._observer), 0
        for played, script in timeline.moments[told : places.stop]:
            chronicle.add(played, script)
        if number:
            self._growing = chronicle, places, timeline.mark_after(places.stop)
        return chronicle


def _stamp(path: Path | None) -> tuple[int, int] | None:
    try:
        found = path.stat() if path else None
    except OSError:
        return None
    return found and (found.st_mtime_ns, found.st_size)
