"""The dice and cards on which plans are compared. All plans get the same, so luck favours none."""

from collections.abc import Callable, Hashable
from random import Random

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

    def chances(self, number: int, met: dict[Hashable, int] | None = None) -> Chances:
        """Gives the outcomes of one try, in turn. `met` counts the rolls and draws that it has had."""
        counts, all_columns = {} if met is None else met, self._columns

        def outcome(chance: Roll | Draw) -> Value:
            source, dice = (
                (len(chance.die.faces), chance.dice) if isinstance(chance, Roll) else (chance.source, 1)
            )
            count = counts[source] = counts.get(source, 0) + 1
            columns = all_columns.setdefault((source, count), [])
            while len(columns) < dice:
                columns.append(self._column())
            if isinstance(chance, Draw):
                return chance.cards[int(columns[0][number] * len(chance.cards))]
            faces = chance.die.faces
            return chance.settle([faces[int(each[number] * len(faces))] for each in columns[:dice]])

        return outcome

    def _column(self) -> list[float]:
        tries, uniform = self.tries, self._generator.random
        column = [(at + uniform()) / tries for at in range(tries)]
        column.sort(key=lambda _: uniform())
        return column
