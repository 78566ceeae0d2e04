"""The state of a game: one flat list, so that copying is cheap and a field is one index away.

The list begins with the slots named here, then one slot for each kind, then one row for each thing.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, NoReturn

from interpreter.runtime.limits import WORLD_SIZE, Fault, bounded, sized, too_large
from interpreter.runtime.trace import Given, Made, Removed
from interpreter.runtime.types import HEADER_SIZE, THING, Kind
from interpreter.runtime.values import Thing, Value

World = list[Value]
Blocks = Mapping[str, Callable[..., Value]]

# Slots 0 and 1 belong to the step budget. Nothing before PHASES is part of a game's identity.
# TAKEN is None or, where a scenario measures it, a tally of the actions taken, by their paths.
# PASSES is None or, in a bot's try, how many more windows are passed over without being offered.
# BROUGHT is None or, while a game is set up with a party, a `parties.Brought`.
TRACE, BEHAVIOUR, ROUTES, TAKEN, PASSES, BROUGHT = range(2, 8)
# The running phases' names; the innermost `timing.Run`; the depth of the run that `end` has named, or 0;
# the timers; the uses of limits; a scenario's names; the `audiences.Veil` over what is done in secret;
# the sealed choices; and who answers when no player does.
PHASES, RUN, ENDING, EXPIRING, USED, NAMES, VEIL, SEALED, HOST, PLAYERS = range(8, 18)
# The start of every row.
ORIGIN, HOLDER, HELD, RATING = range(HEADER_SIZE)
# The `number` of a copy that was made inside `secretly`.
MADE_IN_SECRET = -1


def read_too_early() -> Fault:
    return Fault(
        "missing-field",
        "A field is read here before it has its value.",
        "Give the field a value, or declare it above the fields whose defaults use it.",
    )


class _UnsetType(type):
    """Makes testing or comparing `Unset` a fault, where Python would treat it as any value."""

    def _refuse(cls, *others: object) -> NoReturn:
        raise read_too_early()

    __bool__ = __eq__ = __hash__ = _refuse


class Unset(metaclass=_UnsetType):
    """Marks a field that waits for its value while its thing is being made."""


class Origin(NamedTuple):
    """The first slot of a row: what the thing is. `number` counts the copies that play has made, from 1."""

    kind: Kind
    entry: Thing | None
    id: str
    name: str | None = None
    number: int = 0
    # An entry, the table and the game master are never in play, but they are not removed either.
    removed: bool = False
    # Whether it came from an earlier game, with a party.
    brought: bool = False


# Where an origin has `removed`. Compiled rules read it by its place.
REMOVED = Origin._fields.index("removed")


def empty_world(kinds: int) -> World:
    """The slots before the first row. `Book.starting_world` fills those before PHASES."""
    return [0, *[None] * (PHASES - 1), (), None, 0, (), (), (), None, (), None, *[()] * kinds]


def add_row(world: World, origin: Origin, values: list[Value], rating: Value = 1) -> Thing:
    if len(world) > WORLD_SIZE:
        raise too_large("The number of things made in this game", f"{WORLD_SIZE:,} fields")
    thing = Thing(len(world))
    world += (origin, None, (), rating, *values)
    return thing


def make(world: World, what: Kind | Thing, own_id: str | None = None, numbered: bool = True) -> Thing:
    """Puts a thing into play. Once its fields are set, `complete` must follow."""
    if isinstance(what, Kind):
        kind, entry, base, values = what, None, what.name, what.blank
    else:
        kind, entry, base = world[what].kind, world[what].entry, world[what].id
        if entry is None:
            raise Fault(
                "not-an-entry",
                f"`{base}` is no catalog entry, so it cannot be copied.",
                "Name an entry or a kind.",
            )
        base = world[entry].id
        values = world[entry + HEADER_SIZE : entry + HEADER_SIZE + len(kind.blank)]
        for offset in kind.recomputed.get(entry, ()):
            values[offset - HEADER_SIZE] = Unset
    number = _next_number(world, kind, entry) if numbered and own_id is None else 0
    if number and world[VEIL] is not None:
        # A gap in the numbers would give it away.
        earlier = sum(type(each) is Origin and each.number == MADE_IN_SECRET for each in world)
        own_id, number = f"{base}_0{earlier + 1}", MADE_IN_SECRET
    origin = Origin(kind, entry, own_id or (f"{base}_{number}" if number else base), None, number)
    thing = add_row(world, origin, values)
    for each in kind.lineage[:-1]:
        world[each.slot] = bounded((*world[each.slot], thing))
    if entry is not None:
        for original in world[entry + HELD]:
            copy = make(world, original, numbered=False)
            world[copy + RATING] = world[original + RATING]
            attach(world, copy, thing)
    return thing


def _next_number(world: World, kind: Kind, entry: Thing | None) -> int:
    for other in reversed(world[kind.slot]):
        origin: Origin = world[other]
        if origin.number > 0 and origin.entry == entry and origin.kind is kind:
            return origin.number + 1
    return 1


def complete(world: World, blocks: Blocks, thing: Thing) -> Thing:
    """Works out the defaults that depend on other fields."""
    kind = world[thing].kind
    if kind.defaults_rule:
        blocks[kind.defaults_rule](world, thing)
    for value in world[thing + HEADER_SIZE : thing + HEADER_SIZE + len(kind.blank)]:
        if value is Unset:
            name = next(name for name, each in kind.fields.items() if world[thing + each.offset] is Unset)
            message = f"This {kind} has no value for `{name}`."
            raise Fault("missing-field", message, f"Give it one: `{name} = …`.")
    for each in world[thing + HELD]:
        complete(world, blocks, each)
    return thing


def announce(world: World, thing: Thing) -> Thing:
    """Ends a `create`, and gives its value."""
    if world[BROUGHT] is not None and not in_play(world, thing := world[BROUGHT].in_place_of(world, thing)):
        return thing
    if world[TRACE] is not None:
        world[TRACE].append(Made(thing))
    return thing


def rename(world: World, thing: Thing, name: str) -> None:
    world[thing] = world[thing]._replace(name=name)


def attach(world: World, thing: Thing, holder: Thing) -> None:
    above: Thing | None = holder
    while above is not None:
        if above == thing:
            raise Fault(
                "holds-itself", f"`{world[thing].id}` would hold itself.", "Give it to something else."
            )
        above = world[above + HOLDER]
    _detach(world, thing)
    world[thing + HOLDER] = holder
    world[holder + HELD] = bounded((*world[holder + HELD], thing))


def _detach(world: World, thing: Thing) -> None:
    holder = world[thing + HOLDER]
    if holder is not None:
        world[holder + HELD] = _except(world[holder + HELD], thing)


def _except(things: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    """No list of the world's own has a thing twice."""
    if thing not in things:
        return things
    at = things.index(thing)
    return things[:at] + things[at + 1 :]


