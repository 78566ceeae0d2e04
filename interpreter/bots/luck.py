"""The dice and cards on which plans are compared. All plans get the same, so luck favours none."""

from collections.abc import Callable, Hashable
from functools import partial
from operator import itemgetter
from random import Random

from interpreter.game.random_answers import sample
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Draw, Roll

Chances = Callable[[Roll | Draw], Value]


class Luck:
    """Over its `tries`, each die goes evenly from low to high.

    The second roll of a d20 has the same faces in every plan, whatever came before it. So a plan that rolls
    one more die, or draws a card first, meets the same luck afterwards.
    """

    def __init__(self, tries: int, generator: Random) -> None:
        self.tries, self._generator = tries, generator
        # For the first, second... roll of a die or draw from a deck: for each die, a number for each try.
        self._columns: dict[tuple[Hashable, int], list[list[float]]] = {}

    def chances(self, number: int) -> Chances:
        """Gives the outcomes of one try, in turn."""
        return partial(self._outcome, number, {})

    def _outcome(self, number: int, counts: dict[Hashable, int], chance: Roll | Draw) -> Value:
        source, dice = (
            (len(chance.die.faces), chance.dice) if isinstance(chance, Roll) else (chance.source, 1)
        )
        count = counts[source] = counts.get(source, 0) + 1
        columns = self._columns.setdefault((source, count), [])
        while len(columns) < dice:
            columns.append(self._column())
        return sample(chance, map(itemgetter(number), columns).__next__)

    def _column(self) -> list[float]:
        tries, uniform = self.tries, self._generator.random
        column = [(at + uniform()) / tries for at in range(tries)]
        column.sort(key=lambda _: uniform())
        return column
