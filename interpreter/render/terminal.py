"""Consoles on which users' text stays text, whatever the terminal can show."""

import codecs
import io
import sys
import unicodedata
from typing import Any, TextIO, cast

from rich.console import Console

from interpreter.source.ci_commands import defused

_PLAINER_ERRORS = "rulebrew.plainer"
_PLAINER = {
    "→": "->", "×": "x", "−": "-", "–": "-", "—": "-", "…": "...", "✓": "+", "✗": "x", "·": "-", "›": ">",
    "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "≥": ">=", "≤": "<=", "±": "+-", "─": "-", "│": "|",
    "█": "#", "ß": "ss", "ł": "l", "Ł": "L",
}  # fmt: skip


def output() -> Console:
    """A console for results, on standard output."""
    return _console(stderr=False)


def errors() -> Console:
    """A console for progress and trouble, on standard error."""
    return _console(stderr=True)


def _console(stderr: bool) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    guarded = cast(TextIO, _Guarded(stream)) if stream else None
    return Console(file=guarded, stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


class _Guarded:
    """Stands between a console and its stream, since only there is it known where each line begins."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        # Plainer characters come first, because they too could spell a command.
        encoding = self._stream.encoding or "utf-8"
        return self._stream.write(defused(text.encode(encoding, _PLAINER_ERRORS).decode(encoding)))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def prepare_streams() -> None:
    """Makes the standard streams write a plainer character where their encoding lacks one."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_PLAINER_ERRORS)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    spelt = (
        _PLAINER.get(each) or unicodedata.normalize("NFKD", each).encode("ascii", "ignore").decode() or "?"
        for each in error.object[error.start : error.end]
    )
    return "".join(spelt), error.end


codecs.register_error(_PLAINER_ERRORS, _plainer)
