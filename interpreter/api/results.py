"""What the public functions give: plain, frozen data."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from interpreter.source.diagnostics import Problem

# Things and the values of choices are given by their ids.
Plain: TypeAlias = "int | Fraction | bool | str | tuple[Plain, ...] | None"
# What each varied name or path was.
VariedValues: TypeAlias = dict[str, int | float | bool | str]


@dataclass(frozen=True)
class ScenarioResult:
    title: str
    passed: bool
    problems: tuple[Problem, ...]


class ScenarioResults(list[ScenarioResult]):
    """Those that were judged. `set_aside` has the other titles, each with the replaced name it uses."""

    def __init__(
        self, played: Iterable[ScenarioResult] = (), set_aside: dict[str, str] | None = None
    ) -> None:
        super().__init__(played)
        self.set_aside = set_aside or {}


@dataclass(frozen=True)
class Odds:
    """Each chance is too low by at most `unresolved`. The one value of `times_taken` is its mean."""

    title: str
    measures: dict[str, dict[Plain, Fraction]]
    unresolved: Fraction
    values: VariedValues = field(default_factory=dict)


@dataclass(frozen=True)
class Simulation:
    """Counts of games. Those in `errors` count nowhere else."""

    games: int
    endings: dict[str, int]
    winners: dict[str, int]
    errors: int
    # Each player's mean score, if the book has scores.
    scores: dict[str, Fraction] = field(default_factory=dict)
    # The mean of each measure that is a number, or the share of yes.
    means: dict[str, Fraction] = field(default_factory=dict)
    values: VariedValues = field(default_factory=dict)


@dataclass(frozen=True)
class Tuning:
    """The `best` values, and their figure with its 95% interval. Exact odds also give it `exactly`."""

    best: VariedValues
    value: float
    low: float
    high: float
    exactly: Fraction | None
    # `met`, `between` or `unreachable`.
    outcome: str
    # The values that cannot be told apart from the best.
    ties: list[VariedValues]
