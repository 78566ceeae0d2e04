"""Reports what jsonschema finds in a node, and mends it so that later stages meet only known shapes."""

from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import Any, cast

from jsonschema import Draft7Validator, ValidationError
from referencing import Registry

from interpreter.rulebook import shape_messages as messages
from interpreter.rulebook.schemas import Schema, fixed_keys, schema_of
from interpreter.source import limits
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.trees import copied, is_empty, plain

# Of several faults in one part, the first kind here is mended and the part is then judged afresh.
_PRECEDENCE = {"type": 0, "additionalProperties": 1, "anyOf": 2, "propertyNames": 3, "required": 4}
_NAME_LISTS = ("fields", "choose", "entries", "settings", "kinds", "table", "actions", "phases", "endings")
# A file with so many faults is something else altogether, and is not worth mending.
_MOST_FAULTS = 2000


def repaired(node: Node, definition: str, report: Report) -> Node:
    """The node itself if nothing is wrong, and otherwise a copy."""
    validator = _validator(definition)
    faults = list(islice(validator.iter_errors(plain(node)), _MOST_FAULTS))
    if len(faults) == _MOST_FAULTS:
        _Mender(copied(node), report).mend(faults)
        return Broken(node.span)
    if not faults:
        return node
    mender = _Mender(copied(node), report)
    while mender.mend(faults):
        faults = list(validator.iter_errors(plain(mender.root)))
    return mender.root


@cache
def _validator(definition: str) -> Any:
    return Draft7Validator(schema_of(definition), registry=Registry())


def _keyword(fault: ValidationError) -> str:
    about_a_key = list(fault.schema_path)[-2:] == ["propertyNames", "enum"]
    return "propertyNames" if about_a_key else str(fault.validator)


class _Mender:
    def __init__(self, node: Node, report: Report) -> None:
        self._holder = Sequence(node.span, [node])
        self._report = report
        self._said = 0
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
        # The validator's order varies from run to run; a message may depend on the one before it.
        for path in sorted(by_path, key=lambda path: (len(path), self._part(path).node.span.start)):
            if any(path[:length] in mended for length in range(len(path))):
                continue
            part = self._part(path)
            if not isinstance(part.node, Broken):
                fault = min(by_path[path], key=lambda each: _PRECEDENCE.get(_keyword(each), 9))
                _slots(part.parent)[path[-1]] = self._mended(part, fault)
                mended.add(path)
        return bool(mended)

    def _part(self, path: tuple[str | int, ...]) -> messages.Part:
        parent: Any = None
        node, key = cast(Node, self._holder), None
        for step in path:
            parent, node = node, _slots(node)[step]
            key = parent.keys[step] if isinstance(step, str) else key
        return messages.Part(node, key, parent)

    def _mended(self, part: messages.Part, fault: ValidationError) -> Node:
        node, keyword = part.node, _keyword(fault)
        schema: Any = fault.schema
        if slip := messages.slipped_out(part, schema):
            if self._explained.isdisjoint((node, part.neighbour(-1)[1])):
                self._say(slip)
            self._explained.add(broken := Broken(node.span))
            return broken
        following = part.neighbour(1)[0]
        if is_empty(node) and following in fixed_keys(schema) and messages.is_named_freely(part):
            return Broken(node.span)
        if isinstance(node, Mapping):
            if keyword == "additionalProperties":
                return self._without_unknown_keys(part, node, schema)
            if keyword == "propertyNames":
                self._say(messages.misplaced_key(node))
                return Broken(node.span)
            if keyword == "required":
                for name in schema["required"]:
                    if name not in node.values:
                        if not self._is_explained(part, name):
                            self._say(messages.missing_key(part, [name], schema))
                        node.put(Scalar(node.span, name), Broken(node.span))
                return node
            if keyword == "anyOf" and all("required" in each for each in schema["anyOf"]):
                if node not in self._explained:
                    names = [each["required"][0] for each in schema["anyOf"]]
                    self._say(messages.missing_key(part, names, schema))
                return Broken(node.span)
        self._say(messages.wrong_shape(part, keyword, schema))
        return Broken(part.place)

    def _is_explained(self, part: messages.Part, missing: str) -> bool:
        """Whether the key is missing only because it slipped out, which has a message of its own."""
        name, following = part.neighbour(1)
        first_keys = [key.text for key, _ in following.pairs()[:1]] if following else []
        return part.node in self._explained or (name == missing if name else first_keys == [missing])

    def _without_unknown_keys(self, part: messages.Part, node: Mapping, schema: Schema) -> Node:
        known = schema.get("properties", {})
        mended = Mapping(node.span)
        for key, value in node.pairs():
            if key.text in known:
                mended.put(key, value)
            elif self._said <= limits.MESSAGES_PER_FILE:
                free = [name for name in known if name not in node.values and name not in mended.values]
                match = messages.meant_key(key.text, free)
                self._say(messages.unknown_key(mended, key, value, match, schema))
                if match:
                    mended.put(Scalar(key.span, match), value)
                    continue
                # It has most likely slipped out of the list of names above, so its uses are not reported.
                name, above = next(reversed(mended.values.items()), ("", None))
                if name in _NAME_LISTS and is_empty(above):
                    above = mended.values[name] = Mapping(above.span)
                if name in _NAME_LISTS and isinstance(above, Mapping) and key.text not in above.values:
                    above.put(key, Broken(value.span))
            if key.text not in known:
                self._explained.add(mended)
        return mended

    def _say(self, diagnostic: Diagnostic) -> None:
        self._said += 1
        if self._said <= limits.MESSAGES_PER_FILE:
            self._report.add(diagnostic)
        elif self._said == limits.MESSAGES_PER_FILE + 1:
            self._report.add(limits.too_many_errors(diagnostic.span))


def _slots(container: Any) -> Any:
    return container.values if isinstance(container, Mapping) else container.items
