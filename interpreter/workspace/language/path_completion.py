"""Completion for the dotted paths of a house rule, and for the items beside which it inserts."""

from interpreter.rulebook import outline
from interpreter.rulebook.dotted_paths import Paths, Place
from interpreter.source.nodes import Node, loose_scalar
from interpreter.workspace.language.descriptions import Help, short_value
from interpreter.workspace.language.house_rule_paths import BasePaths, list_at
from interpreter.workspace.language.probes import Probe
from interpreter.workspace.language.spots import level_at
from interpreter.workspace.language.suggestions import Suggestion


def complete_path(probe: Probe) -> list[Suggestion]:
    """The next word of a dotted path."""
    base, written = BasePaths(probe.document), probe.before.removesuffix(".")
    if not written and base.base and base.base.sources:
        root = base.base.sources.root
        parts: dict[str, Node | None] = {name: node for name, (_, node) in outline.catalogs(root).items()}
        parts = {key.text: node for key, node in root.pairs() if node.pairs()} | parts
        absent = dict.fromkeys(level_at(root, ()).shape.keys)
        parts |= {key: root.get(key) for key in absent if key not in (*parts, "include", "format")}
        return _path_words(root, (), parts)
    followed = base.follow(loose_scalar(written, "")) if probe.before.endswith(".") else None
    return _path_words(followed[0].root, followed[1].path, _parts(*followed)) if followed else []


def _parts(paths: Paths, place: Place) -> dict[str, Node | None]:
    if place.node and (place.holds("steps") or place.holds("names") or place.holds("targets")):
        items = [each for each in paths.items(place) if each.key.text.isidentifier()]
        return {each.key.text: each.node for each in items}
    own: dict[str, Node | None] = {key.text: node for key, node in place.node.pairs()} if place.node else {}
    return own | {key: node for key, node in paths.implied_keys(place).items() if key not in own}


def _path_words(root: Node, path: tuple[str, ...], parts: dict[str, Node | None]) -> list[Suggestion]:
    shape, found = level_at(root, path).shape, []
    for word, node in parts.items():
        text = (node and node.text_of("text")) or shape.under(word).description
        about = Help(word, (text,) if text else ())
        found.append(Suggestion(word, word, "path", short_value(node) if node else "", about))
    return found


def complete_anchor(probe: Probe) -> list[Suggestion]:
    written = probe.spot.levels[2].key
    followed = BasePaths(probe.document).follow(written) if written else None
    if followed is None:
        return []
    paths, place = followed
    steps = list_at(place)
    return _path_words(paths.root, steps.path, _parts(paths, steps))
