"""Checks nodes against the schemas.

jsonschema is the authority, but it is slow to import and to run, and nearly every file is well shaped. So a
quick check comes first. It may only say that a node surely fits; anything else goes to jsonschema.
"""

import re
from collections.abc import Callable
from itertools import repeat
from typing import Any

from interpreter.rulebook.schemas import Schema, schema_of
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence


def check_shape(node: Node, definition: str, report: Report) -> Node:
    """The node, or a copy in which wrong parts are `Broken` and unknown keys are renamed or dropped."""
    if surely_fits(node, schema_of(definition)):
        return node
    from interpreter.rulebook.shape_repairs import repaired

    return repaired(node, definition, report)


def surely_fits(node: Node, schema: Schema | bool) -> bool:
    """False also where the schema has a keyword that is not known here."""
    if isinstance(schema, bool):
        return schema
    for keyword in schema:
        if keyword not in _NO_DEMANDS and not (keyword in _DEMANDS and _DEMANDS[keyword](node, schema)):
            return False
    return True


def _has_type(node: Node, schema: Schema) -> bool:
    """All scalars are text, and an empty or broken part counts as nothing."""
    if isinstance(node, Scalar):
        found = "string" if node.text or node.quoted else "null"
    else:
        found = "object" if isinstance(node, Mapping) else "array" if isinstance(node, Sequence) else "null"
    return found == schema["type"] or (isinstance(schema["type"], list) and found in schema["type"])


def _text(node: Node) -> str | None:
    return node.text if isinstance(node, Scalar) and (node.text or node.quoted) else None


def _values_fit(node: Node, schema: Schema) -> bool:
    if not isinstance(node, Mapping):
        return True
    known, other = schema.get("properties", {}), schema.get("additionalProperties", True)
    return all(map(surely_fits, node.values.values(), map(known.get, node.values, repeat(other))))


def _branch_fits(node: Node, schema: Schema) -> bool:
    # A condition must be decided for certain, which only one about the type is.
    if schema["if"].keys() != {"type"}:
        return False
    return surely_fits(node, schema.get("then" if _has_type(node, schema["if"]) else "else", True))


def _dependencies_fit(node: Node, schema: Schema) -> bool:
    needs: dict[str, Any] = schema["dependencies"]
    return not isinstance(node, Mapping) or all(
        not isinstance(needs[key], list) and surely_fits(node, needs[key])
        for key in node.values
        if key in needs
    )


def _keys_fit(node: Node, schema: Schema) -> bool:
    keys = node.values if isinstance(node, Mapping) else ()
    return all(surely_fits(Scalar(node.span, key, quoted=True), schema["propertyNames"]) for key in keys)


def _items_fit(node: Node, schema: Schema) -> bool:
    each = schema["items"]
    return not isinstance(node, Sequence) or (
        not isinstance(each, list) and all(map(surely_fits, node.items, repeat(each)))
    )


def _is_listed(node: Node, schema: Schema) -> bool:
    return isinstance(node, Scalar) and _text(node) in schema["enum"]


def _matches(node: Node, schema: Schema) -> bool:
    return (text := _text(node)) is None or bool(re.search(schema["pattern"], text))


def _has_required(node: Node, schema: Schema) -> bool:
    return not isinstance(node, Mapping) or all(key in node.values for key in schema["required"])


_NO_DEMANDS = frozenset({"title", "description", "examples", "default", "definitions", "then", "else"})
_DEMANDS: dict[str, Callable[[Node, Schema], bool]] = {
    "type": _has_type,
    "properties": _values_fit,
    "additionalProperties": lambda node, schema: "properties" in schema or _values_fit(node, schema),
    "required": _has_required,
    "propertyNames": _keys_fit,
    "dependencies": _dependencies_fit,
    "items": _items_fit,
    "enum": _is_listed,
    "pattern": _matches,
    "if": _branch_fits,
    "anyOf": lambda node, schema: any(surely_fits(node, each) for each in schema["anyOf"]),
    "minItems": lambda node, schema: not isinstance(node, Sequence) or len(node.items) >= schema["minItems"],
    "minProperties": lambda node, schema: (
        not isinstance(node, Mapping) or len(node.values) >= schema["minProperties"]
    ),
}
