"""What the words of a house rule's dotted paths lead to, in the rules that it extends."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from interpreter.checker.symbols.index import SymbolIndex, name_within
from interpreter.rulebook.dotted_paths import PathError, Paths, Place, item_name
from interpreter.rulebook.house_rules import VERBS
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import copied
from interpreter.workspace.language.documents import Document


class PathWord(NamedTuple):
    word: Span
    # The key or item that it names, as the book writes it.
    key: Scalar
    node: Node


class BasePaths:
    """Follows paths through the base, and failing that through what the house rule has added itself."""

    def __init__(self, document: Document) -> None:
        self.document = document
        base_file = document.base_file
        if (sources := document.sources) and sources.release and base_file == sources.main_file:
            base_file = sources.release
        self.base = document.beside(base_file) if base_file else None
        self._paths: dict[Path, Paths] = {}

    def follow(self, written: Scalar) -> tuple[Paths, Place] | None:
        for each in filter(None, (self.base, self.document)):
            if each.sources:
                # Following a path may rewrite short forms, so it gets a tree of its own.
                paths = self._paths.get(each.path) or Paths(copied(each.sources.root))
                self._paths[each.path] = paths
                with suppress(PathError):
                    return paths, paths.follow(written)
        return None

    def words(self) -> list[PathWord]:
        """Of all paths in the file, and of the items beside which it inserts."""
        found: list[PathWord] = []
        for verb, body in self.document.tree.pairs() if self.document.tree else ():
            named = body.pairs() or [(each, each) for each in body.listed() if isinstance(each, Scalar)]
            for written, value in named if verb.text in VERBS else ():
                if followed := self.follow(written):
                    found += _words_of(followed[1], written)
                    found += _anchors(*followed, value) if verb.text == "insert" else []
        return found

    def index(self) -> SymbolIndex:
        """The words as uses of the base's names. The house rule's own index lacks what it has removed."""
        index = SymbolIndex(base := self.base.indexes[0] if self.base else SymbolIndex())
        for word, key, _ in self.words():
            for symbol in base.written_at(name_within(key.span, key.text)):
                if symbol.declaration:
                    index.use(symbol.declaration, word)
        return index


def list_at(place: Place) -> Place:
    """The list that an insertion goes into. A rule stands for its steps."""
    return place.named("do") if isinstance(place.node, Mapping) and not place.holds("steps") else place


def _anchors(paths: Paths, place: Place, insertions: Node) -> list[PathWord]:
    found = []
    for insertion in insertions.listed():
        for anchor in (*insertion.scalars_of("before"), *insertion.scalars_of("after")):
            with suppress(PathError):
                found += _words_of(paths.item(list_at(place), anchor), anchor)[:1]
    return found


def _words_of(last: Place, written: Scalar) -> list[PathWord]:
    found = []
    place = last
    while above := place.above:
        word, node = place.key.span, place.node
        key = above.node.keys.get(place.key.text) if isinstance(above.node, Mapping) else None
        key = item_name(node) if node and place.among else key
        is_written = word.file is written.span.file and written.span.start <= word.start < written.span.end
        if node and key and is_written and word.text == place.key.text:
            found.append(PathWord(word, key, node))
        place = above
    return found
