"""The one way to a book's files: what is there, what a folder holds, and what a file says."""

import os
import stat
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar, cast

from interpreter.rulebook.bundled import MAIN_FILE
from interpreter.rulebook.cache import Cache
from interpreter.rulebook.garbage import collector_paused
from interpreter.rulebook.packs.archive import PACK_SUFFIXES, Pack, open_pack
from interpreter.rulebook.sheets.reading import SAVE_START, parse_file
from interpreter.source import limits
from interpreter.source.decoding import decode, display_name, file_start, read_bytes, report_too_large
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.nodes import Node
from interpreter.source.spans import Span

SUFFIXES = (".yaml", ".yml")
_FILES_KEPT = 1024
_PACKS: Cache[Pack | InputError] = Cache(8)
_Answer = TypeVar("_Answer")

# What a file holds: text as an editor has it, or bytes as the disk has them.
Content = str | bytes
ParsedFiles = Cache[tuple[Node | None, list[Diagnostic]]]


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def parsed_files() -> ParsedFiles:
    return Cache(_FILES_KEPT)


@dataclass
class Files:
    """The disk with unsaved buffers laid over it, as one job sees it. A pack is a folder here.

    It notes what the disk answered, so `have_changed` can tell whether the job would now turn out otherwise.
    """

    # By resolved path. A buffer needs no file, and its folders need not exist.
    buffers: Mapping[Path, Content] = field(default_factory=dict)
    # May be shared between jobs and threads.
    parsed: ParsedFiles = field(default_factory=parsed_files)
    # The folders of the books that were loaded, since a main file may have any name.
    book_folders: set[Path] = field(default_factory=set)
    _tried: dict[Path, None] = field(default_factory=dict)
    _names: dict[Path, str] = field(default_factory=dict)
    _answers: dict[tuple[Callable[[Path], object], Path], object] = field(default_factory=dict)

    @property
    def tried(self) -> list[Path]:
        """The files that were read, or looked for in vain, in that order."""
        return list(self._tried)

    def have_changed(self) -> bool:
        return any(ask(path) != answer for (ask, path), answer in list(self._answers.items()))

    def _ask(self, question: Callable[[Path], _Answer], path: Path) -> _Answer:
        answer = question(path)
        self._answers.setdefault((question, path), answer)
        return answer

    def real(self, path: Path) -> Path:
        """Links are followed once for each job, and each folder's for all the files in it."""
        if (real, path) not in self._answers:
            is_plain = path.name not in ("", "..") and not os.path.islink(path)
            self._answers[real, path] = self.real(path.parent) / path.name if is_plain else real(path)
        return cast(Path, self._answers[real, path])

    def _buffer(self, path: Path) -> Content | None:
        return self.buffers.get(self.real(path)) if self.buffers and "\0" not in str(path) else None

    def _buffers_below(self, folder: Path) -> Iterator[Path]:
        """Spelt from `folder`."""
        if self.buffers and "\0" not in str(folder):
            home = self.real(folder)
            yield from (each.relative_to(home) for each in self.buffers if home in each.parents)

    def pack_of(self, path: Path) -> Path | None:
        """The real path of the pack that the path is, or lies in."""
        written = str(path).lower()
        if "\0" in written or not any(suffix in written for suffix in PACK_SUFFIXES):
            return None
        for each in (self.real(path), *self.real(path).parents):
            if each.suffix.lower() in PACK_SUFFIXES and self._ask(_is_pack, each):
                return each
        return None

    def open_pack(self, file: Path, report: Report) -> Pack | None:
        """`file` is what `pack_of` gave."""
        pack = _PACKS.get(file, (display_name(file), self._ask(_stamp, file)), lambda: _opened(file))
        if isinstance(pack, InputError):
            report.extend(pack.diagnostics)
            return None
        return pack

    def _in_pack(self, path: Path, report: Report) -> tuple[Pack | None, str]:
        """The pack, unless it is refused, and the path's name in it. The name is empty outside packs."""
        if (file := self.pack_of(path)) is None:
            return None, ""
        name = self.real(path).relative_to(file).as_posix()
        return self.open_pack(file, report), unicodedata.normalize("NFC", name.replace("\\", "/"))

    def _type(self, path: Path) -> int:
        pack, name = self._in_pack(path, Report())
        if pack is None:
            return self._ask(_file_type, path)
        return stat.S_IFREG if name in pack.files else stat.S_IFDIR if name in pack.folders else 0

    def _names_in(self, folder: Path) -> set[str]:
        pack, name = self._in_pack(folder, Report())
        if pack is None:
            return self._ask(_listing, folder)
        names = pack.folders.get(name, ())
        return {each for each in names if each.endswith(SUFFIXES) or self.is_folder(folder / each)}

    def is_file(self, path: Path) -> bool:
        return self._buffer(path) is not None or self._type(path) == stat.S_IFREG

    def is_folder(self, path: Path) -> bool:
        return self._type(path) == stat.S_IFDIR or any(self._buffers_below(path))

    def exists(self, path: Path) -> bool:
        return bool(self._type(path)) or self.is_file(path) or self.is_folder(path)

    def inside(self, folder: Path) -> list[Path]:
        """The YAML files and the folders in a folder, in order. There are none in one that is missing."""
        unsaved = [
            each.parts[0] for each in self._buffers_below(folder) if each.parts[1:] or each.suffix in SUFFIXES
        ]
        return [folder / name for name in sorted({*self._names_in(folder), *unsaved})]

    def yaml_below(self, folder: Path) -> list[Path]:
        """The YAML files in a folder and in the folders inside it. Links to folders are not followed."""
        found: list[Path] = []
        waiting = [folder]
        while waiting:
            for path in self.inside(waiting.pop()):
                if self.is_folder(path):
                    waiting += [] if path.is_symlink() else [path]
                elif path.name[0] != "." and self.is_file(path):
                    found.append(path)
        return sorted(found)

    def leaves_book(self, path: Path) -> bool:
        """Whether the path is written as one inside a book's folder, but a link leads out of that."""
        written, target = Path(os.path.abspath(path)), self.real(path)
        for folder in written.parents if written != target else ():
            if folder in self.book_folders or self.is_file(folder / MAIN_FILE):
                return not target.is_relative_to(self.real(folder))
        return False

    def resolved(self, path: Path, report: Report, named_at: Span | None = None) -> Path | None:
        """The file that a path leads to, unless that is outside its book."""
        if not self.leaves_book(path):
            return self.real(path)
        name = display_name(path)
        message = f"`{name}` leads outside the book's folder, and a book reads nothing there."
        remedy = "Put a copy in place of the link."
        report.error("outside-folder", message, named_at or file_start(name), remedy)
        return None

    def note_missing(self, path: Path) -> None:
        self._tried[path] = None

    def content(self, path: Path, report: Report, named_at: Span | None = None) -> Content | None:
        """`named_at` is the place that asked for the file, where a failure to open it is reported."""
        if (buffer := self._buffer(path)) is not None:
            return buffer
        pack, name = self._in_pack(path, report)
        if pack and name in pack.files:
            if len(pack.files[name]) <= limits.FILE_BYTES:
                return pack.files[name]
            report_too_large(display_name(path), limits.FILE_BYTES, report)
            return None
        if name and not pack:
            return None
        self._ask(_stamp, path)
        return read_bytes(path, report, named_at)

    def text(self, path: Path) -> str:
        """For a look at a file that may be no part of the job. Empty if it cannot be read."""
        content = self.content(path, Report()) or ""
        return content if isinstance(content, str) else decode("", content, Report()) or ""

    def glance(self, path: Path) -> Node | None:
        """Like `text`, but as a tree."""
        return self._tree(path, Report(), None)

    def read(self, path: Path, report: Report, named_at: Span | None = None) -> Node | None:
        """The same content gives the same tree, so copy it before changing it."""
        self._tried[path] = None
        return self._tree(path, report, named_at)

    def _tree(self, path: Path, report: Report, named_at: Span | None) -> Node | None:
        content = self.content(path, report, named_at)
        if content is None:
            return None
        name = self._names.get(path) or self._names.setdefault(path, display_name(path))
        node, diagnostics = self.parsed.get(path, (name, content), lambda: _parse(name, content))
        report.extend(diagnostics)
        return node


@collector_paused()
def _parse(name: str, content: Content) -> tuple[Node | None, list[Diagnostic]]:
    report = Report()
    return parse_file(name, content, report), report.diagnostics


def _opened(file: Path) -> Pack | InputError:
    try:
        return open_pack(file)
    except InputError as error:
        return InputError(error.diagnostics)


def _status(path: Path) -> os.stat_result | None:
    try:
        return os.stat(path)
    except (OSError, ValueError):
        return None


def _file_type(path: Path) -> int:
    return stat.S_IFMT(status.st_mode) if (status := _status(path)) else 0


def _is_pack(path: Path) -> bool:
    """Asked of a path with a pack's name. One that cannot be read is reported when it is opened."""
    if _file_type(path) != stat.S_IFREG:
        return False
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(SAVE_START)) != SAVE_START.encode()
    return True


def _stamp(path: Path) -> tuple[int, ...]:
    status = _status(path)
    return (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns) if status else ()


def _listing(folder: Path) -> set[str]:
    """Other files are left out, or an editor's backup would count as a change."""
    try:
        with os.scandir(folder) as entries:
            return {each.name for each in entries if each.name.endswith(SUFFIXES) or os.path.isdir(each)}
    except (OSError, ValueError):
        return set()
