"""Which phases are running, and what lasts only until one starts or ends."""

from typing import NamedTuple

from interpreter.runtime.limits import Fault, bounded
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import ENDING, EXPIRING, PHASES, USED, World, remove

START, END = "start", "end"


class Timer(NamedTuple):
    thing: Thing
    edge: str
    phase: str
    who: Thing | None
    # Set until a matching run starts, for "the end of their next turn".
    waiting: bool


def set_timer(world: World, thing: Thing, edge: str, phase: str, who: Thing | None, waiting: bool) -> None:
    others = (timer for timer in world[EXPIRING] if timer.thing != thing)
    world[EXPIRING] = (*others, Timer(thing, edge, phase, who, waiting))


def pass_moment(world: World, edge: str, phase: str, actor: Thing) -> None:
    if world[USED]:
        world[USED] = tuple(use for use in world[USED] if use[2] != phase)
    for timer in world[EXPIRING]:
        if timer.phase == phase and timer.who in (None, actor):
            if timer.waiting and edge == START:
                world[EXPIRING] = tuple(
                    each._replace(waiting=False) if each is timer else each for each in world[EXPIRING]
                )
            elif timer.edge == edge and not timer.waiting:
                remove(world, timer.thing, expired=True)


def enter_phase(world: World, phase: str, actor: Thing) -> Value:
    """Returns the depth of an outer phase that is already ending, to be handed to `leave_phase`."""
    world[PHASES] += (phase,)
    outer = world[ENDING]
    world[ENDING] = 0
    if world[USED] or world[EXPIRING]:
        pass_moment(world, START, phase, actor)
    return outer


def leave_phase(world: World, actor: Thing, outer: int) -> None:
    running = world[PHASES]
    if world[USED] or world[EXPIRING]:
        pass_moment(world, END, running[-1], actor)
    ending = world[ENDING]
    world[ENDING] = min(ending, outer or ending) if 0 < ending < len(running) else outer
    world[PHASES] = running[:-1]


def end_phase(world: World, phase: str) -> None:
    running = world[PHASES]
    if phase in running:
        depth = len(running) - running[::-1].index(phase)
        world[ENDING] = min(depth, world[ENDING] or depth)
    elif running and world[ENDING] != 1:
        raise Fault(
            "phase-not-running",
            f"The phase `{phase}` is not running, so it cannot end. Running: {', '.join(running)}.",
            f"Test first with `if: during({phase})`.",
        )


def during(world: World, phase: str) -> bool:
    return phase in world[PHASES]


def times_used(world: World, rule: str, who: Thing, phase: str) -> Value:
    return world[USED].count((rule, who, phase))


def note_use(world: World, rule: str, who: Thing, phase: str) -> None:
    if phase not in world[PHASES]:
        return
    # Sorted, so that games that differ only in the order of their actions count as equal.
    world[USED] = bounded(tuple(sorted((*world[USED], (rule, who + 0, phase)))))


class Rota(NamedTuple):
    """A phase's turns: `queue` is who had not yet acted when `order` last changed."""

    order: tuple[Thing, ...] = ()
    earlier: tuple[Thing, ...] = ()
    queue: tuple[Thing, ...] = ()
    taken: int = 0


def next_turn(order: tuple[Thing, ...], rota: Rota) -> tuple[Thing | None, Rota]:
    known, earlier, queue, taken = rota
    if order is not known and order != known:
        earlier += queue[:taken]
        acted = {None, *earlier}
        queue, taken = tuple([each for each in dict.fromkeys(order) if each not in acted]), 0
    if taken == len(queue):
        return None, rota
    return queue[taken], tuple.__new__(Rota, (order, earlier, queue, taken + 1))
