"""Where each key, item and value of a YAML text is written.

The reader's nodes cannot tell: they resolve `*` repetitions and mend slips, as an edit must not.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from interpreter.source import limits
from interpreter.source.mistakes.characters import with_plain_spaces
from interpreter.source.yaml_events import events_of

_BEFORE_DASH = re.compile(r"(?:\s|#.*|[&!]\S*)*")


@dataclass(slots=True)
class Part:
    """`value` is text, a list or a dict, and None where nothing is written."""

    start: int
    end: int
    value: Any
    style: Literal["bare", "quoted", "block", "brackets", "other"]
    entries: "list[Entry]" = field(default_factory=list)


@dataclass(slots=True)
class Entry:
    """A key with its value, or an item. `opened` is the place after its colon or dash."""

    start: int
    opened: int
    key: str
    part: Part


def layout_of(text: str) -> Part | None:
    """None for a text of comments alone. Raises `yaml.YAMLError` if it cannot be read."""
    reader = _Reader(with_plain_spaces(text))
    for event in reader.events:
        if isinstance(event, yaml.DocumentStartEvent):
            root = reader.part(next(reader.events), 0)
            if root.value is not None:
                return root
    return None


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.events = events_of(text)
        self.anchors: dict[str, Any] = {}

    def part(self, event: Any, depth: int) -> Part:
        if depth > limits.NESTING:
            raise yaml.YAMLError
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return Part(start, end, self.anchors.get(event.anchor or ""), "other")
        if isinstance(event, yaml.ScalarEvent):
            value = unicodedata.normalize("NFC", event.value) if event.value or event.style else None
            end = start + len(self.text[start:end].rstrip())
            part = Part(start, end, value, "quoted" if event.style in ("'", '"') else "bare")
        else:
            part = self._collection(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = part.value
        return part

    def _collection(self, opening: Any, depth: int) -> Part:
        is_list = isinstance(opening, yaml.SequenceStartEvent)
        start = end = opening.start_mark.index
        entries: list[Entry] = []
        keyed: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            first = part = self.part(event, depth + 1)
            if not is_list:
                part = self.part(next(self.events), depth + 1)
                colon = self.text.find(":", first.end, part.start)
                if isinstance(first.value, str) and first.value not in keyed:
                    keyed[first.value] = part.value
                    entries.append(Entry(first.start, max(colon + 1, first.end), first.value, part))
            elif opening.flow_style:
                entries.append(Entry(part.start, part.start, "", part))
            else:
                dash = _BEFORE_DASH.match(self.text, end).end()  # type: ignore[union-attr]
                entries.append(Entry(dash, dash + 1, "", part))
            end = part.end
        value = [each.part.value for each in entries] if is_list else keyed
        if not opening.flow_style:
            return Part(start, end, value, "block", entries)
        # The pair in `[a: 1]` has no brackets of its own.
        assert event.start_mark and event.end_mark
        closed = event.end_mark.index > event.start_mark.index
        return Part(
            start, event.end_mark.index if closed else end, value, "brackets" if closed else "other", entries
        )