def giveable(world: World, what: Thing) -> Thing:
    """The thing that a `give` step hands over: itself if it is in play, else a new copy."""
    return what if in_play(world, what) else make(world, what, numbered=False)


def hand_over(world: World, blocks: Blocks, thing: Thing, holder: Thing) -> None:
    attach(world, thing, holder)
    complete(world, blocks, thing)
    if world[TRACE] is not None:
        world[TRACE].append(Given(thing, holder))


def lend_copies(world: World, blocks: Blocks, entries: tuple[Thing | None, ...], holder: Thing) -> Value:
    """Gives the holder a copy of each entry that is not nothing, and returns the copies."""
    copies = []
    for entry in entries:
        if entry is not None:
            if world[entry].entry != entry:
                message = f"`holding` takes catalog entries, and `{world[entry].id}` is none."
                raise Fault("wrong-kind", message, "To hand over a thing in play, use `give`.")
            copies.append(make(world, entry, numbered=False))
            hand_over(world, blocks, copies[-1], holder)
    return tuple(copies)


def in_play(world: World, thing: Thing | None) -> bool:
    return thing is not None and thing in world[world[thing].kind.slot]


def was_brought(world: World, thing: Thing | None) -> bool:
    return thing is not None and world[thing].brought


def remove(world: World, thing: Thing, expired: bool = False) -> None:
    """Takes a thing out of play, with all that it holds. Its row stays, so rules can still read it."""
    origin = world[thing]
    if not in_play(world, thing):
        if origin.entry == thing:
            raise Fault(
                "removes-entry",
                f"`{origin.id}` is a catalog entry, which is never in play and cannot be removed.",
                f"To take away the copies that someone holds, write `remove(held(someone, {origin.id}))`.",
            )
        if origin.entry is None and origin.id in ("table", "gm"):
            remedy = "Remove only things that were put into play."
            raise Fault("removes-entry", f"`{origin.id}` is always there and cannot be removed.", remedy)
        return
    if world[TRACE] is not None:
        world[TRACE].append(Removed(thing, world[thing + HOLDER], expired))
    _detach(world, thing)
    leaving = [thing]
    for each in leaving:
        leaving += world[each + HELD]
        if world[BEHAVIOUR].notices_removal:
            world[each] = tuple.__new__(Origin, (*world[each][:REMOVED], True, *world[each][REMOVED + 1 :]))
        for kind in world[each].kind.lineage[:-1]:
            world[kind.slot] = _except(world[kind.slot], each)
    if world[EXPIRING]:
        world[EXPIRING] = tuple(timer for timer in world[EXPIRING] if timer.thing not in leaving)


def remove_all(world: World, things: tuple[Thing, ...]) -> None:
    for thing in things:
        remove(world, thing)


def is_a(world: World, thing: Thing | None, what: Kind | Thing | None) -> bool:
    if thing is None or what is None:
        return thing is what
    if isinstance(what, Kind):
        return what in world[thing].kind.lineage
    return bool(thing == what or world[thing].entry == what)


def held(world: World, holder: Thing, what: Kind | Thing | None = THING) -> tuple[Thing, ...]:
    things: tuple[Thing, ...] = world[holder + HELD]
    if not things or what is None:
        return ()
    # A thing holds few, and for those a loop is twice as quick as a comprehension.
    found = []
    if isinstance(what, Kind):
        for each in things:
            if what in world[each].kind.lineage:
                found.append(each)
    else:
        for each in things:
            if each == what or world[each].entry == what:
                found.append(each)
    return tuple(found)


def has(world: World, holder: Thing, what: Kind | Thing) -> bool:
    return bool(world[holder + HELD] and held(world, holder, what))


def rating(world: World, holder: Thing, what: Kind | Thing) -> Value:
    things = held(world, holder, what)
    return sized(sum([world[each + RATING] for each in things])) if things else 0


def seat_of(world: World, blocks: Blocks, thing: Thing | None, or_host: bool = True) -> Thing:
    """The player who answers for a thing: by its kind's `seat`, else its holder's, else the host."""
    seen: list[Thing] = []
    while thing is not None and thing not in seen:
        seen.append(thing)
        kind = world[thing].kind
        if kind.slot == PLAYERS:
            return seen[-1]
        thing = blocks[kind.seat_rule](world, thing) if kind.seat_rule else world[thing + HOLDER]
    host: Thing = world[HOST] if or_host else Thing(0)
    return host
