"""Reads a file as text: UTF-8, UTF-16 or UTF-32, with uniform line ends and accents."""

import json
import os
import re
import stat
import unicodedata
from pathlib import Path

from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.spans import SourceFile, Span


def display_name(path: Path) -> str:
    """The path as a user would type it from here."""
    whole, here = os.path.abspath(path), os.path.join(os.getcwd(), "")
    is_inside = os.path.normcase(whole + os.sep).startswith(os.path.normcase(here))
    return (whole[len(here) :] or ".") if is_inside else whole


def file_start(name: str) -> Span:
    """A place for a message about a file whose text is not at hand."""
    return Span(SourceFile(name, ""), 0, 0)


def normalised(text: str) -> str:
    """The text with `\\n` line ends, composed accents and no byte order mark."""
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", text.lstrip("\ufeff")))


def read_text(path: Path, report: Report, named_at: Span | None = None) -> str | None:
    data = read_bytes(path, report, named_at)
    return None if data is None else decode(display_name(path), data, report)


def read_bytes(path: Path, report: Report, named_at: Span | None = None) -> bytes | None:
    """The file's text, or None after reporting why: at `named_at`, if a place asked for the file."""
    name = display_name(path)
    place = named_at or file_start(name)
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            report.error("unreadable-file", f"`{name}` is not a file.", place, "Name a `.yaml` file.")
            return None
        with path.open("rb") as stream:
            data = stream.read(limits.START_OF_FILE)
            most, _ = limits.of_file(data.decode(json.detect_encoding(data), "replace"))
            data += stream.read(max(0, most + 1 - len(data)))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        report.error("missing-file", f"There is no file `{name}`.", place, "Check its name and folder.")
        return None
    except OSError as error:
        message = f"`{name}` cannot be read: {(error.strerror or 'no reason given').lower()}."
        report.error("unreadable-file", message, place, "Check its name, and that you may open it.")
        return None
    if len(data) > most:
        report_too_large(name, most, report)
        return None
    return data


def report_too_large(name: str, most: int, report: Report) -> None:
    message = f"This file is larger than {most:,} bytes."
    report.error("file-too-large", message, file_start(name), "Split it into several files.")


def decode(name: str, data: bytes, report: Report) -> str | None:
    encoding = json.detect_encoding(data)
    try:
        return normalised(data.decode(encoding))
    except UnicodeDecodeError as error:
        # Guessing the code page would turn Polish letters into the wrong ones without a word.
        at = len(normalised(error.object[: error.start].decode(encoding, "replace")))
        file = SourceFile(name, normalised(data.decode(encoding, "replace")))
        report.error(
            "not-utf8",
            "This letter cannot be read, because the file was not saved as plain text in UTF-8.",
            Span(file, at, at + 1),
            "In your editor choose Save As, pick plain text, and save as UTF-8.",
        )
        return None
