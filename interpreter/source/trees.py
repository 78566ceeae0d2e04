"""Whole-tree operations on nodes."""

from collections.abc import Iterator
from copy import copy
from typing import TypeAlias, TypeGuard, TypeVar, cast

from interpreter.source.nodes import Broken, Mapping, Node, Rewritten, Scalar, Sequence

Plain: TypeAlias = "str | None | list[Plain] | dict[str, Plain]"
_N = TypeVar("_N", bound=Node)


class NullWord(str):
    """A `null` or `~` that stood without quotes, and must be written again without them."""


def is_empty(node: Node | None) -> TypeGuard[Scalar]:
    """True of a key that has nothing after its colon."""
    return isinstance(node, Scalar) and not node.text and not node.quoted


def is_null(node: Node) -> bool:
    """True of YAML's and JSON's ways to write nothing, unless they stand in quotes."""
    return isinstance(node, Scalar) and not node.quoted and node.text in ("~", "null", "Null", "NULL")


def copied(node: _N) -> _N:
    """A tree that can be edited without touching the first. Keys are shared: nothing edits them."""
    twin: Node
    if isinstance(node, Scalar) and not isinstance(node, Rewritten):
        twin = Scalar(node.span, node.text, node.quoted)
    elif isinstance(node, Mapping):
        twin = Mapping(
            node.span, {name: copied(value) for name, value in node.values.items()}, dict(node.keys)
        )
    elif isinstance(node, Sequence):
        twin = Sequence(node.span, [copied(item) for item in node.items])
    else:
        twin = copy(node)
    return cast(_N, twin)


def replaced_at(mapping: Mapping, path: tuple[str, ...], value: Node | None) -> Mapping:
    """A tree with `value` at the path, or without that key for None. It shares all else with the first."""
    made, key = Mapping(mapping.span, dict(mapping.values), dict(mapping.keys)), path[0]
    if len(path) > 1:
        inner = made.get(key)
        value = replaced_at(inner if isinstance(inner, Mapping) else Mapping(made.span), path[1:], value)
    if value is not None:
        made.put(made.keys.get(key) or Scalar(value.span, key), value)
    elif key in made.values:
        del made.values[key], made.keys[key]
    return made


def descendants(node: Node) -> Iterator[Node]:
    """The node and all inside it, keys included, in the order written."""
    waiting = [node]
    while waiting:
        yield (current := waiting.pop())
        if isinstance(current, Mapping):
            for name, value in reversed(current.values.items()):
                waiting += (value, current.keys[name])
        elif isinstance(current, Sequence):
            waiting += reversed(current.items)


def size(node: Node) -> int:
    """How many `descendants` it has."""
    waiting, keys = [node], 0
    for each in waiting:
        if isinstance(each, Mapping):
            keys += len(each.values)
            waiting += each.values.values()
        elif isinstance(each, Sequence):
            waiting += each.items
    return len(waiting) + keys


def plain(node: Node) -> Plain:
    """Text, lists and dicts; None for an empty or broken part."""
    if isinstance(node, Scalar):
        return NullWord(node.text) if is_null(node) else node.text if node.text or node.quoted else None
    if isinstance(node, Mapping):
        return {name: plain(value) for name, value in node.values.items()}
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    return None


def has_broken_part(node: Node) -> bool:
    waiting = [node]
    for each in waiting:
        if type(each) is not Scalar:
            if isinstance(each, Broken):
                return True
            waiting += each.values.values() if isinstance(each, Mapping) else getattr(each, "items", ())
    return False


def height(node: Node) -> int:
    """How many levels lie below the node."""
    inner = node.items if isinstance(node, Sequence) else [value for _, value in node.pairs()]
    return 1 + max(map(height, inner)) if inner else 0
