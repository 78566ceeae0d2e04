"""Reads YAML that is being typed, by leaving out the lines that keep it from parsing."""

import re
from collections import deque
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import yaml

from interpreter.rulebook.files import SUFFIXES, Files
from interpreter.source import limits
from interpreter.source.decoding import display_name, normalised
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node
from interpreter.source.reader import parse_yaml
from interpreter.source.spans import Span
from interpreter.source.yaml_events import events_of

_MOST_LINES_LEFT_OUT = 6
# Each attempt parses the whole text, so a long one gets fewer.
_CHARACTERS_TO_SPEND = 300_000
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_SIGN = re.compile(r"""(?<![\w)\]])(?P<quote>["']).*?(?:(?P<closed>(?P=quote))|$)|[\[\](){}]""", re.DOTALL)


@dataclass
class RepairedFiles(Files):
    """Gives a tree even for a file with syntax errors. Offsets stay those of the real text."""

    # Trees that stand in for whatever their files hold.
    trees: dict[Path, Node] = field(default_factory=dict)

    def glance(self, path: Path) -> Node | None:
        return self.trees.get(path) or super().glance(path) or self._repaired(path)

    def read(self, path: Path, report: Report, named_at: Span | None = None) -> Node | None:
        return self.trees.get(path) or super().read(path, report, named_at) or self._repaired(path)

    def _repaired(self, path: Path) -> Node | None:
        return _repaired_text(display_name(path), self.text(path)) if path.suffix in SUFFIXES else None


@lru_cache(maxsize=4)
def _repaired_text(name: str, text: str) -> Node | None:
    lines = normalised(text).split("\n")
    return repaired_tree(name, lines) if text else None


def repaired_tree(
    name: str, lines: list[str], at: int = -1, versions: list[str] | None = None
) -> Node | None:
    """The line `at` that index is always kept, as the first of its `versions` that parses."""
    size = sum(map(len, lines))
    if size > limits.FILE_BYTES:
        return None
    for _ in range(min(_MOST_LINES_LEFT_OUT, _CHARACTERS_TO_SPEND // (size + 1)) + 2):
        attempts = [[*lines[:at], each, *lines[at + 1 :]] for each in versions] if versions else [lines]
        faults = []
        for attempt in attempts:
            if (fault := _fault(attempt)) is None:
                return parse_yaml(name, "\n".join(attempt), Report())
            faults.append((fault, attempt))
        fault, attempt = max(faults, key=lambda each: each[0][0])
        suspects = [line for line in _suspects(attempt, *fault) if line != at]
        if not suspects:
            break
        culprit = max(suspects, key=lambda line: (_fault(_blanked(attempt, line)) or (len(lines) + 1,))[0])
        lines = _blanked(lines, culprit)
    return None


def _fault(lines: list[str]) -> tuple[int, int] | None:
    """The line on which the parser gives up, and the line on which that part began."""
    text = "\n".join(lines)
    try:
        deque(events_of(text), maxlen=0)
    except yaml.MarkedYAMLError as error:
        last = error.problem_mark.line if error.problem_mark else 0
        return last, error.context_mark.line if error.context_mark else last
    except (yaml.YAMLError, UnicodeError):
        return (next((at for at, line in enumerate(lines) if not line.expandtabs().isprintable()), 0),) * 2
    return None


def _suspects(lines: list[str], last: int, first: int) -> list[int]:
    written = [at for at in range(min(last + 1, len(lines))) if lines[at].strip()]
    unclosed = [at for at in written[-50:] if closers(lines[at])]
    return list(dict.fromkeys([*unclosed[-1:], *written[:-3:-1], *([first] if first in written else [])]))


def _blanked(lines: list[str], at: int) -> list[str]:
    return [*lines[:at], " " * len(lines[at]), *lines[at + 1 :]]


def closers(text: str) -> str:
    """What would close the quote and the brackets that the text leaves open."""
    waiting: list[str] = []
    for found in _SIGN.finditer(text):
        if found["quote"]:
            waiting += [] if found["closed"] else [found["quote"]]
        elif found[0] in _CLOSERS:
            waiting.append(_CLOSERS[found[0]])
        elif found[0] in waiting:
            while waiting.pop() != found[0]:
                pass
    return "".join(reversed(waiting))
