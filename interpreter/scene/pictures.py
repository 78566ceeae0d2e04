"""The pictures that a layout names, read from the folder of a book or of one of its house rules."""

import posixpath
from pathlib import Path
from typing import NamedTuple

from interpreter.checker import check_book
from interpreter.game import Book
from interpreter.ir.layout import NO_LAYOUT
from interpreter.rulebook.files import Content, Files
from interpreter.rulebook.sources import Sources
from interpreter.runtime.looks import PICTURE_TYPES
from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.trees import descendants


class Picture(NamedTuple):
    """An SVG may hold scripts, so it must only ever be shown as an image."""

    data: bytes
    media_type: str


def picture_files(sources: Sources, files: Files) -> dict[str, Path]:
    """The pictures that go along with a copy or a pack of these rules, by their names."""
    layout = sources.root.get("layout")
    if layout is None or not any(each.get("picture") for each in descendants(layout)):
        return {}
    named = (check_book(sources.root, Report(), sources.house_rules).rules.layout or NO_LAYOUT).pictures
    return {name: path for name in named if (path := _path_of(sources, name, files))}


def copied_pictures(sources: Sources, report: Report) -> dict[str, Content]:
    files = Files()
    found = picture_files(sources, files).items()
    return {name: content for name, path in found if (content := files.content(path, report))}


def _path_of(sources: Sources | None, name: str, files: Files, folder: Path | None = None) -> Path | None:
    """The last house rule's folder is tried first, and the book's last. A link may not lead out of one."""
    homes = [*reversed(sources.house_rule_folders), sources.folder] if sources else []
    for home in filter(None, (*homes, folder)):
        if files.is_file(home / name) and files.real(home / name).is_relative_to(files.real(home)):
            return home / name
    return None


def picture_of(
    book: Book, name: str, folder: Path | None = None, files: Files | None = None
) -> Picture | None:
    """None unless the layout names it, it is there and it is within the limit, so any `name` is safe.

    A save holds no pictures. For rules that came out of one, `folder` says where to look.
    """
    files = files or Files()
    path = (
        _path_of(book.sources, name, files, folder)
        if name in (book.rules.layout or NO_LAYOUT).pictures
        else None
    )
    content = path and files.content(path, Report())
    data = content.encode() if isinstance(content, str) else content
    if not data or len(data) > limits.FILE_BYTES:
        return None
    return Picture(data, PICTURE_TYPES[posixpath.splitext(name)[1].lower()])


def check_pictures(book: Book, report: Report, files: Files) -> None:
    """Only warns, since a game can be played without its pictures."""
    for name, span in (book.rules.layout or NO_LAYOUT).pictures.items():
        if _path_of(book.sources, name, files) is None:
            message = f"The picture `{name}` is not in the book's folder."
            report.warn("missing-picture", message, span, "Copy it there, or mend the name. Capitals count.")
        elif picture_of(book, name, files=files) is None:
            message = f"The picture `{name}` is empty, unreadable or over {limits.FILE_BYTES:,} bytes."
            report.warn("missing-picture", message, span, "Save a smaller copy, such as a `.jpg` or `.webp`.")
