"""`rulebrew compare`"""

from collections import deque
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

import click

from interpreter.analysis.comparison.comparison import Method, compare
from interpreter.analysis.comparison.parts import Comparison, Part, Progress
from interpreter.analysis.comparison.sides import open_sides
from interpreter.analysis.simulation.batches import STOPPED
from interpreter.analysis.simulation.pools import WorkersLost
from interpreter.commands.odds import max_states_option
from interpreter.commands.options import (
    INTERRUPTED,
    format_option,
    print_json,
    rule_options,
    warn_of_misreadings,
)
from interpreter.commands.reports import html_option, write_html
from interpreter.commands.sheet_output import print_csv
from interpreter.commands.simulate import simulation_options, workers_of
from interpreter.render.comparison import SECTIONS, as_json, document, finished_sections
from interpreter.render.documents import show
from interpreter.render.progress import ProgressLine
from interpreter.render.result_rows import comparison_rows
from interpreter.render.terminal import output
from interpreter.rulebook.garbage import start_collecting
from interpreter.scenarios import Library


@click.command("compare")
@click.argument("base")
@click.argument("variant", required=False)
@rule_options
@click.option(
    "--scenarios", "paths", multiple=True, metavar="PATH",
    help="Use this scenario file or folder in place of the base's own. Repeatable.",
)  # fmt: skip
@click.option("--only", default="", metavar="TEXT", help="Only scenarios with this in their title.")
@click.option("--skip-games", is_flag=True, help="Let no bots play whole games.")
@simulation_options
@click.option(
    "--measure", "measures", multiple=True, metavar="[NAME=]EXPRESSION",
    help="Work this out at the end of each whole game. Repeatable.",
)  # fmt: skip
@click.option("--all-rows", is_flag=True, help="Cut no list short.")
@max_states_option
@html_option
@format_option("csv")
def command(
    base: str,
    variant: str | None,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    paths: tuple[str, ...],
    only: str,
    skip_games: bool,
    games: int,
    seed: int,
    bots: tuple[str, ...],
    players: int | None,
    jobs: int | None,
    scheduler: str | None,
    most_answers: int,
    measures: tuple[str, ...],
    all_rows: bool,
    max_states: int,
    html: Path | None,
    output_format: str,
) -> None:
    """Show which rules differ, which scenarios turn out differently, and how the odds move.

    VARIANT is a house rule or another book. --with and --set change the variant alone, so they can
    stand in its place: rulebrew compare BOOK --set NAME=VALUE
    """
    workers = workers_of(jobs, scheduler)
    sides = open_sides(Library(), base, variant, house_rules, settings)
    warn_of_misreadings(side.book for side in sides)
    asked_for = bool(bots or measures or players is not None)
    if asked_for and skip_games:
        raise click.UsageError(
            "--bot, --players and --measure are for whole games, which --skip-games leaves out."
        )
    for side in sides if asked_for else ():
        side.book.first_phase()
    method = Method(
        games, seed, asked_for or not (skip_games or only), bots, players, measures, workers,
        most_answers, max_states,
    )  # fmt: skip
    comparison = Comparison()
    sections = _sections(comparison, compare(*sides, method, paths, only))
    with closing(sections):
        if output_format == "json":
            deque(sections, maxlen=0)
            print_json(as_json(comparison))
        elif output_format == "csv":
            deque(sections, maxlen=0)
            print_csv(comparison_rows(comparison))
        else:
            show(output(), (block for number in sections for block in SECTIONS[number](comparison, all_rows)))
    write_html(html, "What the change does", document(comparison, every_row=True))
    if comparison.interrupted:
        raise click.exceptions.Exit(INTERRUPTED if comparison.interrupted == STOPPED else 1)


def _sections(comparison: Comparison, parts: Generator[Part, None, None]) -> Generator[int, None, None]:
    """Adds the parts to `comparison`, and gives the number of each section once that can be printed."""
    comparison.add(next(parts))
    given = 0
    with ProgressLine() as line, closing(parts):
        try:
            while True:
                while given < finished_sections(comparison):
                    line.clear()
                    given += 1
                    yield given - 1
                if (part := next(parts, None)) is None:
                    break
                comparison.add(part)
                if comparison.questions_expected is not None:
                    start_collecting()
                if isinstance(part, Progress):
                    line.update(part.title, part.unit, part.done, part.total)
        except KeyboardInterrupt:
            comparison.stop(STOPPED)
        except WorkersLost as lost:
            comparison.stop(str(lost))
    yield from range(given, len(SECTIONS))
