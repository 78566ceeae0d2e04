"""Lists the ways in which a roll's dice can fall."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from interpreter.runtime.values import Value
from interpreter.runtime.waits import Roll
from interpreter.source.diagnostics import RulebrewError

MOST_FACES_LISTED = 1_000_000


def throws(roll: Roll) -> Iterator[tuple[tuple[Value, ...], Fraction]]:
    """Each set of faces once, in the die's own order, with its probability."""
    sides, dice = Counter(roll.die.faces), roll.dice
    if dice * comb(len(sides) + dice - 1, dice) > MOST_FACES_LISTED:
        raise RulebrewError(f"{dice} × {roll.die.name} can fall in too many ways to list. Use `at_random`.")
    ways = len(roll.die.faces) ** dice
    for faces in combinations_with_replacement(sides, dice):
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders * prod(sides[face] for face in faces), ways)
