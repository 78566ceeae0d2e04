"""Positions for places that have none, such that those with a link between them lie about one step apart."""

import math
from functools import lru_cache

Point = tuple[float, float]
# Each round takes time by the square of the places. More of them are put in rows.
_MOST_ARRANGED = 60
_ROUNDS = 80


@lru_cache(maxsize=32)
def arranged(count: int, links: tuple[tuple[int, int], ...]) -> tuple[Point, ...]:
    """Starts from a wide ring, and moves each place towards its right distance from every other."""
    if count > _MOST_ARRANGED or not links:
        across = math.ceil(math.sqrt(count * 1.5))
        return tuple((at % across, at // across) for at in range(count))
    steps = _steps_between(count, links)
    order = sorted(range(count), key=steps[0].__getitem__)
    # The small third term keeps a chain of places from starting in a symmetry that it cannot leave.
    points = {
        place: complex(2 * math.cos(turn), math.sin(turn)) + 0.01 * at
        for at, place in enumerate(order)
        for turn in [math.pi * (1 + (-1) ** at * at / count)]
    }
    for _ in range(_ROUNDS):
        for place, here in points.items():
            pulls = [
                (there + step * (here - there) / (abs(here - there) or 1), step**-2)
                for other, there in points.items()
                if (step := steps[place][other])
            ]
            points[place] = sum(goal * weight for goal, weight in pulls) / sum(weight for _, weight in pulls)
    # A screen is wider than it is high, so the longest way across lies level.
    longest = max((one - other for one in points.values() for other in points.values()), key=abs)
    turned = [points[place] * -abs(longest) / longest for place in range(count)]
    return tuple((round(each.real, 3), round(each.imag, 3)) for each in turned)


def _steps_between(count: int, links: tuple[tuple[int, int], ...]) -> list[list[int]]:
    """Places with no way between them count as a little further apart than any others."""
    steps = [[0 if one == other else count for other in range(count)] for one in range(count)]
    for one, other in links:
        if one != other:
            steps[one][other] = steps[other][one] = 1
    for between in range(count):
        for row in steps:
            row[:] = [min(step, row[between] + on) for step, on in zip(row, steps[between], strict=True)]
    far = max(step for row in steps for step in row if step < count) + 1
    return [[min(step, far) for step in row] for row in steps]
