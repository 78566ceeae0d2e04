"""Two-way links between places, and the ways along them. `offset` is that of the linking field."""

from collections.abc import Hashable
from typing import NamedTuple

from interpreter.runtime.limits import FUEL
from interpreter.runtime.values import Thing
from interpreter.runtime.world import ROUTES, World

Places = tuple[Thing, ...]
MOST_KEPT = 1_000_000
# Visiting a place is much less work than a step of a rule.
PLACES_PER_STEP = 10


class _Survey(NamedTuple):
    """The distances from one place to all within some number of steps. It never changes."""

    steps: dict[Thing, int]
    # Whether it has reached all that can be reached.
    complete: bool


class Routes:
    """The surveys of one map. Copies of a world share them, until a link changes in one of the copies."""

    __slots__ = ("size", "surveys")

    def __init__(self) -> None:
        self.surveys: dict[Hashable, _Survey] = {}
        self.size = 0

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Routes, ()


def forget_routes(world: World) -> None:
    world[ROUTES] = Routes()


def link(world: World, offset: int, first: Thing, second: Thing) -> None:
    for here, there in ((first, second), (second, first)):
        if there not in world[here + offset]:
            set_links(world, here + offset, (*world[here + offset], there))


def unlink(world: World, offset: int, first: Thing, second: Thing) -> None:
    for here, there in ((first, second), (second, first)):
        set_links(world, here + offset, tuple(each for each in world[here + offset] if each != there))


def set_links(world: World, address: int, places: Places) -> None:
    world[address] = places
    forget_routes(world)


def link_back(world: World, offset: int, place: Thing) -> None:
    for other in world[place + offset]:
        link(world, offset, place, other)


def distance(
    world: World, offset: int, start: Thing, goal: Thing, through: Places | None = None
) -> int | None:
    """Links go both ways, so a survey from either end will do."""
    beside_start, beside_goal = world[start + offset], world[goal + offset]
    if start == goal:
        return 0
    if goal in beside_start or start in beside_goal:
        return 1
    routes: Routes = world[ROUTES]
    # A place's own links are part of the key, since each game may make another place in the same row.
    ends = (
        ((offset, goal, beside_goal, through), goal, beside_start),
        ((offset, start, beside_start, through), start, beside_goal),
    )
    for key, _, targets in ends:
        if known := routes.surveys.get(key):
            steps = _steps_beyond(known, targets)
            if steps is not None or known.complete:
                return steps
    # A rule often asks about one place and many others, and it may be either end that stays.
    for key, centre, targets in ends:
        known = routes.surveys.get(key)
        before = len(known.steps) if known else 0
        survey = _survey(world, offset, centre, targets, through, 2 * before)
        if routes.size > MOST_KEPT:
            routes.surveys, routes.size = {}, 0
        routes.surveys[key] = survey
        routes.size += len(survey.steps) - before + len(through or ())
    return _steps_beyond(survey, targets)


def _steps_beyond(survey: _Survey, targets: Places) -> int | None:
    """The distance to a place whose neighbours are `targets`, if the survey has reached one of them."""
    steps = survey.steps
    reached = [steps[each] for each in targets if each in steps]
    return min(reached) + 1 if reached else None


def _survey(
    world: World, offset: int, centre: Thing, targets: Places, through: Places | None, least: int
) -> _Survey:
    """Spreads out, ring by ring, until it has one of `targets` and at least `least` places."""
    steps, ring, radius = {centre: 0}, [centre], 0
    allowed = None if through is None else set(through)
    while ring and (len(steps) < least or steps.keys().isdisjoint(targets)):
        inner, ring, radius = ring, [], radius + 1
        for place in inner:
            for other in world[place + offset]:
                if other not in steps and (allowed is None or other in allowed):
                    steps[other] = radius
                    ring.append(other)
    world[FUEL] -= len(steps) // PLACES_PER_STEP
    return _Survey(steps, complete=not ring)


def next_step(
    world: World, offset: int, start: Thing, goal: Thing, through: Places | None = None
) -> Thing | None:
    """Of several equally good steps, the oldest place."""
    steps = distance(world, offset, start, goal, through)
    if not steps or steps == 1:
        return goal if steps else None
    for place in sorted(world[start + offset]):
        if (through is None or place in through) and distance(
            world, offset, place, goal, through
        ) == steps - 1:
            step: Thing = place
            return step
    return None
