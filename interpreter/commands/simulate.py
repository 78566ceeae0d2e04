"""`rulebrew simulate`."""

import secrets
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from interpreter.analysis.exact.questions import expression_scenario
from interpreter.analysis.simulation.batches import STOPPED, Workers
from interpreter.analysis.simulation.failures import FailedGame, failed_games, write_failed_game
from interpreter.analysis.simulation.many_games import simulate
from interpreter.analysis.simulation.one_game import MOST_GAMES
from interpreter.analysis.simulation.setup import MOST_ANSWERS, Setup
from interpreter.commands.options import (
    INTERRUPTED,
    format_option,
    open_rules,
    print_json,
    rule_options,
    warn_of_misreadings,
)
from interpreter.commands.reports import html_option, write_html
from interpreter.commands.sheet_output import print_csv
from interpreter.render.diagnostics import as_json, show_diagnostics
from interpreter.render.progress import ProgressLine
from interpreter.render.result_rows import simulation_rows
from interpreter.render.simulation import show_summary, summary
from interpreter.render.simulation_report import document
from interpreter.render.terminal import errors, output
from interpreter.scenarios import Library, Overrides, Scenario, is_scenario_file
from interpreter.scenarios.selection import Selection
from interpreter.source.atomic_writes import NotWritten
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError, Report, argument_error, suggest
from interpreter.source.plain_text import clean, counted
from interpreter.source.shell_words import as_argument

_Command = TypeVar("_Command", bound=Callable[..., Any])
MOST_JOBS = 256


def simulation_options(command: _Command) -> _Command:
    """Gives `games`, `seed` (always a number), `bots`, `players`, `jobs`, `scheduler` and `most_answers`."""
    options = [
        click.option(
            "--games", type=click.IntRange(1, MOST_GAMES), default=1000, metavar="N",
            help="How many games to play. Without it, 1000.",
        ),
        click.option(
            "--seed", type=int, default=lambda: secrets.randbelow(10**9), help="Play the same games again."
        ),
        click.option(
            "--bot", "bots", multiple=True, metavar="[SEAT=]NAME",
            help="random, greedy, search or default, for all seats or one: player2=search:800. Repeatable.",
        ),
        click.option("--players", type=int, help="How many play. Without it, the fewest allowed."),
        click.option(
            "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N",
            help="How many processes play. Without it, one for each core.",
        ),
        click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster at this address."),
        click.option(
            "--max-answers", "most_answers", type=click.IntRange(min=1), default=MOST_ANSWERS, metavar="N",
            help=f"A game that needs more answers counts as endless. Without it, {MOST_ANSWERS}.",
        ),
    ]  # fmt: skip
    for option in reversed(options):
        command = option(command)
    return command


def workers_of(jobs: int | None, scheduler: str | None) -> Workers:
    if jobs and scheduler is not None:
        raise click.UsageError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
    return Workers(jobs, scheduler)


