"""Splits a text at its `{placeholders}`. `{{` and `}}` stand for a brace."""

import re
from collections.abc import Iterator
from functools import lru_cache

from interpreter.runtime.values import Template

_BRACES = re.compile(r"\{\{|\}\}|\{(?P<hole>[^{}]*)\}|(?P<lone>[{}])")


def braces_in(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Finds the braces. A match has the group `hole` for a placeholder, and `lone` for a stray brace."""
    return _BRACES.finditer(text, start, end)


@lru_cache(maxsize=2048)
def template_of(source: str) -> Template:
    """Splits the text at its placeholders. A brace without a partner stays as it is."""
    parts, holes, at = [""], [], 0
    for found in _BRACES.finditer(source):
        parts[-1] += source[at : found.start()]
        at = found.end()
        if found["hole"] is None:
            parts[-1] += found[0][0]
        else:
            holes.append(found["hole"].strip())
            parts.append("")
    parts[-1] += source[at:]
    return Template(source, tuple(parts), tuple(holes))


def plain_template(text: str) -> Template:
    """The text as a template with no placeholders, whatever braces it has."""
    return Template(text, (text,), ())


def lone_brace(source: str) -> int | None:
    return next((found.start() for found in _BRACES.finditer(source) if found["lone"]), None)
