"""Places in the files that users wrote."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath


@dataclass(eq=False)
class SourceFile:
    """Decoded text with `\\n` line ends.

    `name` is how messages refer to it. `is_yaml` tells fixes to quote what they put in.
    """

    name: str
    text: str
    is_yaml: bool = False

    @cached_property
    def line_starts(self) -> list[int]:
        starts = [0]
        for line in self.text.split("\n")[:-1]:
            starts.append(starts[-1] + len(line) + 1)
        return starts

    def line_text(self, line: int) -> str:
        start = self.line_starts[line - 1]
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]

    def place_name(self, offset: int) -> str:
        """What users call the place, where that is not a line and a column: see `Grid`."""
        return ""


# Never changed, but not `frozen`, which would make each of very many spans three times as slow to build.
@dataclass(slots=True, unsafe_hash=True)
class Span:
    """Character offsets into a file. Lines and columns count from 1."""

    file: SourceFile
    start: int
    end: int

    @property
    def line(self) -> int:
        return bisect_right(self.file.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.file.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end]

    @property
    def before(self) -> "Span":
        """What stands to the left of the span on its first line."""
        return Span(self.file, self.file.line_starts[self.line - 1], self.start)

    def part(self, start: int, end: int) -> "Span":
        """The place of `self.text[start:end]`."""
        return Span(self.file, self.start + start, self.start + end)

    @property
    def signpost(self) -> str:
        """A sentence that leads here, for a message that is shown without its excerpt."""
        return f"See line {self.line} of `{PurePath(self.file.name).name}`."

    def __str__(self) -> str:
        cell = self.file.place_name(self.start)
        return f"{self.file.name}:{self.line}:{self.column}" + (f" ({cell})" if cell else "")
