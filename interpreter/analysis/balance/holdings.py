"""Which catalog entries each seat has, whichever way the book stores that."""

from collections.abc import Sequence

from interpreter.game import Game
from interpreter.game.machine import FAILURES
from interpreter.runtime import decks
from interpreter.runtime.limits import FUEL, METER, fresh_budget
from interpreter.runtime.types import THING, DeckOf, Kind, ListOf, TallyOf, Type
from interpreter.runtime.values import Deck, Tally, Thing, Value
from interpreter.runtime.world import HELD, HOLDER, PLAYERS, World, seat_of

# Stands for no seat, and for what befalls all players alike.
NOBODY = Thing(0)


class Holdings:
    """A seat has its figures, what they and the player hold, and the entries in their fields and piles."""

    def __init__(self, table: Game) -> None:
        rules = table.book.rules
        self._blocks, self._seats = table.machine.blocks, table.seats
        kinds = rules.kinds.values()
        # One stands in a place of a map, and does not have it.
        self.subjects = {each.thing for each in rules.entries if not _is_place(each.kind)}
        self._slots = [kind.slot for kind in kinds if kind.parent is THING and kind.slot != PLAYERS]
        stored = {kind: [each for each in kind.fields.values() if not each.derived] for kind in kinds}
        self._piles = {kind: [f.offset for f in stored[kind] if _has_things(f.type)] for kind in kinds}
        self._owners = {
            kind: [f.offset for f in stored[kind] if isinstance(f.type, Kind) and f.type.slot == PLAYERS]
            for kind in kinds
        }
        self._claimable = [
            each.thing
            for each in rules.entries
            if each.thing in self.subjects and (each.kind.seat_rule or self._owners.get(each.kind))
        ]

    def entries_of(self, world: World, values: Sequence[Value]) -> list[Thing] | None:
        """The entry behind each value, or None unless all are entries or copies that no seat owns."""
        entries = []
        for value in values:
            if type(value) is not Thing or (entry := world[value].entry) not in self.subjects:
                return None
            if entry != value and self.seat(world, value):
                return None
            entries.append(entry)
        return entries

    def seat(self, world: World, thing: Thing | None) -> Thing:
        """The seat whose thing this is, or `NOBODY`. Asking costs the rules none of their steps."""
        if thing in self._seats:
            return thing
        if thing is None:
            return NOBODY
        budget, kind = (world[FUEL], world[METER]), world[thing].kind
        fresh_budget(world)
        try:
            seat = seat_of(world, self._blocks, thing, or_host=False)
        except FAILURES:
            seat = NOBODY
        world[FUEL], world[METER] = budget
        if not seat and len(owners := self._owners.get(kind, [])) == 1:
            seat = world[thing + owners[0]]
        return seat if type(seat) is Thing and seat in self._seats else NOBODY

    def of(self, world: World) -> dict[Thing, list[Thing]]:
        """Each seat's entries, once for each copy."""
        found: dict[Thing, list[Thing]] = {seat: [] for seat in self._seats}
        for seat, entries in found.items():
            self._add_piles(world, seat, entries)
        for things in (self._claimable, *(world[slot] for slot in self._slots)):
            for thing in things:
                if (seat := self.seat(world, thing)) and not _is_built_in(world, thing):
                    if (entry := world[thing].entry) in self.subjects:
                        found[seat].append(entry)
                    self._add_piles(world, thing, found[seat])
        return found

    def _add_piles(self, world: World, owner: Thing, entries: list[Thing]) -> None:
        subjects = self.subjects
        for offset in self._piles.get(world[owner].kind, ()):
            for each in _things_in(world[owner + offset]):
                if each in subjects:
                    entries.append(each)
                elif (entry := world[each].entry) in subjects and not self.seat(world, each):
                    entries.append(entry)


def _things_in(value: Value) -> Sequence[Thing]:
    sort = type(value)
    if sort is Deck:
        return decks.cards(value) + decks.discards(value)
    if sort is Tally:
        return [key for key, _ in value]
    if sort is tuple:
        return [each for each in value if each is not None]
    return (value,) if sort is Thing else ()


def _has_things(of: Type) -> bool:
    inner = of.item if isinstance(of, ListOf | DeckOf) else of.key if isinstance(of, TallyOf) else of
    return isinstance(inner, Kind) and inner.slot != PLAYERS and not _is_place(inner)


def _is_place(kind: Kind) -> bool:
    return any(each.two_way for each in kind.fields.values())


def _is_built_in(world: World, thing: Thing) -> bool:
    """Whether it came with its holder, as a weapon's qualities do. The holder is then judged with it."""
    holder = world[thing + HOLDER]
    original = holder and world[holder].entry
    return bool(original) and any(world[each].entry == world[thing].entry for each in world[original + HELD])
