"""The parts in which a comparison arrives, and the whole that they add up to."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from interpreter.analysis.comparison.figures import Shift, exact_shifts, sampled_shifts
from interpreter.analysis.comparison.pairs import Pairs
from interpreter.analysis.comparison.rules import RuleChange
from interpreter.analysis.exact.odds import Odds
from interpreter.scenarios.replaced_content import SetAside
from interpreter.source.diagnostics import Diagnostic


class RulesCompared(NamedTuple):
    """The first part: the names of the two sides, the seed of all estimates, and the rules that differ."""

    base: str
    variant: str
    seed: int
    changes: list[RuleChange]


class Trouble(NamedTuple):
    """Why a scenario fails. `details` are labelled lines, such as the actual value."""

    diagnostic: Diagnostic
    details: tuple[tuple[str, str], ...] = ()


class ScenarioChange(NamedTuple):
    """A scenario that turns out differently, with why each side fails. None stands for a pass."""

    title: str
    base: Trouble | None
    variant: Trouble | None


class ScenariosPlayed(NamedTuple):
    """Follows the last `ScenarioChange`. `questions` is the number of odds questions still to come.

    `left_out` are files and scenarios written for a house rule that cannot be laid over the variant.
    `set_aside` are scenarios and questions that use content which the variant replaces.
    """

    played: int
    left_out: list[str]
    questions: int
    set_aside: list[SetAside]


@dataclass(frozen=True)
class Measured:
    """An odds question: its exact `odds`, its sampled `pairs`, or the `trouble` that a side met.

    `with_endings` says whether the sampled figures include endings, winners, length and actions.
    """

    title: str
    odds: tuple[Odds, Odds] | None = None
    pairs: Pairs | None = None
    trouble: ScenarioChange | None = None
    with_endings: bool = False

    @cached_property
    def shifts(self) -> list[Shift]:
        """Each figure under both sets of rules."""
        if self.pairs:
            return list(sampled_shifts(self.pairs, self.with_endings))
        return list(exact_shifts(*self.odds)) if self.odds else []

    @property
    def unchanged(self) -> bool:
        """Whether exact odds show that no figure moves."""
        return self.odds is not None and all(shift.verdict == "same" for shift in self.shifts)


class WholeGames(NamedTuple):
    """The last part. `bots` holds the bot in each seat."""

    measured: Measured
    bots: dict[str, str]


class Progress(NamedTuple):
    """Work under way on the scenario, question or games called `title`: `done` units of `total`, if known.

    While games are played, `so_far` is the part as it would be if they stopped here.
    """

    unit: Literal["scenario", "state", "game"]
    title: str
    done: int
    total: int | None = None
    so_far: Measured | WholeGames | None = None


Part = RulesCompared | ScenarioChange | ScenariosPlayed | Measured | WholeGames | Progress


@dataclass
class Comparison:
    """The parts that have arrived so far, as one result."""

    base: str = ""
    variant: str = ""
    seed: int = 0
    rules: list[RuleChange] = field(default_factory=list)
    played: int = 0
    scenarios: list[ScenarioChange] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)
    questions: list[Measured] = field(default_factory=list)
    # How many questions there will be. None until the scenarios have been played.
    questions_expected: int | None = None
    games: Measured | None = None
    bots: dict[str, str] = field(default_factory=dict)
    interrupted: str = ""
    _unfinished: Measured | WholeGames | None = None

    def add(self, part: Part) -> None:
        """Takes the next part that `compare` has yielded."""
        self._unfinished = None
        match part:
            case RulesCompared():
                self.base, self.variant, self.seed, self.rules = part
            case ScenarioChange():
                self.scenarios.append(part)
            case ScenariosPlayed():
                self.played, self.left_out, self.questions_expected, self.set_aside = part
            case Measured():
                self.questions.append(part)
            case WholeGames():
                self.games, self.bots = part
            case Progress(unit="scenario"):
                self.played = part.done
            case Progress():
                self._unfinished = part.so_far

    def stop(self, reason: str) -> None:
        """Ends it early, and keeps the games that have been played."""
        if self._unfinished:
            self.add(self._unfinished)
        self.interrupted = reason
