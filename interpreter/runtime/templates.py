"""Splits a text at its `{placeholders}`.

`{{` and `}}` stand for a brace, and `{n|card|cards}` is a plural.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from interpreter.runtime.plurals import ENGLISH, Plural
from interpreter.runtime.values import Template

_BRACES = re.compile(r"\{\{|\}\}|\{(?P<hole>[^{}]*)\}|(?P<lone>[{}])")
_QUOTED_OR_BAR = re.compile(r""""[^"]*"|'[^']*'|[“„][^“”]*[“”]|‘[^’]*’|(\|)""")


def value_length(hole: str) -> int:
    """How much of a placeholder is its value: all of it, or what stands before the forms of a plural."""
    bars = (found.start() for found in _QUOTED_OR_BAR.finditer(hole) if found[1])
    return next(bars, len(hole)) if "|" in hole else len(hole)


def braces_in(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Finds the braces. A match has the group `hole` for a placeholder, and `lone` for a stray brace."""
    return _BRACES.finditer(text, start, end)


@lru_cache(maxsize=2048)
def template_of(source: str, language: str = ENGLISH) -> Template:
    """Splits the text at its placeholders. A brace without a partner stays as it is."""
    if "{" not in source and "}" not in source:
        return plain_template(source)
    parts, holes, at = [""], [], 0
    plurals: list[Plural | None] = []
    for found in _BRACES.finditer(source):
        parts[-1] += source[at : found.start()]
        at = found.end()
        if found["hole"] is None:
            parts[-1] += found[0][0]
        else:
            length = value_length(found["hole"])
            holes.append(found["hole"][:length].strip())
            forms = tuple(each.strip() for each in found["hole"][length:].split("|")[1:])
            plurals.append(Plural(forms, language) if forms else None)
            parts.append("")
    parts[-1] += source[at:]
    return Template(source, tuple(parts), tuple(holes), tuple(plurals) if any(plurals) else ())


def plain_template(text: str) -> Template:
    """The text as a template with no placeholders, whatever braces it has."""
    return Template(text, (text,), ())


def lone_brace(source: str) -> int | None:
    return next((found.start() for found in _BRACES.finditer(source) if found["lone"]), None)
