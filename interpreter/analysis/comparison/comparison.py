"""Works out what a change to the rules does, and hands each part over as soon as it is known."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from interpreter.analysis.comparison.base_results import BaseResults
from interpreter.analysis.comparison.pairs import Pairs, paired_games
from interpreter.analysis.comparison.parts import (
    Measured,
    Part,
    Progress,
    RulesCompared,
    ScenarioChange,
    ScenariosPlayed,
    Trouble,
    WholeGames,
)
from interpreter.analysis.comparison.rules import rule_changes
from interpreter.analysis.comparison.sides import Side, Twin, Twins
from interpreter.analysis.exact.graph import MOST_STATES, TooManyStates
from interpreter.analysis.exact.odds import Odds, odds_in_steps
from interpreter.analysis.reuse.differences import Differences
from interpreter.analysis.reuse.questions import plays_alike, watched
from interpreter.analysis.simulation.batches import Workers, running_totals
from interpreter.analysis.simulation.setup import MOST_ANSWERS, Setup
from interpreter.analysis.simulation.tallies import Outcome
from interpreter.game import Book
from interpreter.scenarios import Result, Scenario, run_scenario
from interpreter.scenarios.replaced_content import ReplacedContent, SetAside
from interpreter.source.diagnostics import Diagnostic, InputError

_Result = TypeVar("_Result")
_Estimated = TypeVar("_Estimated", Measured, WholeGames)
_Steps = Generator[Part, None, _Result]


@dataclass(frozen=True)
class Method:
    """How the figures are found. `bots`, `players` and `measures` are for whole games."""

    games: int
    seed: int
    whole_games: bool = True
    bots: Sequence[str] = ()
    players: int | None = None
    measures: Sequence[str] = ()
    workers: Workers = Workers()
    most_answers: int = MOST_ANSWERS
    most_states: int = MOST_STATES


def compare(
    base: Side,
    variant: Side,
    method: Method,
    paths: Sequence[str] = (),
    only: str = "",
    kept: BaseResults | None = None,
) -> _Steps[None]:
    """Yields `RulesCompared`, each `ScenarioChange`, `ScenariosPlayed`, a `Measured` for each odds question
    and `WholeGames`, with `Progress` between them. Close it to give up; that also ends its workers.

    `paths` are scenario files or folders to use in place of the base's own. Raises `InputError` for a
    scenario that loads on neither side, and `WorkersLost`.
    """
    # Before the long work, so that a wrong bot, number of players or title is told at once.
    setups = whole_game_setups(base, variant, method)
    twins, kept = Twins(base, variant, paths, only), kept or BaseResults()
    found = list(twins) if only else twins
    changes = rule_changes(base.sources.root, variant.sources.root)
    yield RulesCompared(base.name(variant), variant.name(base), method.seed, changes)

    played, clashing, questions = 0, list[Twin](), list[Twin]()
    replaced, set_aside = ReplacedContent(variant.library, variant.book), list[SetAside]()

    def is_set_aside(twin: Twin) -> bool:
        """Files that the user named are meant for these rules, so their failures are told in full."""
        if paths or not isinstance(twin.base, Scenario):
            return False
        if why := replaced.used_by(twin.base.path, twin.title):
            set_aside.append(why)
        return why is not None

    for twin in found:
        if twin.clashes:
            clashing.append(twin)
        elif twin.is_question:
            if isinstance(twin.variant, Scenario) or not is_set_aside(twin):
                questions.append(twin)
        else:
            if change := scenario_change(twin, kept):
                if change.variant and is_set_aside(twin):
                    continue
                yield change
            played += 1
            yield Progress("scenario", twin.title, played)
    left_out = [file.name for file in twins.left_out] + [twin.title for twin in clashing]
    yield ScenariosPlayed(played, left_out, len(questions), twins.set_aside + set_aside)

    differences = cache(Differences)
    for twin in questions:
        yield (yield from question_parts(twin, method, kept, differences))
    if setups:
        known = kept.of_book(base.book, method.seed, setups[0].arguments).setdefault("games", {})
        yield (
            yield from _sampled(
                "Whole games",
                setups,
                method,
                known,
                lambda pairs: WholeGames(
                    Measured("Whole games", pairs=pairs, with_endings=True), setups[0].bots
                ),
            )
        )


def whole_game_setups(base: Side, variant: Side, method: Method) -> list[Setup]:
    """One for each side, or none if there are no whole games to play."""
    books = base.book, variant.book
    if not method.whole_games or any(book.rules.game_rule is None for book in books):
        return []
    players = method.players
    if players is None:
        players = max(book.rules.player_range[0] for book in books)
    return [Setup.of_book(book, players, method.bots, method.measures, method.most_answers) for book in books]


def scenario_change(twin: Twin, kept: BaseResults, note_reached: bool = False) -> ScenarioChange | None:
    """None if it turns out the same. With `note_reached`, `kept` learns which rules the base's play met."""
    known = kept.of_scenario(twin.base) if isinstance(twin.base, Scenario) else {}
    if "trouble" not in known:
        known["trouble"] = _trouble(twin.base, kept.note_reached if note_reached else None)
    old = known["trouble"]
    new = old if twin.variant is twin.base else _trouble(twin.variant)
    return ScenarioChange(twin.title, old, new) if _gist(old) != _gist(new) else None


