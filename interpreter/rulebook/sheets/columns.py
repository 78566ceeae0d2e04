"""The columns that a catalog's sheet may have, and the type of each, as far as the tree tells."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from interpreter.rulebook import outline
from interpreter.rulebook.sheets.names import loose
from interpreter.source.nodes import Node, Rewritten, Scalar, Sequence
from interpreter.source.trees import is_empty
from interpreter.syntax.literals import DICE, TYPED_CONSTANTS

COPIES_HEADERS = ("copies", "quantity", "qty", "count")
# Only a list of records can fill these, since a cell holds no rules.
RULE_KEYS = ("modifiers", "triggers", "actions")
_DEEPEST_DEFAULT = 10


@dataclass(frozen=True)
class Column:
    """`key` is the entry's key. `of` is the kind of an `entry`, or the choice of a `word`."""

    key: str
    holds: Literal["text", "number", "truth", "word", "entry", "kind", "steps", "anything"]
    of: str = ""
    is_list: bool = False


def catalog_kinds(root: Node) -> dict[str, str]:
    """The kind of each catalog, also of a section such as `weapons` that has no entries yet."""
    sections = {name: kind for name, kind in outline.CATALOG_SECTIONS.items() if _kind(root, kind)}
    return sections | {name: kind for name, (kind, _) in outline.catalogs(root).items()}


def _kind(root: Node, name: str) -> Node | None:
    return outline.node_at(root, "kinds", name)


def narrower_kinds(root: Node, kind: str) -> list[str]:
    """The kind itself comes first."""
    names = (name.text for name, _ in root.pairs_of("kinds"))
    return [kind, *(name for name in names if name != kind and kind in outline.lineage(root, name))]


def id_key(root: Node, kind: str) -> str:
    """The header of the entries' ids. A kind's own field `id` keeps that name for itself."""
    return "entry id" if "id" in _declared(root, kind) else "id"


def _declared(root: Node, kind: str) -> dict[str, Node]:
    return {
        name: node
        for each in narrower_kinds(root, kind)
        for section in ("fields", "procedures")
        for name, node in outline.members(root, each, section).items()
    }


def columns_of(root: Node, kind: str) -> dict[str, Column]:
    """What an entry of exactly this kind can be given, by key."""
    found = {
        id_key(root, kind): Column(id_key(root, kind), "text"),
        "name": Column("name", "text"),
        "is": Column("is", "kind", kind),
    }
    for each in outline.lineage(root, kind):
        fields = outline.members(root, each, "fields")
        for name, field in fields.items():
            # A narrower kind may give a new default, but never a new type.
            found.setdefault(name, _field_column(root, name, field, fields))
    for name, procedure in outline.members(root, kind, "procedures").items():
        gives = procedure.text_of("gives")
        found[name] = _typed(root, name, gives) if gives else Column(name, "steps")
        # What a procedure gives is an expression, in which text has quotes of its own.
        if found[name].holds == "text":
            found[name] = Column(name, "steps")
    common = [Column("copies", "number"), Column("holds", "entry", is_list=True), Column("text", "text")]
    for column in (*common, *(Column(key, "steps") for key in RULE_KEYS)):
        found.setdefault(column.key, column)
    return found


def catalog_columns(root: Node, kind: str) -> dict[str, Column]:
    """The columns of a kind and of those that narrow it."""
    found: dict[str, Column] = {}
    for each in narrower_kinds(root, kind):
        found |= {key: column for key, column in columns_of(root, each).items() if key not in found}
    return found


class Headers:
    """Matches the headers of a sheet to the keys of a kind's entries."""

    def __init__(self, root: Node, kind: str) -> None:
        self.id_key = id_key(root, kind)
        self.keys = list(catalog_columns(root, kind))
        self._loose: dict[str, str] = {"kind": "is"}
        declared = _declared(root, kind)
        if "copies" not in declared:
            self._loose |= dict.fromkeys(COPIES_HEADERS, "copies")
        self._loose |= {loose(node.text_of("name")): name for name, node in declared.items()}
        self._loose |= {loose(key): key for key in self.keys}
        self._loose.pop("", None)

    def key_for(self, header: str) -> str | None:
        """Case and spacing do not count, nor does a remark in brackets, as in `Price (gold)`."""
        if header in self.keys:
            return header
        return self._loose.get(loose(header)) or self._loose.get(loose(re.split(r"[(\[]", header)[0]))


def _typed(root: Node, key: str, written: str) -> Column:
    name = written.removesuffix(" or nothing").strip()
    if name.startswith(("list of ", "deck of ")):
        inner = name[len("list of ") :]
        return Column(key, "anything") if " of " in inner else replace(_typed(root, key, inner), is_list=True)
    match name:
        case "text" | "number" | "truth":
            return Column(key, name)
        case "thing":
            return Column(key, "entry")
    if outline.node_at(root, "choices", name):
        return Column(key, "word", name)
    return Column(key, "entry", name) if _kind(root, name) else Column(key, "anything")


def _field_column(root: Node, key: str, field: Node, fields: dict[str, Node], depth: int = 0) -> Column:
    while isinstance(field, Rewritten) and field.original and not outline.is_type(root, field):
        field = field.original
    typed = field if outline.is_type(root, field) else field.get("type")
    if isinstance(typed, Scalar):
        return _typed(root, key, typed.text)
    return _like(root, key, outline.default_of(root, field) or field.get("value"), fields, depth)


def _like(root: Node, key: str, default: Node | None, fields: dict[str, Node], depth: int) -> Column:
    """The column of a field whose type is that of its default."""
    if isinstance(default, Sequence) and default.items:
        return replace(_like(root, key, default.items[0], fields, depth), is_list=True)
    if not isinstance(default, Scalar) or is_empty(default) or depth > _DEEPEST_DEFAULT:
        return Column(key, "anything")
    text = default.text
    if text.startswith(tuple("\"'“„‘")):
        return Column(key, "text")
    if re.fullmatch(r"[-+]?[0-9.]+", text) or DICE.fullmatch(text):
        return Column(key, "number")
    if text.startswith("self.") and (other := fields.get(text.removeprefix("self."))):
        return _field_column(root, key, other, fields, depth + 1)
    if setting := outline.node_at(root, "settings", text.removeprefix("settings.")):
        return _like(root, key, setting.get("value") or setting, fields, depth + 1)
    owner, _, word = text.rpartition(".")
    for choice, _ in root.pairs_of("choices"):
        if word in choice_words(root, choice.text) and owner in ("", choice.text):
            return Column(key, "word", choice.text)
    if any(entries.get(word) for _, entries in outline.catalogs(root).values()):
        return Column(key, "entry")
    return Column(key, "truth" if isinstance(TYPED_CONSTANTS.get(text), bool) else "anything")


def choice_words(root: Node, choice: str) -> list[str]:
    return (root.get("choices") or root).texts_of(choice)
