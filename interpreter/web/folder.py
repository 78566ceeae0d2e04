"""The folder that is served, and the ids by which a page names files.

A file's id is its path inside the folder, with `/`. A bundled file's is `bundled:pig/rulebook.yaml`. Any
other file that a book reads, such as the base of a house rule next door, is `outside:` and its whole path.
Only the first sort is ever written.
"""

import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from interpreter.rulebook.bundled import bundled_root
from interpreter.rulebook.locations import SUFFIXES, real
from interpreter.web.replies import RequestRefused

BUNDLED, OUTSIDE = "bundled:", "outside:"
# Where the table saves games.
GAMES_FOLDER = "games"
TEXT_SUFFIXES = (*SUFFIXES, ".csv", ".tsv", ".json")
RULEBOOK_SUFFIXES = (*TEXT_SUFFIXES, ".xlsx", ".xlsm", ".ods")


@dataclass(frozen=True)
class Folder:
    """`root` is a real path."""

    root: Path

    def id_of(self, path: Path | str) -> str:
        whole = real(self.root / path)
        if whole.is_relative_to(bundled_root()):
            return BUNDLED + whole.relative_to(bundled_root()).as_posix()
        if whole.is_relative_to(self.root):
            return whole.relative_to(self.root).as_posix()
        return OUTSIDE + whole.as_posix()

    def path_of(self, file: str) -> Path:
        """The real path of a bundled file or of one inside the folder. Links may not lead out."""
        home = bundled_root() if file.startswith(BUNDLED) else self.root
        name = file.removeprefix(BUNDLED)
        path = None if "\0" in name or file.startswith(OUTSIDE) else real(home / name)
        if path is None or not path.is_relative_to(home):
            raise RequestRefused(f"`{name.removeprefix(OUTSIDE)}` is outside the workbench's folder.")
        return path

    def readable(self, file: str) -> Path:
        path = self.path_of(file)
        if not is_rulebook_file(PurePosixPath(self.id_of(path).removeprefix(BUNDLED))):
            raise RequestRefused(f"`{file}` is not a file of a rulebook.")
        return path

    def writable(self, file: str) -> Path:
        path = self.readable(file)
        if path.is_relative_to(bundled_root()):
            raise RequestRefused("A bundled game is never changed. Make a house rule of it, or a copy.")
        return path

    def is_own(self, path: Path | str) -> bool:
        return self.is_own_id(self.id_of(path))

    @staticmethod
    def is_own_id(file: str) -> bool:
        return not file.startswith((BUNDLED, OUTSIDE))

    def unused_name(self, stem: str, suffix: str = "", inside: Path | None = None) -> Path:
        """A path that nothing has yet, with a number after the stem if need be."""
        folder, number = inside or self.root, 1
        path = folder / f"{stem}{suffix}"
        while os.path.lexists(path):
            number += 1
            path = folder / f"{stem}-{number}{suffix}"
        return path


def is_rulebook_file(inside: PurePosixPath) -> bool:
    return inside.suffix.lower() in RULEBOOK_SUFFIXES and not any(map(_is_hidden, inside.parts))


def _is_hidden(name: str) -> bool:
    """Such folders hold other programs' YAML, some of which is run."""
    return name.startswith(".") or name == "node_modules"
