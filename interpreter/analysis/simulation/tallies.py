"""What many games add up to. Sums are exact, so the order and the batching of games make no difference."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from interpreter.analysis.simulation import intervals
from interpreter.runtime.values import Number

# The name of the ending of a game that stopped without one. No id has brackets.
NO_ENDING = "(none)"
ENDLESS = "endless-game"
MOST_VALUES = 1_000

Key = TypeVar("Key")

# A number, a truth value, or the id of anything else.
Measured = Number | bool | str


class Failure(NamedTuple):
    """Tells one fault from another: the diagnostic's code and its offsets in its file."""

    code: str
    start: int = 0
    end: int = 0


class Outcome(NamedTuple):
    """One game. `length` counts its actions. After a `failure` the other fields mean nothing."""

    ending: str
    winners: tuple[str, ...]
    length: int
    actions: dict[str, int]
    measures: dict[str, Measured]
    failure: Failure | None = None
    # Each seat's id and score, if the ending has scores.
    scores: tuple[tuple[str, Number], ...] = ()


@dataclass(slots=True)
class Sample:
    """One figure over many games. `values` is given up once too many differ, so memory has a bound."""

    count: int = 0
    numbers: int = 0
    total: Number = 0
    squares: Number = 0
    values: dict[Measured, int] | None = field(default_factory=dict)

    def add(self, value: Measured, times: int = 1) -> None:
        self.count += times
        if not isinstance(value, str):
            self.numbers += times
            self.total += value * times
            self.squares += value * value * times
        if (values := self.values) is None:
            return
        if value in values:
            values[value] += times
        elif len(values) < MOST_VALUES:
            values[value] = times
        else:
            self.values = None

    def mean(self) -> intervals.Estimate:
        """The mean of the values that are numbers, with its interval."""
        return intervals.mean(self.numbers, self.total, self.squares)

    def padded(self, count: int) -> "Sample":
        """The sample with a 0 for each of `count` games that added nothing to it."""
        zeros = Sample()
        if count > self.count:
            zeros.add(0, count - self.count)
        return self + zeros

    def __add__(self, other: "Sample") -> "Sample":
        values = None
        if self.values is not None and other.values is not None:
            values = Counter(self.values) + Counter(other.values)
        return Sample(
            self.count + other.count,
            self.numbers + other.numbers,
            self.total + other.total,
            self.squares + other.squares,
            values if values is not None and len(values) <= MOST_VALUES else None,
        )


def samples() -> defaultdict[Key, Sample]:
    """An empty sample for each key, made when it is first used."""
    return defaultdict(Sample)


def joined(first: dict[Key, Sample], second: dict[Key, Sample]) -> defaultdict[Key, Sample]:
    """The samples of both, added up key by key."""
    both = {key: first.get(key, Sample()) + second.get(key, Sample()) for key in first | second}
    return defaultdict(Sample, both)


@dataclass
class Tally:
    """Games that failed count in `games` and `failures`, and nowhere else."""

    games: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    winners: Counter[str] = field(default_factory=Counter)
    # For each seat, its scores in the games whose ending had any.
    scores: defaultdict[str, Sample] = field(default_factory=samples)
    length: Sample = field(default_factory=Sample)
    # For each action, how often it was taken in the games that had it at all.
    uses: defaultdict[str, Sample] = field(default_factory=samples)
    measures: defaultdict[str, Sample] = field(default_factory=samples)
    failures: Counter[Failure] = field(default_factory=Counter)
    # The index of the first game with each failure.
    examples: dict[Failure, int] = field(default_factory=dict)
    # Of a scenario: the defaults taken, by question, and the steps that the rules refused in some game.
    assumed: set[tuple[str, str]] = field(default_factory=set)
    skipped: set[int] = field(default_factory=set)
    # Why the run stopped short, if it did.
    interrupted: str = ""

    @property
    def errors(self) -> int:
        """How many games failed, the endless ones included."""
        return self.failures.total()

    @property
    def endless(self) -> int:
        """How many games never ended."""
        return self.failures[Failure(ENDLESS)]

    @property
    def finished(self) -> int:
        """How many games did not fail."""
        return self.games - self.errors

    @property
    def actions(self) -> dict[str, Sample]:
        """How often each action was taken in a game."""
        return {name: sample.padded(self.finished) for name, sample in sorted(self.uses.items())}

    def add(self, index: int, outcome: Outcome) -> None:
        """Games must come in rising order."""
        self.games += 1
        ending, winners, length, actions, measures, failure, scores = outcome
        if failure is not None:
            self.failures[failure] += 1
            self.examples.setdefault(failure, index)
            return
        self.endings[ending] += 1
        for seat in winners:
            self.winners[seat] += 1
        for seat, score in scores:
            self.scores[seat].add(score)
        self.length.add(length)
        for name, times in actions.items():
            self.uses[name].add(times)
        for name, value in measures.items():
            self.measures[name].add(value)

    def __add__(self, other: "Tally") -> "Tally":
        latest_first = sorted([*self.examples.items(), *other.examples.items()], key=lambda each: -each[1])
        return replace(
            self,
            games=self.games + other.games,
            endings=self.endings + other.endings,
            winners=self.winners + other.winners,
            scores=joined(self.scores, other.scores),
            length=self.length + other.length,
            uses=joined(self.uses, other.uses),
            measures=joined(self.measures, other.measures),
            failures=self.failures + other.failures,
            examples=dict(latest_first),
            assumed=self.assumed | other.assumed,
            skipped=self.skipped | other.skipped,
        )
