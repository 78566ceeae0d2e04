"""Who may see something: the seats that an expression names, and the veil over steps done in secret."""

from typing import NamedTuple

from interpreter.runtime.limits import Fault
from interpreter.runtime.trace import Seats, Shown, Veiled
from interpreter.runtime.types import Field
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import HOST, PLAYERS, TRACE, VEIL, Blocks, Origin, World, seat_of
from interpreter.source.spans import Span


class _Hidden(str):
    __slots__ = ()

    def __reduce__(self) -> str:
        return "HIDDEN"


# Stands in an observation for a value that the seat cannot see. Test for it with `is`.
HIDDEN: Value = _Hidden("?")


class Veil(NamedTuple):
    """Lies over what is done now. Over a single `question`, it lets the others see that it is asked."""

    seats: Seats
    question: bool
    outer: "Veil | None"


def everyone(world: World) -> tuple[Thing, ...]:
    return tuple(dict.fromkeys((*world[PLAYERS], world[HOST])))


def seats_of(world: World, blocks: Blocks, audience: Value) -> Seats:
    """The seats that a thing or a list stands for. A thing that nobody owns stands for the game master."""
    if type(audience) is Thing and audience in world[PLAYERS] and len(world[PLAYERS]) > 1:
        return (audience,)
    # Without a game master the first player answers for such things, but has no right to their secrets.
    hosted = world[HOST] not in world[PLAYERS]
    seats, parts = set(), [audience]
    for part in parts:
        if type(part) is tuple:
            parts += part
        elif type(part) is Thing:
            seats.add(seat_of(world, blocks, part, or_host=hosted))
        elif part is not None:
            remedy = "Give a thing, a list of things, `nobody` or `everyone`."
            raise Fault("wrong-type", "This does not say who may see it.", remedy)
    found = tuple(seat for seat in everyone(world) if seat in seats)
    return None if found == everyone(world) else found


def includes(seats: Seats, seat: Thing | None) -> bool:
    return seats is None or seat in seats


def lower_veil(world: World, seats: Seats, question: bool = False) -> None:
    outer: Veil | None = world[VEIL]
    if outer is not None and outer.seats is not None:
        seats = tuple(seat for seat in outer.seats if includes(seats, seat))
    _set_veil(world, Veil(seats, question, outer))


def lift_veil(world: World) -> None:
    _set_veil(world, world[VEIL].outer)


def _set_veil(world: World, veil: Veil | None) -> None:
    world[VEIL] = veil
    if world[TRACE] is not None:
        world[TRACE].append(Veiled(veil.seats if veil else None))


def shown(world: World, what: str, value: Value, to: Seats, span: Span, address: int | None) -> Shown:
    """The event of a `show` step. `address` is where the value lies, if it is that of a field."""
    owner, field = field_at(world, address) if address else (None, None)
    return Shown(what, value, to, span, owner if field else None, field.name if field else "")


def field_at(world: World, address: int) -> tuple[Thing | None, Field | None]:
    """The thing in whose row a slot lies, and the field that it holds."""
    owner = next((Thing(at) for at in range(address, PLAYERS, -1) if type(world[at]) is Origin), None)
    if owner is None:
        return None, None
    fields = world[owner].kind.fields.values()
    return owner, next((each for each in fields if each.offset and owner + each.offset == address), None)
