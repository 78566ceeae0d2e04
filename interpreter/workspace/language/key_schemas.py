"""Walks the schemas as they are written, which keeps the description that stands beside a `$ref`."""

from dataclasses import dataclass
from functools import cache

from interpreter.rulebook.schemas import Schema, read_schema
from interpreter.source.nodes import Node

_written = cache(read_schema)


@dataclass(frozen=True)
class Shape:
    """What may stand at one place of a file."""

    document: str
    schema: Schema
    # The definition that describes it, such as `action`, if one does.
    name: str = ""
    # Where it stands, such as `action.cost`. A key that the author names is `*`.
    address: str = ""
    description: str = ""

    @property
    def keyed(self) -> "Shape":
        return self._branch("object")

    @property
    def keys(self) -> list[str]:
        return list(self.keyed.schema.get("properties", ()))

    @property
    def words(self) -> list[str]:
        """The values that the schema lists, each in its usual spelling."""
        plain = self._branch("string")
        listed = [each for each in plain.schema.get("enum", ()) if isinstance(each, str)]
        return ["yes", "no"] if "yes" in listed else listed

    @property
    def takes_text(self) -> bool:
        return "string" in self._branch("string").schema.get("type", "string")

    @property
    def takes_keys(self) -> bool:
        return "object" in self.keyed.schema.get("type", ())

    def under(self, key: str) -> "Shape":
        keyed = self.keyed
        fixed = keyed.schema.get("properties", {}).get(key)
        address = f"{keyed.name or keyed.address}.{'*' if fixed is None else key}"
        return keyed._inner(fixed or keyed.schema.get("additionalProperties"), address)

    def item(self) -> "Shape":
        listed = self._branch("array")
        return listed._inner(listed.schema.get("items"), self.address)

    def keys_beside(self, node: Node) -> list[str]:
        """The keys that a mapping may still get, with those that it needs first."""
        schema = self.keyed.schema
        allowed = self.keys
        if forms := schema.get("dependencies"):
            begun = [form for lead, form in forms.items() if node.get(lead)]
            allowed = begun[0]["propertyNames"]["enum"] if begun else list(forms)
        needed = [] if forms and not node.pairs() else self.missing_from(node)
        return [key for key in dict.fromkeys([*needed, *allowed]) if key in allowed and node.get(key) is None]

    def missing_from(self, node: Node) -> list[str]:
        """The fewest keys that would make a mapping complete."""
        schema = self.keyed.schema
        needed = list(schema.get("required", ()))
        for lead, form in schema.get("dependencies", {}).items():
            needed += form.get("required", ()) if node.get(lead) else ()
        ways = [each.get("required", ()) for each in schema.get("anyOf", ())]
        if ways and not any(all(map(node.get, way)) for way in ways):
            needed += ways[0]
        return [key for key in needed if node.get(key) is None]

    def _branch(self, json_type: str) -> "Shape":
        if "if" not in self.schema:
            return self
        side = "then" if json_type in self.schema["if"]["type"] else "else"
        return self._inner(self.schema[side], self.address)._branch(json_type)

    def _inner(self, schema: object, address: str) -> "Shape":
        if not isinstance(schema, dict):
            return Shape(self.document, {}, "", address)
        # A list's items refer back to their own definition through `allOf`, which editors can follow.
        if schema.keys() == {"allOf"}:
            return self._inner(schema["allOf"][0], address)
        if "$ref" not in schema:
            return Shape(self.document, schema, "", address, schema.get("description", ""))
        file, _, pointer = schema["$ref"].partition("#")
        document, name = file.removesuffix(".schema.json") or self.document, pointer.rpartition("/")[2]
        target = _written(document)["definitions"][name]
        return Shape(
            document, target, name, address, schema.get("description", target.get("description", ""))
        )


def document_shape(document: str) -> Shape:
    return Shape(document, _written(document), document, document)


def defined_shape(name: str, address: str) -> Shape:
    """One of the rulebook's definitions, for a place whose own schema does not tell."""
    return Shape("rulebook", _written("rulebook")["definitions"][name], name, address)
