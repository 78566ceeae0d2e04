"""Checks nodes against the schemas, and mends them so that later stages meet only known shapes."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from interpreter.rulebook import shape_messages as messages
from interpreter.rulebook.schemas import Schema, schema_of
from interpreter.source.diagnostics import Report, closest
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.trees import copied, is_empty, plain

if TYPE_CHECKING:
    from jsonschema import ValidationError

# Of several faults in one part, the first kind here is mended and the part is then judged afresh.
_PRECEDENCE = {"type": 0, "additionalProperties": 1, "anyOf": 2, "propertyNames": 3, "required": 4}


def check_shape(node: Node, definition: str, report: Report) -> Node:
    """The node, or a copy in which wrong parts are `Broken` and unknown keys are renamed or dropped."""
    validator = _validator(definition)
    faults = list(validator.iter_errors(plain(node)))
    if not faults:
        return node
    mender = _Mender(copied(node), report)
    while mender.mend(faults):
        faults = list(validator.iter_errors(plain(mender.root)))
    return mender.root


@cache
def _validator(definition: str) -> Any:
    from jsonschema import Draft7Validator
    from referencing import Registry

    return Draft7Validator(schema_of(definition), registry=Registry())


def _keyword(fault: ValidationError) -> str:
    about_a_key = list(fault.schema_path)[-2:] == ["propertyNames", "enum"]
    return "propertyNames" if about_a_key else str(fault.validator)


class _Mender:
    def __init__(self, node: Node, report: Report) -> None:
        self._holder = Sequence(node.span, [node])
        self._report = report
        # A part that lost an unknown key gets no second message about what it now lacks.
        self._explained: set[Node] = set()

    @property
    def root(self) -> Node:
        return self._holder.items[0]

    def mend(self, faults: Iterable[ValidationError]) -> bool:
        """False if there was nothing left to mend."""
        by_path: dict[tuple[str | int, ...], list[ValidationError]] = {}
        for fault in faults:
            by_path.setdefault((0, *fault.absolute_path), []).append(fault)
        mended: set[tuple[str | int, ...]] = set()
        for path in sorted(by_path, key=len):
            if any(path[:length] in mended for length in range(len(path))):
                continue
            parent: Any = self._holder
            key = None
            for step in path[:-1]:
                key = parent.keys[step] if isinstance(parent, Mapping) else key
                parent = _slots(parent)[step]
            key = parent.keys[path[-1]] if isinstance(parent, Mapping) else key
            node = _slots(parent)[path[-1]]
            if not isinstance(node, Broken):
                fault = min(by_path[path], key=lambda each: _PRECEDENCE.get(_keyword(each), 9))
                part = messages.Part(node, key, parent)
                _slots(parent)[path[-1]] = self._mended(part, fault)
                mended.add(path)
        return bool(mended)

    def _mended(self, part: messages.Part, fault: ValidationError) -> Node:
        node, keyword = part.node, _keyword(fault)
        schema: Any = fault.schema
        if isinstance(node, Mapping):
            if keyword == "additionalProperties":
                return self._without_unknown_keys(part, node, schema)
            if keyword == "propertyNames":
                self._report.add(messages.misplaced_key(node, node.keys[str(fault.instance)], schema["enum"]))
                return Broken(node.span)
            if keyword == "required":
                for name in schema["required"]:
                    if name not in node.values:
                        if node not in self._explained:
                            self._report.add(messages.missing_key(part, [name], schema))
                        node.put(Scalar(node.span, name), Broken(node.span))
                return node
            if keyword == "anyOf" and all("required" in each for each in schema["anyOf"]):
                if node not in self._explained:
                    names = [each["required"][0] for each in schema["anyOf"]]
                    self._report.add(messages.missing_key(part, names, schema))
                return Broken(node.span)
        self._report.add(messages.wrong_shape(part, keyword, schema))
        return Broken(part.key.span if part.key and is_empty(node) else node.span)

    def _without_unknown_keys(self, part: messages.Part, node: Mapping, schema: Schema) -> Node:
        known = schema.get("properties", {})
        mended = Mapping(node.span)
        for key, value in node.pairs():
            if key.text in known:
                mended.put(key, value)
                continue
            free = [name for name in known if name not in node.values and name not in mended.values]
            match = closest(key.text, free)
            self._report.add(messages.unknown_key(part, key, match, schema))
            if match:
                mended.put(Scalar(key.span, match), value)
            else:
                self._explained.add(mended)
        return mended


def _slots(container: Any) -> Any:
    return container.values if isinstance(container, Mapping) else container.items
