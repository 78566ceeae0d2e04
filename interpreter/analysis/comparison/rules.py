"""Which rules differ between two merged books. Files, comments and layout do not count."""

from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from interpreter.source.nodes import Mapping, Node, Rewritten, Scalar

_NO_RULES = ("format", "include", "layout")
# Sections that are one rule as a whole.
_WHOLE = ("players",)
# Where the order of the rules has no effect on play.
_UNORDERED = (
    "settings",
    "choices",
    "lookups",
    "tables",
    "dice",
    "formulas",
    "procedures",
    "phases",
    "catalogs",
    "checks",
)
# The parts of a rule in which the order of the keys does have one.
_ORDERED_PARTS = ("choose", "needs", "cost", "of", "fields", "entries", "actions", "modifiers", "triggers")


class RuleChange(NamedTuple):
    """`path` is as a house rule writes it."""

    verb: Literal["changed", "added", "removed", "reordered"]
    path: tuple[str, ...]
    old: Node | None
    new: Node | None


def rule_changes(base: Node, variant: Node) -> list[RuleChange]:
    """The rules that are changed, added, removed or reordered, given each book's merged tree."""
    return list(_changes((), base, variant))


def _changes(path: tuple[str, ...], old: Node | None, new: Node | None) -> Iterator[RuleChange]:
    sides = [each for each in (old, new) if each is not None]
    whole_catalog = len(path) == 2 and len(sides) == 1
    if _holds_rules(path) and not whole_catalog and all(isinstance(each, Mapping) for each in sides):
        before, after = ([key.text for key, _ in each.pairs()] if each else [] for each in (old, new))
        for key in dict.fromkeys(before + after):
            if path or key not in _NO_RULES:
                yield from _changes((*path, key), old and old.get(key), new and new.get(key))
        reordered = [key for key in before if key in after] != [key for key in after if key in before]
        if reordered and len(path) % 2 and not (len(path) == 1 and path[0] in _UNORDERED):
            yield RuleChange("reordered", path, old, new)
    elif old is None or new is None:
        yield RuleChange("added" if old is None else "removed", path, old, new)
    elif meaning(old) != meaning(new):
        yield RuleChange("changed", path, old, new)


def _holds_rules(path: tuple[str, ...]) -> bool:
    if path[:1] == ("catalogs",):
        return len(path) < 3 or path[2:] == ("entries",)
    return len(path) < 2 and not set(path) & set(_WHOLE)


def meaning(node: Node, key: str = "") -> Hashable:
    """Equal for parts that differ only in layout. `key` is what the part stands under."""
    if isinstance(node, Rewritten) and node.original is not None:
        before = meaning(node.original)
        return before if before == node.text.strip() else ("original", node.text, before)
    if isinstance(node, Scalar):
        return node.text.strip()
    if isinstance(node, Mapping):
        pairs = tuple((name.text, meaning(value, name.text)) for name, value in node.pairs())
        return pairs if key in _ORDERED_PARTS else frozenset(pairs)
    items = tuple(meaning(each) for each in node.listed() if each is not node)
    return items[0] if len(items) == 1 else items
