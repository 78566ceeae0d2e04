"""Reads and saves the files that a page edits, without ever overwriting a change that it has not seen."""

import codecs
import hashlib
import json
import os
import re
import threading
from pathlib import Path

from interpreter.rulebook.files import Files
from interpreter.source import limits
from interpreter.source.atomic_writes import write_safely
from interpreter.source.diagnostics import Report
from interpreter.web.folder import TEXT_SUFFIXES
from interpreter.web.replies import Record, RequestRefused

# Two tabs may save one file at the same moment.
_saving = threading.Lock()


def read_document(path: Path) -> Record:
    """The text with `\\n` line ends, and the version that a save must name. Both are None without a file."""
    data = _bytes_of(path)
    if data is None:
        return {"text": None, "version": None}
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        message = (
            f"`{path.name}` was not saved as UTF-8, so its letters cannot be read. Save it again as UTF-8."
        )
        raise RequestRefused(message) from None
    return {"text": re.sub("\r\n?", "\n", text), "version": version_of(data)}


def save_document(path: Path, text: str, version: str | None) -> Record:
    """Gives the new `version`, or under `conflict` the file as it is, if it is no longer at `version`."""
    with _saving:
        old = _bytes_of(path)
        data = _encoded_like(old or b"", text)
        if len(data) > limits.FILE_BYTES:
            raise RequestRefused(
                f"This text is larger than {limits.FILE_BYTES:,} bytes. Split it into files."
            )
        if data != old:
            if version_of(old) != version:
                return {"conflict": read_document(path)}
            write_safely(path, data, make_folders=True)
    return {"version": version_of(data)}


def remove_document(path: Path, version: str) -> None:
    """Undoes the making of a file. One that is no longer at `version` holds someone's work, and stays."""
    with _saving:
        if (
            path.is_file()
            and path.stat().st_size <= limits.FILE_BYTES
            and version_of(path.read_bytes()) == version
        ):
            path.unlink()


def stamp_of(path: Path) -> str:
    """Changes when the file does, or when the folder gains or loses a file."""
    try:
        if path.is_dir():
            return (
                version_of(repr(sorted(each for each in os.listdir(path) if each[0] != ".")).encode()) or ""
            )
        found = path.stat()
    except OSError:
        return ""
    return f"{found.st_mtime_ns} {found.st_size} {found.st_ino}"


def _bytes_of(path: Path) -> bytes | None:
    if path.suffix.lower() not in TEXT_SUFFIXES:
        raise RequestRefused(f"`{path.name}` is not text. Open it in your spreadsheet program.")
    if not path.is_file():
        # A house rule may extend a pack, whose files can be looked at.
        packed = Files().content(path, Report())
        return packed if isinstance(packed, bytes) else None
    if path.stat().st_size > limits.FILE_BYTES:
        raise RequestRefused(f"`{path.name}` is larger than {limits.FILE_BYTES:,} bytes.")
    return path.read_bytes()


def version_of(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def _encoded_like(old: bytes, text: str) -> bytes:
    """Keeps the file's encoding and line ends, for the other programs that open it."""
    encoding = json.detect_encoding(old)
    if "\r\n" in codecs.decode(old, encoding, "replace"):
        text = text.replace("\n", "\r\n")
    return text.encode(encoding, "replace")
