"""Tells a change of plain values, such as an orc's life, from a change to what a rule does."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from interpreter.analysis.comparison.rules import RuleChange, meaning
from interpreter.source.nodes import Mapping, Node, Scalar

_PLAIN = re.compile(r"[\w .,'+/%-]{0,32}")
_BEHAVIOUR = frozenset(("do", "then", "else", "when", "needs", "actions", "modifiers", "triggers"))


class ValueChange(NamedTuple):
    """`keys` lead from the rule to the value. None stands for a value that is not written."""

    keys: tuple[str, ...]
    old: Node | None
    new: Node | None


def value_changes(change: RuleChange) -> list[ValueChange]:
    """The values that differ, or none unless all that differs is a short value or a short list of them."""
    if change.verb != "changed":
        return []
    old, new = change.old, change.new
    if change.path[0] == "settings" and isinstance(old, Mapping) != isinstance(new, Mapping):
        old, new = (each and (each.get("value") or each) for each in (old, new))
    found = list(_leaves((), old, new))
    is_plain = all(
        _BEHAVIOUR.isdisjoint(each.keys) and None not in (value_text(each.old), value_text(each.new))
        for each in found
    )
    return found if is_plain else []


def value_text(node: Node | None) -> str | None:
    """Empty for a value that is not written, and None for one that is not plain."""
    items = node.listed() if node else []
    texts = [each.text for each in items if isinstance(each, Scalar) and "original" not in each.text]
    text = ", ".join(texts)
    return text if len(texts) == len(items) and _PLAIN.fullmatch(text) else None


def _leaves(keys: tuple[str, ...], old: Node | None, new: Node | None) -> Iterator[ValueChange]:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for key in old.values | new.values:
            yield from _leaves((*keys, key), old.get(key), new.get(key))
    elif old is None or new is None or meaning(old) != meaning(new):
        yield ValueChange(keys, old, new)
