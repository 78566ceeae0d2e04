"""Follows a house rule's dotted path through a book."""

import re
from collections import abc
from collections.abc import Iterator
from dataclasses import dataclass

from interpreter.rulebook import outline
from interpreter.rulebook.schemas import Schema, fixed_keys, is_collection, schema_of, schema_under
from interpreter.source.diagnostics import Diagnostic, Remedy, Rewrite, changes_of, closest, suggest
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.trees import is_empty

# The key that holds what the short form of a definition says.
_MAIN_KEYS = {
    "setting": "value",
    "formula": "value",
    "need": "check",
    "procedure": "do",
    "question": "one_of",
    "parameter": "type",
    "die": "faces",
}
_INNER_STEPS = ("do", "then", "else", "secretly")
# Keys that the first release lacked. A catalog or a step of the same name hides one that is unused.
_LATER_KEYS = (
    *("added_later", "goes_with", "grids", "language", "tables"),
    *("free", "keep_repeats", "simultaneous", "holding", "secretly", "seen_by", "show"),
)


class PathError(Exception):
    """`path` is the whole path, in full as far as it could be followed. No diagnostic: already reported."""

    def __init__(self, diagnostic: Diagnostic | None, path: tuple[str, ...]) -> None:
        super().__init__()
        self.diagnostic = diagnostic
        self.path = path


@dataclass(eq=False)
class Place:
    """A key of a mapping or an item of a list. The key may be absent, and so may the mapping."""

    above: "Place | None"
    key: Scalar
    path: tuple[str, ...]
    schema: Schema
    node: Node | None
    # For an item: the list that holds it.
    among: Sequence | None = None

    def put(self, node: Node) -> None:
        if self.among and self.node:
            self.among.items[self.among.items.index(self.node)] = node
        elif self.above:
            holder = self.above.mapping()
            holder.put(holder.keys.get(self.key.text, self.key), node)
        self.node = node

    def mapping(self) -> Mapping:
        if isinstance(self.node, Mapping):
            return self.node
        self.put(made := Mapping(self.key.span))
        return made

    def sequence(self) -> Sequence:
        if isinstance(self.node, Sequence):
            return self.node
        node = self.node
        self.put(made := Sequence(node.span, node.listed()) if node else Sequence(self.key.span))
        return made

    def remove(self) -> None:
        if self.among and self.node:
            self.among.items.remove(self.node)
        elif self.above:
            holder = self.above.mapping()
            del holder.keys[self.key.text], holder.values[self.key.text]

    def under(self, key: Scalar) -> "Place":
        node = self.node and self.node.get(key.text)
        return Place(self, key, (*self.path, key.text), schema_under(self.schema, key.text), node)

    def named(self, key: str) -> "Place":
        return self.under(Scalar(self.key.span, key))

    def holds(self, definition: str) -> bool:
        return self.schema is schema_of(definition)

    def __str__(self) -> str:
        return ".".join(self.path)


def item_name(item: Node) -> Scalar | None:
    """What a path calls an item of a list."""
    name = item.get("step") or item.get("ask") or item
    return name if isinstance(name, Scalar) else None


