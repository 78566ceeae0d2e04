"""`rulebrew odds`"""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import click

from interpreter.analysis.exact.estimate_command import estimate_command
from interpreter.analysis.exact.graph import MOST_STATES
from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import (
    expression_scenario,
    names_questions,
    scenario_questions,
)
from interpreter.analysis.sweeps.varied import parse_varied
from interpreter.commands.expression_terms import expression_terms
from interpreter.commands.options import (
    bring_option,
    check_sorting,
    format_option,
    note_other_readings,
    note_replaced,
    note_unused,
    print_json,
    rule_options,
    vary_options,
    warn_of_misreadings,
    worker_options,
)
from interpreter.commands.reports import html_option, write_html
from interpreter.commands.sheet_output import print_csv
from interpreter.render.documents import Note, show
from interpreter.render.odds import Answer, as_json, assumptions, caveats, document
from interpreter.render.progress import ProgressLine
from interpreter.render.result_rows import odds_rows
from interpreter.render.set_aside import set_aside_line
from interpreter.render.terminal import errors, output
from interpreter.rulebook.bundled import MAIN_FILE
from interpreter.scenarios import Library, Overrides, Scenario
from interpreter.scenarios.replaced_content import SetAside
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
@vary_options
@click.option("--all-rows", is_flag=True, help="List even the least likely values one by one.")
@max_states_option
@worker_options
@rule_options
@bring_option
@html_option
@format_option("csv")
def command(
    question: tuple[str, ...],
    book: str | None,
    only: str,
    vary: tuple[str, ...],
    sort: str | None,
    reverse: bool,
    all_rows: bool,
    max_states: int,
    jobs: int | None,
    scheduler: str | None,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    bring: str | None,
    html: Path | None,
    output_format: str,
) -> None:
    """Work out the exact odds of an expression, such as "4d6kh3 >= 15", of a scenario file, or of the
    scenarios in a book's odds folder."""
    if not question and not os.path.isfile(MAIN_FILE):
        raise click.UsageError('Give an expression such as "3d6 >= 12", a scenario file or a game.')
    note_replaced(settings, vary)
    check_sorting(vary, sort, reverse)
    if not vary:
        note_unused("without --vary, since one question is worked out in one process", "jobs", "scheduler")
    text, varied = " ".join(question or ["."]), parse_varied(vary)
    overrides = Overrides(house_rules, settings, rulebook=book).bringing(bring)
    set_aside = list[SetAside]()
    scenarios, rules = None, None
    if names_questions(text, book):
        scenarios = scenario_questions(text, Library(overrides), only, set_aside)
    elif only:
        raise click.UsageError("--only picks scenarios, so it needs a file or a book.")
    elif bring is not None:
        raise click.UsageError("--bring needs a scenario file or a book, not an expression.")
    else:
        rules, overrides = expression_terms(text, overrides)
        note_other_readings(text)
    answers, interrupted = list[Answer](), ""
    left_out, refusals = list[Note](), dict[str, object]()
    with ProgressLine() as line:
        if varied:
            # Plain odds start sooner without what a sweep needs.
            from interpreter.analysis.sweeps.subjects import odds_series
            from interpreter.commands import sweeps
            from interpreter.commands.simulate import workers_of
            from interpreter.render.refused_values import refusal_notes, refusals_json

            series = odds_series(scenarios or text, rules, overrides, varied)
            orders, workers = sweeps.exact_orders(series, sort, reverse), workers_of(jobs, scheduler)
            sweeps.warn_of_first_cell(series[0])
            answers, refused, interrupted = sweeps.varied_answers(
                orders, workers, max_states, line, partial(_advice, line)
            )
            if refused:
                left_out, refusals = refusal_notes(refused), refusals_json(refused)
        for each in () if varied else scenarios or [expression_scenario(text, rules, overrides)]:
            if not answers:
                warn_of_misreadings([each.book], each.warnings)
            answers.append(
                Answer(exact_odds(each, max_states, _progress(line, each)), (), (each.path, each.title))
            )
    if set_aside:
        errors().print(set_aside_line(set_aside))
    if output_format == "json":
        print_json(as_json(answers) | refusals)
    elif output_format == "csv":
        print_csv(odds_rows(answers))
        found = [each.odds for each in answers]
        show(
            errors(),
            [*caveats(found), *assumptions({pair for each in found for pair in each.assumed})]
            if found
            else [],
        )
    blocks = [*document(answers, all_rows), *left_out] if html or output_format == "text" else []
    if output_format == "text":
        show(output(), blocks)
    write_html(html, "Exact odds", blocks)
    if refusals:
        sweeps.tell_reasons(refused, output_format)
    if interrupted:
        sweeps.exit_stopped(interrupted)
    if refusals:
        raise click.exceptions.Exit(1)


def _progress(line: ProgressLine, scenario: Scenario) -> Callable[[int], None]:
    advise = _advice(line, scenario)

    def report(states: int) -> None:
        advise(states)
        line.update(scenario.title, "state", states)

    return report


def _advice(line: ProgressLine, scenario: Scenario) -> Callable[[int], None]:
    reports = count(1)

    def report(states: int) -> None:
        if next(reports) == _REPORTS_BEFORE_ADVICE:
            line.clear()
            advice = f"This is a large question. For a quick estimate: {estimate_command(scenario)}"
            errors().print(clean(advice), style="dim")

    return report
