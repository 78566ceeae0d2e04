"""Guesses which scenarios a change touches, so that they can be played first."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from interpreter.analysis.comparison.rules import RuleChange
from interpreter.analysis.comparison.sides import Side
from interpreter.source.nodes import Node

_WORD = re.compile(r"\w+")
_RULE_SECTIONS = ("formulas", "procedures", "actions", "phases", "triggers", "modifiers", "endings", "checks")


def suspects(
    base: Side, changes: Sequence[RuleChange], reached: Mapping[tuple[Path, str], frozenset[str]]
) -> dict[Path, set[str]]:
    """Titles by file, the likeliest file first. `reached` holds the rules that each scenario has met.

    A scenario is suspect if it names what has changed, or has met a rule that has changed or names it.
    """
    names = {each.path[-1] for each in changes}
    touched = {".".join(each.path) for each in changes} | set(_rules_that_name(base.sources.root, names))
    found: dict[Path, set[str]] = {}
    weights = Counter[Path]()
    written: dict[Path, Node | None] = {}
    for (file, title), rules in reached.items():
        if file not in written:
            top = base.library.files.glance(file)
            written[file] = top and top.get("scenarios")
        node = (scenarios := written[file]) and scenarios.get(title)
        if weight := len(touched & rules) + bool(node and _names_any(node, names)):
            found.setdefault(file, set()).add(title)
            weights[file] += weight
    return {file: found[file] for file, _ in weights.most_common()}


def _rules_that_name(root: Node, names: set[str]) -> Iterator[str]:
    for section in _RULE_SECTIONS:
        for key, rule in root.pairs_of(section):
            if _names_any(rule, names):
                yield f"{section}.{key.text}"


def _names_any(node: Node, names: set[str]) -> bool:
    return not names.isdisjoint(_WORD.findall(node.span.text))
