"""Parser events to nodes.

The library's own composer is not used: it converts text to numbers and dates, lets the last of two
keys win, expands aliases without bound, and crashes the process on deep nesting.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NoReturn

import yaml

from interpreter.source import limits
from interpreter.source.diagnostics import Diagnostic, InputError, suggest
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import copied, descendants, is_empty

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def events_of(text: str) -> Iterator[Any]:
    events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
    return events


@dataclass
class Composer:
    """Raises the parser's own error for bad syntax, and InputError at a limit."""

    file: SourceFile
    found: list[Diagnostic] = field(default_factory=list)
    _anchors: dict[str, tuple[Node, int]] = field(default_factory=dict)
    _parts: int = 0
    _deepest: int = 0
    _aliased_parts: int = 0
    _aliased_characters: int = 0

    def document(self) -> Node:
        self._events = events_of(self.file.text)
        root: Node = Scalar(Span(self.file, 0, 0), "")
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 0)
                if is_empty(root) and not is_empty(node):
                    root = node
                elif not is_empty(node):
                    message = "This line ends the file's content, but more follows."
                    self._error("second-document", message, self._span(event), "Delete this line.")
        return root

    def _span(self, event: Any) -> Span:
        size = len(self.file.text)
        return Span(self.file, min(event.start_mark.index, size), min(event.end_mark.index, size))

    def _error(self, code: str, message: str, span: Span, remedy: str) -> None:
        self.found.append(Diagnostic(code, message, span, remedy))

    def _refuse(self, code: str, message: str, span: Span, remedy: str) -> NoReturn:
        raise InputError([Diagnostic(code, message, span, remedy)])

    def _reach(self, depth: int, span: Span) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            message = f"This is nested more than {limits.NESTING} levels deep."
            self._refuse("nested-too-deep", message, span, "Move the inner part into a rule of its own.")

    def _node(self, event: Any, depth: int) -> Node:
        span = self._span(event)
        self._parts += 1
        if self._parts > limits.PARTS:
            message = f"This file has more than {limits.PARTS:,} keys and values."
            self._refuse("file-too-large", message, span, "Split it into several files.")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", span, depth)
        outer_deepest, self._deepest = self._deepest, 0
        self._reach(depth, span)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(span, event.value, bool(event.style))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._sequence(span, depth + 1)
        else:
            node = self._mapping(span, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._deepest - depth)
        self._deepest = max(self._deepest, outer_deepest)
        return node

    def _alias(self, name: str, span: Span, depth: int) -> Node:
        if name not in self._anchors:
            message = f"`*{name}` repeats a part marked `&{name}`, but no such part is complete above it."
            remedy = suggest(name, self._anchors, "If this is text, put it in quotes.")
            self._error("unknown-alias", message, span, remedy)
            return Broken(span)
        node, height = self._anchors[name]
        self._reach(depth + height, span)
        for part in descendants(node):
            self._aliased_parts += 1
            self._aliased_characters += len(part.text) if isinstance(part, Scalar) else 0
        if self._aliased_parts > limits.ALIASED_PARTS or self._aliased_characters > limits.ALIASED_CHARACTERS:
            message = (
                f"The `*` repetitions in this file come to more than {limits.ALIASED_PARTS:,} keys and "
                f"values or {limits.ALIASED_CHARACTERS:,} characters."
            )
            self._refuse("too-many-aliases", message, span, "Put what is shared into a kind or a procedure.")
        return copied(node)

    def _sequence(self, start: Span, depth: int) -> Node:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, depth))
        return Sequence(self._whole(start, event, items[-1] if items else None), items)

    def _mapping(self, start: Span, depth: int) -> Node:
        pairs = []
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            pairs.append((self._node(event, depth), self._node(next(self._events), depth)))
        mapping = Mapping(self._whole(start, event, pairs[-1][1] if pairs else None))
        own: dict[str, Scalar] = {}
        for key, value in pairs:
            if not isinstance(key, Scalar):
                continue
            if key.text in own:
                notes = (("The first is here.", own[key.text].span),)
                message = (
                    f"`{key.text}` is written twice, on lines {own[key.text].span.line} and {key.span.line}."
                )
                self.found.append(Diagnostic("duplicate-key", message, key.span, "Keep one.", notes=notes))
                continue
            own[key.text] = key
            if key.text == "<<" and not key.quoted:
                self._merge(mapping, value)
            else:
                mapping.put(key, value)
        return mapping

    def _merge(self, mapping: Mapping, value: Node) -> None:
        for source in value.listed() or [value]:
            if not isinstance(source, Mapping | Broken):
                message = "`<<` takes over the keys of another part, but this has no keys."
                self._error(
                    "bad-merge", message, value.span, "Mark a part with `&name` and write `<<: *name`."
                )
            for key, inherited in source.pairs():
                if key.text not in mapping.values:
                    mapping.put(key, inherited)

    def _whole(self, start: Span, closing: Any, last: Node | None) -> Span:
        end = self._span(closing)
        # Without a bracket the parser ends a part where the next begins, after any comments.
        if end.start == end.end and last and last.span.end >= start.start:
            end = last.span
        return Span(self.file, start.start, end.end)
