"""The ways to answer a question that takes several options or shares points out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from interpreter.runtime.values import Value

Selection = tuple[Value, ...]


def subsets(options: Selection, least: int, most: int) -> Iterator[Selection]:
    """Smallest first. Equal options are interchangeable, so each selection comes once."""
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
        yield tuple(each for each, more in zip(receivers, extra, strict=True) for _ in range(least + more))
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


def random_share(receivers: Selection, points: int, least: int, most: int, generator: Random) -> list[Value]:
    given = [each for each in receivers for _ in range(least)]
    while len(given) < points:
        given.append(generator.choice([each for each in receivers if given.count(each) < most]))
    return given
