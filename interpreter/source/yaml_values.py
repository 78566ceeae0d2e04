"""Writes new values as YAML.

A value is text, a list or a dict of values, or None for nothing after the colon. Lists and dicts take
a line for each item, and text stays bare where it can, unless one of the classes here asks otherwise.
"""

import re
import textwrap
from dataclasses import dataclass
from typing import Any

from interpreter.source.scalar_edits import as_scalar, in_quotes
from interpreter.source.yaml_layout import layout_of

_SIMPLE = re.compile(r"-?\w[\w.+-]*(?: [\w.+-]+)*")


class Quoted(str):
    """Text that stands in quotes."""


class InlineList(list[Any]):
    """Written as `[a, b]`."""


class InlineDict(dict[str, Any]):
    """Written as `{a: 1, b: 2}`."""


@dataclass(frozen=True)
class Verbatim:
    """YAML text that keeps its comments and layout, and is only indented to fit.

    It is what follows a key's colon: either lines that begin at one margin, or a one-line value.
    """

    text: str


def as_read(value: Any) -> Any:
    """What a reader will find where the value is written."""
    if isinstance(value, Verbatim):
        part = layout_of(textwrap.dedent(value.text).strip("\n") + "\n")
        return part and part.value
    if isinstance(value, dict):
        return {key: as_read(inner) for key, inner in value.items()}
    return [as_read(each) for each in value] if isinstance(value, list) else value


def on_one_line(value: Any, in_brackets: bool = False) -> str:
    if isinstance(value, Verbatim):
        value = as_read(value)
    if isinstance(value, dict):
        pairs = (f"{on_one_line(key, True)}: {on_one_line(inner, True)}" for key, inner in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(on_one_line("" if each is None else each, True) for each in value) + "]"
    return "" if value is None else _scalar(value, in_brackets)


def _scalar(text: str, in_brackets: bool) -> str:
    if not text.isprintable():
        escaped = (each if each.isprintable() and each not in '"\\' else _escape(each) for each in text)
        return '"' + "".join(escaped) + '"'
    if isinstance(text, Quoted) or text in ("", "~", "null", "Null", "NULL", "<<"):
        return in_quotes(text)
    if _SIMPLE.fullmatch(text):
        return str(text)
    # The reader takes a bare colon for a key that lacks its space.
    return in_quotes(text) if ":" in text else as_scalar(text, in_brackets)


def _escape(character: str) -> str:
    return '\\"' if character == '"' else character.encode("unicode_escape").decode()


def under_key(value: Any, step: int) -> tuple[str, list[str]]:
    """What follows a key's colon on its line, and the lines below, indented from the key."""
    lines = as_lines(value, step)
    if lines is not None:
        return "", [line and " " * step + line for line in lines]
    head, *rest = _verbatim_lines(value) if isinstance(value, Verbatim) else [on_one_line(value)]
    return head and " " + head, [
        line and " " * step + line for line in textwrap.dedent("\n".join(rest)).split("\n")
    ] if rest else []


def after_dash(value: Any, step: int) -> tuple[str, list[str]]:
    """As `under_key`, for an item of a list."""
    lines = as_lines(value, step)
    if lines is None:
        return under_key(value, step)
    return " " + lines[0], [line and "  " + line for line in lines[1:]]


def as_lines(value: Any, step: int) -> list[str] | None:
    """The lines of a list or dict, from the margin. None for a value that begins on its key's line."""
    if isinstance(value, Verbatim):
        lines = _verbatim_lines(value)
        part = layout_of("\n".join(lines))
        return lines if part and (part.style == "block" or lines[0].startswith("#")) else None
    if not value or isinstance(value, str | InlineList | InlineDict):
        return None
    lines = []
    for key, inner in value.items() if isinstance(value, dict) else ((None, each) for each in value):
        head, rest = after_dash(inner, step) if key is None else under_key(inner, step)
        lines += [("-" if key is None else on_one_line(key) + ":") + head, *rest]
    return lines


def _verbatim_lines(value: Verbatim) -> list[str]:
    return textwrap.dedent(value.text).strip("\n").split("\n")
