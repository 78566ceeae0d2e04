"""Schemas for editors: each complete in one file, and told of one book's fields and names.

A book's names are offered, not demanded, so that a schema which is a little out of date marks no new
rule as wrong. Only the keys of entries are closed, because a misspelt field is the commonest slip.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from interpreter.rulebook import outline
from interpreter.rulebook.dotted_paths import item_name
from interpreter.rulebook.schemas import (
    Schema,
    is_collection,
    read_schema,
    schema_of,
    schema_under,
)
from interpreter.rulebook.short_forms import field_groups
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.trees import descendants

DOCUMENTS = ("rulebook", "house-rule", "scenario")
# Keeps a rulebook's definitions apart from those of the schema that borrows them.
_BORROWED = "rulebook."
_STEPS_PATH = r"^(actions|procedures|triggers|phases)\.[^.]+\.(do|start|end)$"
_KINDS_PATH = r"^kinds(\.|$)|^catalogs\.[^.]+\.kind$"
_LIST_KEYS = ("do", "start", "end", "phases", "actions")


def editor_schema(document: str, root: Node | None = None) -> Schema:
    """The schema for one of the `DOCUMENTS`. `root` is the book whose names it should offer."""
    book = read_schema("rulebook")
    if root is not None:
        _tell_rulebook(book, root)
    if document == "rulebook":
        return book
    text = json.dumps(read_schema(document))
    schema: Schema = json.loads(
        text.replace("rulebook.schema.json#/definitions/", f"#/definitions/{_BORROWED}")
    )
    book = _borrowed(book)
    schema["definitions"] |= {_BORROWED + name: each for name, each in book["definitions"].items()}
    if document == "house-rule":
        _tell_house_rule(schema, book, root)
    elif root is not None:
        _tell_scenario(schema, root)
    return schema


def _borrowed(part: Schema) -> Schema:
    def renamed(inner: Any) -> Any:
        if isinstance(inner, dict):
            if isinstance(target := inner.get("$ref"), str):
                inner = inner | {"$ref": target.replace("/definitions/", f"/definitions/{_BORROWED}")}
            return {key: renamed(value) for key, value in inner.items()}
        return list(map(renamed, inner)) if isinstance(inner, list) else inner

    result: Schema = renamed(part)
    return result


def _ref(definition: str) -> Schema:
    return {"$ref": f"#/definitions/{definition}"}


def _offering(schema: Schema, names: Iterable[str]) -> Schema:
    """Accepts what the schema does, and makes an editor complete these names, alone or in a list."""
    words = list(dict.fromkeys(names))
    if not words:
        return schema
    offered = {"anyOf": [{"enum": words}, {"type": "array", "items": {"anyOf": [{"enum": words}, {}]}}, {}]}
    described = {key: schema[key] for key in ("description",) if key in schema}
    return described | {"allOf": [schema, offered]}


def _offer(holder: Schema, key: str, names: Iterable[str]) -> None:
    holder["properties"][key] = _offering(holder["properties"][key], names)


def _names(root: Node, *sections: str) -> list[str]:
    return [name.text for section in sections for name, _ in root.pairs_of(section)]


def _entries(root: Node, kind: str = "") -> list[str]:
    return [
        name.text
        for own, entries in outline.catalogs(root).values()
        for name, entry in entries.pairs()
        if not kind or kind in outline.lineage(root, entry.text_of("is", own))
    ]


def _values_under(root: Node, key: str) -> list[str]:
    found = (item for node in descendants(root) for item in node.items_of(key))
    return [item.text for item in found if isinstance(item, Scalar)]


def _keys_under(root: Node, key: str) -> list[str]:
    return [name.text for node in descendants(root) for name, _ in node.pairs_of(key)]


def _field(root: Node, field: Node) -> Schema:
    written = field.text_of("type") or (
        field.text if isinstance(field, Scalar) and outline.is_type(root, field) else ""
    )
    default = outline.default_of(root, field)
    value = default.text if isinstance(default, Scalar) else ""
    about = [field.text_of("text"), written and f"Type: {written}.", value and f"Default: {value}."]
    schema = _ref("expression") | {"description": " ".join(filter(None, about))}
    if field.get("adds_to"):
        # An entry may be written out in place.
        del schema["$ref"]
    name = written.removesuffix(" or nothing").rpartition(" ")[2]
    words = [word.text for word in (root.get("choices") or root).items_of(name) if isinstance(word, Scalar)]
    if name == "truth" or value in ("yes", "no"):
        words = ["yes", "no"]
    for _, choice in root.pairs_of("choices") if value and not name else ():
        if value in (listed := [word.text for word in choice.listed() if isinstance(word, Scalar)]):
            words += listed
    return _offering(schema, words or (_entries(root, name) if name else ()))


def _stored_fields(root: Node, kind: str) -> dict[str, Node]:
    return {
        name: node for name, node in outline.members(root, kind, "fields").items() if not node.get("value")
    }


def _entry(root: Node, general: Schema, kind: str) -> Schema:
    narrower = [each for each in _names(root, "kinds") if kind in outline.lineage(root, each)]
    properties = dict(general["properties"])
    if any("copies" in _stored_fields(root, each) for each in [kind, *narrower]):
        del properties["copies"]
    for each in [kind, *narrower]:
        for name, field in _stored_fields(root, each).items():
            properties.setdefault(name, _field(root, field))
        for name, fields in field_groups(root, each).items():
            properties.setdefault(name, _ref("expression") | {"description": ", ".join(fields)})
        for name, procedure in outline.members(root, each, "procedures").items():
            properties.setdefault(
                name, _ref("steps") | {"description": procedure.text_of("text", "Steps, or one expression.")}
            )
    entry = general | {
        "title": f"an entry of the kind {kind}",
        "properties": properties,
        "additionalProperties": False,
    }
    entry.pop("examples", None)
    _offer(entry, "is", narrower)
    return entry


def _tell_rulebook(schema: Schema, root: Node) -> None:
    definitions, kinds = schema["definitions"], [*_names(root, "kinds"), "player"]
    tags = _values_under(root, "tags")
    hooked = [*_names(root, "procedures", "actions", "phases"), *tags]
    offers = {
        ("kind", "is"): kinds,
        ("kind", "held_by"): kinds,
        ("catalog", "kind"): kinds,
        ("field", "type"): [*outline.BASIC_TYPES, *kinds, *_names(root, "choices")],
        ("included", "catalog"): list(outline.catalogs(root)),
        ("entry", "holds"): _entries(root),
        ("step", "give"): _entries(root),
        ("step", "offer"): tags,
        ("action", "by"): kinds,
        ("action", "tags"): tags,
        ("modifier", "formula"): _names(root, "formulas"),
        ("trigger", "before"): hooked,
        ("trigger", "after"): hooked,
        ("trigger", "instead_of"): hooked,
        ("phase", "by"): kinds,
        ("phase", "phases"): _names(root, "phases"),
        ("phase", "actions"): [*_names(root, "actions"), *tags],
    }
    for (definition, key), names in offers.items():
        _offer(definitions[definition], key, names)
    _offer(schema, "actions_by", kinds)
    named = schema["properties"]["catalogs"]["properties"] = {}
    for number, (name, (kind, _)) in enumerate(outline.catalogs(root).items()):
        # Numbered, because a name in any script would need escaping in a reference.
        definitions[f"entry{number}"] = _entry(root, definitions["entry"], kind)
        entries = {"additionalProperties": _ref(f"entry{number}")}
        if root.get(name) and name in outline.CATALOG_SECTIONS:
            schema["properties"][name] |= entries
        else:
            keys = definitions["catalog"]["properties"]
            named[name] = definitions["catalog"] | {
                "properties": keys | {"entries": keys["entries"] | entries}
            }


def _is_section(name: str) -> bool:
    return is_collection(schema_under(schema_of("rulebook"), name))


def _paths(root: Node) -> Iterator[tuple[str, Node]]:
    """The paths worth offering: each rule and entry, and each key written in it."""
    sections = {key.text: node for key, node in root.pairs() if _is_section(key.text)}
    sections.pop("catalogs", None)
    sections |= {name: entries for name, (_, entries) in outline.catalogs(root).items()}
    for section, rules in sections.items():
        for name, rule in rules.pairs():
            yield f"{section}.{name.text}", rule
            for key, value in rule.pairs():
                yield f"{section}.{name.text}.{key.text}", value
                for inner, part in value.pairs() if key.text in ("fields", "needs", "cost", "choose") else ():
                    yield f"{section}.{name.text}.{key.text}.{inner.text}", part


def _tell_house_rule(schema: Schema, book: Schema, root: Node | None) -> None:
    verbs = schema["properties"]
    # Words are added to a choice one by one, so its shape is not that of the book.
    sections = {
        name: each for name, each in book["properties"].items() if _is_section(name) and name != "choices"
    }
    for name, catalog in sections["catalogs"].get("properties", {}).items():
        sections.setdefault(name, catalog["properties"]["entries"])
    steps = _ref(f"{_BORROWED}steps")
    schema["definitions"]["insertion"]["properties"]["steps"] |= steps
    verbs["add"] |= _additions(sections)
    verbs["add"]["patternProperties"][_STEPS_PATH] = steps
    if root is None:
        return
    _allow_added_fields(schema, root)
    paths = dict(_paths(root))
    verbs["change"]["properties"] = {
        path: {"description": _now(node)} | (steps if re.search(_STEPS_PATH, path) else {})
        for path, node in paths.items()
    }
    _offer(schema, "remove", (path for path in paths if path.count(".") == 1))
    verbs["insert"]["properties"] = {}
    for path, node in paths.items():
        if path.count(".") == 2 and path.rpartition(".")[2] in _LIST_KEYS:
            named = [each for each in descendants(node) if each.get("step") or each.get("ask")]
            names = [name.text for each in (*named, *node.listed()) if (name := item_name(each))]
            places = {"properties": dict.fromkeys(("before", "after"), _offering({}, names))}
            verbs["insert"]["properties"][path] = {"allOf": [verbs["insert"]["additionalProperties"], places]}


def _additions(sections: dict[str, Schema]) -> Schema:
    """What `add` may hold: whole sections, and single rules or entries by their paths."""
    single = {f"^{name}\\.[^.]+$": each["additionalProperties"] for name, each in sections.items()}
    return {"properties": sections, "patternProperties": single}


def _allow_added_fields(schema: Schema, root: Node) -> None:
    """A schema cannot learn a house rule's own fields, so entries are closed only if it changes no kind."""
    definitions, catalogs = schema["definitions"], {}
    for number, name in enumerate(outline.catalogs(root)):
        entry = definitions[f"{_BORROWED}entry{number}"]
        entry["additionalProperties"] = True
        closed = {"properties": dict.fromkeys(entry["properties"], True), "additionalProperties": False}
        definitions[f"closed{number}"] = closed
        catalogs[name] = {"additionalProperties": _ref(f"closed{number}")}
    in_full = {name: {"properties": {"entries": entries}} for name, entries in catalogs.items()}
    additions = _additions(catalogs)
    additions["properties"] = catalogs | {"catalogs": {"properties": in_full}}
    no_kinds = {"patternProperties": {_KINDS_PATH: False}}
    schema["if"] = {"properties": {"add": no_kinds, "change": no_kinds}}
    schema["then"] = {"properties": {"add": additions}}


