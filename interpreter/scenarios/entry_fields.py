"""Warns where a scenario reads or sets a field of a catalog entry while a copy of that entry is in play.

`orc.life` is the entry's own value, which no blow to a copy changes. The copies that a scenario makes itself
are known when it is checked; those that the rules make are found when it is run.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from interpreter.ir.rules import Entry, Rules
from interpreter.scenarios.entry_uses import NO_EXPRESSIONS, entry_uses, names_bound_in
from interpreter.source.diagnostics import Diagnostic, rewriting
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import plain

_OWNER = re.compile(r"(?<![\w.])(\w+)\s*\.")
_CREATED = re.compile(r"(?:let\s+(\w+)\s*=\s*)?create\(\s*(?:\w+\.)?(\w+)")


class EntryField(NamedTuple):
    """An entry's name before a field. `step` is the last step that is over when it is worked out."""

    entry: Entry
    span: Span
    step: int

    def warning(self, copies: Sequence[str]) -> Diagnostic:
        """`copies` are the names of those in play, as far as they are known."""
        name, whole = self.entry.id, f"{self.entry.catalog}.{self.entry.id}"
        message = f"`{name}` is the catalog entry here, not its copy in play."
        if copies:
            remedy = rewriting("Write `{}` for the copy, or `{}` for the entry.", copies[0], whole)
        else:
            remedy = rewriting(
                "Name the copy, as in `let one = create(…)`, or write `{}` for the entry.", whole
            )
        return Diagnostic("entry-not-copy", message, self.span, remedy, "warning")


def entry_fields(
    rules: Rules, given: Node, steps: Sequence[Node | None], measures: Node, own_names: Collection[str]
) -> tuple[list[Diagnostic], list[EntryField]]:
    """The warnings that need no play, and the places that only play can judge. Step 0 is the start."""
    # The names of the scenario's own copies of each entry.
    copies: dict[str, list[str]] = {}
    for name, parts in given.pairs():
        copies.setdefault(parts.text_of("is").rpartition(".")[2], []).append(name.text)
    parts_in_order = [
        (part, number - (key != "expect"))
        for number, step in enumerate(steps)
        for key in ("run", "answers", "expect")
        if step and (part := step.get(key))
    ]
    entries = rules.entry_ids.difference(own_names)
    warnings, left = list[Diagnostic](), list[EntryField]()
    for part, number in (*parts_in_order, *((each, len(steps) - 1) for _, each in measures.pairs())):
        for line in _lines(part):
            if not entries.isdisjoint(_OWNER.findall(line.text)):
                for start, end, entry, role in entry_uses(
                    line, rules, {*own_names, *names_bound_in(plain(part))}
                ):
                    found = EntryField(entry, line.span_of(start, end), number)
                    if role == "owner" and entry.id in copies:
                        warnings.append(found.warning(copies[entry.id]))
                    elif role == "owner":
                        left.append(found)
            for named, source in _CREATED.findall(line.text) if "create(" in line.text else ():
                copies.setdefault(source, []).extend([named] * bool(named))
    return warnings, left


def _lines(part: Node) -> Iterator[Scalar]:
    if isinstance(part, Scalar):
        yield part
    elif pairs := part.pairs():
        yield from (line for key, each in pairs if key.text not in NO_EXPRESSIONS for line in _lines(each))
    else:
        yield from (line for each in part.listed() if each is not part for line in _lines(each))
