"""Whose run comes next in a phase with `for_each`, whose list may change after every run."""

from typing import NamedTuple

from interpreter.runtime.operations import without
from interpreter.runtime.values import Thing
from interpreter.runtime.world import SEALED, World


class Rota(NamedTuple):
    """`earlier` had acted when `order` last changed and `queue` had not; `taken` of those have since."""

    order: tuple[Thing, ...] = ()
    earlier: tuple[Thing, ...] = ()
    queue: tuple[Thing, ...] = ()
    taken: int = 0


def next_turn(order: tuple[Thing, ...], rota: Rota, keeps_repeats: bool) -> tuple[Thing | None, Rota]:
    """The next actor, or None after the last, and the rota with that turn taken."""
    known, earlier, queue, taken = rota
    if order is not known and order != known:
        earlier += queue[:taken]
        if not earlier and None not in order and len(set(order)) == len(order):
            queue = order
        elif keeps_repeats:
            queue = tuple([each for each in without(order, earlier) if each is not None])
        else:
            acted = {None, *earlier}
            queue = tuple([each for each in dict.fromkeys(order) if each not in acted])
        taken = 0
    if taken == len(queue):
        return None, rota
    return queue[taken], tuple.__new__(Rota, (order, earlier, queue, taken + 1))


def has_sealed(world: World, actor: Thing, phase: str) -> bool:
    """Whether the actor has made a choice in a simultaneous phase that is yet to be carried out."""
    return any(each[:2] == (actor, phase) for each in world[SEALED])
