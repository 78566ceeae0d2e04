"""Our own sentences, made translatable. Each must also stand in the files of `wordings/`."""

import re
from functools import lru_cache

from interpreter.render.voice import Voice
from interpreter.runtime.values import Template

_BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")


def own(voice: Voice, source: str, /, **parts: object) -> str:
    """`source` is English with named placeholders. Write it out in the call, where a test can find it."""
    template = voice.template(template_of(source))
    return template.fill([str(parts[hole]) for hole in template.holes])


@lru_cache(maxsize=512)
def template_of(source: str) -> Template:
    """A brace without a partner stays as it is."""
    parts, holes, at = [""], [], 0
    for found in _BRACES.finditer(source):
        parts[-1] += source[at : found.start()]
        at = found.end()
        if found[0] in ("{{", "}}", "{", "}"):
            parts[-1] += found[0][0]
        else:
            holes.append(found[0][1:-1].strip())
            parts.append("")
    parts[-1] += source[at:]
    return Template(source, tuple(parts), tuple(holes))


def lone_brace(source: str) -> int | None:
    return next((found.start() for found in _BRACES.finditer(source) if len(found[0]) == 1), None)
