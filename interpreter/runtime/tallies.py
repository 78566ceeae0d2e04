"""A number kept for each key, such as the votes for each player."""

from collections import Counter

from interpreter.runtime.limits import bounded, nothing_here
from interpreter.runtime.values import Number, Tally, Value, Values
from interpreter.runtime.world import TAKEN, World


def number_for(tally: Tally, key: Value) -> Value:
    return next((number for each, number in tally if each == key), 0)


def with_number(tally: Tally, key: Value, number: Number | None) -> Tally:
    if key is None or number is None:
        raise nothing_here()
    others = [pair for pair in tally if pair[0] != key]
    return Tally(bounded(tuple(sorted([*others, (key, number)] if number else others))))


def counted_from(items: Values) -> Tally:
    """How often the list has each item."""
    if None in items:
        raise nothing_here()
    return Tally(sorted(Counter(items).items()))


def count_action(world: World, path: str) -> None:
    """Call it only in a world that counts actions."""
    world[TAKEN] = with_number(world[TAKEN], path, number_for(world[TAKEN], path) + 1)


def times_taken(world: World, paths: tuple[str, ...]) -> Value:
    return sum(number for path, number in world[TAKEN] or () if path in paths)
