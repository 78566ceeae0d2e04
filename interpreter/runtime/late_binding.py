"""Finds the copies, fields and rules that a checked rule could not know before play."""

from collections.abc import Mapping

from interpreter.runtime.limits import Fault
from interpreter.runtime.types import Kind
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import HELD, HOLDER, Origin, World, in_play


def copies(world: World, entry: Thing) -> tuple[Thing, ...]:
    return tuple([each for each in world[world[entry].kind.slot] if world[each].entry == entry])


def held_copies(world: World, holder: Thing | None, entry: Thing) -> tuple[Thing, ...]:
    things = () if holder is None else world[holder + HELD]
    return tuple([each for each in things if world[each].entry == entry]) if things else ()


def not_removed(world: World, thing: Thing) -> bool:
    """Whether the thing is in play, is an entry, or is held by one."""
    while not in_play(world, thing) and world[thing].entry != thing:
        holder = world[thing + HOLDER]
        if holder is None or thing not in world[holder + HELD]:
            return False
        thing = holder
    return True


def narrow(world: World, thing: Thing | None, kind: Kind) -> Thing | None:
    if thing is not None and kind not in world[thing].kind.lineage:
        origin = world[thing]
        raise Fault(
            "wrong-kind",
            f"This needs a thing of the kind `{kind}`, but `{origin.id}` is of the kind `{origin.kind}`.",
            f"Test first with `… is {kind}`.",
        )
    return thing


def narrow_all(world: World, things: tuple[Thing, ...], kind: Kind) -> tuple[Thing, ...]:
    for thing in things:
        narrow(world, thing, kind)
    return things


def entry_of(world: World, thing: Thing) -> Thing | None:
    origin: Origin = world[thing]
    return origin.entry


def implementation(world: World, thing: Thing, by_entry: Mapping[Thing, str], otherwise: str) -> str:
    """The rule with which a thing's entry fills in a procedure of its kind."""
    return by_entry.get(world[thing].entry, otherwise)


def missing_procedure(world: World, thing: Thing, name: str) -> Value:
    message = f"`{world[thing].id}` comes from no entry, so it has no `{name}`."
    raise Fault("missing-field", message, f"Give `{name}` a `do` in the kind.")


def address_of(world: World, thing: Thing, name: str) -> int:
    origin: Origin = world[thing]
    if name not in origin.kind.fields:
        raise Fault(
            "wrong-kind",
            f"`{origin.id}` is of the kind `{origin.kind}`, which has no field `{name}`.",
            "Test its kind first with `is`.",
        )
    return int(thing) + origin.kind.fields[name].offset


def field_named(world: World, thing: Thing, name: str) -> Value:
    return world[thing].kind.fields[name]


def find(world: World, kind: Kind, wanted: str) -> Thing:
    """The thing in play that a scenario calls by an id such as `entry_2`."""
    things: tuple[Thing, ...] = world[kind.slot]
    for thing in things:
        if world[thing].id == wanted:
            return thing
    present = ", ".join(world[each].id for each in world[kind.slot][:12]) or "none"
    raise Fault("not-in-play", f"`{wanted}` is not in play.", f"Of the kind `{kind}` there are: {present}.")
