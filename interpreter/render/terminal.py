"""Consoles on which users' text stays text, whatever the terminal can show."""

import codecs
import io
import sys
import unicodedata

from rich.console import Console

_PLAINER = {
    "→": "->", "×": "x", "−": "-", "–": "-", "—": "-", "…": "...", "✓": "+", "✗": "x", "·": "-", "›": ">",
    "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "≥": ">=", "≤": "<=", "±": "+-", "─": "-", "│": "|",
    "█": "#", "ß": "ss", "ł": "l", "Ł": "L",
}  # fmt: skip


def output() -> Console:
    return _console(stderr=False)


def errors() -> Console:
    return _console(stderr=True)


def _console(stderr: bool) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def prepare_streams() -> None:
    """Where the encoding lacks a character, a plainer one is written."""
    codecs.register_error("rulebrew.plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rulebrew.plainer")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    spelt = (
        _PLAINER.get(each) or unicodedata.normalize("NFKD", each).encode("ascii", "ignore").decode() or "?"
        for each in error.object[error.start : error.end]
    )
    return "".join(spelt), error.end
