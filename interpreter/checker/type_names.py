"""Reads types as authors write them, such as `list of card or nothing`."""

from interpreter.checker.context import Context
from interpreter.runtime.types import (
    NOTHING,
    NUMBER,
    TEXT,
    THING,
    TRUTH,
    UNKNOWN,
    DeckOf,
    DieOf,
    Kind,
    ListOf,
    TallyOf,
    Type,
    fits,
)
from interpreter.source.diagnostics import did_you_mean, suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span

SIMPLE: dict[str, Type] = {
    "number": NUMBER,
    "truth": TRUTH,
    "text": TEXT,
    "die": DieOf(NUMBER),
    "thing": THING,
}
_CONTAINERS: dict[str, type[ListOf | DeckOf | DieOf]] = {"list": ListOf, "deck": DeckOf, "die": DieOf}
_OTHER_NAMES = {
    "int": "number", "integer": "number", "float": "number", "bool": "truth", "boolean": "truth",
    "string": "text", "dice": "die",
}  # fmt: skip
OPTIONAL = " or nothing"
TALLY = "number for each "


def type_from(context: Context, text: str) -> Type | None:
    """The type that a text such as `list of card` names, or None. `written_type` also reports that."""
    if text.startswith(TALLY):
        key = type_from(context, word) if (word := text.removeprefix(TALLY)).isidentifier() else None
        return TallyOf(key) if key and not isinstance(key, DieOf) else None
    words = text.removesuffix(OPTIONAL).split()
    if len(words) % 2 == 0 or len(words) > 11 or any(word != "of" for word in words[1::2]):
        return None
    found: Type | None = (
        context.kinds.get(words[-1]) or context.choices.get(words[-1]) or SIMPLE.get(words[-1])
    )
    if words[-1] in context.rules.boards:
        found = context.rules.boards[words[-1]].type
    for container in reversed(words[:-1:2]):
        found = _CONTAINERS[container](found) if found and container in _CONTAINERS else None
    return None if text.endswith(OPTIONAL) and found and not fits(NOTHING, found) else found


def looks_like_type(text: str) -> bool:
    return text.endswith(OPTIONAL) or text.startswith(("list of ", "deck of ", "die of ", TALLY))


def written_type(context: Context, text: str, span: Span) -> Type:
    found, words = type_from(context, text), text.removesuffix(OPTIONAL).split() or [""]
    context.note_use(("types", words[-1]), span)
    if found is not None:
        return found
    known = [*SIMPLE, *context.kinds, *context.choices]
    general = (
        "A type is `number`, `truth`, `text`, a kind, a choice, or `list of`, `deck of` or `number for each` "
        "one of these."
    )
    remedy = general if words[-1] in known else suggest(words[-1], known, general)
    if words[-1] in context.undeclared:
        return UNKNOWN
    if words[-1].lower() in _OTHER_NAMES:
        remedy = did_you_mean(_OTHER_NAMES[words[-1].lower()], words[-1])
    context.report.error("unknown-type", f"`{text}` is not a type.", span, remedy)
    return UNKNOWN


def read_type(context: Context, node: Node | None) -> Type:
    return written_type(context, node.text, node.span) if isinstance(node, Scalar) else UNKNOWN


def read_kind(context: Context, node: Node | None) -> Kind | None:
    if not isinstance(node, Scalar) or context.refuses_cells(node.text, node.span):
        return None
    return THING if node.text == "thing" else context.find("kind", context.kinds, node.text, node.span)
