"""Takes one written line apart and puts it together again, for remedies that show the fix."""

import re
from typing import NamedTuple

from interpreter.source.diagnostics import Edit, editing
from interpreter.source.scalar_edits import in_quotes
from interpreter.source.spans import Span

# Keys whose values are prose, not expressions.
TEXT_KEYS = frozenset({"text", "name", "say", "says", "prompt", "refusal", "message"})
LONGEST_SHOWN = 300

_LINE = re.compile(
    r"""(?P<lead>\ *(?:-\ +)*)
    (?:(?P<key>"[^"]*"|'[^']*'|[^\s"'\[{\#][^:]*?):(?:\ +|$))?
    (?P<value>.*?)(?P<comment>\ +\#\ .*|\ *)""",
    re.VERBOSE,
)
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'""")
_PAIR = re.compile(r"""([\w. ]+|"[^"]*"):(?: +|$)(.*)""")
_NEEDS_QUOTES = re.compile(r"""[\[\]{},]|: |^[*&!|>%@`"']""")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Line(NamedTuple):
    """A line taken apart. `head` is the indentation, the dashes and the key with its colon."""

    head: str
    key: str
    value: str
    comment: str

    def with_value(self, value: str) -> str:
        return self.head + value + self.comment


def split_line(text: str) -> Line:
    match = _LINE.fullmatch(text) if len(text) <= LONGEST_SHOWN else None
    if not match:
        return Line(text, "", "", "")
    return Line(text[: match.start("value")], match["key"] or "", match["value"], match["comment"])


def indentation(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def is_quoted(text: str) -> bool:
    return bool(_QUOTED.fullmatch(text))


def _blanked(text: str) -> str:
    """The text with what is in quotes made harmless. An apostrophe inside a word opens no quote."""
    return re.sub(rf"(?<!\w)(?:{_QUOTED.pattern})", lambda match: "_" * len(match[0]), text)


def unclosed(text: str) -> str:
    """The brackets that would close those that the text leaves open."""
    waiting: list[str] = []
    for character in _blanked(text):
        if character in _CLOSERS:
            waiting.append(_CLOSERS[character])
        elif waiting and character == waiting[-1]:
            waiting.pop()
    return "".join(reversed(waiting))


def _parts(text: str) -> list[str] | None:
    """What lies between the commas, if the text is one pair of brackets from end to end."""
    if text[:1] not in ("[", "{") or text[-1] != _CLOSERS[text[0]]:
        return None
    parts, depth, start = [], 0, 1
    for at, character in enumerate(_blanked(text)):
        depth += (character in "([{") - (character in ")]}")
        if depth == 0 and at < len(text) - 1:
            return None
        if depth == 0 or (depth == 1 and character == ","):
            parts.append(text[start:at].strip())
            start = at + 1
    return [part for part in parts if part] if depth == 0 else None


def requoted(text: str) -> str:
    """The value with quotes around each piece that brackets or commas would tear apart."""
    parts = _parts(text)
    if parts is not None and text[0] == "[":
        return "[" + ", ".join(map(requoted, parts)) + "]"
    if parts is not None and (not parts or _PAIR.fullmatch(parts[0])):
        pairs: list[list[str]] = []
        for part in parts:
            if pair := _PAIR.fullmatch(part):
                pairs.append([pair[1], pair[2]])
            else:
                pairs[-1][1] += ", " + part
        return "{" + ", ".join(f"{key}: {requoted(value)}" for key, value in pairs) + "}"
    return in_quotes(text) if _NEEDS_QUOTES.search(text) and not is_quoted(text) else text


def showing(advice: str, line: str) -> str:
    """A remedy that ends with the line as it should be."""
    line = line.strip()
    return f"{advice}: `{line}`" if 0 < len(line) <= LONGEST_SHOWN and "\n" not in line else f"{advice}."


def replacing(advice: str, span: Span, new: str) -> str:
    """A remedy that shows the span's line with `new` in the span's place, and has that as its fix."""
    return editing(illustrating(advice, span, new), Edit(span, new))


def quoting(advice: str, span: Span) -> str:
    return replacing(advice, span, in_quotes(span.text))


def illustrating(advice: str, span: Span, new: str) -> str:
    """Like `replacing`, for a `new` that is only an example and so makes no fix."""
    text = span.file.text
    before = text[max(0, span.start - LONGEST_SHOWN - 1) : span.start].rpartition("\n")[2]
    after = text[span.end : span.end + LONGEST_SHOWN + 1].partition("\n")[0]
    fits = len(before + new + after) <= LONGEST_SHOWN
    return showing(advice, before + new + after if fits else new)


def whole_line(span: Span) -> Span:
    """The line on which the span starts, with its line end."""
    text = span.file.text
    return Span(span.file, span.before.start, text.find("\n", span.start) + 1 or len(text))


def dash_before(key: Span) -> str:
    """The remedy for a key that starts a new step without a dash."""
    advice = showing("If a new step starts here, give it a dash", f"- {rest_of_line(key).text}")
    margin = key.before.text
    if margin.strip(" ") or len(margin) < 2:
        return advice
    return editing(advice, Edit(key.part(-2, -1), "-"))


def rest_of_line(span: Span) -> Span:
    """From the span's start to the end of that line, without a comment."""
    line = span.file.text[span.start : span.start + LONGEST_SHOWN].partition("\n")[0]
    return Span(span.file, span.start, span.start + len(line.partition(" # ")[0].rstrip()))
