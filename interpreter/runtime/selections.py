"""The ways to answer a question that takes several options or shares points out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from math import comb
from random import Random

from interpreter.runtime.values import Value

Selection = tuple[Value, ...]


def subsets(options: Selection, least: int, most: int) -> Iterator[Selection]:
    """Every selection of `least` to `most` options, smallest first. Equal options count as the same."""
    if len(set(options)) == len(options):
        for size in range(least, most + 1):
            yield from combinations(options, size)
        return
    counts = Counter(options)
    for size in range(least, most + 1):
        yield from _spreads(tuple(counts), size, 0, tuple(counts.values()))


def shares(receivers: Selection, points: int, least: int, most: int) -> Iterator[Selection]:
    return _spreads(receivers, points, least, (most,) * len(receivers))


def _spreads(receivers: Selection, points: int, least: int, most: Sequence[int]) -> Iterator[Selection]:
    """Counts down like an odometer, from the spread in which the first receivers get all they can."""
    room = [limit - least for limit in most]
    extra = [0] * len(receivers)
    start, left = 0, points - least * len(receivers)
    if not 0 <= left <= sum(room) or min(room, default=0) < 0:
        return
    while True:
        for at in range(start, len(extra)):
            extra[at] = min(left, room[at])
            left -= extra[at]
        given: list[Value] = []
        for at, each in enumerate(receivers):
            given += (each,) * (least + extra[at])
        yield tuple(given)
        space = 0
        for at in reversed(range(len(extra))):
            if extra[at] and space > left:
                extra[at] -= 1
                start, left = at + 1, left + 1
                break
            left += extra[at]
            space += room[at]
        else:
            return


def more_subsets_than(count: int, options: Selection, least: int, most: int) -> bool:
    if 1 << len(options) <= count:
        return False
    distinct = len(set(options))
    sizes = range(least, min(most, distinct) + 1)
    return any(total > count for total in accumulate(comb(distinct, size) for size in sizes))


def more_shares_than(count: int, receivers: int, points: int, least: int, most: int) -> bool:
    room, spare = most - least, points - least * receivers
    # There are as many ways to hand the spare points out as to leave the rest of the room empty.
    spare = min(spare, room * receivers - spare)
    if spare <= 0 or room <= 0 or not receivers:
        return False
    # The ways to give at most one point each bound it from below, and spare the long sum for a crowd.
    if comb(receivers, min(spare, receivers // 2)) > count:
        return True
    overfull = range(min(receivers, spare // (room + 1)) + 1)
    ways = (
        (-1) ** some * comb(receivers, some) * comb(spare - some * (room + 1) + receivers - 1, receivers - 1)
        for some in overfull
    )
    return bool(sum(ways) > count)


def random_share(receivers: Selection, points: int, least: int, most: int, generator: Random) -> list[Value]:
    """Gives each point in turn to one of the receivers that still have room."""
    given = [each for each in receivers for _ in range(least)]
    with_room, room = list(receivers), dict.fromkeys(receivers, most - least)
    while len(given) < points:
        at = generator.randrange(len(with_room))
        given.append(receiver := with_room[at])
        room[receiver] -= 1
        if not room[receiver]:
            del with_room[at]
    return given
