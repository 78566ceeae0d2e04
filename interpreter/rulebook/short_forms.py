"""Writes out what entries say in short: several fields in one list, and words or entries that are new.

A kind's `together` names a list of fields. A field's `adds_to` names the choice or catalog that takes in
whatever an entry writes there and the book lacks. Like patterns, both are expanded before house rules and
after each, so every later stage sees plain fields, words and entries.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from interpreter.rulebook import outline
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sheets.names import id_from_name
from interpreter.source.diagnostics import Diagnostic, Report, closest, did_you_mean, suggest
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.trees import is_null, replaced_at
from interpreter.syntax.parser import parse

# Each guess at a misspelling looks at every word.
_MOST_GUESSES = 200


@dataclass(eq=False, slots=True)
class InnerKey(Scalar):
    """The id of an entry that is `written` in a field of another."""

    written: Node | None = None


def inner_entries(root: Node) -> dict[str, Node]:
    """What was written for each such entry, by its id."""
    keys = (key for _, entries in outline.catalogs(root).values() for key, _ in entries.pairs())
    return {key.text: key.written for key in keys if isinstance(key, InnerKey) and key.written}


def expand_short_forms(root: Mapping, report: Report) -> None:
    """Changes `root` itself, but none of the trees in it."""
    kinds = [node for _, node in root.pairs_of("kinds")]
    if any(each.get("together") for each in kinds) or any(
        field.get("adds_to") for each in kinds for _, field in each.pairs_of("fields")
    ):
        _Expansion(root, report).run()


def open_fields(root: Node, kind: str) -> dict[str, Scalar]:
    """A kind's fields that have `adds_to`, each with the name of its choice or catalog."""
    return {
        name.text: home
        for each in outline.lineage(root, kind)
        for name, field in (outline.node_at(root, "kinds", each) or root).pairs_of("fields")
        if isinstance(home := field.get("adds_to"), Scalar)
    }


def field_groups(root: Node, kind: str) -> dict[str, list[str]]:
    """What a kind has under `together`, inherited groups included."""
    groups = outline.members(root, kind, "together").items()
    return {name: [each.text for each in node.listed() if isinstance(each, Scalar)] for name, node in groups}


