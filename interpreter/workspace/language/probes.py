"""Turns the half-typed text at a cursor into something that the checker can read."""

import re
from dataclasses import dataclass
from functools import cached_property

from interpreter.checker.symbols.index import SymbolIndex
from interpreter.source.nodes import Mapping, Node, Sequence, loose_scalar
from interpreter.source.spans import Span
from interpreter.syntax.parser import LONGEST_EXPRESSION, parses
from interpreter.workspace.language.documents import Document
from interpreter.workspace.language.repairs import closers, repaired_tree
from interpreter.workspace.language.spots import Spot, find_spot

# Stands for the word that is being typed.
MARKER = "zq0cursor0qz"
# The name of the file in which the checker finds the value that holds the marker.
PROBE_FILE = "<cursor>"
_WORD_CHARACTERS = re.compile(r"[\w\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e]*")
_STATEMENT_START = re.compile(r"(?:let\s[^=]*=|return\s|play\s+\w+\s+as\s)?")


@dataclass
class Probe:
    document: Document
    spot: Spot
    # The word up to the cursor.
    typed: Span

    @property
    def before(self) -> str:
        """The key or value, up to the word."""
        return self.spot.scalar.text.partition(MARKER)[0]

    @property
    def may_be_key(self) -> bool:
        """A word alone on its line, or after a dash, is read as a value until it gets its colon."""
        is_alone = re.fullmatch(r"[\s-]*[\w.]*", self.typed.before.text) and not self.spot.scalar.quoted
        return bool(is_alone and re.fullmatch(rf"[\w.]*{MARKER}", self.spot.scalar.text))

    @cached_property
    def index(self) -> SymbolIndex:
        """The names of the project, without the key or value at the cursor."""
        return self._index_with(None)

    def index_for(self, value: str) -> SymbolIndex:
        """The same, with this text as the value at the cursor. It is then the whole of `PROBE_FILE`."""
        self.index = self._index_with(loose_scalar(value, PROBE_FILE))
        return self.index

    def _index_with(self, value: Node | None) -> SymbolIndex:
        """Rebuilds the levels from the cursor outwards, with the keys that each still lacks."""
        levels = self.spot.levels
        for outer, inner in zip(levels[-2::-1], levels[::-1], strict=False):
            if isinstance(outer.node, Sequence):
                items = [value if each is inner.node else each for each in outer.node.items]
                value = Sequence(outer.node.span, [each for each in items if each])
                continue
            # The other scenarios of a file have no bearing on this one.
            mapping, alone = Mapping(outer.node.span), outer.shape.address == "scenario.scenarios"
            for key, node in outer.node.pairs():
                if kept := value if key is inner.key else None if alone else node:
                    mapping.put(key, kept)
            for name in outer.shape.missing_from(mapping) if outer is not levels[0] else ():
                filler = "stop" if outer.shape.under(name).name == "steps" else "nothing"
                mapping.put(loose_scalar(name, ""), loose_scalar(filler, ""))
            value = mapping
        return (self.document.with_tree(value) if value else self.document).indexes[0]


def probe_at(document: Document, offset: int) -> Probe | None:
    """None in a comment, and where nothing can be made of the line."""
    file = document.file
    cursor = Span(file, offset, offset)
    head, tail = cursor.before.text, file.line_text(cursor.line)[cursor.column - 1 :]
    length = _word_length(head[::-1])
    head, tail = head[: len(head) - length] + MARKER, tail[_word_length(tail) :]
    # Between braces, a word is no key until it has a value.
    for start in (head, f"{head}: 0"):
        closed = start + closers(start)
        versions = [start + tail, f"{start}: {tail}", start + tail + closers(start + tail), closed]
        versions += [closed + each for each in "]}:"]
        tree = repaired_tree(file.name, file.text.split("\n"), cursor.line - 1, versions)
        if tree is None:
            break
        if spot := find_spot(document, tree, lambda scalar: MARKER in scalar.text):
            return Probe(document, spot, Span(file, offset - length, offset))
    return None


def readable_expression(text: str) -> str:
    """As much of an expression or a step around the marker as can be made to parse."""
    lead = text[: _matched(_STATEMENT_START, text.partition(MARKER)[0])]
    whole = text[len(lead) :]
    head = whole.partition(MARKER)[0] + MARKER
    chain = head[len(head) - _matched(re.compile(r"[\w.]*"), head[::-1]) :]
    for attempt in (whole, head, f"{head} else 0"):
        closed = attempt + closers(attempt)
        if len(closed) <= LONGEST_EXPRESSION and parses(closed, "statement"):
            return lead + closed
    return lead + chain


def _word_length(text: str) -> int:
    return _matched(_WORD_CHARACTERS, text)


def _matched(pattern: re.Pattern[str], text: str) -> int:
    return found.end() if (found := pattern.match(text)) else 0
