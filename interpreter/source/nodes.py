"""YAML as a tree of text. Nothing is converted here: the type that a place expects decides."""

from dataclasses import dataclass, field
from functools import lru_cache

from interpreter.source.spans import SourceFile, Span


@dataclass(eq=False, slots=True)
class Node:
    """A part of a YAML file.

    Every accessor works on every kind of node, and gives an empty result where the shape does not fit.
    So code that reads a book needs no special case for a part that was already reported as wrong.
    """

    span: Span

    def get(self, key: str) -> "Node | None":
        return None

    def pairs(self) -> "list[tuple[Scalar, Node]]":
        return []

    def listed(self) -> "list[Node]":
        """The items of a list; anything else counts as a list of one."""
        return [self]

    def text_of(self, key: str, default: str = "") -> str:
        found = self.get(key)
        return found.text if isinstance(found, Scalar) else default

    def flag(self, key: str) -> bool:
        return self.text_of(key).lower() in ("yes", "true")

    def pairs_of(self, key: str) -> "list[tuple[Scalar, Node]]":
        found = self.get(key)
        return found.pairs() if found else []

    def items_of(self, key: str) -> "list[Node]":
        found = self.get(key)
        return found.listed() if found else []

    def scalars_of(self, key: str) -> "list[Scalar]":
        return [each for each in self.items_of(key) if isinstance(each, Scalar)]

    def texts_of(self, key: str) -> list[str]:
        return [each.text for each in self.scalars_of(key)]


@dataclass(eq=False, slots=True)
class Broken(Node):
    """Stands for a part whose error has been reported, so that nothing reports it again."""


@dataclass(eq=False, slots=True)
class Scalar(Node):
    """One value. `quoted` is also true of a block of text after `|` or `>`."""

    text: str
    quoted: bool = False

    def listed(self) -> list[Node]:
        return [self] if self.text or self.quoted else []

    def span_of(self, start: int, end: int) -> Span:
        """The place in the file of `text[start:end]`."""
        span, text = self.span, self.text
        spare = span.end - span.start - len(text)
        # The usual cases: the text stands in the file as it is, bare or between two quotes.
        if (spare == 0 or spare == 2) and span.file.text.startswith(text, base := span.start + spare // 2):
            return Span(span.file, base + start, base + (end if end > start else start))
        # The value of a sheet's cell may be spelt quite otherwise than the cell.
        if span.file.place_name(span.start):
            return span
        offsets = _aligned(span.text, self.text, self.quoted)
        first = offsets[min(start, len(self.text))]
        last = offsets[min(end - 1, len(self.text))] + 1 if end > start else first
        return Span(
            span.file, min(span.start + first, span.end), min(span.start + max(first, last), span.end)
        )


@lru_cache(maxsize=1024)
def _aligned(written: str, text: str, quoted: bool) -> list[int]:
    """For each character of `text`, its offset in `written`.

    Quotes, escapes and folding only add characters, so each can be found by searching on from the last.
    """
    position = written.find("\n") + 1 if written[:1] in ("|", ">") else int(quoted)
    offsets = []
    for character in text:
        found = -1 if character.isspace() else written.find(character, position)
        offsets.append(position if found < 0 else found)
        position = max(position, found + 1)
    return [*offsets, position]


@dataclass(eq=False, slots=True)
class Sequence(Node):
    items: list[Node] = field(default_factory=list)

    def listed(self) -> list[Node]:
        return self.items


@dataclass(eq=False, slots=True)
class Mapping(Node):
    values: dict[str, Node] = field(default_factory=dict)
    keys: dict[str, Scalar] = field(default_factory=dict)

    def get(self, key: str) -> Node | None:
        return self.values.get(key)

    def pairs(self) -> list[tuple[Scalar, Node]]:
        return [(self.keys[key], value) for key, value in self.values.items()]

    def put(self, key: Scalar, value: Node) -> None:
        self.keys[key.text] = key
        self.values[key.text] = value


@dataclass(eq=False, slots=True)
class Rewritten(Scalar):
    """An expression from a house rule, in which `original` stands for what it replaced."""

    original: Node | None = None


def loose_scalar(text: str, origin: str) -> Scalar:
    """Text that came from no file, such as a command's argument, as a file of its own."""
    return Scalar(Span(SourceFile(origin, text), 0, len(text)), text)
