"""Which phases are running, and what belongs to one run of a phase: uses, timers and fields that reset.

A phase can be played inside itself, as when an order gives an ally a turn at once. A run is therefore known
by its depth, which is the number of running phases, itself included.
"""

from typing import NamedTuple

from interpreter.runtime.limits import Fault, bounded, nothing_here
from interpreter.runtime.values import Thing
from interpreter.runtime.world import BEHAVIOUR, ENDING, EXPIRING, PHASES, RUN, USED, World, remove

START, END = "start", "end"

# A run's actor, and the slots ENDING, PHASES and RUN as they were before it began.
Run = tuple[Thing, int, tuple[str, ...], "Run"] | None


class Timer(NamedTuple):
    """When a thing expires: at the `edge` of a run of `phase`, whose actor is `who` if that is given."""

    thing: Thing
    edge: str
    phase: str
    who: Thing | None
    # The depth of the run whose end it waits for, or 0 while that run has not started.
    depth: int = 0
    # Whether a round of the phase has begun since it was set. If `who` is removed, that round is its last.
    due: bool = False


def set_timer(
    world: World, thing: Thing, edge: str, phase: str, who: Thing | None, skips_current: bool
) -> None:
    depth = 0 if edge == START or skips_current else _depth_of(world[RUN], world[PHASES], phase, who)
    others = (timer for timer in world[EXPIRING] if timer.thing != thing)
    world[EXPIRING] = (*others, Timer(thing, edge, phase, who, depth))


def _depth_of(run: Run, running: tuple[str, ...], phase: str, who: Thing | None) -> int:
    """The depth of the innermost run of the phase, among those of `who` if that is given, or 0."""
    while run is not None:
        actor, _, outside, outer_run = run
        if running[-1] == phase and who in (None, actor):
            return len(running)
        run, running = outer_run, outside
    return 0


def _change(world: World, old: Timer, new: Timer) -> None:
    world[EXPIRING] = tuple([new if each is old else each for each in world[EXPIRING]])


def _is_stranded(world: World, timer: Timer) -> bool:
    """Whether it waits for a run of someone who has been removed."""
    return timer.who is not None and not timer.depth and world[timer.who].removed


def enter_phase(world: World, phase: str, actor: Thing, in_round: bool) -> None:
    """`in_round` says that the phase's `for_each` began this run."""
    outside = world[PHASES]
    world[RUN] = (actor, world[ENDING], outside, world[RUN])
    world[PHASES] = outside + (phase,)  # noqa: RUF005 (quicker than unpacking, and this is hot)
    world[ENDING] = 0
    if world[USED] and not world[BEHAVIOUR].runs_are_separate:
        world[USED] = tuple([use for use in world[USED] if use[2] != phase])
    for timer in world[EXPIRING]:
        if timer.phase != phase or timer.depth:
            continue
        # Turns that are handed out one by one have no rounds, so the next stands in for a removed actor's.
        if timer.who in (None, actor) or (
            not in_round and phase not in outside and _is_stranded(world, timer)
        ):
            if timer.edge == START:
                remove(world, timer.thing, expired=True)
            else:
                _change(world, timer, timer._replace(depth=len(outside) + 1))


def leave_phase(world: World) -> None:
    actor, outer_ending, outside, world[RUN] = world[RUN]
    if world[USED] or world[EXPIRING]:
        _clear_run(world, actor)
    ending = world[ENDING]
    world[ENDING] = min(ending, outer_ending or ending) if ending and ending <= len(outside) else outer_ending
    world[PHASES] = outside


def _clear_run(world: World, actor: Thing) -> None:
    """Drops the uses and the things that last until the innermost run ends."""
    running, separate = world[PHASES], world[BEHAVIOUR].runs_are_separate
    phase = running[-1]
    if world[USED]:
        outer_runs = running.count(phase) - 1 if separate else 0
        world[USED] = tuple([use for use in world[USED] if use[2] != phase or use[3] <= outer_runs])
    for timer in world[EXPIRING]:
        if timer.depth == len(running) or (
            not separate and timer.depth and timer.phase == phase and timer.who in (None, actor)
        ):
            remove(world, timer.thing, expired=True)


def begin_round(world: World, phase: str) -> None:
    """A round is all the runs that a phase's `for_each` gives."""
    for timer in world[EXPIRING]:
        if timer.phase == phase and timer.who is not None and not timer.due:
            _change(world, timer, timer._replace(due=True))


def end_round(world: World, phase: str) -> None:
    for timer in world[EXPIRING]:
        if timer.due and timer.phase == phase and _is_stranded(world, timer):
            remove(world, timer.thing, expired=True)


def is_inserted(world: World, who: Thing | None) -> bool:
    """Whether the innermost run lies inside another of the same phase, and of `who` if that is given."""
    _, _, outside, outer_run = world[RUN]
    separate: bool = world[BEHAVIOUR].runs_are_separate
    return separate and _depth_of(outer_run, outside, world[PHASES][-1], who) > 0


def end_phase(world: World, phase: str) -> None:
    running = world[PHASES]
    if running and running[-1] == phase:
        world[ENDING] = world[ENDING] or len(running)
    elif phase in running:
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


def times_used(world: World, rule: str, who: Thing, phase: str) -> int:
    """Counts the uses in the innermost run of the phase. A use ends with how many such runs were open."""
    used = world[USED]
    return used.count((rule, who, phase, world[PHASES].count(phase))) if used else 0


def note_use(world: World, rule: str, who: Thing | None, phase: str) -> None:
    if open_runs := world[PHASES].count(phase):
        if who is None:
            raise nothing_here()
        # Sorted, so that games that differ only in the order of their actions count as equal.
        world[USED] = bounded(tuple(sorted((*world[USED], (rule, who, phase, open_runs)))))