@click.command()
@click.argument("target", metavar="BOOK_OR_SCENARIO", required=False)
@simulation_options
@click.option(
    "--measure", "measures", multiple=True, metavar="[NAME=]EXPRESSION",
    help="Work this out at the end of each game. Repeatable.",
)  # fmt: skip
@click.option("--only", metavar="TEXT", help="Play the file's scenario whose title has this text.")
@click.option("--expression", metavar="TEXT", help="Estimate the odds of an expression, such as 30d20kh3.")
@click.option("--book", metavar="BOOK", help="Play the scenario or the expression by this book's rules.")
@click.option(
    "--let", "values", multiple=True, metavar="NAME=VALUE",
    help="Give a name of the expression, or one under the scenario's `let`, this value. Repeatable.",
)  # fmt: skip
@click.option(
    "--failures", type=click.Path(file_okay=False, path_type=Path), default="failed-games", metavar="FOLDER",
    help="Where games that go wrong are written. Without it, failed-games.",
)  # fmt: skip
@html_option
@rule_options
@format_option("csv")
def command(
    target: str | None,
    games: int,
    seed: int,
    bots: Sequence[str],
    players: int | None,
    jobs: int | None,
    scheduler: str | None,
    most_answers: int,
    measures: Sequence[str],
    only: str | None,
    expression: str | None,
    book: str | None,
    values: Sequence[str],
    failures: Path,
    html: Path | None,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    output_format: str,
) -> None:
    """Let bots play a game or a scenario many times, and count how it went."""
    workers = workers_of(jobs, scheduler)
    overrides = Overrides(house_rules, settings, tuple(map(_name_and_value, values)), book)
    scenario = None
    if expression is not None:
        scenario = _expression(expression, target, only, overrides)
    elif target and is_scenario_file(target):
        scenario = _scenario(target, only, overrides)
    target = "." if target is None else target
    if scenario is not None:
        warn_of_misreadings([scenario.book], scenario.warnings)
        if players not in (None, len(scenario.set_up().players)):
            raise click.UsageError(
                "A scenario says how many play: change its `players` instead of --players."
            )
        setup = Setup.of_scenario(scenario, bots, measures, most_answers)
    elif only is not None:
        raise click.UsageError("--only picks a scenario, so it needs a scenario file.")
    elif book is not None or values:
        raise click.UsageError("--book and --let need a scenario file or --expression.")
    else:
        setup = Setup.of_book(
            open_rules(target, house_rules, settings), players, bots, measures, most_answers
        )

    started = time.perf_counter()
    with ProgressLine() as line:
        tally = simulate(
            setup, games, seed, workers, lambda done: line.update("Playing", "game", done, games)
        )
    seconds = time.perf_counter() - started

    data = summary(setup, tally, seed)
    data["failures"] = []
    if output_format == "text":
        show_summary(output(), data)
    try:
        for failed in failed_games(setup, tally, seed):
            entry = as_json(failed.diagnostic) | {
                "game": failed.number,
                "games": failed.games,
                "scenario": None,
            }
            data["failures"].append(entry)
            if output_format != "json":
                show_diagnostics(errors(), [failed.diagnostic])
            if expression is not None:
                continue
            path = write_failed_game(failed, setup, seed, failures, target, house_rules)
            entry["scenario"] = path.as_posix()
            _point_to(path, failed)
    except NotWritten as error:
        errors().print(clean(f"error: {error} Name another folder with --failures."))
    if output_format == "json":
        print_json(data)
    elif output_format == "csv":
        print_csv(simulation_rows(data))
        errors().print(f"The seed is {seed}.", style="dim")
    errors().print(f"Played {counted(tally.games, 'game')} in {seconds:.1f} s.", style="dim")
    _advise(setup, output_format)
    write_html(html, data["scenario"] or data["book"], list(document(data)) if html else [])
    if tally.interrupted:
        errors().print(clean(f"{tally.interrupted} These are the results of {tally.games:,} of {games:,}."))
    if tally.interrupted or tally.errors:
        raise click.exceptions.Exit(INTERRUPTED if tally.interrupted == STOPPED else 1)


def _name_and_value(written: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in normalised(written).partition("="))
    if not (name.isidentifier() and value):
        raise argument_error(
            "bad-option", "This is not a name and its value.", written, "--let", "Write `n=3`."
        )
    return name, value


def _expression(text: str, target: str | None, only: str | None, overrides: Overrides) -> Scenario:
    if target is not None or only is not None:
        raise click.UsageError("--expression takes no file and no --only. Name its book with --book.")
    if overrides.rulebook is None and (overrides.house_rules or overrides.settings):
        raise click.UsageError("With an expression, --with and --set need --book.")
    book = Library(overrides).open(overrides.rulebook) if overrides.rulebook else None
    return expression_scenario(text, book, overrides)


def _scenario(path: str, only: str | None, overrides: Overrides) -> Scenario:
    report, selection = Report(), Selection(only)
    found = Library(overrides).scenarios(path, report, selection.in_file(Path(path)))
    report.raise_errors()
    if not found and only:
        raise InputError([selection.none_picked()])
    if not found:
        remedy = "Write one under `scenarios:`."
        raise argument_error("unknown-scenario", "The file has no scenario.", path, "command line", remedy)
    chosen = next((each for each in found if selection.is_whole_title(each.title)), found[0])
    for name, _ in overrides.values:
        if name not in chosen.values:
            message = f"The scenario has no `{name}` under `let`."
            remedy = suggest(name, chosen.values, "To change a setting, use `--set`.")
            raise argument_error("bad-option", message, name, "--let", remedy)
    if len(found) > 1 and not selection.is_whole_title(chosen.title):
        errors().print(
            f"This is the first of {len(found)} scenarios. --only TEXT picks another.", style="dim"
        )
    return chosen


def _point_to(path: Path, failed: FailedGame) -> None:
    others = f", the first of {failed.games:,} like it," if failed.games > 1 else ""
    replay = f"rulebrew run {as_argument(path)}"
    errors().print(clean(f"Game {failed.number}{others} is written down. See it with: {replay}"))


def _advise(setup: Setup, output_format: str) -> None:
    judged = setup.book.rules.evaluation is not None
    if output_format == "text" and judged and setup.bots and not setup.written_bots:
        errors().print("These bots play at random. With --bot greedy they try to win.", style="dim")
    if not judged and any(bot.startswith("greedy") for bot in setup.bots.values()):
        errors().print("This book has no `evaluation`, so greedy sees only an immediate win or loss.")
