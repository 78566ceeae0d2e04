"""A scenario's own names. Their values lie in the world, so that they count when games are compared."""

from typing import NamedTuple

from interpreter.runtime.limits import Fault
from interpreter.runtime.values import Value
from interpreter.runtime.world import NAMES, World


class Result(NamedTuple):
    """What a script's expression that rolls dice has come to. Its rule hands this over by waiting for it."""

    value: Value


def set_name(world: World, index: int, value: Value) -> None:
    names = world[NAMES] + (None,) * (index + 1 - len(world[NAMES]))
    world[NAMES] = (*names[:index], value, *names[index + 1 :])


def get_name(world: World, index: int) -> Value:
    if index >= len(world[NAMES]):
        raise Fault(
            "nothing-here", "This name has no value: its step never ran.", "Give it one in an earlier step."
        )
    return world[NAMES][index]
