"""Which scenarios `--only` picks. Every command that has the option asks here."""

from collections.abc import Callable
from pathlib import Path

from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import Diagnostic, suggest
from interpreter.source.nodes import loose_scalar


class Selection:
    """Picks by a part of the title or by the file's name, whatever the case. Without a text it picks all."""

    def __init__(self, only: str | None = None) -> None:
        self.only = only or ""
        # Every title that was asked about, picked or not.
        self.titles: list[str] = []

    def picks(self, file: Path, title: str) -> bool:
        wanted = _folded(self.only)
        return wanted in _folded(title) or wanted in (_folded(file.stem), _folded(file.name))

    def is_whole_title(self, title: str) -> bool:
        return _folded(self.only) == _folded(title)

    def in_file(self, file: Path) -> Callable[[str], bool]:
        """The test that `Library.scenarios` takes."""

        def wanted(title: str) -> bool:
            self.titles.append(title)
            return self.picks(file, title)

        return wanted

    def none_picked(self) -> Diagnostic:
        """The error for a text that fits none of the titles seen."""
        remedy = suggest(self.only, self.titles, "Leave `--only` out to see all the titles.")
        place = loose_scalar(self.only, "--only").span
        return Diagnostic("unknown-scenario", "No scenario has this in its title.", place, remedy)


def _folded(text: str) -> str:
    return normalised(text).casefold()
