"""The public functions. Each does what the command of the same name does."""

import os
from collections.abc import Mapping, Sequence
from fractions import Fraction

from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import (
    expression_questions,
    names_questions,
    scenario_questions,
)
from interpreter.analysis.simulation import many_games
from interpreter.analysis.simulation.batches import STOPPED, Workers
from interpreter.analysis.simulation.setup import Setup
from interpreter.api.games import Rulebook
from interpreter.api.results import Odds, ScenarioResult, ScenarioResults, Simulation
from interpreter.scenarios import Overrides
from interpreter.source.diagnostics import Problem, RulebrewError, problem_of
from interpreter.workspace import Workspace

Place = str | os.PathLike[str]
Settings = Mapping[str, int | Fraction | bool | str]


def _overrides(
    house_rules: Sequence[Place], settings: Settings | None, book: Place | None = None
) -> Overrides:
    rules: Sequence[Place] = [house_rules] if isinstance(house_rules, str) else house_rules
    written = tuple(
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in (settings or {}).items()
    )
    return Overrides(
        tuple(os.fspath(each) for each in rules), written, rulebook=None if book is None else os.fspath(book)
    )


def load(book: Place, *, house_rules: Sequence[Place] = (), settings: Settings | None = None) -> Rulebook:
    """`book` is a bundled name, a folder, a rulebook file or a house rule."""
    return Rulebook(Workspace().library(_overrides(house_rules, settings)).open(os.fspath(book)))


def validate(
    target: Place, *, house_rules: Sequence[Place] = (), settings: Settings | None = None
) -> list[Problem]:
    """Every error and warning in a book, a house rule or a scenario file."""
    validation = Workspace().validate([os.fspath(target)], _overrides(house_rules, settings))
    return [problem_of(each) for each in validation.report.diagnostics]


def run(
    target: Place, *, house_rules: Sequence[Place] = (), settings: Settings | None = None
) -> ScenarioResults:
    """Plays a book's scenarios, or a file's."""
    played = Workspace().run([os.fspath(target)], _overrides(house_rules, settings))
    played.report.raise_errors()
    results = [
        ScenarioResult(
            each.scenario.title,
            each.passed,
            tuple(each.failure.problems if each.failure else ()),
        )
        for each in played.results
    ]
    return ScenarioResults(results, {each.title: each.uses for each in played.set_aside})


def odds(
    question: Place,
    *,
    book: Place | None = None,
    house_rules: Sequence[Place] = (),
    settings: Settings | None = None,
) -> list[Odds]:
    """The exact odds of an expression, of each scenario of a file, or of a book's `odds` folder."""
    text, named = os.fspath(question), None if book is None else os.fspath(book)
    if names_questions(text, named):
        questions = scenario_questions(text, Workspace().library(_overrides(house_rules, settings, book)))
    else:
        questions = expression_questions(text, named, Workspace().library(_overrides(house_rules, settings)))
    found = [exact_odds(each.scenario) for each in questions]
    return [
        Odds(each.title, {name: dict(chances) for name, chances in each.measures.items()}, each.unresolved)
        for each in found
    ]


def simulate(
    book: Rulebook, *, games: int, seed: int, bot: str = "random", players: int | None = None, jobs: int = 1
) -> Simulation:
    """With `jobs` above 1, call it under `if __name__ == "__main__":`."""
    if games < 1 or jobs < 1:
        raise RulebrewError("`games` and `jobs` must be at least 1.")
    setup = Setup.of_book(book._book, players, [bot])
    tally = many_games.simulate(setup, games, seed, Workers(jobs))
    if tally.interrupted == STOPPED:
        raise KeyboardInterrupt
    if tally.interrupted:
        raise RulebrewError(tally.interrupted)
    scores = {seat: Fraction(sample.total, sample.count) for seat, sample in tally.scores.items()}
    return Simulation(tally.games, dict(tally.endings), dict(tally.winners), tally.errors, scores)
