"""Loads rules from their texts alone, as a saved game or another process has them."""

from functools import partial
from typing import Any, TypeGuard

from interpreter.rulebook.house_rules import apply_layers
from interpreter.rulebook.includes import Includes, checked_document
from interpreter.rulebook.layers import Layer
from interpreter.rulebook.sheets.reading import content_of, parse_file
from interpreter.rulebook.sources import Sources
from interpreter.runtime.behaviour import BEHAVIOURS, CURRENT, FIRST_RELEASE, Behaviour
from interpreter.source import limits
from interpreter.source.decoding import file_start
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar, Sequence, loose_scalar
from interpreter.source.reader import parse_yaml
from interpreter.source.spans import Span
from interpreter.source.trees import plain


def load_bundle(data: object, report: Report, place: Span | None = None) -> Sources | None:
    """The inverse of `Sources.bundle`. `place` is where a damaged bundle is reported."""
    if not _is_bundle(data):
        message = "The rules that are stored here are damaged."
        report.error("damaged-save", message, place or file_start("stored rules"), "Use an unedited copy.")
        return None
    behaviour = _known_behaviour(
        data.get("behaviour", FIRST_RELEASE.mark), place or file_start("stored rules"), report
    )
    if behaviour is None:
        return None
    texts: dict[str, str] = data["files"]

    def read(name: str, item: Scalar, prefix: str = "") -> Node | None:
        if prefix + name not in texts:
            message = f"`{name}` is not among the stored rules."
            report.error("damaged-save", message, item.span, "Use an unedited copy.")
            return None
        return parse_file(name, content_of(name, texts[prefix + name]), report)

    includes = Includes(read, report)
    main = parse_yaml(data["main"], texts[data["main"]], report)
    root = includes.merged(data["main"], main) if main else None
    if not root:
        return None
    layers: list[Layer] = []
    for name in data.get("house_rules") or []:
        node = parse_yaml(name, texts[name], report)
        rule = checked_document(node, "house-rule", report) if node else None
        if not rule:
            return None
        includes.texts[name] = rule.span.file.text
        included = includes.of_house_rule(name, rule, partial(read, prefix=f"{name}/"))
        if included is None:
            return None
        relation = data.get("relations", {}).get(name, {"builds_on": [each.file for each in layers]})
        extended = {text: frozenset(files) for text, files in relation.get("extends", {}).items()}
        layers.append(Layer(name, rule, frozenset(relation["builds_on"]), included, extended))
    settings = tuple(
        (loose_scalar(name, "settings"), _node(value)) for name, value in data.get("settings") or []
    )
    house_rules = apply_layers(root, layers, settings, report)
    return Sources(root, None, house_rules, includes.texts, settings).under(behaviour)


def behaviour_of(top: Node, report: Report) -> Behaviour | None:
    """What a scenario file is played under. A save keeps its own, even with today's rulebook."""
    stored = top.get("rules")
    mark = (stored or top).get("behaviour")
    if mark is None:
        return FIRST_RELEASE if stored else CURRENT
    return _known_behaviour(plain(mark), mark.span, report)


def _known_behaviour(mark: object, place: Span, report: Report) -> Behaviour | None:
    if isinstance(mark, str) and mark in BEHAVIOURS:
        return BEHAVIOURS[mark]
    message = f"This game was played under a `behaviour` other than {' or '.join(BEHAVIOURS)}."
    report.error("damaged-save", message, place, "Open it with a newer Rulebrew, or use an unedited copy.")
    return None


def _node(value: str | list[Any]) -> Node:
    if isinstance(value, str):
        return loose_scalar(value, "settings")
    return Sequence(file_start("settings"), [_node(item) for item in value])


def _is_value(value: object, depth: int = 0) -> bool:
    if isinstance(value, list) and depth < limits.NESTING:
        return all(_is_value(item, depth + 1) for item in value)
    return isinstance(value, str)


def _are_relations(relations: object) -> bool:
    def is_relation(each: object) -> bool:
        match each:
            case {"builds_on": list(below), "extends": dict(extended)}:
                lists = [below, *extended.values()]
                return all(
                    isinstance(one, list) and all(isinstance(name, str) for name in one) for one in lists
                )
        return False

    return isinstance(relations, dict) and all(map(is_relation, relations.values()))


def _is_bundle(data: object) -> TypeGuard[dict[str, Any]]:
    if not isinstance(data, dict):
        return False
    texts, rules, settings = data.get("files"), data.get("house_rules") or [], data.get("settings") or []
    return (
        isinstance(texts, dict)
        and isinstance(rules, list)
        and isinstance(settings, list)
        and len(rules) <= limits.FILES
        and _are_relations(data.get("relations", {}))
        and all(isinstance(text, str) for text in texts.values())
        and all(isinstance(name, str) and name in texts for name in [data.get("main"), *rules])
        and all(
            isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str) and _is_value(pair[1])
            for pair in settings
        )
    )
