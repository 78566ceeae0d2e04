"""A book as it once was, as the base of a comparison with what it is now."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from interpreter.analysis.comparison.sides import Side
from interpreter.rulebook.files import Content, Files, parsed_files
from interpreter.scenarios import Library
from interpreter.scenarios.loaded_books import LoadedBooks


@dataclass
class _EarlierFiles(Files):
    later: Collection[Path] = ()

    def inside(self, folder: Path) -> list[Path]:
        return [each for each in super().inside(folder) if each not in self.later]


class EarlierRules:
    """Has caches of its own, since a cache holds only one text of each file."""

    def __init__(self) -> None:
        self._parsed, self._books = parsed_files(), LoadedBooks()

    def side(self, now: Side, read_now: Collection[Path], contents: Mapping[Path, Content]) -> Side:
        """`contents` are the files that the rules were read from then. Scenarios are those of today."""
        buffers = {**now.library.files.buffers, **contents}
        files = _EarlierFiles(buffers, self._parsed, later=set(read_now) - set(contents))
        library = Library(None, files, self._books)
        return Side(library.open(str(now.main)), now.main, library)
