"""The corrections that change how a game goes, and which of them a saved game was played under.

A save holds answers, not positions, so it replays only if the rules act as they did when it was written.
Stored rules therefore carry the mark of a behaviour, and those without one are from the first release. The
mark travels with the rules, to the next save and to worker processes; a game finds it in its world.

To correct something else that a replay can notice, add a field here, give the earlier behaviours their old
value, and raise the mark of `CURRENT`.
"""

from typing import NamedTuple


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


FIRST_RELEASE = Behaviour("1", runs_are_separate=False, notices_removal=False, most_searched=1_000_000)
CURRENT = Behaviour("2", runs_are_separate=True, notices_removal=True, most_searched=70_000)
BEHAVIOURS = {each.mark: each for each in (FIRST_RELEASE, CURRENT)}
