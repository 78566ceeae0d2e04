"""Every small change to a rulebook's numbers and comparisons."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from interpreter.source.nodes import Node, Scalar, Sequence
from interpreter.source.spans import Span

# These sections and keys decide nothing in play.
SKIPPED_SECTIONS = {"format", "include", "checks", "view", "evaluation"}
SKIPPED_KEYS = {"text", "name", "say", "prompt", "refusal", "x", "y"}

SWAPS = {
    "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==",
    "is": "is not", "is not": "is", "in": "not in", "not in": "in",
}  # fmt: skip
TOKEN = re.compile(
    r"""
    "[^"]*" | '[^']*' | \bfor\s+\w+\s+in\b
    | (?P<dice> \b\d*[dDwWkK]\d+(?:k[hl]\d+)?\b )
    | (?P<comparison> [<>]=? | [=!]= | \b(?:is\ not|not\ in|is|in)\b )
    | (?P<number> \b\d+(?:\.\d+)?\b )
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Mutant:
    """`path` holds the keys that lead to `scalar`, of whose text `start:end` becomes `replacement`."""

    path: tuple[str, ...]
    scalar: Scalar
    start: int
    end: int
    replacement: str

    @property
    def span(self) -> Span:
        return self.scalar.span_of(self.start, self.end)

    @property
    def file_text(self) -> str:
        span = self.span
        return span.file.text[: span.start] + self.replacement + span.file.text[span.end :]

    @property
    def title(self) -> str:
        """Has no line number, so that it outlasts edits elsewhere in the file."""
        text, start, end = self.scalar.text, self.start, self.end
        return f"{'.'.join(self.path)}: {text[:start]}[{text[start:end]} -> {self.replacement}]{text[end:]}"


def words_of(value: object) -> set[str]:
    return set(re.findall(r"[^\W\d]\w+", str(value)))


def mutants_of(root: Node) -> list[Mutant]:
    """A part that YAML repeats by an alias is changed once."""
    outside_play = {("formulas", name) for name in _formulas_outside_play(root)}
    found: dict[tuple[Span, str], Mutant] = {}
    for path, scalar in _scalars((), root):
        if path[0] not in SKIPPED_SECTIONS and path[:2] not in outside_play:
            for mutant in _within(path, scalar):
                found.setdefault((mutant.span, mutant.replacement), mutant)
    return list(found.values())


def _formulas_outside_play(root: Node) -> set[str]:
    """Those that only the skipped sections call, directly or through one another."""
    formulas = {name.text for name, _ in root.pairs_of("formulas")}
    callers = defaultdict[str, set[str]](set)
    for path, scalar in _scalars((), root):
        for name in words_of(scalar.text) & formulas:
            callers[name].add(path[1] if path[0] == "formulas" else path[0])
    idle = set(SKIPPED_SECTIONS)
    while more := {name for name, users in callers.items() if users <= idle} - idle:
        idle |= more
    return idle & formulas


def _scalars(path: tuple[str, ...], node: Node) -> Iterator[tuple[tuple[str, ...], Scalar]]:
    if isinstance(node, Scalar):
        yield path, node
    elif isinstance(node, Sequence):
        for number, item in enumerate(node.items, 1):
            yield from _scalars((*path, str(number)), item)
    for key, value in node.pairs():
        is_wording = key.text == "default" and node.text_of("type") == "text"
        if not is_wording and not (key.text in SKIPPED_KEYS and isinstance(value, Scalar)):
            yield from _scalars((*path, key.text), value)


def _within(path: tuple[str, ...], scalar: Scalar) -> Iterator[Mutant]:
    loop = re.match(r"\w+\s+in\b", scalar.text) if path[-1] == "for_each" else None
    for token in TOKEN.finditer(scalar.text, loop.end() if loop else 0):
        if token["comparison"]:
            yield Mutant(path, scalar, token.start(), token.end(), SWAPS[token[0]])
        elif token["number"] or token["dice"]:
            for number in re.finditer(r"[\d.]+", token[0]):
                start, end = token.start() + number.start(), token.start() + number.end()
                for changed in (Decimal(number[0]) + 1, Decimal(number[0]) - 1):
                    yield Mutant(path, scalar, start, end, str(changed))
