"""What a merged tree declares, as far as that can be told without the checker."""

import re

from interpreter.source.nodes import Broken, Mapping, Node, Scalar

CATALOG_SECTIONS = {"equipment": "item", "weapons": "weapon", "enemies": "enemy"}
RULES_WITH_STEPS = ("procedures", "actions", "triggers", "phases", "kinds", "tables")
BASIC_TYPES = ("number", "truth", "text", "die", "thing", "player")
_TYPE = re.compile(r"(?:(?:list|deck|die) of )*(\w+)(?: or nothing)?")


def node_at(root: Node, *path: str) -> Node | None:
    found: Node | None = root
    for key in path:
        found = found and found.get(key)
    return found


def catalogs(root: Node) -> dict[str, tuple[str, Node]]:
    """Each catalog's kind and entries."""
    found = {name: (kind, node) for name, kind in CATALOG_SECTIONS.items() if (node := root.get(name))}
    for name, catalog in root.pairs_of("catalogs"):
        found[name.text] = (catalog.text_of("kind"), catalog.get("entries") or Mapping(catalog.span))
    return found


def entries_path(root: Node, catalog: str) -> tuple[str, ...]:
    is_section = catalog in CATALOG_SECTIONS and root.get(catalog)
    return (catalog,) if is_section else ("catalogs", catalog, "entries")


def rules_named(root: Node, name: str) -> list[Node]:
    """The catalog, and the rules with steps, that have this name."""
    found = [node_at(root, section, name) for section in RULES_WITH_STEPS]
    return [each for each in (*found, catalogs(root).get(name, ("", None))[1]) if each]


def lineage(root: Node, kind: str) -> list[str]:
    """A kind and those that it narrows, the widest first."""
    line: list[str] = []
    while kind not in line and (node := node_at(root, "kinds", kind)):
        line.append(kind)
        kind = node.text_of("is")
    return line[::-1]


def members(root: Node, kind: str, section: str) -> dict[str, Node]:
    """The `fields` or `procedures` of a kind, inherited ones included."""
    return {
        name.text: node
        for each in lineage(root, kind)
        for name, node in (node_at(root, "kinds", each) or root).pairs_of(section)
    }


def is_type(root: Node, node: Node) -> bool:
    """Whether a field's short form gives a type, not a default."""
    match = _TYPE.fullmatch(node.text) if isinstance(node, Scalar) else None
    if not match:
        return False
    name = match[1]
    declared = node_at(root, "kinds", name) or node_at(root, "choices", name)
    return bool(declared) or name in (*BASIC_TYPES, *CATALOG_SECTIONS.values())


def default_of(root: Node, field: Node) -> Node | None:
    if isinstance(field, Mapping):
        return field.get("default")
    return None if is_type(root, field) else field


def has_lost_names(root: Node) -> bool:
    """Whether a part that declares names is broken, so that every use of them would be reported too."""
    declaring = [
        rule
        for section in ("kinds", "catalogs", "choices", "formulas", "procedures")
        for _, rule in root.pairs_of(section)
    ]
    rules = [*declaring, *(rule for _, rule in root.pairs_of("actions"))]
    parts = [rule.get(key) for rule in rules for key in ("fields", "procedures", "entries", "of", "choose")]
    return any(isinstance(node, Broken) for node in (*declaring, *parts))