def _now(node: Node) -> str:
    value = (node.get("value") or node.get("default") or node) if isinstance(node, Mapping) else node
    return f"{node.text_of('text')} {f'Now: {value.text}' if isinstance(value, Scalar) else ''}".strip()


def _tell_scenario(schema: Schema, root: Node) -> None:
    definitions = schema["definitions"]
    settings = {
        name.text: _ref("expression") | {"description": _now(node)}
        for name, node in root.pairs_of("settings")
    }
    questions = [*_values_under(root, "ask"), *_keys_under(root, "choose"), *_values_under(root, "offer")]
    for holder in (schema, definitions["scenario"]):
        holder["properties"]["settings"]["properties"] = settings
        holder["properties"]["always"]["properties"] = {
            name: _ref("expression") for name in (*questions, *_names(root, "phases"))
        }
    given = definitions["given"]
    fields = [*(each for kind in _names(root, "kinds") for each in _stored_fields(root, kind).items())]
    for name, field in [*fields, *((key.text, node) for key, node in root.pairs_of("table"))]:
        given["properties"].setdefault(name, _field(root, field))
    _offer(given, "is", [*_names(root, "kinds"), *_entries(root)])
    _offer(given, "holds", _entries(root))
    _offer(definitions["scenario"], "start", _names(root, "phases"))
    _offer(definitions["start"], "phase", _names(root, "phases"))
    _offer(
        definitions["scripted"],
        "refused",
        [*_keys_under(root, "needs"), *_keys_under(root, "cost"), "limit", "not_offered"],
    )
    for holder in (definitions["start"], definitions["scripted"]):
        _offer(holder, "ending", _names(root, "endings"))
        answers = holder["properties"]["answers"]
        answers["properties"] = dict.fromkeys(questions, answers["additionalProperties"])


def schema_text(document: str, root: Node | None = None) -> str:
    return json.dumps(editor_schema(document, root), indent=1) + "\n"
