"""Says in plain words how a part departs from its schema."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from interpreter.rulebook.schemas import Schema
from interpreter.source.diagnostics import Diagnostic, suggest
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.spans import Span
from interpreter.source.trees import is_empty


@dataclass(frozen=True)
class Part:
    """A node, the nearest key above it, and the list or mapping that holds it."""

    node: Node
    key: Scalar | None
    parent: Node

    @property
    def subject(self) -> str:
        if self.key is None:
            return "This"
        return f"`{self.key.text}`" if isinstance(self.parent, Mapping) else f"This item of `{self.key.text}`"

    @property
    def place(self) -> Span:
        """A short span: the key of a part that is empty or fills several lines."""
        span = self.node.span
        if self.key and isinstance(self.parent, Mapping) and (not span.text or "\n" in span.text):
            return self.key.span
        return Span(span.file, span.start, span.start + len(span.text.partition("\n")[0]))


def _either(names: Iterable[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} or {last}" if others else last


def unknown_key(part: Part, key: Scalar, match: str | None, schema: Schema) -> Diagnostic:
    known = schema.get("properties", {})
    message = f"`{key.text}` is not a key of {schema.get('title', 'this part')}."
    remedy = f"Did you mean `{match}`?" if match else f"Use {_either(known)}."
    return Diagnostic("unknown-key", message, key.span, remedy)


def misplaced_key(step: Mapping, key: Scalar, allowed: list[str]) -> Diagnostic:
    message = f"`{key.text}` does not belong in the same step as `{allowed[0]}`."
    return Diagnostic("misplaced-key", message, key.span, "Start a new step with a dash.")


def missing_key(part: Part, names: list[str], schema: Schema) -> Diagnostic:
    message = f"{part.subject} lacks {_either(names)}."
    return Diagnostic("missing-key", message, part.place, f"Add {_either(name + ':' for name in names)}.")


def wrong_shape(part: Part, keyword: str, schema: Schema) -> Diagnostic:
    node = part.node
    words = [each for each in schema.get("enum", ()) if isinstance(each, str)]
    wanted = schema.get("title") or (_either(words) if words else "names, each with a colon and a value")
    found = "a list" if isinstance(node, Sequence) else "keys" if isinstance(node, Mapping) else "empty"
    if isinstance(node, Scalar) and not is_empty(node):
        found = f"`{node.text}`"
    remedy = f"Write {wanted}."
    if "examples" in schema:
        remedy = "For example: " + json.dumps(schema["examples"][0]).replace('"', "")
    elif words and isinstance(node, Scalar):
        remedy = suggest(node.text, words, remedy)
    return Diagnostic(
        "wrong-shape", f"{part.subject} should be {wanted}, but is {found}.", part.place, remedy
    )
