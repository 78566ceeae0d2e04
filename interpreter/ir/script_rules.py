"""Rules that belong to a script, not to the book.

A book finds its own rules by their keys. It knows nothing of a script's, so their keys carry the rule along.
The rule and its compiled code therefore live exactly as long as a snippet or a paused game holds such a key.
"""

import os
from dataclasses import dataclass, field
from typing import Any

from interpreter.ir.nodes import Rule


@dataclass(eq=False)
class ScriptRule(Rule):
    # The compiler keeps its code here, for each program that has run the rule.
    compiled: dict[object, Any] = field(default_factory=dict)
    # How often it has been run without such code.
    plain_runs: int = 0

    def __post_init__(self) -> None:
        # Games are compared by the names in their frames, also after a journey to another process.
        self.key = self.block_key(f"s{os.urandom(8).hex()}")

    def block_key(self, name: str) -> "ScriptKey":
        key = ScriptKey(name)
        key.rule = self
        return key

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"compiled": {}}


class ScriptKey(str):
    """The name of a script's rule, or of one of its blocks."""

    rule: ScriptRule