class _Expansion:
    def __init__(self, root: Mapping, report: Report) -> None:
        self.root, self.report = root, report
        catalogs = outline.catalogs(root)
        self._kinds = {name: kind for name, (kind, _) in catalogs.items()}
        self._written = {name: entries for name, (_, entries) in catalogs.items()}
        self._entries = {
            name: {key.text: (key, node) for key, node in each.pairs()}
            for name, each in self._written.items()
        }
        self._words = {
            name.text: {each.text: each for each in node.listed() if isinstance(each, Scalar)}
            for name, node in root.pairs_of("choices")
        }
        self._forms: dict[str, tuple[dict[str, Scalar], dict[str, list[str]]]] = {}
        self._changed: set[str] = set()
        self._guesses = 0

    def run(self) -> None:
        for catalog, entries in self._written.items():
            for key, node in entries.pairs():
                if (entry := self._entry(key, node, catalog)) is not node:
                    self._entries[catalog][key.text] = key, entry
                    self._changed.add(catalog)
        for name in sorted(self._changed):
            made: Node
            if name in self._words:
                path: tuple[str, ...] = ("choices", name)
                made = Sequence((outline.node_at(self.root, *path) or self.root).span)
                made.items += self._words[name].values()
            else:
                path, made = outline.entries_path(self.root, name), Mapping(self._written[name].span)
                for key, entry in self._entries[name].values():
                    made.put(key, entry)
            self.root.values = replaced_at(self.root, path, made).values

    def _forms_of(self, kind: str) -> tuple[dict[str, Scalar], dict[str, list[str]]]:
        if kind not in self._forms:
            self._forms[kind] = open_fields(self.root, kind), field_groups(self.root, kind)
        return self._forms[kind]

    def _entry(self, key: Scalar, node: Node, catalog: str) -> Node:
        """The same node if it says nothing in short."""
        homes, groups = self._forms_of(node.text_of("is", self._kinds[catalog]))
        if not isinstance(node, Mapping) or not (homes or groups):
            return node
        made = Mapping(node.span)
        for name, value in node.pairs():
            if name.text not in groups:
                made.put(name, value)
                continue
            for field, item in self._spread(name, value, groups[name.text]):
                # A field that is also written alone, as a house rule may do, has that value.
                if field.text not in node.values:
                    made.put(field, item)
        for name, value in made.pairs():
            if name.text in homes:
                made.put(name, self._value(value, homes[name.text], f"{key.text}_{name.text}"))
        return node if made.values == node.values else made

    def _spread(self, name: Scalar, value: Node, fields: list[str]) -> list[tuple[Scalar, Node]]:
        items = value.listed()
        if len(items) != len(fields):
            message = f"`{name.text}` takes {len(fields)} values, and this has {len(items)}."
            remedy = f"List them in square brackets, with commas, in the order {', '.join(fields)}."
            self.report.error("wrong-type", message, value.span, remedy)
            items = [Broken(value.span)] * len(fields)
        return [(Scalar(name.span, field), item) for field, item in zip(fields, items, strict=True)]

    def _value(self, value: Node, home: Scalar, fallback_id: str) -> Node:
        if isinstance(value, Sequence):
            items = [self._value(each, home, fallback_id) for each in value.items]
            return value if items == value.items else Sequence(value.span, items)
        if home.text in self._words:
            return self._word(value, home.text) if isinstance(value, Scalar) else value
        if home.text in self._entries:
            return self._reference(value, home.text, fallback_id)
        message = f"There is no choice or catalog named `{home.text}`."
        remedy = suggest(home.text, [*self._words, *self._entries])
        self.report.error("unknown-name", message, home.span, remedy)
        return value

    def _word(self, written: Scalar, choice: str) -> Scalar:
        words = self._words[choice]
        if written.text in words or written.text in (choice, *self._settings) or self._is_expression(written):
            return written
        word = id_from_name(written.text)
        while word not in words and not self._is_free(word, beside_words=True):
            # Underscores are shown as spaces, so players do not see this one.
            word += "_"
        if word not in words:
            self._guesses += 1
            if self._guesses <= _MOST_GUESSES and (meant := closest(word, words)):
                message = f"`{written.text}` is taken as a new {choice}, but it is much like `{meant}`."
                remedy = did_you_mean(meant, written.span)
                notes = ((f"If both are meant, add the new one to `choices.{choice}`.", words[meant].span),)
                self.report.add(Diagnostic("new-word", message, written.span, remedy, "warning", notes))
            words[word] = Scalar(written.span, word)
            self._changed.add(choice)
        return written if word == written.text else Scalar(written.span, word)

    def _reference(self, written: Node, catalog: str, fallback_id: str) -> Node:
        entries, entry = self._entries[catalog], written
        if isinstance(written, Scalar):
            if written.text in entries or self._is_taken(written.text) or self._is_expression(written):
                return written
            wanted = id_from_name(written.text)
            for id, (_, each) in entries.items():
                if wanted in (id, id_from_name(each.text_of("name"))):
                    return Scalar(written.span, id)
            if self._is_meant_as_id(written.text, catalog):
                return written
            entry = Mapping(written.span)
            entry.put(Scalar(written.span, "name"), written)
        if not isinstance(entry, Mapping):
            return written
        id = id_from_name(entry.text_of("name")) or fallback_id
        while not self._is_free(id):
            id += "_"
        key = InnerKey((entry.get("name") or entry).span, id, written=written)
        entries[id] = key, entry
        entries[id] = key, self._entry(key, check_shape(entry, "entry", self.report), catalog)
        self._changed.add(catalog)
        return Scalar(key.span, id)

    def _is_meant_as_id(self, text: str, catalog: str) -> bool:
        """Such a word is left for the checker to report. Only what has no more than a name is added."""
        if not (text.isidentifier() and text.islower()):
            return False
        has_fields = outline.members(self.root, self._kinds[catalog], "fields")
        return bool("_" in text or has_fields or closest(text, self._entries[catalog]))

    def _is_expression(self, written: Scalar) -> bool:
        """`first(zones)` is one. `Logic is everything` is none, though it has the form."""
        text = written.text
        if text.isidentifier():
            return text in ("nothing", "original") or is_null(written)
        first = re.match(r"(\w+)([(.]\S)?", text)
        begins_so = not first or first[2] or first[1] in ("original", "self") or self._is_taken(first[1])
        return not id_from_name(text) or (bool(begins_so) and parse(written, Report()) is not None)

    def _is_free(self, id: str, beside_words: bool = False) -> bool:
        """Two choices may share a word. Any other name that came twice would be ambiguous in the rules."""
        is_word = beside_words and any(id in each for each in self._words.values())
        return is_word or not self._is_taken(id)

    def _is_taken(self, name: str) -> bool:
        return any(name in each for each in (self._others, *self._entries.values(), *self._words.values()))

    @cached_property
    def _settings(self) -> list[str]:
        return [name.text for name, _ in self.root.pairs_of("settings")]

    @cached_property
    def _others(self) -> set[str]:
        declared = (name.text for each in ("dice", "tables", "grids") for name, _ in self.root.pairs_of(each))
        plurals = (node.text_of("plural") for _, node in self.root.pairs_of("kinds"))
        return {"table", "gm", "players", *self._settings, *self._entries, *self._words, *declared, *plurals}
