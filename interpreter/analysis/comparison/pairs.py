"""Plays two setups on the same seeds, so that luck which both share drops out of their differences."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from interpreter.analysis.simulation.intervals import Estimate
from interpreter.analysis.simulation.many_games import Games, check_script
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import Outcome, Sample, Tally, joined, samples
from interpreter.runtime.values import Number

MOST_KEPT_GAMES = 2_000
# ("ending", name), ("winner", seat), ("score", seat), ("length", ""), ("action", name), ("measure", name),
# or for a measure's value that is no number, ("value", name, text).
Figure = tuple[str, ...]


@dataclass
class Pairs:
    """`count` is the number of pairs in which neither game failed. Only they have differences."""

    base: Tally = field(default_factory=Tally)
    variant: Tally = field(default_factory=Tally)
    count: int = 0
    differences: defaultdict[Figure, Sample] = field(default_factory=samples)
    interrupted: str = ""

    def figures(self) -> list[Figure]:
        """Every figure that occurred in some pair."""
        return sorted(self.differences)

    def difference(self, figure: Figure) -> Estimate:
        """The variant's mean less the base's."""
        return self.differences.get(figure, Sample()).padded(self.count).mean()

    def __add__(self, other: "Pairs") -> "Pairs":
        both = joined(self.differences, other.differences)
        total = Pairs(self.base + other.base, self.variant + other.variant, self.count + other.count, both)
        for name in total.base.measures | total.variant.measures:
            sides = (tally.measures[name] for tally in (total.base, total.variant) if name in tally.measures)
            if any(side.values is None for side in sides):
                for figure in [each for each in both if each[:2] == ("value", name)]:
                    del both[figure]
        return total


def paired_games(
    base: Setup, variant: Setup, seed: int, known: dict[int, Outcome] | None = None
) -> Callable[[range], Pairs]:
    """The task that workers run. Raises `InputError` if a side's script fails before its first die.

    `known` holds a book's base games of this seed that need not be played again, and gains those played here.
    """
    check_script(base)
    check_script(variant)
    return _PairedGames(Games(base, seed), Games(variant, seed), {} if known is None else known)


@dataclass
class _PairedGames:
    base: Games
    variant: Games
    known: dict[int, Outcome]

    def __call__(self, indexes: range) -> Pairs:
        pairs = Pairs()
        for index in indexes:
            old, new = self._play(index)
            pairs.base.add(index, old)
            pairs.variant.add(index, new)
            if old.failure is None and new.failure is None:
                pairs.count += 1
                before, after = _figures(old), _figures(new)
                for figure in before | after:
                    pairs.differences[figure].add(after.get(figure, 0) - before.get(figure, 0))
        self.base.with_notes(pairs.base)
        self.variant.with_notes(pairs.variant)
        return pairs

    def _play(self, index: int) -> tuple[Outcome, Outcome]:
        seed = self.base.seed
        old = self.known.get(index) or self.base.runner.play(seed, index)
        if index < MOST_KEPT_GAMES:
            self.known[index] = old
        return old, self.variant.runner.play(seed, index)

    def __reduce__(self) -> tuple[Any, ...]:
        return _PairedGames, (self.base, self.variant, {})


def _figures(outcome: Outcome) -> dict[Figure, Number]:
    figures: dict[Figure, Number] = {("ending", outcome.ending): 1, ("length", ""): outcome.length}
    figures |= {("winner", seat): 1 for seat in outcome.winners}
    figures |= {("score", seat): score for seat, score in outcome.scores}
    figures |= {("action", name): times for name, times in outcome.actions.items()}
    for name, value in outcome.measures.items():
        if isinstance(value, str):
            figures["value", name, value] = 1
        else:
            figures["measure", name] = value
    return figures
