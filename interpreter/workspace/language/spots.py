"""Finds a key or a value in a file's tree, and what the schemas expect at each level on the way to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from interpreter.rulebook import outline
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.workspace.language.documents import Document
from interpreter.workspace.language.house_rule_paths import BasePaths
from interpreter.workspace.language.key_schemas import Shape, defined_shape, document_shape

_PATH_KEYS = ("house-rule.change.*", "house-rule.add.*", "house-rule.insert.*")


class Level(NamedTuple):
    node: Node
    shape: Shape
    # The keys that lead here. Within a house rule, those of the book's part that it alters.
    path: tuple[str, ...]
    # None for the whole file and for an item of a list.
    key: Scalar | None = None


@dataclass(frozen=True)
class Spot:
    """`levels` go from the whole file to the `scalar`, or to the value whose key that is."""

    levels: list[Level]
    scalar: Scalar
    # The merged rules, as far as they can be read.
    root: Node

    @property
    def is_key(self) -> bool:
        return self.levels[-1].key is self.scalar

    @property
    def shape(self) -> Shape:
        return self.levels[-1].shape

    def around(self, *definitions: str) -> Level | None:
        """The nearest level that is one of these, such as the `action` that a cost belongs to."""
        return next((each for each in self.levels[::-1] if each.shape.keyed.name in definitions), None)


def find_spot(document: Document, tree: Node, is_wanted: Callable[[Scalar], bool]) -> Spot | None:
    trail = _trail(tree, is_wanted)
    if trail is None or document.role is None:
        return None
    root = document.sources.root if document.sources else tree
    levels = [Level(tree, document_shape(document.role), ())]
    for key, node in trail:
        above = levels[-1]
        if key is None:
            levels.append(Level(node, above.shape.item(), above.path))
        elif above.shape.under(key.text).address in _PATH_KEYS:
            levels.append(_altered_part(document, root, above, key, node))
        elif above.shape.keyed.name == "insertion" and key.text in ("steps", "items"):
            levels.append(Level(node, _inserted(root, above, key.text), above.path, key))
        else:
            levels.append(_under(root, above, key, node))
    found = levels[-1].key if levels[-1].key and is_wanted(levels[-1].key) else levels[-1].node
    return Spot(levels, found, root) if isinstance(found, Scalar) else None


def entry_kind(root: Node, entry: Level) -> str:
    catalog = entry.path[entry.path[0] == "catalogs"]
    merged = outline.node_at(root, *entry.path) or entry.node
    return entry.node.text_of("is") or merged.text_of("is") or outline.catalogs(root).get(catalog, ("",))[0]


def level_at(root: Node, path: tuple[str, ...]) -> Level:
    """For a full path through the rules, in which a word may also name an item of a list."""
    level = Level(root, document_shape("rulebook"), ())
    for word in path:
        node = level.node.get(word) or Mapping(root.span)
        if level.shape.name in ("steps", "names", "targets"):
            level = Level(node, level.shape.item(), (*level.path, word))
        else:
            level = _under(root, level, Scalar(root.span, word), node)
    return level


def _trail(node: Node, is_wanted: Callable[[Scalar], bool]) -> list[tuple[Scalar | None, Node]] | None:
    if isinstance(node, Scalar):
        return [] if is_wanted(node) else None
    for key, inner in [(None, each) for each in node.items] if isinstance(node, Sequence) else node.pairs():
        rest = [] if key and is_wanted(key) else _trail(inner, is_wanted)
        if rest is not None:
            return [(key, inner), *rest]
    return None


def _under(root: Node, above: Level, key: Scalar, node: Node) -> Level:
    shape = above.shape.under(key.text)
    if shape.address == "entry.*":
        is_procedure = key.text in outline.members(root, entry_kind(root, above), "procedures")
        shape = defined_shape("steps" if is_procedure else "expression", shape.address)
    return Level(node, shape, (*above.path, key.text), key)


def _altered_part(document: Document, root: Node, verb: Level, key: Scalar, node: Node) -> Level:
    followed = BasePaths(document).follow(key)
    path = followed[1].path if followed else tuple(key.text.split("."))
    inserts = verb.path == ("insert",)
    return Level(node, verb.shape.under(key.text) if inserts else level_at(root, path).shape, path, key)


def _inserted(root: Node, insertion: Level, key: str) -> Shape:
    target = level_at(root, insertion.path).shape
    return target if key == "items" and not target.takes_keys else defined_shape("steps", "insertion.steps")
