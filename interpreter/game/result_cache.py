"""Keeps the results of pure rules, by the values of the slots that they have read.

Nobody has to say what a rule reads. It runs on a stand-in for the world, which fetches each slot when it is
first wanted. In any world that agrees on those slots the rule would go the same way.
"""

from collections.abc import Callable
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar, cast

from interpreter.runtime.limits import Fault, fresh_budget
from interpreter.runtime.values import Value, Values
from interpreter.runtime.world import BEHAVIOUR, ROUTES, TRACE, World

T = TypeVar("T")
MOST_RESULTS, MOST_TABLES = 1_000, 16


class _Fetched(dict[int, Value]):
    __slots__ = ("world",)
    world: World

    def __missing__(self, slot: int) -> Value:
        value = self[slot] = self.world[slot]
        return value


class _Table(NamedTuple):
    """Results by the values of `slots`, which have all that any of them has read."""

    slots: tuple[int, ...]
    values_in: Callable[[World], Values]
    results: dict[Values, Value]


def _table(slots: tuple[int, ...]) -> _Table:
    return _Table(slots, itemgetter(*slots), {})


class ResultCache(Generic[T]):
    """`work` runs untraced rules that change nothing, and does no more with its world than index it."""

    def __init__(self, work: Callable[[World], T]) -> None:
        self._work = work
        # By the size of the world, since a slot that one has may lie beyond the end of another.
        self._tables: dict[int, _Table] = {}

    def result(self, world: World) -> T:
        table = self._tables.get(len(world)) or self._inherited(len(world))
        values = table.values_in(world)
        try:
            known: T | None = table.results.get(values)
        except Fault:
            # A field that has no value yet cannot be hashed.
            return self._work(self._stand_in(world, (), ()))
        if known is not None:
            return known
        stand_in = self._stand_in(world, table.slots, values)
        size = len(stand_in)
        result = self._work(stand_in)
        if len(stand_in) > size or len(table.results) >= MOST_RESULTS:
            table = _table(tuple(slot for slot in stand_in if slot > TRACE))
            self._tables[len(world)], values = table, table.values_in(world)
        table.results[values] = result
        return result

    def _inherited(self, size: int) -> _Table:
        """What holds for a smaller world holds for this one too."""
        tables = self._tables
        smaller = max((each for each in list(tables) if each < size), default=None)
        table = _table((BEHAVIOUR, ROUTES)) if smaller is None else tables[smaller]
        self._tables = (tables if len(tables) < MOST_TABLES else {}) | {size: table}
        return table

    @staticmethod
    def _stand_in(world: World, slots: tuple[int, ...], values: Values) -> World:
        fetched = _Fetched(zip(slots, values, strict=True))
        fetched.world, fetched[TRACE] = world, None
        fresh_budget(stand_in := cast(World, fetched))
        return stand_in
