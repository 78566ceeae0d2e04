"""Lets a house rule's own names hide those that its book lists under `added_later`.

The book's name is respelt before any house rule is applied, so every later stage sees two different names.
A house rule that uses a later name in the book's sense was written for today's book, and hides nothing.
"""

import re
from collections.abc import Container, Iterator

from interpreter.rulebook import outline
from interpreter.rulebook.dotted_paths import short_path
from interpreter.rulebook.layers import Layer
from interpreter.rulebook.sample_content import PROSE
from interpreter.rulebook.schemas import fixed_keys, schema_of
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.trees import descendants

RulePath = tuple[str, ...]
# Where a word is looked up, and the word. Two names can clash only if they share such a pair.
_Sense = tuple[str, str]
# A house rule's verb, path and value.
_Line = tuple[str, RulePath, Node]

_LOOKED_UP_AS = {
    **dict.fromkeys(("formulas", "procedures"), ("call", "target")),
    **dict.fromkeys(("actions", "tags", "phases"), ("target",)),
    **dict.fromkeys(("lookups", "tables"), ("call", "value")),
    **dict.fromkeys(("settings", "choices", "catalogs", "kinds", "dice", "grids"), ("value",)),
}
_TARGET_KEYS = ("before", "after", "instead_of", "formula", "actions")


def later_paths(book: Node) -> Iterator[tuple[RulePath, Scalar]]:
    """The path of each listed name, and the name as it is written in the list."""
    for holder, names in book.pairs_of("added_later"):
        for name in names.listed():
            if isinstance(name, Scalar):
                yield short_path(f"{holder.text}.{name.text}"), name


def check_later_names(book: Node, report: Report) -> None:
    catalogs = outline.catalogs(book) if book.get("added_later") else {}
    for (*above, word), name in later_paths(book):
        is_catalog = len(above) == 1 and above[0] in catalogs
        holder = catalogs[above[0]][1] if is_catalog else outline.node_at(book, *above)
        if holder is None or holder.get(word) is None:
            known = [each.text for each in _names_under(holder)] if holder else []
            if word not in known:
                message = f"The book has no `{'.'.join(above)}.{word}`."
                remedy = suggest(word, known, "Take it out of this list.")
                report.error("unknown-name", message, name.span, remedy)


def paths_to_hide(root: Node, layers: list[Layer]) -> list[RulePath]:
    """The later names that these house rules declare for themselves."""
    later = {path: _senses(path) for path, _ in later_paths(root)}
    listed = set[_Sense]().union(*later.values())
    words = {word for _, word in listed}
    written = [words_of(layer) for layer in layers]
    if not any(words & each for each in written):
        return []
    own, hiding, kept = set[_Sense](), list[RulePath](), set[str]()
    for layer, mentioned in zip(layers, written, strict=True):
        lines = list(_lines(layer))
        declared = list(_declared(root, lines, later))
        used = {sense for verb, path, _ in lines if verb == "remove" for sense in _passed(path)} - own
        own.update(*map(_senses, declared))
        used |= {sense for line in lines for sense in _used(*line, own)} - own
        if used & listed:
            kept |= mentioned
        else:
            hiding += declared
    return [
        path
        for path, senses in later.items()
        if path[-1] not in kept
        and any(
            # Two choices may share a word.
            each[-1] == path[-1] and senses & _senses(each) and not (_is_word(each) and _is_word(path))
            for each in hiding
        )
    ]


def hidden_names(root: Node) -> set[str]:
    """The later names that have been respelt in a merged tree."""
    texts = (node.text for node in descendants(root) if isinstance(node, Scalar))
    respelt = {text.rstrip("_") for text in texts if text.endswith("_")}
    return respelt.intersection(path[-1] for path, _ in later_paths(root))


def is_entry(path: RulePath) -> bool:
    return len(path) == 2 and (
        path[0] in outline.CATALOG_SECTIONS or path[0] not in fixed_keys(schema_of("rulebook"))
    )


def _is_word(path: RulePath) -> bool:
    return len(path) == 3 and path[0] == "choices"


def _senses(path: RulePath) -> set[_Sense]:
    """Empty for a path that declares no name."""
    ways: tuple[str, ...] = ()
    if is_entry(path) or _is_word(path) or (len(path) == 4 and path[::2] == ("kinds", "plural")):
        ways = ("value",)
    elif len(path) == 2:
        ways = _LOOKED_UP_AS.get(path[0], path[:1])
    elif len(path) == 4 and path[::2] == ("kinds", "fields"):
        ways = ("field",)
    elif len(path) == 4 and path[::2] == ("kinds", "procedures"):
        ways = ("field", "target")
    elif len(path) == 4 and path[2] == "actions":
        ways = ("target",)
    return {(way, path[-1]) for way in ways}


