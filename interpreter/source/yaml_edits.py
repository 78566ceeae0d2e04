"""Changes values in a YAML text, and leaves its comments and layout as they are.

The edits are made to a copy of the text's data. `YamlEditor.text` then compares the copy with the
layout and splices in what differs, so a thousand edits cost no more readings than one. It reads the
result back, and refuses it unless it holds exactly the data asked for.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

import yaml

from interpreter.source.diagnostics import RulebrewError
from interpreter.source.yaml_layout import Entry, Part, layout_of
from interpreter.source.yaml_values import (
    Quoted,
    Verbatim,
    after_dash,
    as_lines,
    as_read,
    on_one_line,
    under_key,
)

KeyPath = Sequence[str | int]
# An entry as it is to be: the old one that it continues, if any, its key and its value.
_Planned = tuple[Entry | None, str, Any]


class NotEditable(RulebrewError):
    """Its message tells the user why the change was not made."""


class YamlEditor:
    """A path is made of keys, and of indexes for lists. Values are those of `yaml_values`."""

    def __init__(self, text: str) -> None:
        self._given = text
        self._text = text if text.endswith("\n") or not text else text + "\n"
        try:
            self._root = layout_of(self._text)
        except yaml.YAMLError:
            raise NotEditable(
                "The file has a mistake that keeps it from being read. Mend that first."
            ) from None
        self._top: list[Any] = [self._root and self._root.value]
        # Lists and dicts are copied before their first change. Held here, so that no id is used again.
        self._copies: dict[int, Any] = {}

    def get(self, path: KeyPath = ()) -> Any:
        """None if nothing is there. What it gives must not be changed."""
        found = self._top[0]
        for key in path:
            found = as_read(found) if isinstance(found, Verbatim) else found
            if isinstance(found, list) and isinstance(key, int):
                found = found[key] if key < len(found) else None
            else:
                found = found.get(key) if isinstance(found, dict) else None
        return found

    def set(self, path: KeyPath, value: Any) -> None:
        """Replaces the value, or adds its key at the end, with any missing sections above it."""
        holder, key = self._holder(path)
        holder[key] = value

    def remove(self, path: KeyPath, with_empty_sections: bool = False) -> None:
        """Takes out a key or an item, if it is there, and on request the sections that this leaves empty."""
        above, key = self.get(path[:-1]), path[-1]
        above = as_read(above) if isinstance(above, Verbatim) else above
        if not isinstance(above, dict | list) or key not in (
            above if isinstance(above, dict) else range(len(above))
        ):
            return
        holder, _ = self._holder(path)
        del holder[key]
        if with_empty_sections and not holder and len(path) > 1:
            self.remove(path[:-1], with_empty_sections)

    def append(self, path: KeyPath, value: Any) -> None:
        """Adds an item to a list. A missing list is made, and a single value becomes the first item."""
        self._own(*self._holder(path), list).append(value)

    def rename(self, path: KeyPath, name: str) -> None:
        """Gives a key another name, in the same place."""
        holder, key = self._holder(path)
        pairs = [(name if each == key else each, value) for each, value in holder.items()]
        holder.clear()
        holder.update(pairs)

    def text(self) -> str:
        wanted = as_read(self._top[0])
        if wanted == (self._root and self._root.value):
            return self._given
        after = _Splices(self._text, self._root).made(self._top[0])
        try:
            root = layout_of(after)
            if ((root and root.value) or None) == (wanted or None):
                return after
        except yaml.YAMLError:
            pass
        raise NotEditable(
            "This cannot be changed here without changing something else, as when a part is marked with `&` "
            "and repeated with `*`. Change it in the file itself."
        )

    def _holder(self, path: KeyPath) -> tuple[Any, Any]:
        holder: Any = self._top
        key: str | int = 0
        for inner in path:
            holder, key = self._own(holder, key, list if isinstance(inner, int) else dict), inner
        return holder, key

    def _own(self, holder: Any, key: str | int, shape: type) -> Any:
        """The list or dict at the key, as a copy that may be changed."""
        found = holder.get(key) if isinstance(holder, dict) else holder[key]
        if id(found) in self._copies and isinstance(found, shape):
            return found
        found = as_read(found) if isinstance(found, Verbatim) else found
        if isinstance(found, shape):
            found = type(found)(found)  # type: ignore[call-arg]
        elif found is None or shape is list:
            found = shape() if found is None else [found]
        else:
            raise NotEditable(f"`{key}` is not a section with keys, so nothing can be written inside it.")
        holder[key] = self._copies[id(found)] = found
        return found


class _Splices:
    def __init__(self, text: str, root: Part | None) -> None:
        self.text = text
        self.root = root
        self.edits: list[tuple[int, int, str]] = []
        self.step = self._indentation()

    def made(self, value: Any) -> str:
        root = self.root
        if root is None:
            return self.text + _lines(as_lines(value, self.step) or [on_one_line(value)], 0)
        if root.style == "block" and value == {}:
            self._block(root, [], False)
        elif not self._inside(root, value):
            self.edits.append((root.start, root.end, on_one_line(value)))
        pieces, at = [], 0
        for start, end, new in sorted(self.edits, key=lambda edit: edit[:2]):
            pieces += [self.text[at:start], new]
            at = max(at, end)
        return "".join(pieces) + self.text[at:]

    def _indentation(self) -> int:
        for entry in self.root.entries if self.root else ():
            inner = entry.part.entries if entry.part.style == "block" else []
            if inner and (step := self._column(inner[0].start) - self._column(entry.start)) > 0:
                return step
        return 2

    def _column(self, at: int) -> int:
        return at - self.text.rfind("\n", 0, at) - 1

    def _next_line(self, at: int) -> int:
        return self.text.index("\n", at) + 1

    def _starts_line(self, at: int) -> bool:
        return not self.text[at - self._column(at) : at].strip()

    def _inside(self, part: Part, value: Any) -> bool:
        """Edits the part entry by entry. False if it must be replaced as a whole."""
        if value is part.value or value == part.value:
            return True
        if part.style == "other" or not (part.entries and value and isinstance(value, type(part.value))):
            return False
        plan = _plan(part, value)
        if not any(old for old, _, _ in plan) and not (
            part.style == "block" and self._starts_line(part.entries[0].start)
        ):
            return False
        if part.style == "brackets":
            self._brackets(part, plan, isinstance(value, list))
        elif plan[0][0] is None and not self._starts_line(part.entries[0].start):
            return False
        else:
            self._block(part, plan, isinstance(value, list))
        return True

    def _block(self, part: Part, plan: list[_Planned], is_list: bool) -> None:
        first = part.entries[0]
        margin = self._column(first.start)
        kept = [old for old, _, _ in plan if old]
        starts = {old.start for old in kept}
        at = first.start - margin
        for old, key, value in plan:
            if old:
                if not self._inside(old.part, value):
                    self._replace(old, value, margin, is_list)
                at = self._next_line(old.part.end)
            else:
                lines = as_lines([value] if is_list else {key: value}, self.step) or []
                self.edits.append((at, at, _lines(lines, margin)))
        for old in part.entries:
            if old.start in starts:
                continue
            if self._starts_line(old.start):
                self.edits.append((old.start - self._column(old.start), self._next_line(old.part.end), ""))
            else:
                self.edits.append((old.start, kept[0].start, ""))

    def _replace(self, old: Entry, value: Any, margin: int, is_item: bool) -> None:
        head, rest = (after_dash if is_item else under_key)(_styled_as(old.part, value), self.step)
        below, after = self._next_line(old.opened), self._next_line(old.part.end)
        if old.part.start >= below:
            self.edits += [(old.opened, old.opened, head), (below, after, _lines(rest, margin))]
            return
        # Values that are lined up in a column stay so.
        gap = self.text[old.opened : old.part.start]
        head = gap + head[1:] if gap and head and not rest else head
        self.edits += [(old.opened, old.part.end, head), (after, after, _lines(rest, margin))]

    def _brackets(self, part: Part, plan: list[_Planned], is_list: bool) -> None:
        last = part.entries[-1]
        comma = ",\n" + " " * self._column(last.start) if self._starts_line(last.start) else ", "
        kept = [old for old, _, _ in plan if old]
        previous: Entry | None = None
        for old, key, value in plan:
            if old is None:
                new = on_one_line([value] if is_list else {key: value})[1:-1]
                at = previous.part.end if previous else kept[0].start
                self.edits.append((at, at, comma + new if previous else new + comma))
                continue
            if not self._inside(old.part, value):
                new = on_one_line(_styled_as(old.part, value), True)
                if old.part.value is None and not is_list:
                    new = " " + new if self.text[old.opened - 1] == ":" else ": " + new
                self.edits.append(
                    (old.opened if old.part.value is None else old.part.start, old.part.end, new)
                )
            previous = old
        starts = {old.start for old in kept}
        for old, following in pairwise(part.entries):
            if old.start not in starts and old.start < kept[-1].start:
                self.edits.append((old.start, following.start, ""))
        if last is not kept[-1]:
            self.edits.append((kept[-1].part.end, last.part.end, ""))


def _plan(part: Part, value: Any) -> list[_Planned]:
    if isinstance(value, dict):
        entries = {each.key: each for each in part.entries}
        return [(entries.get(key), key, inner) for key, inner in value.items()]
    olds: list[Entry | None] = [None] * len(value)
    matcher = SequenceMatcher(None, list(map(repr, part.value)), list(map(repr, value)))
    for _, old_start, old_end, start, end in matcher.get_opcodes():
        count = min(old_end - old_start, end - start)
        olds[start : start + count] = part.entries[old_start : old_start + count]
    return [(old, "", each) for old, each in zip(olds, value, strict=True)]


def _styled_as(old: Part, value: Any) -> Any:
    return Quoted(value) if old.style == "quoted" and old.value and isinstance(value, str) else value


def _lines(lines: list[str], margin: int) -> str:
    return "".join((line and " " * margin + line) + "\n" for line in lines)
