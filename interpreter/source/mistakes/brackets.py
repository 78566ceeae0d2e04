"""Commas and colons that YAML reads otherwise than the author of `[…]` or `{…}` meant.

Each slip is reported and then read as it was meant, so that it causes no further message.
"""

import re

from interpreter.source.diagnostics import Diagnostic
from interpreter.source.mistakes.written_lines import (
    LONGEST_SHOWN,
    TEXT_KEYS,
    illustrating,
    quoting,
    replacing,
    rest_of_line,
)
from interpreter.source.nodes import Broken, Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import is_empty

Pair = tuple[Node, Node]
_TORN = "Inside brackets a comma starts the next item, so this is torn apart."
_LONGEST_CALL = 50
_NUMBER_LIST = re.compile(r"(?<=[{\s])[0-9][-–0-9]*(?:,[0-9][-–0-9]*)+(?=: )")


def _depth(node: Node) -> int:
    if not isinstance(node, Scalar) or node.quoted:
        return 0
    return node.text.count("(") - node.text.count(")")


def _across(first: Node, last: Node) -> Span:
    return Span(first.span.file, first.span.start, max(first.span.end, last.span.end))


def _torn(span: Span, found: list[Diagnostic]) -> Scalar:
    remedy = quoting("Put this in quotes", span)
    found.append(Diagnostic("split-by-comma", _TORN, span, remedy))
    return Scalar(span, span.text)


def rejoined_items(items: list[Node], found: list[Diagnostic]) -> list[Node]:
    """The items, with each call that YAML split at its commas, as in `[hurt(target, 2)]`, put together."""
    joined: list[Node] = []
    at = 0
    while at < len(items):
        end, depth = at, _depth(items[at])
        while depth > 0 and end + 1 < min(len(items), at + _LONGEST_CALL):
            end += 1
            depth += _depth(items[end])
        if end > at and depth <= 0:
            joined.append(_torn(_across(items[at], items[end]), found))
            at = end
        else:
            joined.append(items[at])
        at += 1
    return joined


def _lacks_colon(key: Node, value: Node) -> bool:
    return is_empty(value) and ":" not in key.span.file.text[key.span.end : value.span.start]


def _with_number_lists(pairs: list[Pair]) -> list[Pair]:
    """Reads `71,72: quiet`, a row as books print it, as one key."""
    joined: list[Pair] = []
    row: Span | None = None
    for key, value in pairs:
        span = key.span
        if found := _NUMBER_LIST.match(span.file.text, span.start, span.start + LONGEST_SHOWN):
            row = Span(span.file, *found.span())
        if row is None or not row.start <= span.start < row.end:
            joined.append((key, value))
        elif span.end == row.end:
            joined.append((Scalar(row, row.text), value))
    return joined


def rejoined_pairs(pairs: list[Pair], whole: Span, above: str, found: list[Diagnostic]) -> list[Pair] | None:
    """The pairs of a `{…}` as they were meant, or None if that cannot be told.

    YAML takes anything there without a colon for a key with no value. Mostly it is the rest of the value
    before it, or a pair whose colon is missing.
    """
    if not any(is_empty(value) for _, value in pairs):
        return pairs
    joined: list[Pair] = []
    pairs = _with_number_lists(pairs)
    at = 0
    while at < len(pairs):
        key, value = pairs[at]
        at += 1
        if _lacks_colon(key, value):
            if pair := _split(key, above, found):
                joined.append(pair)
                continue
            found.append(_no_keys(whole, key, len(pairs), above))
            return None
        end = at
        while end < len(pairs) and _lacks_colon(*pairs[end]) and _continues(key, value, pairs[end][0]):
            end += 1
        if end > at:
            value = _rejoined_value(_across(value, pairs[end - 1][0]), found)
        joined.append((key, value))
        at = end
    return joined


def _continues(key: Node, value: Node, following: Node) -> bool:
    if not isinstance(value, Scalar) or value.quoted or not value.text:
        return False
    text = following.span.text
    if _depth(value) > 0 or re.match(r"\d", text):
        return True
    prose = key.span.text in TEXT_KEYS
    return not re.match(r"\w+:|\w+ *=|\w+ \d+$" if prose else r"\w+ *[:= ]", text)


def _rejoined_value(span: Span, found: list[Diagnostic]) -> Node:
    if not re.search(r"\d,\d", span.text) or "(" in span.text or re.search(r"[^\W\d]{2}", span.text):
        if re.fullmatch(r"[a-z\d_]+(, *[a-z\d_]+)+", span.text):
            remedy = replacing("Put a list in square brackets, and text in quotes", span, f"[{span.text}]")
            found.append(Diagnostic("split-by-comma", _TORN, span, remedy))
            return Broken(span)
        return _torn(span, found)
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", span.text):
        remedy = replacing(
            "Write thousands without a comma, and fractions with a point", span, span.text.replace(",", "")
        )
    elif span.text.count(",") > 1:
        remedy = replacing("Put a list in square brackets", span, f"[{span.text}]")
    else:
        remedy = replacing("Write fractions with a point", span, span.text.replace(",", "."))
    found.append(Diagnostic("split-by-comma", _TORN, span, remedy))
    return Broken(span)


def _split(key: Node, above: str, found: list[Diagnostic]) -> Pair | None:
    """`life:5`, `life = 5` and `life 5` as a key and its value."""
    span = key.span
    match = re.fullmatch(r"([\w.]+)(\s*[:=：]\s*|\s+)(\S.*)", span.text)
    if not match or above in TEXT_KEYS:
        return None
    name, gap, value = (
        Span(span.file, span.start + match.start(n), span.start + match.end(n)) for n in (1, 2, 3)
    )
    if ":" in gap.text:
        code, message = "missing-space", "A plain space must follow the colon."
    else:
        code, message = "missing-colon", f"A colon must follow `{name.text}`."
    found.append(Diagnostic(code, message, gap, replacing("Write", gap, ": ")))
    return Scalar(name, name.text), Broken(value)


def _no_keys(whole: Span, key: Node, count: int, above: str) -> Diagnostic:
    if count == 1 or above in TEXT_KEYS:
        return needs_quotes(whole)
    if ":" not in whole.text:
        message = "Curly brackets hold keys with values, but these have none."
        remedy = replacing("Put a list in square brackets", whole, f"[{whole.text[1:-1]}]")
        return Diagnostic("missing-colon", message, whole, remedy)
    remedy = illustrating(
        "Give it a value, or put the text that it belongs to in quotes", key.span, f"{key.span.text}: …"
    )
    return Diagnostic("missing-colon", "This has no colon and no value.", key.span, remedy)


def needs_quotes(span: Span) -> Diagnostic:
    if "\n" in span.text:
        span = rest_of_line(span)
    message = f"At the start of a value, `{span.text[:1]}` has a meaning of its own."
    return Diagnostic("needs-quotes", message, span, quoting("Put this in quotes", span))