def words_of(layer: Layer) -> set[str]:
    nodes = (node for part in (*layer.included.parts, layer.node) for node in descendants(part))
    return set(re.findall(r"\w+", " ".join(node.text for node in nodes if isinstance(node, Scalar))))


def _names_under(node: Node) -> list[Scalar]:
    return [key for key, _ in node.pairs()] or [each for each in node.listed() if isinstance(each, Scalar)]


def _lines(layer: Layer) -> Iterator[_Line]:
    for part in (*layer.included.parts, layer.node):
        for written in part.scalars_of("remove"):
            yield "remove", short_path(written.text), Node(written.span)
        for verb in ("add", "change", "insert"):
            for written, value in part.pairs_of(verb):
                yield verb, short_path(written.text), value


def _parts(path: RulePath, node: Node) -> Iterator[tuple[RulePath, Node]]:
    """The node and all inside it. The items of a list have the list's path."""
    yield path, node
    for key, value in node.pairs():
        yield from _parts(short_path((*path, key.text)), value)
    for item in node.listed():
        if item is not node:
            yield from _parts(path, item)


def _declared(book: Node, lines: list[_Line], later: Container[RulePath]) -> Iterator[RulePath]:
    parts = [(verb, path, *part) for verb, path, value in lines for part in _parts(path, value)]
    texts = [(inner, node.text) for _, _, inner, node in parts if isinstance(node, Scalar)]
    parents = {inner[1]: text for inner, text in texts if inner[::2] == ("kinds", "is")}
    read = {word for _, text in texts for word in re.findall(r"\.(\w+)", text)}
    for inner, text in texts:
        if inner[0] == "choices" and inner[1:] and inner[-1] not in ("before", "after"):
            yield (*inner[:2], text)
        elif inner[::2] == ("kinds", "plural"):
            yield (*inner, text)
        elif inner[-1] == "tags" and ("tags", text) not in later:
            yield "tags", text
    for verb, path, inner, node in parts:
        # To write the book's own name anew, under `change`, is to change it.
        if not _senses(inner) or (verb != "add" and (inner == path or inner in later)):
            continue
        is_inherited = inner[::2] == ("kinds", "fields") and inner not in later
        if not is_inherited or inner[-1] in read or not _is_new_default(book, inner, node, parents):
            yield inner


def _is_new_default(book: Node, path: RulePath, field: Node, parents: dict[str, str]) -> bool:
    """Whether a narrower kind only gives one of the book's fields another default."""
    kind, seen = path[1], set()
    while kind in parents and kind not in seen:
        seen.add(kind)
        kind = parents[kind]
    old = outline.members(book, kind, "fields").get(path[-1])
    default = None if field.get("type") else outline.default_of(book, field)
    return bool(old and default and _sort_of(default) == _sort_of(old.get("type") or old))


def _sort_of(node: Node) -> str:
    """Of a type or a default, as far as its spelling tells."""
    node = node.get("default") or node
    if not isinstance(node, Scalar) or node.text.startswith(("list of ", "[")):
        return "list"
    if node.text == "number" or node.text.isdigit():
        return "number"
    return "truth" if node.text in ("truth", "yes", "no") else "other"


def _passed(path: RulePath) -> set[_Sense]:
    """The names that a path leads through."""
    senses = _senses(path[:2]) | _senses(path[:4])
    return senses | {("value", path[0])} if is_entry((path[0], "")) else senses


def _used(verb: str, path: RulePath, value: Node, own: set[_Sense]) -> Iterator[_Sense]:
    """The names that a line takes to be there."""
    yield from _passed(path[:-1] if verb == "add" and path[1:] else path)
    for inner, node in _parts(path, value):
        if len(inner) == 3 and is_entry(inner[:2]):
            yield "field", inner[2]
        if not isinstance(node, Scalar):
            continue
        text = " ".join(re.findall(r"\{[^{}]*", node.text)) if inner[-1] in PROSE else node.text
        if inner[-1] in _TARGET_KEYS and inner[0] != "choices":
            yield "target", text
        yield from (("call", word) for word in re.findall(r"(?<![\w.])(\w+)\(", text))
        yield from (("endings", word) for word in re.findall(r"^finish with (\w+)$", text))
        for owner, word in re.findall(r"(?<!\w)(?=(\w+)\.(\w+))", text):
            if owner == "table":
                yield "table", word
            elif owner not in fixed_keys(schema_of("rulebook")) and ("value", word) not in own:
                yield "field", word
