"""Merges a book's main file and the files that it includes."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from interpreter.rulebook.schemas import is_collection, schema_of, schema_under
from interpreter.rulebook.shapes import check_shape
from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Broken, Mapping, Node, Scalar
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import descendants, is_empty

FORMAT = "1"
# How many keys and values there are in each file that was found to have a rulebook's shape.
_WELL_SHAPED: WeakKeyDictionary[SourceFile, int] = WeakKeyDictionary()


def is_readable_format(node: Node, report: Report) -> bool:
    version = node.get("format")
    if (
        isinstance(version, Scalar)
        and version.text.isdecimal()
        and version.text.lstrip("0") not in ("", FORMAT)
    ):
        message = f"This file is in format {version.text}, but this Rulebrew reads only format {FORMAT}."
        report.error("newer-format", message, version.span, "Install a newer Rulebrew.")
        return False
    return True


def checked_document(node: Node, document: str, report: Report) -> Mapping | None:
    """A whole file, checked for shape, unless it is written for a later version."""
    if not is_readable_format(node, report):
        return None
    checked = check_shape(node, document, report)
    if is_empty(checked):
        return Mapping(checked.span)
    return checked if isinstance(checked, Mapping) else None


@dataclass
class Includes:
    """`read` takes a name from the book's folder, and the `include` item that asked for it."""

    read: Callable[[str, Scalar], Node | None]
    report: Report
    # Whether to make do with the parts that can be read.
    partial: bool = False
    texts: dict[str, str] = field(default_factory=dict)
    _named_at: dict[str, Span] = field(default_factory=dict)
    _characters: int = 0
    _parts: int = 0

    def merged(self, name: str, main: Node) -> Mapping | None:
        """None if a file is missing or unreadable: every name in it would be reported as unknown."""
        root = Mapping(main.span)
        complete = True
        self._named_at[name] = Span(main.span.file, 0, 0)
        waiting = self._take(root, name, main)
        if waiting is None:
            return None
        while waiting:
            name, item = waiting.pop(0)
            if not self._is_new(name, item):
                continue
            if self._is_full():
                message = (
                    f"A book may have {limits.FILES} files, {limits.BOOK_CHARACTERS:,} characters and "
                    f"{limits.BOOK_PARTS:,} keys and values."
                )
                self.report.error("book-too-large", message, item.span, "Leave something out.")
                return None
            node = self.read(name, item)
            further = None if node is None else self._take(root, name, node)
            complete &= further is not None
            waiting[:0] = further or []
        return root if complete or self.partial else None

    def _is_full(self) -> bool:
        files = len(self._named_at)
        return (
            files > limits.FILES
            or self._characters > limits.BOOK_CHARACTERS
            or self._parts > limits.BOOK_PARTS
        )

    def _is_new(self, name: str, item: Scalar) -> bool:
        if name in self._named_at:
            notes = [("It was first read here.", self._named_at[name])]
            message = f"`{item.text}` is already part of the book."
            self.report.error("included-twice", message, item.span, "Take it out of this list.", notes)
            return False
        self._named_at[name] = item.span
        return True

    def _take(self, root: Mapping, name: str, node: Node) -> list[tuple[str, Scalar]] | None:
        """Adds one file's sections, and gives the files that it includes."""
        self.texts[name] = node.span.file.text
        self._characters += len(node.span.file.text)
        parts = _WELL_SHAPED.get(node.span.file)
        document = node if parts else checked_document(node, "rulebook", self.report)
        parts = parts or sum(1 for _ in descendants(node))
        self._parts += parts
        if document is node:
            _WELL_SHAPED[node.span.file] = parts
        if document is None:
            return None
        complete = True
        for key, value in document.pairs():
            if is_collection(schema_under(schema_of("rulebook"), key.text)):
                complete &= not isinstance(value, Broken)
                self._add_section(root, key, value)
            elif key.text != "include" and not (key.text == "format" and root.get("format")):
                self._add(root, key, value)
        items = document.items_of("include")
        if not self.partial and (not complete or any(isinstance(item, Broken) for item in items)):
            return None
        folder = posixpath.dirname(name)
        return [
            (posixpath.normpath(posixpath.join(folder, item.text.replace("\\", "/"))), item)
            for item in items
            if isinstance(item, Scalar)
        ]

    def _add_section(self, root: Mapping, key: Scalar, value: Node) -> None:
        section = root.get(key.text)
        if not isinstance(section, Mapping):
            root.put(key, section := Mapping(value.span))
        for name, rule in value.pairs():
            self._add(section, name, rule)

    def _add(self, mapping: Mapping, key: Scalar, value: Node) -> None:
        if first := mapping.keys.get(key.text):
            message = f"`{key.text}` is already in `{first.span.file.name}`, on line {first.span.line}."
            remedy = "Keep one of the two, or rename one."
            self.report.error(
                "duplicate-key", message, key.span, remedy, [("The first is here.", first.span)]
            )
        else:
            mapping.put(key, value)
