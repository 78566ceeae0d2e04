"""Finds what a sweep is about: an expression, some scenarios, or a book's whole games."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from interpreter.analysis.exact.questions import expression_scenario, odds_files, scenario_questions
from interpreter.analysis.simulation.setup import MOST_ANSWERS, Setup
from interpreter.analysis.sweeps.gauges import find_gauge, gauges_of
from interpreter.analysis.sweeps.variants import Variants, has_value, naming, varied_book
from interpreter.analysis.sweeps.varied import Values, Varied, bad_vary, cells
from interpreter.game import Book
from interpreter.rulebook.given_settings import setting_remedy
from interpreter.scenarios import Library, Overrides, Scenario, is_scenario_file
from interpreter.scenarios.selection import Selection
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError, Report, argument_error, closest, suggest
from interpreter.syntax.parser import check_name


@dataclass(frozen=True)
class Play:
    """How games are played and what is measured in them, as `simulate`'s options say."""

    players: int | None = None
    bots: Sequence[str] = ()
    measures: Sequence[str] = ()
    most_answers: int = MOST_ANSWERS

    def of_book(self, book: Book) -> Setup:
        return Setup.of_book(book, self.players, self.bots, self.measures, self.most_answers)

    def of_scenario(self, scenario: Scenario) -> Setup:
        if self.players not in (None, len(scenario.set_up().players)):
            message, remedy = "A scenario says how many play.", "Change its `players` instead."
            raise argument_error("bad-option", message, str(self.players), "--players", remedy)
        return Setup.of_scenario(scenario, self.bots, self.measures, self.most_answers)


def expression_variants(
    text: str, book: Book | None, overrides: Overrides, varied: Sequence[Varied], play: Play
) -> Variants:
    """A varied name is one of the book's, or else a name in the expression. `book` has the `overrides`."""
    report, settings = Report(), set(book.rules.settings if book else ())
    own = {name.text for name, _ in varied if name.text not in settings and not (book and "." in name.text)}
    words = re.findall(r"\w+", normalised(text) + " " + " ".join(v for each in varied for v in each.values))
    for name, _ in varied:
        if name.text in own and "." in name.text:
            report.error("bad-option", "A path needs a book.", name.span, "Name it with `--book`.")
        elif name.text in own and check_name(name, report) and name.text not in words:
            remedy = suggest(name.text, [*words, *settings], f"Use it, as in `({name.text})d6`.")
            report.error("bad-option", f"The expression does not use `{name.text}`.", name.span, remedy)
    report.raise_errors()

    def load(values: Values, rules: Book | None = book) -> Scenario:
        named = dict(overrides.values) | {name: value for name, value in values if name in own}
        return expression_scenario(text, rules, replace(overrides, values=tuple(named.items())))

    def trial(values: Values) -> Scenario:
        return load(values, book and varied_book(book, tuple(each for each in values if each[0] not in own)))

    found = cells(varied, book, trial)
    with naming(found[0]):
        variants = Variants(play.of_scenario(load(found[0])), found)
    variants.check()
    return variants


def odds_series(
    question: str | Sequence[Scenario], book: Book | None, overrides: Overrides, varied: Sequence[Varied]
) -> list[Variants]:
    """The tables of an expression in the terms of `book`, or of those scenarios that have what is varied."""
    if isinstance(question, str):
        return [expression_variants(question, book, overrides, varied, Play())]
    return [Variants.of(Setup.of_scenario(each), varied) for each in _having(question, varied)]


def _having(scenarios: Sequence[Scenario], varied: Sequence[Varied]) -> list[Scenario]:
    """Those in which every name can be varied. Raises `InputError` if that leaves none."""
    for name, _ in varied:
        own = [each for each in scenarios if has_value(each, name.text)]
        if "." in name.text:
            scenarios = own or scenarios
            continue
        fitting = [each for each in scenarios if each in own or name.text in each.book.rules.settings]
        if not fitting:
            known = [each for one in scenarios for each in (*one.values, *one.book.rules.settings)]
            remedy = setting_remedy(scenarios[0].book.rules.root, name.text, known)
            if not known:
                remedy = f"Name it in the scenario, as in `let: {{{name.text}: 3}}`."
            raise bad_vary(f"`{name.text}` is no setting, and no name under `let`.", name, remedy)
        scenarios = fitting
    return list(scenarios)


def scenarios_in(path: str, library: Library, only: str | None) -> list[Scenario]:
    """Those of a file that `only` picks, or just the one whose whole title it is. Raises `InputError`."""
    report, selection = Report(), Selection(only)
    found = library.scenarios(path, report, selection.in_file(Path(path)))
    report.raise_errors()
    if not found and only:
        raise InputError([selection.none_picked()])
    if not found:
        remedy = "Write one under `scenarios:`."
        raise argument_error("unknown-scenario", "The file has no scenario.", path, "command line", remedy)
    return _exact_title(found, only)


def _exact_title(scenarios: list[Scenario], only: str | None) -> list[Scenario]:
    return [each for each in scenarios if Selection(only).is_whole_title(each.title)] or scenarios


def open_subject(
    target: str,
    library: Library,
    varied: Sequence[Varied],
    play: Play,
    only: str | None = None,
    measure: str | None = None,
    on_choice: Callable[[int], None] = lambda count: None,
) -> Setup:
    """A file's first scenario that fits, or a book's whole games.

    With `only`, or with a `measure` that whole games lack, a book stands for its `odds` folder.
    `on_choice` is told how many scenarios would have fitted, if several.
    """
    if is_scenario_file(target, library.files):
        scenarios = scenarios_in(target, library, only)
    else:
        scenarios = _questions(target, library, play, only, measure)
        if not scenarios:
            return play.of_book(library.open(target))
    measuring = [each for each in scenarios if measure and _measures(each, measure)]
    return play.of_scenario(first_fitting(measuring or scenarios, varied, on_choice))


def first_fitting(
    scenarios: Sequence[Scenario], varied: Sequence[Varied], on_choice: Callable[[int], None]
) -> Scenario:
    """The first that has whatever is varied or set."""
    scenarios = _having(scenarios, varied)
    for name, _ in scenarios[0].recipe.overrides.values:
        scenarios = [each for each in scenarios if has_value(each, name)] or scenarios
    if len(scenarios) > 1:
        on_choice(len(scenarios))
    return scenarios[0]


def _questions(
    target: str, library: Library, play: Play, only: str | None, measure: str | None
) -> list[Scenario]:
    if only is not None:
        return _exact_title(scenario_questions(target, library, only), only)
    if measure is None:
        return []
    book = library.with_overrides(replace(library.overrides, settings=())).open(target)
    gauges = gauges_of(Setup.of_book(book, play.players)) if book.rules.game_rule else []
    whole_games = [each.key for each in gauges]
    is_added = any(
        each.partition("=")[0].strip() == measure.partition(":")[0] or each == measure
        for each in play.measures
    )
    if find_gauge(gauges, measure) or (gauges and is_added) or not odds_files(target, book, library):
        return []
    questions = scenario_questions(target, library)
    misspelt = closest(measure, (name for each in questions for name in each.measures))
    # A question with a measure of nearly that name is the one to say so.
    return [each for each in questions if _measures(each, measure)] or [
        each for each in questions if misspelt in each.measures and not closest(measure, whole_games)
    ]


def _measures(scenario: Scenario, measure: str) -> bool:
    return measure.partition(":")[0].strip() in scenario.measures
