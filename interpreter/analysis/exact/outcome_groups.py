"""Finds the outcomes of a chance that its rule treats alike, so that only one of each group is followed.

Four dice fall in 126 ways, of which a rule may make a hit and a miss. Which are which depends on the few
slots of the world that the rule reads, so one grouping serves every state in which those are the same.
"""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from interpreter.game import Game
from interpreter.runtime.distributions import Weighted
from interpreter.runtime.limits import FUEL, METER, RATION
from interpreter.runtime.values import Value
from interpreter.runtime.world import World

MOST_REMEMBERED, MOST_FOR_ONE_CHANCE = 5_000, 16
# A place in the rules whose groupings are not used again runs out of credit for making more.
FIRST_CREDIT = 20


class _Grouping(NamedTuple):
    reads: dict[int, Value]
    outcomes: Weighted


class _ReadOnlyWorld:
    """Stands in for a world and records what is read. Any other use raises `TypeError`."""

    __iter__ = None

    def __init__(self, world: World) -> None:
        self.world, self.reads = world, dict[int, Value]()
        self.budget: dict[int, Value] = {FUEL: RATION, METER: None}

    def __getitem__(self, slot: int) -> Value:
        if not isinstance(slot, int):
            raise TypeError
        if slot in self.budget:
            return self.budget[slot]
        return self.reads.setdefault(slot, self.world[slot])

    def __setitem__(self, slot: int, value: Value) -> None:
        if slot not in (FUEL, METER):
            raise TypeError
        self.budget[slot] = value


class OutcomeGroups:
    """The groupings of one question."""

    def __init__(self) -> None:
        self._known: dict[Hashable, list[_Grouping]] = {}
        self._debt = Counter[str]()

    def of(self, game: Game, outcomes: Weighted) -> Weighted:
        """The first outcome of each group, with the weight of the whole group."""
        if game.frames is None or len(outcomes) < 3:
            return outcomes
        block, saved, _ = game.frames
        key, world = (block, saved, game.pending), game.world
        if (groupings := self._known.get(key)) is None:
            # Grouping costs as much as following, so a chance that comes only once is left alone.
            if len(self._known) > MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = []
            return outcomes
        for reads, grouped in groupings:
            if all(world[slot] == value for slot, value in reads.items()):
                self._debt[block] -= len(grouped) < len(outcomes)
                return grouped
        if self._debt[block] >= FIRST_CREDIT or len(groupings) >= MOST_FOR_ONE_CHANCE:
            return outcomes
        self._debt[block] += 1
        groupings.append(_grouping(game, outcomes))
        return groupings[-1].outcomes


def _grouping(game: Game, outcomes: Weighted) -> _Grouping:
    assert game.frames is not None
    name, saved, callers = game.frames
    block, world = game.machine.blocks[name], _ReadOnlyWorld(game.world)
    groups: dict[Hashable, tuple[Value, int]] = {}
    for place, (outcome, weight) in enumerate(outcomes):
        world.budget.update({FUEL: RATION, METER: None})
        try:
            result = block(world, callers, outcome, *saved)
        except Exception:
            # It changes the world, ends the game or fails. Following it in earnest shows which.
            result = place
        first, gathered = groups.get(result, (outcome, 0))
        groups[result] = first, gathered + weight
    return _Grouping(world.reads, tuple(groups.values()))
