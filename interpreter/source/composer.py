"""Builds the tree of nodes from the parser's events, and reports slips on the way.

The library's own composer is not used: it converts text to numbers and dates, lets the last of two
keys win, expands aliases without bound, and crashes the process on deep nesting.
"""

from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from interpreter.source import limits
from interpreter.source.diagnostics import Diagnostic, Edit, InputError, closest, editing
from interpreter.source.mistakes import brackets, single_values
from interpreter.source.mistakes.brackets import Pair
from interpreter.source.mistakes.characters import BLANKS
from interpreter.source.mistakes.run_ons import run_on
from interpreter.source.mistakes.written_lines import (
    TEXT_KEYS,
    dash_before,
    quoting,
    rest_of_line,
    whole_line,
)
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import copied, descendants, is_empty
from interpreter.source.yaml_events import events_of


@dataclass(slots=True)
class _Position:
    """Where a node stands: how deep, under which key, and whether as a key or a list's item."""

    depth: int
    key: str = ""
    is_item: bool = False
    is_key: bool = False


class Composer:
    """Reads one file, and gathers its diagnostics in `found`.

    `document` raises the parser's own error for bad syntax, and InputError where it cannot go on.
    """

    def __init__(self, file: SourceFile, text: str) -> None:
        self.found: list[Diagnostic] = []
        self._file, self._size = file, len(file.text)
        self._events = events_of(text)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused_anchors: dict[str, Span] = {}
        self._parts, self._most_parts = 0, limits.of_file(text)[1]
        self._deepest = 0
        self._aliased_parts = 0
        self._aliased_characters = 0

    def document(self) -> Node:
        root: Node = Scalar(Span(self._file, 0, 0), "")
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), _Position(0))
                if is_empty(root) and not is_empty(node):
                    root = node
                elif not is_empty(node):
                    message = "A line of three dashes ends the file, but more follows."
                    dashes = self._span(event)
                    remedy = "Delete this line."
                    if whole_line(dashes).text.strip() == "---":
                        remedy = editing(remedy, Edit(whole_line(dashes), ""))
                    self._refuse("second-document", message, dashes, remedy)
        for name, span in self._unused_anchors.items():
            message = f"`&{name}` is read as a mark for `*{name}` to repeat, and is left out of the value."
            remedy = quoting("If it belongs to the text, use quotes", span)
            self.found.append(Diagnostic("unused-anchor", message, span, remedy, "warning"))
        return root

    def _span(self, event: Any) -> Span:
        start, end, size = event.start_mark.index, event.end_mark.index, self._size
        return Span(self._file, start if start < size else size, end if end < size else size)

    def _broken(self, diagnostic: Diagnostic) -> Broken:
        self.found.append(diagnostic)
        return Broken(diagnostic.span)

    def _refuse(self, code: str, message: str, span: Span, remedy: str) -> NoReturn:
        raise InputError.at(code, message, span, remedy)

    def _reach(self, depth: int, span: Span) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise InputError([limits.too_deep(span)])

    def _word(self, event: Any, depth: int) -> Scalar | None:
        """Most keys and values are one plain word or number, in which no slip need be looked for."""
        sort: type = type(event)
        if sort is not yaml.ScalarEvent or event.style or event.anchor or event.tag:
            return None
        text, file, end = event.value, self._file, event.end_mark.index
        if not (text.isidentifier() or text.isdecimal()) or file.text.startswith(" #", end):
            return None
        if self._parts >= self._most_parts or depth > limits.NESTING:
            return None
        self._parts += 1
        if depth > self._deepest:
            self._deepest = depth
        return Scalar(Span(file, event.start_mark.index, end), text)

    def _node(self, event: Any, position: _Position) -> Node:
        span = self._span(event)
        self._parts += 1
        if self._parts > self._most_parts:
            message = f"This file has more than {self._most_parts:,} keys and values."
            self._refuse("file-too-large", message, span, "Split it into several files.")
        if type(event) is yaml.ScalarEvent and not (event.anchor or event.tag):
            if position.depth > self._deepest or position.depth > limits.NESTING:
                self._reach(position.depth, span)
            return self._scalar(event, span, position)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", span, position)
        outer_deepest, self._deepest = self._deepest, 0
        self._reach(position.depth, span)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, span, position)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._sequence(span, bool(event.flow_style), position)
        else:
            node = self._mapping(span, bool(event.flow_style), position)
        if event.tag:
            node = self._broken(single_values.tag_slip(span, position.key))
        if event.anchor:
            self._anchors[event.anchor] = (node, self._deepest - position.depth)
        self._deepest = max(self._deepest, outer_deepest)
        return node

    def _scalar(self, event: Any, span: Span, position: _Position) -> Node:
        text, key = event.value, position.key
        if event.anchor:
            if key in TEXT_KEYS:
                self._unused_anchors[event.anchor] = span
            mark = span.text.removeprefix(f"&{event.anchor}").lstrip()
            span = Span(self._file, span.end - len(mark), span.end)
        node = Scalar(span, text if event.style else text.strip(BLANKS + " "), bool(event.style))
        if event.tag:
            return node
        if node.quoted:
            slip = single_values.quoted_slip(node, key)
        elif position.is_key:
            slip = single_values.key_with_bracket(node)
        else:
            slip = single_values.key_without_space(node, key) or run_on(node, key, position.is_item)
            if warning := single_values.cut_by_comment(node, key):
                self.found.append(warning)
        return self._broken(slip) if slip else node

    def _alias(self, name: str, span: Span, position: _Position) -> Node:
        if name not in self._anchors:
            message = f"`*{name}` repeats a part marked `&{name}`, but no such part is complete above it."
            if match := closest(name, list(self._anchors)[-100:]):
                remedy = editing(f"Did you mean `*{match}`?", Edit(span, f"*{match}"))
            elif position.key in TEXT_KEYS:
                remedy = quoting("If this is text, put it in quotes", rest_of_line(span))
            else:
                remedy = f"Put `&{name}` before the part to repeat. If this is text, put it in quotes."
            return self._broken(Diagnostic("unknown-alias", message, span, remedy))
        self._unused_anchors.pop(name, None)
        node, height = self._anchors[name]
        self._reach(position.depth + height, span)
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

    def _sequence(self, start: Span, in_brackets: bool, position: _Position) -> Node:
        items, depth = [], position.depth + 1
        inner = _Position(depth, position.key, not in_brackets)
        for event in self._events:
            if type(event) is yaml.SequenceEndEvent:
                break
            items.append(self._word(event, depth) or self._node(event, inner))
        span = self._whole(start, event, items[-1] if items else None)
        return Sequence(span, brackets.rejoined_items(items, self.found) if in_brackets else items)

    def _mapping(self, start: Span, in_brackets: bool, position: _Position) -> Node:
        pairs: list[Pair] = []
        depth = position.depth + 1
        reported, events = len(self.found), self._events
        for event in events:
            if type(event) is yaml.MappingEndEvent:
                break
            key: Node | None = self._word(event, depth)
            if isinstance(key, Scalar):
                name = key.text
            else:
                key = self._node(event, _Position(depth, position.key, is_key=True))
                # The last word of a house rule's path tells what the value is, as a key does.
                name = key.text.rpartition(".")[2] if isinstance(key, Scalar) else ""
            event = next(events)
            pairs.append((key, self._word(event, depth) or self._node(event, _Position(depth, name))))
        span = self._whole(start, event, pairs[-1][1] if pairs else None)
        if in_brackets:
            if len(pairs) == 1 and isinstance(pairs[0][0], Broken) and span.text.startswith("{{"):
                del self.found[reported:]
                return self._broken(brackets.needs_quotes(span))
            rejoined = brackets.rejoined_pairs(pairs, span, position.key, self.found)
            if rejoined is None:
                return Broken(span)
            pairs = rejoined
        values, keys = {}, {}
        for key, value in pairs:
            if type(key) is not Scalar or key.text in keys or key.text in ("", "<<"):
                return self._keyed(Mapping(span), pairs, position)
            values[key.text], keys[key.text] = value, key
        return Mapping(span, values, keys)

    def _keyed(self, mapping: Mapping, pairs: list[Pair], position: _Position) -> Node:
        """For keys of which one is wrong, doubled or `<<`."""
        own: dict[str, Scalar] = {}
        for key, value in pairs:
            if isinstance(key, Broken):
                return Broken(mapping.span)
            if not isinstance(key, Scalar) or is_empty(key):
                line = rest_of_line(mapping.span if is_empty(key) else key.span)
                remedy = "Write a plain name. If this is text, put it in quotes."
                if position.is_item:
                    remedy = quoting("If this is text, put it in quotes", line)
                return self._broken(
                    Diagnostic("bad-key", "A name must stand before the colon.", line, remedy)
                )
            if first := own.get(key.text):
                self._duplicate(first, key, position.is_item)
                # The keys that follow belong to the step whose dash is missing.
                if position.is_item:
                    return Broken(mapping.span)
                # What the second one declares stays known, so that its uses are not reported.
                earlier = mapping.get(key.text)
                if is_empty(earlier):
                    mapping.put(first, value)
                elif isinstance(earlier, Mapping):
                    for name, inner in value.pairs():
                        if name.text not in earlier.values:
                            earlier.put(name, inner)
                continue
            own[key.text] = key
            if key.text == "<<" and not key.quoted:
                self._merge(mapping, value)
            else:
                mapping.put(key, value)
        return mapping

    def _duplicate(self, first: Scalar, second: Scalar, in_item: bool) -> None:
        lines = first.span.line, second.span.line
        where = f"on line {lines[0]}" if lines[0] == lines[1] else f"on lines {lines[0]} and {lines[1]}"
        remedy = "Keep one, rename one, or move what is under the second to the first."
        if in_item and lines[0] != lines[1]:
            remedy = dash_before(second.span)
        message = f"`{second.text}` is written twice, {where}."
        notes = (("The first is here.", first.span),)
        self.found.append(Diagnostic("duplicate-key", message, second.span, remedy, notes=notes))

    def _merge(self, mapping: Mapping, value: Node) -> None:
        for source in value.listed() or [value]:
            if not isinstance(source, Mapping | Broken):
                message = "`<<` takes over the keys of another part, but this has no keys."
                remedy = "Mark a part with `&name`, and repeat it as in `<<: *name`."
                self.found.append(Diagnostic("bad-merge", message, value.span, remedy))
                return
            for key, inherited in source.pairs():
                if key.text not in mapping.values:
                    mapping.put(key, inherited)

    def _whole(self, start: Span, closing: Any, last: Node | None) -> Span:
        end = min(closing.end_mark.index, self._size)
        # Without a bracket the parser ends a part where the next begins, after any comments.
        if closing.start_mark.index >= end and last and last.span.end >= start.start:
            end = last.span.end
        return Span(self._file, start.start, max(start.start, end))
