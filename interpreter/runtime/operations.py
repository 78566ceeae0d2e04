"""Arithmetic and lists, with the language's errors in place of Python's."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from interpreter.runtime.labels import id_of
from interpreter.runtime.limits import LONGEST_LIST, Fault, bounded, check_length, nothing_here, sized
from interpreter.runtime.values import Number, Thing, Value
from interpreter.runtime.world import World

Items = tuple[Value, ...]


def whole(number: Number, what: str) -> int:
    if type(number) is int:
        return number
    if number % 1:
        raise Fault(
            "not-whole", f"{what} must be a whole number, not {number}.", "Use `round_down` or `round_up`."
        )
    return int(number)


def amount(number: Number, what: str) -> int:
    if type(number) is int and number >= 0:
        return number
    if number < 0:
        raise Fault(
            "negative-amount", f"{what} cannot be {number}.", "Keep it at 0 or more with `max(0, …)`."
        )
    return whole(number, what)


def price(number: Number) -> Number:
    if number < 0:
        raise Fault(
            "negative-amount", f"A cost cannot be {number}.", "To hand something out, add it in a step."
        )
    return number


def _divisor(number: Number) -> Number:
    if number == 0:
        raise Fault(
            "division-by-zero", "This divides by zero.", "Test the divisor first, or use `max(1, …)`."
        )
    return number


def divide(left: Number | None, right: Number | None) -> Number:
    if left is None or right is None:
        raise nothing_here()
    return sized(Fraction(left, _divisor(right)))


def remainder(left: Number, right: Number) -> Number:
    return sized(left % _divisor(right))


def numbers_from(first: Number, last: Number) -> Items:
    start, stop = whole(first, "The start of a range"), whole(last, "The end of a range") + 1
    check_length(stop - start)
    return tuple(range(start, stop))


def joined(left: Items, right: Items) -> Items:
    items = left + right
    return items if len(items) <= LONGEST_LIST else bounded(items)


# Up to this many items are quicker to search for than to count.
_FEW = 6


def without(left: Items, right: Items) -> Items:
    if len(right) <= _FEW:
        remaining = list(left)
        for item in right:
            if item in remaining:
                remaining.remove(item)
        return tuple(remaining)
    owed, remaining = Counter(right), []
    for item in left:
        if owed.get(item):
            owed[item] -= 1
        else:
            remaining.append(item)
    return tuple(remaining)


def item_at(items: Items, place: Number) -> Value:
    if not 1 <= whole(place, "A place in a list") <= len(items):
        raise Fault(
            "no-such-item",
            f"This list has {len(items)} items, so it has no item {place}.",
            "Places count from 1. Test the length first with `count`.",
        )
    return items[int(place) - 1]


def with_item(items: Items, place: Number, item: Value) -> Items:
    item_at(items, place)
    return (*items[: int(place) - 1], item, *items[int(place) :])


def look_up(world: World, rows: Mapping[Value, Value], key: Value, name: str) -> Value:
    if key not in rows:
        shown = "that thing" if isinstance(key, Thing) else f"`{id_of(world, key)}`"
        raise Fault("no-such-row", f"The lookup `{name}` has no row for {shown}.", "Add a row for it.")
    return rows[key]


def row_or(rows: Mapping[Value, Value], key: Value, otherwise: Value) -> Value:
    return rows.get(key, otherwise)


def has_row(rows: Mapping[Value, Value], key: Value) -> bool:
    return key in rows


def highest(numbers: Items) -> Value:
    return max(numbers, default=0)


def lowest(numbers: Items) -> Value:
    return min(numbers, default=0)


def highest_by(items: Items, keys: Items) -> Value:
    return items[keys.index(max(keys))] if items else None


def lowest_by(items: Items, keys: Items) -> Value:
    return items[keys.index(min(keys))] if items else None


def in_order(items: Items) -> Items:
    return tuple(sorted(items))


def in_order_by(items: Items, keys: Items) -> Items:
    return tuple([items[at] for at in sorted(range(len(items)), key=keys.__getitem__)])


def ranked(items: Items, keys: tuple[Items, ...], highest_first: tuple[bool, ...]) -> Items:
    """Sorts by the first list of keys, ties by the second, and so on."""
    places = list(range(len(items)))
    for level in range(len(keys) - 1, -1, -1):
        places.sort(key=keys[level].__getitem__, reverse=highest_first[level])
    return tuple([items[at] for at in places])


def take(items: Items, wanted: Number) -> Items:
    return items[: min(len(items), amount(wanted, "The number to take"))]


def first(items: Items) -> Value:
    return items[0] if items else None


def last(items: Items) -> Value:
    return items[-1] if items else None


def unique(items: Items) -> Items:
    return tuple(dict.fromkeys(items))


def repeated(item: Value, times: Number) -> Items:
    length = amount(times, "The number of repeats")
    check_length(length)
    return (item,) * length


def position(items: Items, item: Value) -> int | None:
    return items.index(item) + 1 if item in items else None


def starting_with(items: Items, item: Value) -> Items:
    if item not in items:
        raise Fault("no-such-item", "The item to start with is not in this list.", "Test it first with `in`.")
    at = items.index(item)
    return items[at:] + items[:at]


def total(numbers: Items) -> Number:
    return sized(sum(numbers))
