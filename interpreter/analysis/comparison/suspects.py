"""Guesses which scenarios a change touches, so that they can be played first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from interpreter.analysis.comparison.rules import RuleChange
from interpreter.analysis.comparison.sides import Side
from interpreter.source.nodes import Node

_WORD = re.compile(r"\w+")
_RULE_SECTIONS = ("formulas", "procedures", "actions", "phases", "triggers", "modifiers", "endings", "checks")


def suspects(
    base: Side, changes: Sequence[RuleChange], reached: Mapping[tuple[Path, str], frozenset[str]]
) -> list[tuple[Path, set[str]]]:
    """Groups of titles with their file, the likeliest first. `reached` holds the rules that each has met.

    A scenario is suspect if it names what has changed, or has met a rule that has changed or names it. It is
    more so if its title shares a word with that name, as "A melee attack" does with `melee_difficulty`.
    """
    names = {each.path[-1] for each in changes}
    words = {word for name in names for word in name.lower().split("_")}
    touched = {".".join(each.path) for each in changes} | set(_rules_that_name(base.sources.root, names))
    groups: dict[tuple[int, Path], set[str]] = {}
    tops = {file: base.library.files.glance(file) for file in {file for file, _ in reached}}
    for (file, title), rules in reached.items():
        node = (top := tops[file]) and (scenarios := top.get("scenarios")) and scenarios.get(title)
        if weight := len(touched & rules) + bool(node and _names_any(node, names)):
            weight += len(words.intersection(_WORD.findall(title.lower())))
            groups.setdefault((weight, file), set()).add(title)
    ranked = sorted(groups.items(), key=lambda group: (group[0][0], len(group[1])), reverse=True)
    return [(file, titles) for (_, file), titles in ranked]


def _rules_that_name(root: Node, names: set[str]) -> Iterator[str]:
    for section in _RULE_SECTIONS:
        for key, rule in root.pairs_of(section):
            if _names_any(rule, names):
                yield f"{section}.{key.text}"


def _names_any(node: Node, names: set[str]) -> bool:
    return not names.isdisjoint(_WORD.findall(node.span.text))
