"""The words of a `do`: names, numbers and calls, lists in brackets, and text in quotes."""

import json
import re

from interpreter.scenarios.failures import StepFailed
from interpreter.source.limits import NESTING
from interpreter.source.nodes import Node, Scalar, Sequence
from interpreter.source.spans import Span
from interpreter.source.trees import Plain

_WORD = r"""[^\s,\[\]"'“”„‘’][^\s,\[\]"]*"""
_TOKEN = re.compile(rf""""(?:[^"\\]|\\.)*"|'[^']*'|[“„][^“”]*[“”]|‘[^’]*’|{_WORD}|[^\s,]""", re.DOTALL)
_LONGEST_CALL = 1000
_QUOTES = "\"'“”„‘’"


def parse_line(line: Scalar, joins_calls: bool = True) -> list[Node]:
    open_lists = [Sequence(line.span)]
    end = 0
    while found := _TOKEN.search(line.text, end):
        end = _end_of_word(line.text, found) if joins_calls and found[0][0] not in _QUOTES else found.end()
        text, span = line.text[found.start() : end], line.span_of(found.start(), end)
        if text == "[":
            if len(open_lists) > NESTING:
                raise StepFailed.at("bad-do", "These lists lie too deep in one another.", span, "Use fewer.")
            open_lists.append(Sequence(span))
        elif text == "]":
            if len(open_lists) == 1:
                raise StepFailed.at(
                    "bad-do", "This bracket closes no list.", span, "Take it out, or add a `[`."
                )
            closed = open_lists.pop()
            open_lists[-1].items.append(Sequence(Span(span.file, closed.span.start, span.end), closed.items))
        elif text[0] in _QUOTES:
            if len(text) == 1:
                raise StepFailed.at(
                    "bad-do", "This text has no end.", span, "Add the closing quotation mark."
                )
            open_lists[-1].items.append(Scalar(span, _unquoted(text), quoted=True))
        else:
            open_lists[-1].items.append(Scalar(span, text))
    if len(open_lists) > 1:
        raise StepFailed.at("bad-do", "This list has no end.", open_lists[-1].span, "Add the closing `]`.")
    return open_lists[0].items


def _end_of_word(line: str, word: re.Match[str]) -> int:
    """A word that opens a parenthesis goes on until that closes, so `max(1, 4)` is one choice."""
    if "(" not in word[0]:
        return word.end()
    depth = word[0].count("(") - word[0].count(")") if re.match(r"-?[\w.]*\(+[-\w]", word[0]) else 0
    for at in range(word.end(), min(len(line), word.end() + _LONGEST_CALL) if depth > 0 else 0):
        depth += (line[at] == "(") - (line[at] == ")")
        if depth == 0:
            return at + 1 + len(re.split(r"[\s,\[\]]", line[at + 1 : at + _LONGEST_CALL], maxsplit=1)[0])
    return word.end()


def _unquoted(text: str) -> str:
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        return text[1:-1]


def as_word(spelt: Plain) -> str:
    """The inverse of `parse_line`, for one choice."""
    if isinstance(spelt, list):
        return "[" + ", ".join(map(as_word, spelt)) + "]"
    text = str(spelt)
    is_word = re.fullmatch(_WORD, text) and text.isprintable() and text.count("(") <= text.count(")")
    # Beside an escape such as `\t`, accents are escaped too, or the reader would join one to its letter.
    return text if is_word else json.dumps(text, ensure_ascii=not text.isprintable())
