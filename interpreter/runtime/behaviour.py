"""The corrections that change how a game goes, and which of them a saved game was played under.

A save holds answers, not positions, so it replays only if the rules act as they did when it was written.
Stored rules therefore carry the mark of a behaviour, and those without one are from the first release. The
mark travels with the rules, to the next save and to worker processes; a game finds it in its world.

To correct something else that a replay can notice, add a field here, give the earlier behaviours their old
value, and raise the mark of `CURRENT`.
"""

import re
from typing import NamedTuple

from interpreter.source.nodes import Mapping, Scalar
from interpreter.source.trees import copied, descendants, is_null

_SUBTRACTION = re.compile(r"-?[0-9]+ *- *-?[0-9]+")


class Behaviour(NamedTuple):
    mark: str
    # Whether uses, timers and resetting fields belong to one run of a phase. If not, any run of the phase
    # clears them as it starts or ends, even one that is played inside another.
    runs_are_separate: bool
    # Whether turns notice that a thing was removed. If not, it is still offered actions, its run goes on,
    # and whatever waits for its next turn waits for ever.
    notices_removal: bool
    # A question with more answers than this is sampled, not searched, to see if its action is possible.
    most_searched: int
    # Whether a lookup's key `41-70` is a range, and `null` in an optional text is nothing. If not, the one
    # is a subtraction and the other a word.
    reads_as_printed: bool
    # Whether `max(1, 4)` in a `do` is one choice. If not, `f(a` and `b)` are two texts.
    joins_calls: bool

    def respelt(self, root: Mapping) -> Mapping:
        """The book in spellings that the checker reads as this behaviour read them. Often it is `root`."""
        if self.reads_as_printed:
            return root
        twin, changed = copied(root), False
        for node in descendants(twin):
            for _, value in node.pairs():
                if isinstance(value, Scalar) and is_null(value):
                    value.quoted = changed = True
        for _, rows in twin.pairs_of("lookups"):
            for key, _ in rows.pairs():
                if isinstance(rows, Mapping) and _SUBTRACTION.fullmatch(key.text):
                    rows.keys[key.text], changed = Scalar(key.span, f"({key.text})"), True
        return twin if changed else root


FIRST_RELEASE = Behaviour(
    "1",
    runs_are_separate=False,
    notices_removal=False,
    most_searched=1_000_000,
    reads_as_printed=False,
    joins_calls=False,
)
CURRENT = Behaviour(
    "2",
    runs_are_separate=True,
    notices_removal=True,
    most_searched=70_000,
    reads_as_printed=True,
    joins_calls=True,
)
BEHAVIOURS = {each.mark: each for each in (FIRST_RELEASE, CURRENT)}
