"""The text that stands for a value in a cell, and the value that typed text stands for."""

import re
from functools import lru_cache
from typing import Any

from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.yaml_values import InlineDict, InlineList
from interpreter.workspace.values.records import Control

NUMBER = re.compile(r"-?\d+(\.\d+)?")
_TRUTHS = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}


def text_of(node: Node | None, control: Control) -> str:
    """A list is its items with commas between them, and a rating is `name: 2`."""
    if node is None:
        return ""
    if control.sort == "steps":
        return " ".join(node.span.text.split())
    if isinstance(node, Scalar):
        if control.sort == "truth":
            return _TRUTHS.get(node.text.lower(), node.text)
        return node.text.strip() if control.sort == "text" else node.text.strip().removeprefix("return ")
    if isinstance(node, Sequence):
        return ", ".join(text_of(item, control) for item in node.items)
    if isinstance(node, Mapping):
        return ", ".join(f"{key.text}: {text_of(value, control)}" for key, value in node.pairs())
    return node.span.text


def fits_in_cell(node: Node | None, control: Control) -> bool:
    """Whether `text_of` loses nothing of the node."""
    if not isinstance(node, Mapping | Sequence):
        return True
    items = [part for item in node.listed() for part in [value for _, value in item.pairs()] or [item]]
    return control.is_list and all(isinstance(each, Scalar) and "," not in each.text for each in items)


def value_of(typed: str, control: Control) -> Any:
    """What to write into the file. Text that cannot be understood is written as typed, and reported there."""
    typed = typed.strip()
    if not control.is_list:
        return _single(typed, control)
    items = [each.strip() for each in re.split("[,;\n]", typed.removeprefix("[").removesuffix("]"))]
    is_named = plain_name(typed) in _by_name(control.options)
    if control.sort != "text" and not is_named and re.search(r"\d to \d|^\w+\(| \+ [a-z_]+$", typed):
        return typed
    return InlineList(_item(each, control) for each in ([typed] if is_named else items) if each)


def _item(typed: str, control: Control) -> Any:
    rated = re.fullmatch(r"(.+?)(?:: ?| )(\d+)", typed)
    if rated and control.sort == "choice" and plain_name(typed) not in _by_name(control.options):
        return InlineDict({_single(rated[1], control): rated[2]})
    return _single(typed, control)


def _single(typed: str, control: Control) -> str:
    if control.sort == "truth":
        return _TRUTHS.get(typed.lower(), typed)
    if control.sort == "choice":
        return _by_name(control.options).get(plain_name(typed), typed)
    return typed


def plain_name(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())


@lru_cache(maxsize=32)
def _by_name(options: tuple[tuple[str, str], ...]) -> dict[str, str]:
    """An id counts before another entry's name."""
    return {plain_name(name): id for id, name in options} | {plain_name(id): id for id, _ in options}
