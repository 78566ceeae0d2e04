"""Characters that cannot be seen, and what is done about each."""

import re
import unicodedata
from collections.abc import Iterator

from interpreter.source.diagnostics import Diagnostic, Edit, editing
from interpreter.source.spans import SourceFile, Span

# Spaces that word processors and web pages put in place of the plain one.
ODD_SPACES = (
    "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
)
_ZERO_WIDTH = "\u200b\u2060\ufeff"
BLANKS = ODD_SPACES + _ZERO_WIDTH
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")

_ODD = f"[\t{BLANKS}]"
_ANY = f"[ \t{BLANKS}]"
# Where any kind of space has one meaning: in a line with nothing to read, after a dash, after a key.
_HARMLESS = rf"(?m)^{_ANY}+(?=#|$)|^ *(?:-{_ANY}+)*(?:[\w.]+:{_ANY}+)?"
_ODD_INDENT = rf"(?m)^[ \t]*([{BLANKS}])"
_TAB_INDENT = re.compile(r"^ *(\t)", re.MULTILINE)
_NAMES = {"\t": "a tab", "\u00a0": "a non-breaking space", "\ufeff": "a byte order mark"}


def described(character: str) -> str:
    if character == "\t":
        return _NAMES[character]
    name = _NAMES.get(character) or "the " + unicodedata.name(character, "control character").lower()
    return f"{name} (U+{ord(character):04X})"


def with_plain_spaces(text: str) -> str:
    """The text for the parser. It keeps its length, so positions hold for the file as written."""
    if "\t" not in text and not _has_blanks(text):
        return text
    return re.sub(_HARMLESS, lambda match: re.sub(_ODD, " ", match[0]), text)


def _has_blanks(text: str) -> bool:
    return not text.isascii() and any(blank in text for blank in BLANKS)


def unreadable_character(file: SourceFile, text: str) -> Diagnostic | None:
    if text.startswith("{\\rtf"):
        message = "This is a rich text document, not plain text."
        return Diagnostic("not-utf8", message, Span(file, 0, 0), "Save it as plain text, in UTF-8.")
    if match := UNPRINTABLE.search(text):
        message = f"There is an invisible character here: {described(match[0])}."
        span = Span(file, *match.span())
        remedy = editing("Delete it, or type the line again.", Edit(span, ""))
        return Diagnostic("invisible-character", message, span, remedy)
    return _bad_indentation(file, re.compile(_ODD_INDENT), text, 0) if _has_blanks(text) else None


def tab_in_indentation(file: SourceFile, text: str, line_start: int) -> Diagnostic | None:
    """Reports a tab at the start of a line that could not be read. Elsewhere, tabs do no harm."""
    return (
        _bad_indentation(file, _TAB_INDENT, text, line_start) if _TAB_INDENT.match(text, line_start) else None
    )


def _plain_margins(file: SourceFile) -> Iterator[Edit]:
    """A tab becomes the file's first level of indentation, or two spaces if no line has one."""
    level = re.search(r"^ +(?=\S)", file.text, re.MULTILINE)
    for margin in re.finditer(rf"^ *{_ODD}{_ANY}*", file.text, re.MULTILINE):
        visible = re.sub(f"[{_ZERO_WIDTH}]", "", margin[0])
        spaces = " " * len(visible.expandtabs(len(level[0]) if level else 2))
        yield Edit(Span(file, *margin.span()), spaces)


def _bad_indentation(file: SourceFile, pattern: re.Pattern[str], text: str, start: int) -> Diagnostic | None:
    matches = pattern.finditer(text, start)
    first = next(matches, None)
    if first is None:
        return None
    more = sum(1 for _ in matches)
    others = f" So {'is 1 more line' if more == 1 else f'are {more} more lines'} below." if more else ""
    message = f"This line is indented with {described(first[1])}.{others}"
    remedy = editing("Indent with the space bar only, two spaces for each level.", *_plain_margins(file))
    return Diagnostic("odd-indentation", message, Span(file, *first.span(1)), remedy)
