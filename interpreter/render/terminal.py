"""Consoles on which users' text stays text, whatever the terminal can show."""

import codecs
import io
import re
import sys
import unicodedata

from rich.console import Console

# Control codes, the marks that reorder a line, and halves of characters from undecodable file names.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAINER = {
    "→": "->", "×": "x", "−": "-", "–": "-", "—": "-", "…": "...", "✓": "+", "✗": "x", "·": "-", "›": ">",
    "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "≥": ">=", "≤": "<=", "±": "+-", "─": "-", "│": "|",
    "█": "#", "ß": "ss", "ł": "l", "Ł": "L",
}  # fmt: skip


def clean(text: str) -> str:
    """One character for each, so columns still count. Line ends stay."""
    return _UNSAFE.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)


def one_line(text: str) -> str:
    return clean(text.strip().replace("\n", " "))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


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
