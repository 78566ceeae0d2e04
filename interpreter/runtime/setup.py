"""Lays the table before play, and puts fields back as they were."""

from functools import cache

from interpreter.runtime.labels import kept_text
from interpreter.runtime.limits import Fault
from interpreter.runtime.templates import template_of
from interpreter.runtime.types import HEADER_SIZE, Kind
from interpreter.runtime.values import Phrase, Thing, Value
from interpreter.runtime.world import (
    HOST,
    PLAYERS,
    RATING,
    Blocks,
    Unset,
    World,
    attach,
    giveable,
    make,
    rename,
)

# Addresses in the world, with their values.
Kept = tuple[tuple[int, Value], ...]


SEAT_NAME = template_of("Player {number}")


@cache
def _seat_name(number: int) -> str:
    return kept_text([], Phrase(SEAT_NAME, (number,)))


def seat_players(world: World, kind: Kind, count: int) -> None:
    for number in range(1, count + 1):
        rename(world, make(world, kind, f"player{number}"), _seat_name(number))
    if world[HOST] is None:
        world[HOST] = world[PLAYERS][0]


def player_at(world: World, number: int) -> Value:
    if number > len(world[PLAYERS]):
        message = f"There is no `player{number}` in a game of {len(world[PLAYERS])}."
        raise Fault("not-in-play", message, f"Set `players: {number}` in the scenario.")
    return world[PLAYERS][number - 1]


def equip(world: World, holder: Thing, what: Thing, rating: Value) -> None:
    copy = giveable(world, what)
    if copy != what or rating != 1:
        world[copy + RATING] = rating
    attach(world, copy, holder)


def withdraw_copies(world: World, kinds: tuple[Kind, ...]) -> None:
    """Takes what entries hold off the lists of things in play: it is only a pattern for their copies."""
    for kind in kinds:
        if kind.slot != PLAYERS:
            world[kind.slot] = ()


def reset(
    world: World, blocks: Blocks, things: tuple[Thing, ...], home: Kind, offset: int, written: World
) -> None:
    """Sets a field back to its entry's value in `written`, the world as declared, or to its default."""
    for thing in things:
        origin = world[thing]
        kind, entry = origin.kind, origin.entry
        if home in kind.lineage:
            value = kind.blank[offset - HEADER_SIZE] if entry is None else written[entry + offset]
            world[thing + offset] = value
            if value is Unset and kind.defaults_rule:
                blocks[kind.defaults_rule](world, thing)


def field_values(world: World, things: tuple[Thing, ...], home: Kind, offset: int) -> Kept:
    """What a field holds as an inserted run begins, to be put back when it ends."""
    return tuple(
        [(each + offset, world[each + offset]) for each in things if home in world[each].kind.lineage]
    )


def put_back(world: World, kept: Kept) -> None:
    for address, value in kept:
        world[address] = value
