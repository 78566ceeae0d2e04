"""Numbers the worlds that one question leads to. A world is long, and a question changes little of it."""

from collections.abc import Iterable

from interpreter.runtime.limits import fresh_budget
from interpreter.runtime.links import forget_routes
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import PHASES, Origin, World, in_play

# The values of the slots that have ever changed, and the rows that play has added.
Changes = tuple[tuple[Value, ...], tuple[Value, ...]]


class Worlds:
    """Keeps each world as its differences from `base`, the one in which the question starts."""

    def __init__(self, base: World) -> None:
        self._base, self._size = base[:], len(base)
        fresh_budget(self._base)
        self._slots: list[int] = []
        # Equal to the base outside `_slots`, so one comparison of lists shows whether another slot changed.
        self._mirror = base[:]
        self._numbers: dict[Changes, int] = {}
        self._changes: list[Changes] = []

    def number(self, world: World, paused: Value) -> int:
        """The number of this world, which worlds with the same `changes` share."""
        changes = self.changes(world, paused)
        number = self._numbers.setdefault(changes, len(self._changes))
        if number == len(self._changes):
            self._changes.append(changes)
        return number

    def changes(self, world: World, paused: Value) -> Changes:
        """The same for worlds that play on alike. `paused` is whatever else may refer to things."""
        base, mirror, slots = self._base, self._mirror, self._slots
        added = world[self._size :]
        mirror[:PHASES], mirror[self._size :] = world[:PHASES], added
        values = [world[slot] for slot in slots]
        for slot, value in zip(slots, values):  # noqa: B905 (made from each other, and this is hot)
            mirror[slot] = value
        if mirror != world:
            slots += [slot for slot in range(PHASES, self._size) if mirror[slot] != world[slot]]
            return self.changes(world, paused)
        # Without these, a world would get another key once more slots are watched.
        while values and values[-1] == base[slots[len(values) - 1]]:
            values.pop()
        if added:
            del added[self._needed(world, (*values, paused)) - self._size :]
        return tuple(values), tuple(added)

    def world(self, number: int) -> World:
        """The world of a number, with a full step budget: the limit on states bounds a long run of dice."""
        values, added = self._changes[number]
        world = [*self._base, *added]
        # Its links may not be those of the base.
        forget_routes(world)
        for slot, value in zip(self._slots, values, strict=False):
            world[slot] = value
        return world

    def _needed(self, world: World, roots: Iterable[Value]) -> int:
        """Where the world can be cut: the rows beyond are out of play, and nothing refers to them."""
        last = len(world) - 1
        while type(world[last]) is not Origin:
            last -= 1
        if in_play(world, Thing(last)):
            return len(world)
        end = self._size
        while (furthest := _furthest(roots, len(world))) >= end:
            start, end = end, furthest + 1
            while end < len(world) and type(world[end]) is not Origin:
                end += 1
            roots = world[start:end]
        return end


def _furthest(values: Iterable[Value], size: int) -> int:
    """A paused rule may keep a field's address as a plain number, so any number may be a reference."""
    furthest, seen, waiting = 0, set(), list(values)
    for value in waiting:
        if isinstance(value, int):
            if furthest < value < size:
                furthest = value
        elif isinstance(value, tuple) and id(value) not in seen:
            seen.add(id(value))
            waiting += value
    return furthest
