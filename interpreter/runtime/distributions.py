"""The exact outcomes of one roll, with whole-number weights."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, groupby
from math import comb, factorial, log, prod
from operator import sub

from interpreter.runtime.values import Value

Weighted = tuple[tuple[Value, int], ...]

# Larger tables are not kept: they would fill the memory, and following them takes longer than making them.
MOST_REMEMBERED_EFFORT = 20_000
# For exploding dice: what following one outcome costs, and the chance at which exact odds stop following.
_EFFORT_PER_OUTCOME, _NEGLIGIBLE = 5, 1e-9


def totals(sides: int, dice: int, keep: int | None) -> Weighted:
    small = totals_effort(sides, dice, keep) <= MOST_REMEMBERED_EFFORT
    return (_totals if small else _totals.__wrapped__)(sides, dice, keep)


@lru_cache(maxsize=256)
def _totals(sides: int, dice: int, keep: int | None) -> Weighted:
    if keep is not None and abs(keep) < dice:
        return _kept_totals(sides, dice, keep)
    weights = [1]
    for _ in range(dice):
        # Adding a die is a sliding sum over the last `sides` totals.
        running = list(accumulate(weights + [0] * (sides - 1)))
        weights = list(map(sub, running, [0] * sides + running))
    return tuple(enumerate(weights, dice))


def _kept_totals(sides: int, dice: int, keep: int) -> Weighted:
    """Deals the dice out to the faces, best face first, until enough are kept."""
    wanted = abs(keep)
    finished: dict[int, int] = defaultdict(int)
    partial = {(0, 0): 1}
    for worse in reversed(range(sides)):
        face = worse + 1 if keep > 0 else sides - worse
        following: dict[tuple[int, int], int] = defaultdict(int)
        for (dealt, total), weight in partial.items():
            left, missing = dice - dealt, wanted - dealt
            enough = (worse + 1) ** left
            for showing in range(missing):
                ways = comb(left, showing)
                following[dealt + showing, total + showing * face] += weight * ways
                enough -= ways * worse ** (left - showing)
            finished[total + missing * face] += weight * enough
        partial = following
    return tuple(sorted((total, weight) for total, weight in finished.items() if weight))


def totals_effort(sides: int, dice: int, keep: int | None) -> int:
    if keep is not None and abs(keep) < dice:
        return sides * sides * abs(keep) ** 3 // 12
    return sides * dice * dice // 2


def pools(labels: tuple[Value, ...], dice: int, place: object) -> Weighted:
    """`place` keeps the cache from taking one rule's things for another's equal numbers."""
    small = pools_effort(labels, dice) <= MOST_REMEMBERED_EFFORT
    return (_pools if small else _pools.__wrapped__)(labels, dice, place)


@lru_cache(maxsize=256)
def _pools(labels: tuple[Value, ...], dice: int, place: object) -> Weighted:
    sides = Counter(labels)
    found = []
    for pool in combinations_with_replacement(sorted(sides), dice):
        weight = factorial(dice)
        for label, run in groupby(pool):
            showing = len(list(run))
            weight = weight // factorial(showing) * sides[label] ** showing
        found.append((pool, weight))
    return tuple(found)


def pools_effort(labels: Sequence[Value], dice: int) -> int:
    return comb(len(set(labels)) + dice - 1, dice) * dice


@lru_cache(maxsize=64)
def label_sums(labels: tuple[Value, ...], dice: int) -> Weighted:
    """For labels that are three numbers each: the three sums over all the dice."""
    sides, sums = Counter(labels).items(), {(0, 0, 0): 1}
    for _ in range(dice):
        following: dict[tuple[int, int, int], int] = defaultdict(int)
        for (first, second, third), weight in sums.items():
            for label, ways in sides:
                following[first + label[0], second + label[1], third + label[2]] += weight * ways
        sums = following
    return tuple(sorted(sums.items()))


def label_sums_effort(labels: Sequence[Value], dice: int) -> int:
    different = len(set(labels))
    sums = prod((max(column) - min(column)) * dice + 1 for column in zip(*labels, strict=True))
    one_batch = min(sums, comb(different + dice - 1, dice)) * different * (dice - 1) // 2
    return one_batch + different * (1 + _EFFORT_PER_OUTCOME * _running_totals(labels))


def _running_totals(labels: Sequence[Value]) -> int:
    """Roughly how many totals one exploding die passes through before it is all but sure to have stopped."""
    worths = [worth for _, explodes, worth in labels if explodes]
    if not worths:
        return 0
    depth = log(_NEGLIGIBLE, len(worths) / len(labels))
    return int(depth * min(abs(sum(worths)) / len(worths), 1 + depth * (max(worths) - min(worths)) / 2))