def _trouble(
    scenario: Scenario | Diagnostic, on_result: Callable[[Result], None] | None = None
) -> Trouble | None:
    if isinstance(scenario, Diagnostic):
        return Trouble(scenario)
    result = run_scenario(scenario)
    if on_result:
        on_result(result)
    failure = result.failure
    if failure is None:
        return None
    first = failure.diagnostics[0]
    return Trouble(first, tuple(failure.details.get(first, ())))


def _gist(trouble: Trouble | None) -> object:
    return trouble and (trouble.diagnostic.message, trouble.details)


def question_parts(
    twin: Twin,
    method: Method,
    kept: BaseResults,
    differences: Callable[[Book, Book, int | None], Differences],
) -> _Steps[Measured]:
    """Yields `Progress`, and returns the question's figures on both sides."""
    title, base, variant = twin.title, twin.base, twin.variant
    known = kept.of_scenario(base, method.most_states) if isinstance(base, Scenario) else {}
    if "odds" not in known:
        rules_run = known["rules_run"] = set[str]()
        known["odds"] = yield from _odds(
            watched(base, rules_run) if isinstance(base, Scenario) else base, method
        )
    old, new = known["odds"], None
    if (
        isinstance(old, Odds)
        and isinstance(base, Scenario)
        and isinstance(variant, Scenario)
        and (
            base is variant
            or plays_alike(
                base, variant, known["rules_run"], differences(base.book, variant.book, base.players)
            )
        )
    ):
        return Measured(title, odds=(old, old))
    # Both sides are sampled if either must be, so the second need not run into the limit too.
    if old is not None or isinstance(variant, Diagnostic):
        new = yield from _odds(variant, method)
    if isinstance(old, Odds) and isinstance(new, Odds):
        return Measured(title, odds=(old, new))
    troubles = [each if isinstance(each, Trouble) else None for each in (old, new)]
    if any(troubles):
        return Measured(title, trouble=ScenarioChange(title, *troubles))
    assert isinstance(base, Scenario) and isinstance(variant, Scenario)
    setups = [Setup.of_scenario(each, most_answers=method.most_answers) for each in (base, variant)]
    endings = not base.measures
    try:
        return (
            yield from _sampled(
                title, setups, method, {}, lambda pairs: Measured(title, pairs=pairs, with_endings=endings)
            )
        )
    except InputError as error:
        return Measured(title, trouble=ScenarioChange(title, None, Trouble(error.diagnostics[0])))


def _odds(scenario: Scenario | Diagnostic, method: Method) -> _Steps[Odds | Trouble | None]:
    """None if there are too many states."""
    if isinstance(scenario, Diagnostic):
        return Trouble(scenario)
    steps = odds_in_steps(scenario, method.most_states)
    try:
        while True:
            yield Progress("state", scenario.title, next(steps))
    except StopIteration as finished:
        odds: Odds = finished.value
        return odds
    except TooManyStates:
        return None
    except InputError as error:
        return Trouble(error.diagnostics[0])


def _sampled(
    title: str,
    setups: Sequence[Setup],
    method: Method,
    known: dict[int, Outcome],
    part_of: Callable[[Pairs], _Estimated],
) -> _Steps[_Estimated]:
    yield Progress("game", title, 0, method.games)
    task = paired_games(setups[0], setups[1], method.seed, known)
    part = part_of(Pairs())
    with closing(running_totals(task, method.games, method.workers)) as totals:
        for pairs, done in totals:
            part = part_of(pairs)
            yield Progress("game", title, done, method.games, part)
    return part
