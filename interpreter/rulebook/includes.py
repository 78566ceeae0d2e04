"""Merges a book's main file and the files that it includes, and finds those that a house rule includes."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast
from weakref import WeakKeyDictionary, WeakSet

from interpreter.rulebook.schemas import fixed_keys, is_collection, schema_of, schema_under
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sheets.reading import IncludedSheet, Sheets, sheets_in
from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Broken, Mapping, Node, Scalar
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import is_empty, size

FORMAT = "1"
# The files that were found to have a rulebook's shape, and how many keys and values each file has.
_WELL_SHAPED: WeakSet[SourceFile] = WeakSet()
_PARTS: WeakKeyDictionary[SourceFile, int] = WeakKeyDictionary()

# Takes a name from the folder of the book or house rule, and the `include` item that asked for it.
ReadFile = Callable[[str, Scalar], Node | None]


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
class Included:
    """What a house rule includes. Each of `parts` has a house rule's verbs as its keys."""

    parts: list[Mapping] = field(default_factory=list)
    sheets: list[IncludedSheet] = field(default_factory=list)


@dataclass
class Includes:
    """Follows `include` for one book and its house rules, which share the limits and `texts`."""

    # Reads the book's own files.
    read: ReadFile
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
        self._named_at[name] = Span(main.span.file, 0, 0)
        self._count(name, main)
        document = self._take(root, main)
        sheets = document and self._follow("", document, self.read, lambda node: self._take(root, node))
        if sheets is None:
            return None
        if sheets:
            from interpreter.rulebook.sheets.entries import add_to_book

            if not add_to_book(root, sheets, self.report) and not self.partial:
                return None
        return root

    def of_house_rule(self, name: str, rule: Mapping, read: ReadFile) -> Included | None:
        """`name` is the rule's key in `texts`, where its files are `name/file`. None as for `merged`."""
        parts: list[Mapping] = []
        sheets = self._follow(f"{name}/", rule, read, lambda node: self._take_part(rule, node, parts))
        return None if sheets is None else Included(parts, sheets)

    def _follow(
        self, prefix: str, first: Mapping, read: ReadFile, take: Callable[[Node], Mapping | None]
    ) -> list[IncludedSheet] | None:
        """Hands each YAML file to `take`, which gives it back checked, and gathers the sheets."""
        sheets: list[IncludedSheet] = []
        waiting = _items("", first)
        complete = True
        while waiting:
            folder, item = waiting.pop(0)
            file = item.get("file") or item
            if not isinstance(file, Scalar):
                complete = False
                continue
            name = posixpath.normpath(posixpath.join(folder, file.text.replace("\\", "/")))
            tab = item.text_of("tab")
            if not self._is_new(prefix + name + (tab and f"#{tab}"), file):
                continue
            if node := read(name, file):
                self._count(prefix + name, node)
            if self._is_full():
                message = (
                    f"A book may have {limits.FILES} files, {limits.BOOK_CHARACTERS:,} characters and "
                    f"{limits.BOOK_PARTS:,} keys and values."
                )
                self.report.error("book-too-large", message, file.span, "Leave something out.")
                return None
            if node and (found := sheets_in(node, file, item)):
                sheets += found
                continue
            if node and len(item.pairs()) > 1:
                message = f"`{file.text}` is neither a spreadsheet nor a list of records."
                self.report.error("misplaced-key", message, item.span, "Include it by its name alone.")
            document = node and take(node)
            complete &= document is not None
            waiting[:0] = _items(posixpath.dirname(name), document) if document else []
        return sheets if complete or self.partial else None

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

    def _count(self, name: str, node: Node) -> None:
        file = node.span.file
        if name in self.texts:
            return
        self.texts[name] = file.text
        self._characters += len(file.text)
        if file not in _PARTS:
            grids = node.grids if isinstance(node, Sheets) else []
            cells = sum(bool(cell.text) for grid in grids for row in grid.rows for cell in row)
            _PARTS[file] = cells + size(node)
        self._parts += _PARTS[file]

    def _take(self, root: Mapping, node: Node) -> Mapping | None:
        """Adds one file's sections."""
        is_known = isinstance(node, Mapping) and node.span.file in _WELL_SHAPED
        document = cast(Mapping, node) if is_known else checked_document(node, "rulebook", self.report)
        if document is node:
            _WELL_SHAPED.add(node.span.file)
        if document is None:
            return None
        complete = not any(isinstance(item, Broken) for item in document.items_of("include"))
        for key, value in document.pairs():
            if is_collection(schema_under(schema_of("rulebook"), key.text)):
                complete &= not isinstance(value, Broken)
                self._add_section(root, key, value)
            elif key.text == "layout":
                self._add_layout(root, key, value)
            elif key.text != "include" and not (key.text == "format" and root.get("format")):
                self._add(root, key, value)
        return document if complete or self.partial else None

    def _take_part(self, rule: Mapping, node: Node, parts: list[Mapping]) -> Mapping | None:
        """A file that a house rule includes has that rule's verbs, or a book's sections, which are added."""
        if not isinstance(node, Mapping):
            return checked_document(node, "rulebook", self.report)
        if "extends" in node.keys:
            message = "This file is a house rule of its own, so another cannot include it."
            remedy = "Name it under the other's `extends`, or take this line out."
            self.report.error("misplaced-key", message, node.keys["extends"].span, remedy)
            return None
        for word in node.keys.keys() & {"prefer", "leave_out"}:
            message = f"`{word}` belongs beside `extends`, in the house rule's main file."
            self.report.error("misplaced-key", message, node.keys[word].span, "Move it there.")
        verbs, sections = Mapping(node.span), Mapping(node.span)
        verbs.put(rule.keys["extends"], rule.values["extends"])
        for key, value in node.pairs():
            (verbs if key.text in fixed_keys(schema_of("house-rule")) else sections).put(key, value)
        own = checked_document(verbs, "house-rule", self.report)
        added = checked_document(sections, "rulebook", self.report)
        if own is None or added is None:
            return None
        parts += Mapping(node.span, {"add": added}, {"add": Scalar(node.span, "add")}), own
        return own

    def _add_section(self, root: Mapping, key: Scalar, value: Node) -> None:
        section = root.get(key.text)
        if not isinstance(section, Mapping):
            root.put(key, section := Mapping(value.span))
        for name, rule in value.pairs():
            self._add(section, name, rule)

    def _add_layout(self, root: Mapping, key: Scalar, value: Node) -> None:
        """Each file may bring the looks of its own kinds and entries."""
        layout = root.get(key.text)
        if not isinstance(layout, Mapping):
            root.put(key, layout := Mapping(value.span))
        for name, part in value.pairs():
            is_shared = is_collection(schema_under(schema_of("layout"), name.text))
            (self._add_section if is_shared else self._add)(layout, name, part)

    def _add(self, mapping: Mapping, key: Scalar, value: Node) -> None:
        if first := mapping.keys.get(key.text):
            message = f"`{key.text}` is already in `{first.span.file.name}`, on line {first.span.line}."
            remedy = "Keep one of the two, or rename one."
            self.report.error(
                "duplicate-key", message, key.span, remedy, [("The first is here.", first.span)]
            )
        else:
            mapping.put(key, value)


def _items(folder: str, document: Node) -> list[tuple[str, Node]]:
    return [(folder, item) for item in document.items_of("include")]