class Paths:
    def __init__(self, root: Mapping) -> None:
        self.root = root

    def follow(self, written: Scalar) -> Place:
        """The place that a path names. Its last key may be absent; see `may_be_absent`."""
        keys = [
            Scalar(written.span_of(*match.span()), match[0])
            for match in re.finditer(r"[^.\s](?:[^.]*[^.\s])?", written.text)
        ]
        if not keys:
            remedy = "Write the keys that lead to it, joined with dots."
            raise PathError(Diagnostic("missing-target", "This path is empty.", written.span, remedy), ("",))
        place = Place(None, written, (), schema_of("rulebook"), self.root)
        for at, key in enumerate(keys):
            rest = tuple(each.text for each in keys[at:])
            if isinstance(place.node, Broken):
                raise PathError(None, place.path + rest)
            if place.node is None and not self.may_be_absent(place):
                raise self.missing(place, rest)
            if place.path[::2] == ("tables", "weights") and len(place.path) == 3:
                # The row is a sentence, which may have full stops of its own.
                start = len(".".join(written.text.split(".")[:3])) + 1
                return place.under(Scalar(key.span, written.text[start:].strip()))
            place = self._step(place, key)
        return place

    def _step(self, place: Place, key: Scalar) -> Place:
        # Most bundled books have gained a `layout`, so a catalog hides that even where it is used.
        is_hidden = key.text == "layout" or (key.text in _LATER_KEYS and not place.under(key).node)
        if not place.path and (is_hidden or key.text not in fixed_keys(place.schema)):
            if outline.node_at(self.root, "catalogs", key.text):
                catalog = place.under(Scalar(key.span, "catalogs")).under(key)
                return catalog.named("entries")
        elif place.holds("catalog") and key.text not in fixed_keys(place.schema):
            place = place.named("entries")
        place = self._with_steps_schema(place)
        if place.holds("steps") or (isinstance(place.node, Sequence) and not self.main_key(place)):
            return self.item(place, key)
        if (place.holds("names") or place.holds("targets")) and place.node:
            return self.item(place, key)
        if place.node and not isinstance(place.node, Mapping) and not is_empty(place.node):
            self._write_long(place, key)
        keys = fixed_keys(place.schema)
        if "do" in keys and (is_hidden or key.text not in keys):
            names = [each.key.text for each in self.items(place.named("do"))]
            if key.text in names or (names and key.text not in keys and not closest(key.text, keys)):
                return self.item(place.named("do"), key)
        return self._with_steps_schema(place.under(key))

    def _with_steps_schema(self, place: Place) -> Place:
        """An entry's key holds steps if its kind declares a procedure of that name."""
        entry = place.above
        if entry and entry.holds("entry") and place.key.text in self._members(entry, "procedures"):
            place.schema = schema_of("steps")
        return place

    def _write_long(self, place: Place, key: Scalar) -> None:
        short, main = place.node, self.main_key(place)
        if short and main and key.text in fixed_keys(place.schema):
            place.put(long := Mapping(short.span))
            long.put(Scalar(short.span, main), short)
        elif short:
            message = f"`{place}` is a single value, with no `{key.text}` inside it."
            diagnostic = Diagnostic("missing-target", message, key.span, f"Change `{place}` as a whole.")
            raise PathError(diagnostic, (*place.path, key.text))

    def main_key(self, place: Place) -> str | None:
        node = place.node
        if place.holds("field") and node:
            if isinstance(node, Mapping):
                return "value" if node.get("value") else "default"
            return "type" if outline.is_type(self.root, node) else "default"
        if place.holds("step") and node and node.get("step"):
            return "do"
        if place.holds("question") and isinstance(node, Mapping):
            return next((key for key in ("one_of", "several_of", "among") if node.get(key)), None)
        return next((key for name, key in _MAIN_KEYS.items() if place.holds(name)), None)

    def items(self, place: Place) -> Iterator[Place]:
        """The items of a list that a path can name, and in steps those of the lists inside."""
        if place.node is None or isinstance(place.node, Broken):
            return
        among, steps = place.sequence(), place.holds("steps")
        schema = schema_of("step") if steps else {}
        for item in list(among.items):
            name = item_name(item)
            if not steps and len(item.pairs()) == 1:
                name = item.pairs()[0][0]
            path = (*place.path, name.text) if name else place.path
            found = Place(place, name or place.key, path, schema, item, among)
            if name:
                yield found
            for key in _INNER_STEPS if steps else ():
                if inner := item.get(key):
                    inner_path = (*path, key) if name else path
                    yield from self.items(
                        Place(found, Scalar(inner.span, key), inner_path, schema_of("steps"), inner)
                    )

    def item(self, place: Place, name: Scalar) -> Place:
        items = list(self.items(place))
        matches = [each for each in items if each.key.text.split() == name.text.split()]
        path = (*place.path, name.text)
        if len(matches) > 1:
            message = f"`{place}` has `{name.text}` more than once."
            remedy = "In the book, put the one that you mean under `step:` with a name of its own."
            notes = tuple(("One is here.", each.key.span) for each in matches[:5])
            raise PathError(Diagnostic("ambiguous-target", message, name.span, remedy, notes=notes), path)
        if not matches:
            names = [each.key.text for each in items]
            named = [each.key.text for each in items if isinstance(each.node, Mapping)]
            remedy = suggest(
                name.text, names, suggest(name.text, named or names, "") if names else "Change it as a whole."
            )
            what = "step" if place.holds("steps") else "item"
            message = f"`{place}` has no {what} `{name.text}`."
            raise PathError(Diagnostic("missing-target", message, name.span, remedy), path)
        match = matches[0]
        return Place(match.above, name, match.path, match.schema, match.node, match.among)

    def _members(self, entry: Place, section: str) -> dict[str, Node]:
        catalog = entry.path[1] if entry.path[0] == "catalogs" else entry.path[0]
        kind = entry.node.text_of("is") if entry.node else ""
        return outline.members(self.root, kind or outline.catalogs(self.root).get(catalog, ("",))[0], section)

    def implied_keys(self, place: Place) -> dict[str, Node | None]:
        """The keys that a part has without writing them, each with the value that it then has."""
        implied: dict[str, Node | None] = dict.fromkeys(fixed_keys(place.schema))
        fields: dict[str, Node] = {}
        if place.holds("entry"):
            fields = self._members(place, "fields")
            implied |= {name: node.get("do") for name, node in self._members(place, "procedures").items()}
        elif place.path[::2] == ("kinds", "fields") and len(place.path) == 3:
            fields = outline.members(self.root, place.path[1], "fields")
        elif place.path == ("kinds",):
            implied["player"] = None
        return implied | {name: outline.default_of(self.root, node) for name, node in fields.items()}

    def may_be_absent(self, place: Place) -> bool:
        if place.path[:3:2] == ("grids", "cells") and len(place.path) in (4, 5):
            # Every cell of a map is there to be changed. The checker knows which those are.
            return True
        if place.path[:1] == ("layout",) and place.above and is_collection(place.above.schema):
            # So is every kind, entry and field, whether or not the layout speaks of it.
            return True
        return place.above is not None and place.key.text in self.implied_keys(place.above)

    def missing(self, place: Place, rest: tuple[str, ...] = (), hint: str = "") -> PathError:
        above, name = place.above or place, place.key.text
        known = [key.text for key, _ in above.node.pairs()] if above.node else []
        known += [key for key in self.implied_keys(above) if key != name]
        if not above.path:
            known += outline.catalogs(self.root)
        remedy = suggest(name, known)
        homes = [
            key.text for key, section in self.root.pairs() if section.get(name) and key.text != "catalogs"
        ]
        homes += [
            catalog for catalog, (_, entries) in outline.catalogs(self.root).items() if entries.get(name)
        ]
        if place.path == (name,) and closest(name, known):
            homes = []
        if homes and len(place.path) <= (
            4 if place.path[0] == "catalogs" and above.key.text == "entries" else 2
        ):
            remedy = _moved(place, homes[0], rest)
        elif is_collection(above.schema) and not changes_of(remedy):
            remedy = f"{remedy} {hint}".strip()
        message = f"`{above}` has no `{name}`." if above.path else f"The book has no section `{name}`."
        return PathError(Diagnostic("missing-target", message, place.key.span, remedy), place.path + rest)


def _moved(place: Place, home: str, rest: tuple[str, ...]) -> str:
    """The remedy for a name that is in another section. It has a fix if the path is written in one piece."""
    name, span = place.key.text, place.key.span
    advice = f"Did you mean `{'.'.join((home, name, *rest))}`?"
    written = re.search(r"(?:\w+\.)*$", span.before.text[-200:])
    if span.text != name or not written or not (written[0] or len(place.path) == 1):
        return advice
    return Remedy(advice, Rewrite(f"{home}.{name}", span.part(-len(written[0]), len(name))))


def short_path(path: str | abc.Sequence[str]) -> tuple[str, ...]:
    """The shortest of the ways to write a path, so that two of them can be compared."""
    keys = tuple(key.strip() for key in (path.split(".") if isinstance(path, str) else path))
    if len(keys) < 3 or keys[0] != "catalogs":
        return keys
    if keys[2] != "entries" and keys[2] in fixed_keys(schema_of("catalog")):
        return keys
    inner = keys[3:] if keys[2] == "entries" else keys[2:]
    is_taken = keys[1] in fixed_keys(schema_of("rulebook"))
    return ("catalogs", keys[1], "entries", *inner) if is_taken else (keys[1], *inner)
