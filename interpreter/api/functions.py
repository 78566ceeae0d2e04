"""The public functions. Each does what the command of the same name does."""

import os
from collections.abc import Sequence
from fractions import Fraction

from interpreter.analysis.exact.odds import Odds as ExactOdds
from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import (
    expression_scenario,
    names_questions,
    scenario_questions,
)
from interpreter.analysis.simulation import many_games
from interpreter.analysis.simulation.batches import STOPPED, Workers
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import Tally
from interpreter.analysis.sweeps.runs import solved_cells, without_refusals
from interpreter.analysis.sweeps.subjects import odds_series
from interpreter.analysis.sweeps.varied import Values, plain_values
from interpreter.api.arguments import Place, Settings, Vary, check_counts, overrides_of, varied_of
from interpreter.api.games import Rulebook
from interpreter.api.notices import warn_of_releases
from interpreter.api.results import Odds, ScenarioResult, ScenarioResults, Simulation
from interpreter.source.diagnostics import Problem, RulebrewError, problem_of
from interpreter.workspace import Workspace


def load(book: Place, *, house_rules: Sequence[Place] = (), settings: Settings | None = None) -> Rulebook:
    """`book` is a bundled name, a folder, a rulebook file or a house rule."""
    opened = Workspace().library(overrides_of(house_rules, settings)).open(os.fspath(book))
    warn_of_releases([opened])
    return Rulebook(opened)


def validate(
    target: Place, *, house_rules: Sequence[Place] = (), settings: Settings | None = None
) -> list[Problem]:
    """Every error and warning in a book, a house rule or a scenario file."""
    validation = Workspace().validate([os.fspath(target)], overrides_of(house_rules, settings))
    return [problem_of(each) for each in validation.report.diagnostics]


def run(
    target: Place, *, house_rules: Sequence[Place] = (), settings: Settings | None = None
) -> ScenarioResults:
    """Plays a book's scenarios, or a file's."""
    played = Workspace().run([os.fspath(target)], overrides_of(house_rules, settings))
    played.report.raise_errors()
    warn_of_releases(each.scenario.book for each in played.results)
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
    vary: Vary | None = None,
) -> list[Odds]:
    """The exact odds of an expression, of each scenario of a file, or of a book's `odds` folder.

    With `vary`, each comes once for each combination of the values.
    """
    text, named = os.fspath(question), None if book is None else os.fspath(book)
    library = Workspace().library(overrides_of(house_rules, settings, book))
    scenarios = scenario_questions(text, library) if names_questions(text, named) else None
    rules = library.open(named) if named and scenarios is None else None
    warn_of_releases([rules] if rules else [each.book for each in scenarios or ()])
    if not vary:
        asked = scenarios or [expression_scenario(text, rules, library.overrides)]
        return [_odds_of(exact_odds(each), ()) for each in asked]
    return [
        _odds_of(found, variants.cells[cell])
        for variants in odds_series(scenarios or text, rules, library.overrides, varied_of(vary))
        for cell, found in without_refusals(solved_cells(variants, Workers(1)))
    ]


def _odds_of(found: ExactOdds, values: Values) -> Odds:
    measures = {name: dict(chances) for name, chances in found.measures.items()}
    return Odds(found.title, measures, found.unresolved, plain_values(values))


def simulate(
    book: Rulebook, *, games: int, seed: int, bot: str = "random", players: int | None = None, jobs: int = 1
) -> Simulation:
    """With `jobs` above 1, call it under `if __name__ == "__main__":`."""
    check_counts(games, jobs)
    setup = Setup.of_book(book._book, players, [bot])
    tally = many_games.simulate(setup, games, seed, Workers(jobs))
    if tally.interrupted == STOPPED:
        raise KeyboardInterrupt
    if tally.interrupted:
        raise RulebrewError(tally.interrupted)
    return simulation_of(tally, ())


def simulation_of(tally: Tally, values: Values) -> Simulation:
    scores = {seat: Fraction(sample.total, sample.count) for seat, sample in tally.scores.items()}
    means = {
        name: Fraction(each.total, each.numbers) for name, each in tally.measures.items() if each.numbers
    }
    endings, winners = dict(tally.endings), dict(tally.winners)
    return Simulation(tally.games, endings, winners, tally.errors, scores, means, plain_values(values))
