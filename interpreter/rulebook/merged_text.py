"""A part of the merged rules as YAML again, each line with the place that it came from."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from interpreter.source.nodes import Mapping, Node, Rewritten, Scalar, Sequence
from interpreter.source.scalar_edits import in_quotes
from interpreter.source.spans import Span
from interpreter.source.trees import descendants

_WIDEST_BRACKETS = 90


class MergedLine(NamedTuple):
    text: str
    span: Span
    # What a house rule replaced here.
    was: str = ""


def merged_lines(key: Scalar, node: Node) -> list[MergedLine]:
    return list(_lines(f"{_scalar(key)}:", key.span, node, 0))


def one_line_of(node: Node, in_brackets: bool = False) -> str:
    if isinstance(node, Scalar):
        return _scalar(node, in_brackets)
    if isinstance(node, Sequence):
        return "[" + ", ".join(one_line_of(item, True) for item in node.items) + "]"
    if isinstance(node, Mapping):
        pairs = (f"{_scalar(key, True)}: {one_line_of(value, True)}" for key, value in node.pairs())
        return "{" + ", ".join(pairs) + "}"
    return "(a mistake)"


def _scalar(node: Scalar, in_brackets: bool = False) -> str:
    text = node.text
    if "\n" in text:
        return json.dumps(text, ensure_ascii=False)
    special = re.search(r"""^[\s\[\]{},*&!|>%@`"'#]|^[-?:]( |$)|: | #|[:\s]$""", text)
    torn = in_brackets and re.search(r"[,\[\]{}?]", text)
    return in_quotes(text) if special or torn or (node.quoted and not text) else text


def _fits_one_line(node: Node) -> bool:
    if not (node.pairs() or isinstance(node, Sequence) and node.items):
        return True
    return (
        node.span.text.startswith(("[", "{"))
        and all(
            part.span.file is node.span.file and not isinstance(part, Rewritten) for part in descendants(node)
        )
        and len(one_line_of(node)) <= _WIDEST_BRACKETS
    )


def _lines(head: str, span: Span, node: Node, depth: int) -> Iterator[MergedLine]:
    """`head` is a key with its colon, or a dash."""
    indent = "  " * depth
    if head == "map:" and isinstance(node, Scalar) and re.fullmatch(r"(?s)\S.*\n.*\n", node.text):
        # A grid's map is of no use on one line.
        yield MergedLine(f"{indent}{head} |", node.span)
        yield from (MergedLine(f"{indent}  {row}", node.span) for row in node.text.splitlines())
        return
    if _fits_one_line(node):
        was = one_line_of(node.original) if isinstance(node, Rewritten) and node.original else ""
        yield MergedLine(f"{indent}{head} {one_line_of(node)}".rstrip(), node.span, was)
        return
    inner = [("-", item.span, item) for item in node.items] if isinstance(node, Sequence) else []
    inner += [(f"{_scalar(key)}:", key.span, value) for key, value in node.pairs()]
    lines = [line for each in inner for line in _lines(*each, depth + 1)]
    if head == "-":
        lines[0] = lines[0]._replace(text=f"{indent}- {lines[0].text.lstrip()}")
    else:
        yield MergedLine(indent + head, span)
    yield from lines
