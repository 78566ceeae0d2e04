"""Two-way links between places, and the ways along them. `offset` is that of the linking field."""

from interpreter.runtime.limits import FUEL
from interpreter.runtime.values import Thing
from interpreter.runtime.world import World

Places = tuple[Thing, ...]


def link(world: World, offset: int, first: Thing, second: Thing) -> None:
    for here, there in ((first, second), (second, first)):
        if there not in world[here + offset]:
            world[here + offset] += (there,)


def unlink(world: World, offset: int, first: Thing, second: Thing) -> None:
    for here, there in ((first, second), (second, first)):
        world[here + offset] = tuple(each for each in world[here + offset] if each != there)


def link_back(world: World, offset: int, place: Thing) -> None:
    for other in world[place + offset]:
        link(world, offset, place, other)


def _search(
    world: World, offset: int, start: Thing, goal: Thing, through: Places | None
) -> tuple[int, Places]:
    """Spreads out from the goal. Gives the distance and the places one step nearer, or -1."""
    nearer: Places = ()
    beside = world[start + offset]
    if start == goal:
        return 0, nearer
    frontier, seen, steps = [goal], {goal}, 1
    allowed = None if through is None else set(through)
    while frontier:
        world[FUEL] -= len(frontier)
        if nearer := tuple([each for each in frontier if each in beside]):
            return steps, nearer
        following = []
        for place in frontier:
            for other in world[place + offset]:
                if other not in seen and (allowed is None or other in allowed):
                    seen.add(other)
                    following.append(other)
        frontier, steps = following, steps + 1
    return -1, nearer


def distance(
    world: World, offset: int, start: Thing, goal: Thing, through: Places | None = None
) -> int | None:
    steps = _search(world, offset, start, goal, through)[0]
    return None if steps < 0 else steps


def next_step(
    world: World, offset: int, start: Thing, goal: Thing, through: Places | None = None
) -> Thing | None:
    return min(_search(world, offset, start, goal, through)[1], default=None)
