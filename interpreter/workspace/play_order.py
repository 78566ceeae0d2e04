"""Orders scenarios so that those which an edit is likely to bear on are played first."""

import re
from pathlib import Path
from typing import NamedTuple

from interpreter.analysis.comparison.rules import rule_changes
from interpreter.source.nodes import Node
from interpreter.workspace.project_scenarios import Listed, Outcome


class _LastPlay(NamedTuple):
    written: str
    passed: bool
    # The addresses of the rules that it reached.
    reached: frozenset[str]


class PlayOrder:
    """Remembers the earlier runs of one project. Only the order depends on that, never a result."""

    def __init__(self) -> None:
        self._plays: dict[tuple[Path, str], _LastPlay] = {}
        self._rules: Node | None = None

    def sorted(
        self, listed: list[Listed], rules: Node, chosen: tuple[Path, str] | None = None
    ) -> list[Listed]:
        """The chosen one; those that are new, edited or failed; those that reach or name a changed rule."""
        changed = [each.path for each in rule_changes(self._rules, rules)] if self._rules else []
        addresses, names = (
            tuple(".".join(path) + "." for path in changed),
            {path[-1] for path in changed if path},
        )
        self._plays = {each[:2]: self._plays[each[:2]] for each in listed if each[:2] in self._plays}

        def rank(each: Listed) -> int:
            last = self._plays.get(each[:2])
            if each[:2] == chosen:
                return 0
            if last is None or not last.passed or last.written != _written(each):
                return 1
            reaches = any(f"{path}.".startswith(addresses) for path in last.reached)
            return 2 if reaches or names.intersection(re.findall(r"\w+", last.written)) else 3

        return sorted(listed, key=rank)

    def note(self, outcome: Outcome) -> None:
        reached = (
            frozenset(each.path for each in outcome.result.reached) if outcome.result else frozenset[str]()
        )
        passed = outcome.status in ("passed", "aside")
        self._plays[outcome.listed[:2]] = _LastPlay(_written(outcome.listed), passed, reached)

    def finish(self, rules: Node) -> None:
        """Every scenario has been played by these rules, so later changes count from them."""
        self._rules = rules


def _written(listed: Listed) -> str:
    return listed.node.span.text if listed.node else ""
