"""Every small change to a rulebook's numbers and comparisons."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from interpreter.rulebook.outline import CATALOG_SECTIONS, node_at
from interpreter.source.grids import Grid
from interpreter.source.nodes import Node, Scalar, Sequence
from interpreter.source.spans import Span

# These sections and keys decide nothing in play.
SKIPPED_SECTIONS = {"format", "include", "checks", "view", "layout", "evaluation"}
SKIPPED_KEYS = {"text", "name", "say", "prompt", "refusal", "x", "y"}
ENTRY_SECTIONS = {"catalogs", *CATALOG_SECTIONS}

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
    def setting(self) -> str | None:
        """The change as `--set` takes it, if it is in a sheet: that has no text to edit."""
        if not isinstance(self.span.file, Grid):
            return None
        text = self.scalar.text
        return f"{'.'.join(self.path)}={text[: self.start]}{self.replacement}{text[self.end :]}"

    @property
    def is_written(self) -> bool:
        """A pattern's range gives values that stand in no file."""
        return bool(self.setting) or self.span.text == self.scalar.text[self.start : self.end]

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
    """A part that YAML repeats by an alias, or that a pattern repeats, is changed once."""
    outside_play = {("formulas", name) for name in _formulas_outside_play(root)}
    text_fields = _text_fields(root)
    found: dict[tuple[Span, str], Mutant] = {}
    for path, scalar in _scalars((), root):
        is_map = path[0] == "grids" and path[2:3] == ("map",)
        is_wording = path[0] in ENTRY_SECTIONS and path[-1] in text_fields
        if path[0] in SKIPPED_SECTIONS or path[:2] in outside_play or is_map or is_wording:
            continue
        for start, end in _expressions(root, path, scalar.text):
            for mutant in _within(path, scalar, start, end):
                if mutant.is_written:
                    found.setdefault((mutant.span, mutant.replacement), mutant)
    return list(found.values())


def _text_fields(root: Node) -> set[str]:
    return {
        name.text
        for _, kind in root.pairs_of("kinds")
        for name, field in kind.pairs_of("fields")
        if (field.text if isinstance(field, Scalar) else field.text_of("type")) in ("text", "text or nothing")
    }


def _expressions(root: Node, path: tuple[str, ...], text: str) -> list[tuple[int, int]]:
    """Where they stand in a value. In the sentence of a table's row, that is between curly brackets."""
    if path[0] == "tables" and path[2:3] == ("rows",) and not node_at(root, *path[:2], "gives"):
        return [each.span() for each in re.finditer(r"\{[^{}]*\}", text)]
    loop = re.match(r"\w+\s+in\b", text) if path[-1] == "for_each" else None
    return [(loop.end() if loop else 0, len(text))]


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


def _within(path: tuple[str, ...], scalar: Scalar, first: int, last: int) -> Iterator[Mutant]:
    for token in TOKEN.finditer(scalar.text, first, last):
        if token["comparison"]:
            yield Mutant(path, scalar, token.start(), token.end(), SWAPS[token[0]])
        elif token["number"] or token["dice"]:
            for number in re.finditer(r"[\d.]+", token[0]):
                start, end = token.start() + number.start(), token.start() + number.end()
                for changed in (Decimal(number[0]) + 1, Decimal(number[0]) - 1):
                    yield Mutant(path, scalar, start, end, str(changed))
