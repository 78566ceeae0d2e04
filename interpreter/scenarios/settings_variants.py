"""Derives a book from one that differs only in its settings, where that needs no new check."""

import re
from dataclasses import replace

from interpreter.game import Book
from interpreter.rulebook.outline import node_at
from interpreter.rulebook.sources import Sources
from interpreter.source.nodes import Mapping, Node, Rewritten, Scalar
from interpreter.source.trees import plain
from interpreter.syntax.literals import CONSTANTS


def settings_variant(model: Book, sources: Sources) -> Book | None:
    """None unless every setting that differs is read from the world and plainly written.

    The model has the same house rules as `sources`, or none.
    """
    assert model.sources
    changed = {} if model.sources.house_rules else _changed_by_house_rules(model.sources, sources)
    if changed is None:
        return None
    before, after = _given(model.sources), changed | _given(sources)
    section, new_section = model.rules.root.get("settings"), sources.root.get("settings")
    if not before.keys() <= after.keys() or not isinstance(section, Mapping) or new_section is None:
        return None
    values: dict[str, int | bool] = {}
    for name, node in after.items():
        value = _plain_value(node)
        if "." in name and name in before and value is not None and plain(before[name]) == plain(node):
            continue
        # Anything but a plain value may have earned a warning, which the variant must neither miss nor keep.
        if value is None or (name in before and _plain_value(before[name]) is None):
            return None
        old, written = model.rules.settings.get(name), new_section.get(name)
        if (type(old), type(value)) not in ((int, int), (bool, bool)) or written is None:
            return None
        if name in model.rules.setting_slots:
            values[name] = value
        elif value != old:
            return None
        # The checked rules know the model's nodes, so only the value is taken from the new tree.
        if isinstance(setting := section.values[name], Mapping):
            written = _with(setting, "value", written.get("value") or written)
        section = _with(section, name, written)
    root = _with(model.sources.root, "settings", section)
    return model.with_settings(replace(sources, root=root), values)


def _given(sources: Sources) -> dict[str, Node]:
    return {name.text: value for name, value in sources.settings}


def _changed_by_house_rules(base: Sources, sources: Sources) -> dict[str, Node] | None:
    """The settings that get a new value. None if the house rules do anything more."""
    changed: dict[str, Node] = {}
    for change in (change for rule in sources.house_rules for change in rule.changes):
        match change.verb, change.path:
            case "change", ("settings", name) | ("settings", name, "value"):
                old, new = _value_in(base, name), _value_in(sources, name)
                if not old or not isinstance(new, Rewritten) or _first(new).span != _first(old).span:
                    return None
                changed[name] = new
            case _:
                return None
    return changed


def _value_in(sources: Sources, name: str) -> Node | None:
    setting = node_at(sources.root, "settings", name)
    return setting.get("value") if isinstance(setting, Mapping) else setting


def _first(value: Node) -> Node:
    """The value as it stood before any was written over it."""
    return _first(value.original) if isinstance(value, Rewritten) and value.original else value


def _plain_value(node: Node) -> int | bool | None:
    text = node.text if isinstance(node, Scalar) else ""
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else CONSTANTS.get(text)


def _with(mapping: Mapping, key: str, value: Node) -> Mapping:
    return Mapping(mapping.span, {**mapping.values, key: value}, mapping.keys)
