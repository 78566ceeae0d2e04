"""The JSON Schemas, with their references followed."""

import json
from functools import cache
from typing import Any

from interpreter.rulebook.bundled import schema_path

Schema = dict[str, Any]


def read_schema(document: str) -> Schema:
    schema: Schema = json.loads(schema_path(document).read_text(encoding="utf-8"))
    return schema


@cache
def _linked(document: str) -> Schema:
    """Each `$ref` is replaced by its target, so validation looks nothing up and can fetch nothing."""
    root = read_schema(document)
    del root["$schema"]

    def link(part: Any) -> None:
        for key, inner in list(part.items() if isinstance(part, dict) else enumerate(part)):
            # An `items` that refers to its own definition is wrapped, or yaml-language-server never ends.
            if key == "items" and isinstance(inner, dict) and list(inner) == ["allOf"]:
                (inner,) = inner["allOf"]
            if isinstance(inner, dict) and "$ref" in inner:
                file, _, pointer = inner["$ref"].partition("#")
                target = _linked(file.removesuffix(".schema.json")) if file else root
                for name in pointer.split("/")[1:]:
                    target = target[name]
                part[key] = target
            elif isinstance(inner, dict | list):
                link(inner)

    link(root)
    return root


@cache
def schema_of(definition: str) -> Schema:
    """A whole document (`scenario`), a rulebook's definition (`steps`), or another's (`scenario#given`)."""
    document, _, name = definition.rpartition("#")
    if not document and name.isascii() and schema_path(name).is_file():
        return _linked(name)
    found: Schema = _linked(document or "rulebook")["definitions"][name]
    return found


def keyed_form(schema: Schema) -> Schema:
    """The branch of a schema that describes a value with keys."""
    while "if" in schema:
        schema = schema["then" if "object" in schema["if"]["type"] else "else"]
    return schema


def schema_under(schema: Schema, key: str) -> Schema:
    """The schema of a key's value; empty where the schema does not tell."""
    form = keyed_form(schema)
    inner = form.get("properties", {}).get(key, form.get("additionalProperties"))
    return inner if isinstance(inner, dict) else {}


def fixed_keys(schema: Schema) -> list[str]:
    return list(keyed_form(schema).get("properties", ()))


def is_collection(schema: Schema) -> bool:
    """True where the author names the keys, as in a section."""
    form = keyed_form(schema)
    return isinstance(form.get("additionalProperties"), dict) and "properties" not in form


def is_list(schema: Schema) -> bool:
    """True where even a single item, or nothing, counts as a list."""
    holds = schema_of("entry")["properties"]["holds"]
    return any(schema is each for each in (holds, *map(schema_of, ("steps", "names", "targets", "choice"))))
