"""`rulebrew odds`"""

import os
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path

import click

from interpreter.analysis.exact.estimate_command import estimate_command
from interpreter.analysis.exact.graph import MOST_STATES
from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import (
    Question,
    expression_questions,
    names_questions,
    scenario_questions,
)
from interpreter.analysis.exact.varied import parse_varied
from interpreter.commands.options import (
    format_option,
    note_other_readings,
    print_json,
    rule_options,
    warn_of_misreadings,
)
from interpreter.commands.reports import html_option, write_html
from interpreter.commands.sheet_output import print_csv
from interpreter.render.documents import show
from interpreter.render.odds import Answer, as_json, assumptions, caveats, document
from interpreter.render.progress import ProgressLine
from interpreter.render.result_rows import odds_rows
from interpreter.render.set_aside import set_aside_line
from interpreter.render.terminal import errors, output
from interpreter.rulebook.bundled import MAIN_FILE
from interpreter.scenarios import Library, Overrides, Scenario
from interpreter.scenarios.replaced_content import SetAside
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import clean

# Some seconds into a question.
_REPORTS_BEFORE_ADVICE = 500

max_states_option = click.option(
    "--max-states",
    type=click.IntRange(min=1),
    default=MOST_STATES,
    metavar="N",
    help=f"Give up on exact odds past this many states ({MOST_STATES:,}).",
)


@click.command("odds")
@click.argument("question", nargs=-1)
@click.option("--book", metavar="BOOK", help="Read the expression in this book's terms.")
@click.option("--only", default="", metavar="TEXT", help="Only scenarios with this in their title.")
@click.option("--vary", multiple=True, metavar="NAME=1..6", help="Make a table of these values. Repeatable.")
@click.option("--all-rows", is_flag=True, help="List even the least likely values one by one.")
@max_states_option
@rule_options
@html_option
@format_option("csv")
def command(
    question: tuple[str, ...],
    book: str | None,
    only: str,
    vary: tuple[str, ...],
    all_rows: bool,
    max_states: int,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    html: Path | None,
    output_format: str,
) -> None:
    """Work out the exact odds of an expression, such as "4d6kh3 >= 15", of a scenario file, or of the
    scenarios in a book's odds folder."""
    if not question and not os.path.isfile(MAIN_FILE):
        raise click.UsageError('Give an expression such as "3d6 >= 12", a scenario file or a game.')
    text, varied = " ".join(question or ["."]), parse_varied(vary)
    set_aside: list[SetAside] = []
    if names_questions(text, book):
        library = Library(Overrides(house_rules, settings, rulebook=book))
        questions = scenario_questions(text, library, only, varied, set_aside)
    elif only:
        raise click.UsageError("--only picks scenarios, so it needs a file or a book.")
    elif book is None and (house_rules or settings):
        raise click.UsageError("With an expression, --with and --set need --book.")
    else:
        note_other_readings(text)
        questions = expression_questions(text, book, Library(Overrides(house_rules, settings)), varied)
    answers: list[Answer] = []
    with ProgressLine() as line:
        for each in questions:
            if not answers:
                warn_of_misreadings([each.scenario.book], each.scenario.warnings)
            answers.append(_answer(each, max_states, _progress(line, each.scenario)))
    if set_aside:
        errors().print(set_aside_line(set_aside))
    if output_format == "json":
        print_json(as_json(answers))
    elif output_format == "csv":
        print_csv(odds_rows(answers))
        found = [each.odds for each in answers]
        show(
            errors(),
            [*caveats(found), *assumptions({pair for each in found for pair in each.assumed})]
            if found
            else [],
        )
    blocks = document(answers, all_rows) if html or output_format == "text" else []
    if output_format == "text":
        show(output(), blocks)
    write_html(html, "Exact odds", blocks)


def _progress(line: ProgressLine, scenario: Scenario) -> Callable[[int], None]:
    reports = count(1)

    def report(states: int) -> None:
        if next(reports) == _REPORTS_BEFORE_ADVICE:
            line.clear()
            advice = f"This is a large question. For a quick estimate: {estimate_command(scenario)}"
            errors().print(clean(advice), style="dim")
        line.update(scenario.title, "state", states)

    return report


def _answer(question: Question, most_states: int, progress: Callable[[int], None] | None) -> Answer:
    scenario, values = question
    try:
        return Answer(exact_odds(scenario, most_states, progress), values, (scenario.path, scenario.title))
    except InputError as error:
        if not values:
            raise
        cell = ", ".join(f"{name} = {value}" for name, value in values)
        raise InputError(
            replace(each, message=f"With {cell}: {each.message}") for each in error.diagnostics
        ) from None
