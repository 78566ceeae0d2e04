"""What a change to the rules does: to the rules' text, the scenarios, the odds and whole games."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple

from interpreter.analysis.comparison.figures import Shift, exact_shifts, sampled_shifts
from interpreter.analysis.comparison.rules import RuleChange, rule_changes
from interpreter.analysis.comparison.sides import Side, Twin, Twins
from interpreter.analysis.exact.graph import MOST_STATES, TooManyStates
from interpreter.analysis.exact.odds import Odds, exact_odds
from interpreter.analysis.simulation.batches import STOPPED, Workers
from interpreter.analysis.simulation.pairs import Pairs, simulate_pairs
from interpreter.analysis.simulation.setup import MOST_ANSWERS, Setup
from interpreter.scenarios import Scenario, run_scenario
from interpreter.source.diagnostics import Diagnostic, InputError

Progress = AbstractContextManager[Callable[[int], None] | None]


@dataclass(frozen=True)
class Method:
    """`bots`, `players` and `measures` are for whole games. The last two fields show progress."""

    games: int
    seed: int
    whole_games: bool = True
    bots: Sequence[str] = ()
    players: int | None = None
    measures: Sequence[str] = ()
    workers: Workers = Workers()
    most_answers: int = MOST_ANSWERS
    most_states: int = MOST_STATES
    counting_states: Callable[[], Progress] = nullcontext
    counting_games: Callable[[int], Progress] = lambda games: nullcontext()


class Trouble(NamedTuple):
    """Why a scenario fails. `details` are labelled lines, such as the actual value."""

    diagnostic: Diagnostic
    details: tuple[tuple[str, str], ...] = ()


class ScenarioChange(NamedTuple):
    """None stands for a pass."""

    title: str
    base: Trouble | None
    variant: Trouble | None


@dataclass
class Measured:
    """It has exact `odds`, sampled `pairs`, or the `trouble` that one side or both met."""

    title: str
    shifts: list[Shift] = field(default_factory=list)
    odds: tuple[Odds, Odds] | None = None
    pairs: Pairs | None = None
    trouble: ScenarioChange | None = None

    @property
    def unchanged(self) -> bool:
        return self.odds is not None and all(shift.verdict == "same" for shift in self.shifts)


@dataclass
class Comparison:
    base: str
    variant: str
    seed: int
    rules: list[RuleChange]
    played: int = 0
    scenarios: list[ScenarioChange] = field(default_factory=list)
    # Files and scenarios written for a house rule that cannot be laid over the variant.
    left_out: list[str] = field(default_factory=list)
    questions: list[Measured] = field(default_factory=list)
    games: Measured | None = None
    # The bot in each seat of the whole games.
    bots: dict[str, str] = field(default_factory=dict)
    interrupted: str = ""


def compare(
    base: Side, variant: Side, method: Method, paths: Sequence[str] = (), only: str = ""
) -> Comparison:
    """`paths` are scenario files or folders to use in place of the base's own."""
    # Before the long work, so that a wrong bot or number of players is told at once.
    setups = _whole_games(base, variant, method)
    twins = Twins(base, variant, paths, only)
    result = Comparison(
        base.name(variant),
        variant.name(base),
        method.seed,
        rule_changes(base.sources.root, variant.sources.root),
    )
    result.left_out = [file.name for file in twins.left_out]
    try:
        _work_through(twins.found, setups, method, result)
    except KeyboardInterrupt:
        result.interrupted = STOPPED
    return result


def _work_through(twins: list[Twin], setups: list[Setup], method: Method, result: Comparison) -> None:
    for twin in sorted(twins, key=lambda each: each.is_question):
        if isinstance(twin.variant, Diagnostic) and twin.variant.code == "house-rule-conflict":
            result.left_out.append(twin.title)
        elif twin.is_question:
            result.questions.append(measured := _question(twin, method))
            if measured.pairs and measured.pairs.interrupted:
                result.interrupted = measured.pairs.interrupted
                return
        else:
            old, new = _trouble(twin.base), _trouble(twin.variant)
            result.played += 1
            if _gist(old) != _gist(new):
                result.scenarios.append(ScenarioChange(twin.title, old, new))
    if setups:
        result.games, result.bots = _sampled("Whole games", setups, method, True), setups[0].bots
        result.interrupted = result.games.pairs.interrupted if result.games.pairs else ""


def _whole_games(base: Side, variant: Side, method: Method) -> list[Setup]:
    books = base.book, variant.book
    if not method.whole_games or any(book.rules.game_rule is None for book in books):
        return []
    players = method.players
    if players is None:
        players = max(book.rules.player_range[0] for book in books)
    return [Setup.of_book(book, players, method.bots, method.measures, method.most_answers) for book in books]


def _trouble(scenario: Scenario | Diagnostic) -> Trouble | None:
    if isinstance(scenario, Diagnostic):
        return Trouble(scenario)
    failure = run_scenario(scenario).failure
    if failure is None:
        return None
    first = failure.diagnostics[0]
    return Trouble(first, tuple(failure.details.get(first, ())))


def _gist(trouble: Trouble | None) -> object:
    return trouble and (trouble.diagnostic.message, trouble.details)


def _question(twin: Twin, method: Method) -> Measured:
    old = _odds(twin.base, method)
    # Both sides are sampled if either must be, so the second need not run into the limit too.
    too_large = old is None and isinstance(twin.variant, Scenario)
    new = None if too_large else _odds(twin.variant, method)
    if isinstance(old, Odds) and isinstance(new, Odds):
        return Measured(twin.title, list(exact_shifts(old, new)), (old, new))
    troubles = [each if isinstance(each, Trouble) else None for each in (old, new)]
    if any(troubles):
        return Measured(twin.title, trouble=ScenarioChange(twin.title, *troubles))
    assert isinstance(twin.base, Scenario) and isinstance(twin.variant, Scenario)
    setups = [Setup.of_scenario(each, most_answers=method.most_answers) for each in (twin.base, twin.variant)]
    try:
        return _sampled(twin.title, setups, method, not twin.base.measures)
    except InputError as error:
        return Measured(twin.title, trouble=ScenarioChange(twin.title, None, Trouble(error.diagnostics[0])))


def _odds(scenario: Scenario | Diagnostic, method: Method) -> Odds | Trouble | None:
    """None if there are too many states."""
    if isinstance(scenario, Diagnostic):
        return Trouble(scenario)
    try:
        with method.counting_states() as progress:
            return exact_odds(scenario, method.most_states, progress)
    except TooManyStates:
        return None
    except InputError as error:
        return Trouble(error.diagnostics[0])


def _sampled(title: str, setups: Sequence[Setup], method: Method, whole_games: bool) -> Measured:
    with method.counting_games(method.games) as progress:
        pairs = simulate_pairs(setups[0], setups[1], method.games, method.seed, method.workers, progress)
    return Measured(title, list(sampled_shifts(pairs, whole_games)), pairs=pairs)
