"""Converts between our places and an editor's.

A span counts code points in text whose accents are composed. Editors count lines from 0, and UTF-16 units in
the line as it was typed.
"""

import json
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from interpreter.source.diagnostics import Edit
from interpreter.source.spans import SourceFile


class Position(NamedTuple):
    line: int
    character: int


def as_typed(content: str | bytes) -> str:
    """A file as an editor holds it: with its own line ends, and accents composed or not."""
    return content if isinstance(content, str) else content.decode(json.detect_encoding(content), "replace")


class EditorText:
    """`typed` is the text that `file` was read from, as the editor holds it."""

    def __init__(self, file: SourceFile, typed: str) -> None:
        self.file = file
        self._lines = re.split("\r\n?|\n", typed)
        self.line_end = "\r\n" if "\r\n" in typed else "\n"

    def position_of(self, offset: int) -> Position:
        line = bisect_right(self.file.line_starts, offset) - 1
        column, typed = offset - self.file.line_starts[line], self._typed_line(line)
        if typed != self.file.line_text(line + 1):
            ends = range(len(typed) + 1)
            column = bisect_right(ends, column, key=lambda end: _composed_length(typed[:end])) - 1
        return Position(line, _units(typed[:column]))

    def offset_of(self, position: Position) -> int:
        """A position past the end of its line, or of the text, stands for that end."""
        if position.line >= len(self.file.line_starts):
            return len(self.file.text)
        typed = self._typed_line(position.line)
        end = _index(typed, position.character)
        return self.file.line_starts[position.line] + _composed_length(typed[:end])

    def edited(self, edits: Sequence[Edit]) -> str:
        """The typed text, with `\\n` line ends, after edits that are in order and do not overlap."""
        lines = list(self._lines)
        for edit in reversed(edits):
            start, end = self.position_of(edit.span.start), self.position_of(edit.span.end)
            first, last = self._lines[start.line], lines[end.line]
            before, after = first[: _index(first, start.character)], last[_index(last, end.character) :]
            lines[start.line : end.line + 1] = [before + edit.text + after]
        return "\n".join(lines)

    def _typed_line(self, line: int) -> str:
        """The file's own line stands in where the text has changed since it was read."""
        own = self.file.line_text(line + 1)
        typed = self._lines[line] if line < len(self._lines) else own
        return typed if _composed_length(typed) == len(own) else own


def _composed_length(text: str) -> int:
    return len(unicodedata.normalize("NFC", text.lstrip("\ufeff")))


def _index(line: str, units: int) -> int:
    return bisect_left(range(len(line)), units, key=lambda end: _units(line[:end]))


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
