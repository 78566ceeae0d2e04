"""Puts new text into a YAML value so that the file stays valid, adding quotes or escapes as needed.

PyYAML is imported only when it is called, because `roll` loads this module and reads no file.
"""

import json
from bisect import bisect_right
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from interpreter.source.grids import Grid
from interpreter.source.spans import SourceFile, Span


class _Written(NamedTuple):
    """A scalar as it stands in its file. `style` is its quote or block sign, and empty for bare text."""

    start: int
    end: int
    style: str
    in_brackets: bool


def splice(span: Span, text: str) -> tuple[Span, str]:
    """What to replace, and by what, so that a reader of the file finds `text` in the place of `span`."""
    if isinstance(span.file, Grid):
        return span.file.splice(span, text)
    scalars = _scalars(span.file) if span.file.is_yaml else []
    index = bisect_right(scalars, span.start, key=lambda each: each.start) - 1
    if index < 0 or span.end > scalars[index].end:
        return span, text
    start, end, style, in_brackets = scalars[index]
    if style and span.start == start:
        ending = span.text[len(span.text.rstrip()) :]
        return span, (in_quotes(text) if style in "'\"" else as_scalar(text, in_brackets)) + ending
    if style == "'":
        return _with_whole_escapes(span, start, "'"), text.replace("'", "''")
    if style == '"':
        return _with_whole_escapes(span, start, "\\"), json.dumps(text, ensure_ascii=False)[1:-1]
    if style:
        return span, text
    source = span.file.text
    lines = (source[start : span.start] + text + source[span.end : end]).split("\n")
    value = " ".join(line.strip() for line in lines)
    if _reads_bare(value, in_brackets):
        return span, text
    return Span(span.file, start, end), in_quotes(value)


def _with_whole_escapes(span: Span, opening: int, sign: str) -> Span:
    """Widens a span that begins or ends between the two characters of an escape."""

    def splits(at: int) -> int:
        inside = span.file.text[opening + 1 : at]
        return (len(inside) - len(inside.rstrip(sign))) % 2

    return Span(span.file, span.start - splits(span.start), span.end + splits(span.end))


def as_scalar(text: str, in_brackets: bool = False) -> str:
    """The text as a YAML value: bare if it would be read back unchanged, otherwise in quotes."""
    return text if _reads_bare(text, in_brackets) else in_quotes(text)


def in_quotes(text: str) -> str:
    if ('"' in text or "\\" in text) and "\n" not in text:
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=False)


def _reads_bare(text: str, in_brackets: bool) -> bool:
    import yaml

    from interpreter.source.yaml_events import events_of

    try:
        events = list(events_of(f"- [{text}]" if in_brackets else f"- {text}"))
    except yaml.YAMLError:
        return False
    return [each.value for each in events if isinstance(each, yaml.ScalarEvent)] == [text]


@lru_cache(maxsize=8)
def _scalars(file: SourceFile) -> list[_Written]:
    """Read again on demand, because few files ever need a fix."""
    import yaml

    from interpreter.source.yaml_events import events_of

    found = []
    brackets = [False]
    # The scalars above a syntax error can still be edited.
    with suppress(yaml.YAMLError):
        for event in events_of(file.text):
            if isinstance(event, yaml.CollectionStartEvent):
                brackets.append(bool(event.flow_style))
            elif isinstance(event, yaml.CollectionEndEvent):
                brackets.pop()
            elif isinstance(event, yaml.ScalarEvent):
                start, end = event.start_mark.index, event.end_mark.index  # type: ignore[union-attr]
                if event.anchor:
                    start = end - len(file.text[start:end].removeprefix(f"&{event.anchor}").lstrip())
                found.append(_Written(start, end, event.style or "", brackets[-1]))
    return found
