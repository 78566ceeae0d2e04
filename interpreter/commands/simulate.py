"""`rulebrew simulate`."""

import secrets
import time
from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import click

from interpreter.analysis.exact.questions import expression_scenario
from interpreter.analysis.simulation.batches import STOPPED, Workers
from interpreter.analysis.simulation.many_games import simulate
from interpreter.analysis.simulation.one_game import MOST_GAMES
from interpreter.analysis.simulation.setup import MOST_ANSWERS
from interpreter.analysis.sweeps.order import Order
from interpreter.analysis.sweeps.subjects import Play, expression_variants, first_fitting, scenarios_in
from interpreter.analysis.sweeps.variants import Variants
from interpreter.analysis.sweeps.varied import parse_varied
from interpreter.commands.expression_terms import expression_terms
from interpreter.commands.failed_games import FailureLog
from interpreter.commands.options import (
    INTERRUPTED,
    advise_on_bots,
    bring_option,
    check_sorting,
    format_option,
    note_replaced,
    note_unused,
    open_rules,
    print_json,
    rule_options,
    vary_options,
    warn_of_misreadings,
    worker_options,
)
from interpreter.commands.reports import html_option, write_html
from interpreter.commands.sheet_output import print_csv
from interpreter.commands.simulated_sweep import simulate_sweep
from interpreter.commands.sweeps import tell_of_choice
from interpreter.render.progress import ProgressLine
from interpreter.render.result_rows import simulation_rows
from interpreter.render.simulation import show_summary, summary
from interpreter.render.simulation_report import document
from interpreter.render.terminal import errors, output
from interpreter.scenarios import Library, Overrides, is_scenario_file
from interpreter.scenarios.parties.whole_game import whole_game
from interpreter.source.plain_text import clean, counted

_Command = TypeVar("_Command", bound=Callable[..., Any])

seed_option = click.option(
    "--seed", type=int, default=lambda: secrets.randbelow(10**9), help="Play the same games again."
)
players_option = click.option("--players", type=int, help="How many play. Without it, the fewest allowed.")
max_answers_option = click.option(
    "--max-answers", "most_answers", type=click.IntRange(min=1), default=MOST_ANSWERS, metavar="N",
    help=f"A game that needs more answers counts as endless. Without it, {MOST_ANSWERS}.",
)  # fmt: skip


def game_options(games: int, games_help: str) -> Callable[[_Command], _Command]:
    """Gives `games`, `seed` (always a number), `bots`, `players`, `jobs`, `scheduler` and `most_answers`."""
    options: list[Callable[[_Command], _Command]] = [
        click.option(
            "--games", type=click.IntRange(1, MOST_GAMES), default=games, metavar="N",
            help=f"{games_help} Without it, {games}.",
        ),
        seed_option,
        click.option(
            "--bot", "bots", multiple=True, metavar="[SEAT=]NAME",
            help="random, greedy, planner, search or default, for all or one seat: 2=search:800. Repeatable.",
        ),
        players_option,
        worker_options,
        max_answers_option,
    ]  # fmt: skip
    return lambda command: reduce(lambda decorated, option: option(decorated), reversed(options), command)


def simulation_options(command: _Command) -> _Command:
    return game_options(1000, "How many games to play.")(command)


def workers_of(jobs: int | None, scheduler: str | None) -> Workers:
    if jobs and scheduler is not None:
        raise click.UsageError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
    return Workers(jobs, scheduler)


measure_option = click.option(
    "--measure", "measures", multiple=True, metavar="[NAME=]EXPRESSION",
    help="Work this out at the end of each game. Repeatable.",
)  # fmt: skip


@click.command()
@click.argument("target", metavar="BOOK_OR_SCENARIO", required=False)
@simulation_options
@measure_option
@vary_options
@click.option("--only", metavar="TEXT", help="Play the file's scenario whose title has this text.")
@click.option("--expression", metavar="TEXT", help="Estimate the odds of an expression, such as 30d20kh3.")
@click.option("--book", metavar="BOOK", help="Play the scenario or the expression by this book's rules.")
@click.option(
    "--failures", type=click.Path(file_okay=False, path_type=Path), default="failed-games", metavar="FOLDER",
    help="Where games that go wrong are written. Without it, failed-games.",
)  # fmt: skip
@bring_option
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
    vary: Sequence[str],
    sort: str | None,
    reverse: bool,
    only: str | None,
    expression: str | None,
    book: str | None,
    failures: Path,
    bring: str | None,
    html: Path | None,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    output_format: str,
) -> None:
    """Let bots play a game or a scenario many times, and count how it went."""
    note_replaced(settings, vary)
    check_sorting(vary, sort, reverse)
    workers, varied = workers_of(jobs, scheduler), parse_varied(vary)
    overrides = Overrides(house_rules, settings, rulebook=book).bringing(bring)
    play, scenario, variants = Play(players, bots, measures, most_answers), None, None
    if expression is not None and bring is not None:
        raise click.UsageError("--bring needs a game or a scenario, not an expression.")
    if expression is not None:
        if target is not None or only is not None:
            raise click.UsageError("--expression takes no file and no --only. Name its book with --book.")
        note_unused("with --expression, which writes no games down", "failures")
        rules, overrides = expression_terms(expression, overrides)
        variants = expression_variants(expression, rules, overrides, varied, play) if varied else None
        scenario = variants.base.scenario if variants else expression_scenario(expression, rules, overrides)
    elif target and is_scenario_file(target):
        scenario = first_fitting(scenarios_in(target, Library(overrides), only), varied, tell_of_choice)
    target = "." if target is None else target
    if scenario is not None:
        warn_of_misreadings([scenario.book], scenario.warnings)
        if players not in (None, len(scenario.set_up().players)):
            raise click.UsageError(
                "A scenario says how many play: change its `players` instead of --players."
            )
        setup = play.of_scenario(scenario)
    elif only is not None:
        raise click.UsageError("--only picks a scenario, so it needs a scenario file.")
    elif book is not None:
        raise click.UsageError("--book needs a scenario file or --expression.")
    elif bring is not None:
        scenario = whole_game(open_rules(target, house_rules, settings), target, overrides, players)
        warn_of_misreadings([], scenario.warnings)
        setup = play.of_scenario(scenario)
    else:
        setup = play.of_book(open_rules(target, house_rules, settings))
    log = FailureLog(seed, None if expression is not None else failures, target, house_rules, output_format)
    if varied:
        order = Order.read(variants or Variants.of(setup, varied), sort, reverse)
        simulate_sweep(order, games, seed, workers, log, html, output_format)
        return

    started = time.perf_counter()
    with ProgressLine() as line:
        tally = simulate(
            setup, games, seed, workers, lambda done: line.update("Playing", "game", done, games)
        )
    seconds = time.perf_counter() - started

    data = summary(setup, tally, seed)
    if output_format == "text":
        show_summary(output(), data)
    data["failures"] = log.tell(setup, tally)
    if output_format == "json":
        print_json(data)
    elif output_format == "csv":
        print_csv(simulation_rows(data))
        errors().print(f"The seed is {seed}.", style="dim")
    errors().print(f"Played {counted(tally.games, 'game')} in {seconds:.1f} s.", style="dim")
    advise_on_bots(setup, output_format)
    write_html(html, data["scenario"] or data["book"], list(document(data)) if html else [])
    if tally.interrupted:
        errors().print(clean(f"{tally.interrupted} These are the results of {tally.games:,} of {games:,}."))
    if tally.interrupted or tally.errors:
        raise click.exceptions.Exit(INTERRUPTED if tally.interrupted == STOPPED else 1)
