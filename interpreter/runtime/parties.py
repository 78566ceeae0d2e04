"""Lets figures from an earlier game take the place of those that a book's set-up makes."""

from typing import NamedTuple

from interpreter.runtime.types import HEADER_SIZE, Kind
from interpreter.runtime.values import Thing
from interpreter.runtime.world import BROUGHT, HELD, PLAYERS, TRACE, World, remove

# A kind, with the entry that a thing is a copy of, if any.
Pattern = tuple[Kind, Thing | None]


class Brought(NamedTuple):
    """The figures that have taken nobody's place yet, and what they take the place of.

    It stands in the world until the game first waits for a decision.
    """

    waiting: tuple[Thing, ...]
    replaced: frozenset[Pattern]

    def in_place_of(self, world: World, made: Thing) -> Thing:
        """What the rules get for a thing that they have just made."""
        kind = world[made].kind
        if (kind, world[made].entry) not in self.replaced:
            return made
        figure = next(
            (each for each in self.waiting if each in world[kind.slot] and world[each].kind is kind), None
        )
        # The book's own stay only as far as a player would have none.
        if figure is None and len(world[kind.slot]) <= len(world[PLAYERS]):
            _hand_to_player_without(world, made)
            return made
        _remove_untold(world, (made,))
        if figure is None:
            return made
        world[BROUGHT] = self._replace(waiting=tuple(each for each in self.waiting if each != figure))
        for offset in range(HEADER_SIZE, HEADER_SIZE + len(kind.blank)):
            owner = world[made + offset]
            if world[figure + offset] is None and isinstance(owner, Thing) and owner in world[PLAYERS]:
                world[figure + offset] = owner
        return figure


def _hand_to_player_without(world: World, made: Thing) -> None:
    """The book deals its figures out in order, which says nothing of whose figure has fallen."""
    kind = world[made].kind
    for offset in range(HEADER_SIZE, HEADER_SIZE + len(kind.blank)):
        owner = world[made + offset]
        if isinstance(owner, Thing) and owner in world[PLAYERS]:
            served = [world[each + offset] for each in world[kind.slot] if each != made]
            if owner in served and None not in served:
                world[made + offset] = next((each for each in world[PLAYERS] if each not in served), owner)


def settle(
    world: World, things: tuple[Thing, ...], usual_holdings: tuple[int, ...], replaced: frozenset[Pattern]
) -> None:
    """Takes from each thing as many of its first holdings as the book gave it, and lets the figures wait."""
    for thing, count in zip(things, usual_holdings, strict=True):
        _remove_untold(world, world[thing + HELD][:count])
        world[thing] = world[thing]._replace(brought=True)
    kinds = {kind for kind, _ in replaced}
    if waiting := tuple(each for each in things if world[each].kind in kinds):
        world[BROUGHT] = Brought(waiting, replaced)


def _remove_untold(world: World, things: tuple[Thing, ...]) -> None:
    trace, world[TRACE] = world[TRACE], None
    for each in things:
        remove(world, each)
    world[TRACE] = trace
