"""`rulebrew balance`."""

from collections.abc import Sequence
from contextlib import closing

import click

from interpreter.analysis.balance.findings import Report
from interpreter.analysis.balance.plan import MOST_MAIN_GAMES
from interpreter.analysis.balance.report import playtest
from interpreter.analysis.simulation.batches import STOPPED
from interpreter.analysis.simulation.pools import WorkersLost
from interpreter.analysis.simulation.setup import Setup
from interpreter.bots import make_bot
from interpreter.commands.options import (
    INTERRUPTED,
    format_option,
    lang_option,
    open_rules,
    print_json,
    rule_options,
    voice_of,
    worker_options,
)
from interpreter.commands.simulate import max_answers_option, players_option, seed_option, workers_of
from interpreter.game import Book
from interpreter.narration.voice import Voice
from interpreter.render.balance.data import report_data
from interpreter.render.balance.digest import answer_about
from interpreter.render.balance.text import show_about, show_report
from interpreter.render.progress import ProgressLine
from interpreter.render.terminal import errors, output
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import argument_error, suggest
from interpreter.source.plain_text import clean, one_line


@click.command()
@click.argument("book", metavar="BOOK", default=".")
@click.option(
    "--about", "subjects", multiple=True, metavar="NAME",
    help="Say how strong this entry is, or rank this catalog. Repeatable.",
)  # fmt: skip
@click.option(
    "--games", type=click.IntRange(1, MOST_MAIN_GAMES), metavar="N",
    help="How many games to play. Without it, as many as take about half a minute, up to 4000.",
)  # fmt: skip
@seed_option
@click.option(
    "--bot",
    metavar="NAME",
    help="The bot of every seat. Without it, greedy where that is quick, else random.",
)
@players_option
@worker_options
@max_answers_option
@rule_options
@lang_option
@format_option()
def command(
    book: str,
    subjects: Sequence[str],
    games: int | None,
    seed: int,
    bot: str | None,
    players: int | None,
    jobs: int | None,
    scheduler: str | None,
    most_answers: int,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    lang: str | None,
    output_format: str,
) -> None:
    """Playtest a game with bots, and report what is too strong, too weak or never used."""
    workers = workers_of(jobs, scheduler)
    if bot is not None:
        if "=" in bot:
            raise click.UsageError(
                "--bot takes one bot for all seats here, so that the seats can be compared."
            )
        make_bot(bot := bot.strip())
    opened = open_rules(book, house_rules, settings)
    voice = voice_of(opened, lang)
    entries, catalogs = _asked_about(subjects, opened, voice)
    setup = Setup.of_book(opened, players, most_answers=most_answers)

    interrupted = ""
    with ProgressLine() as line, closing(playtest(setup, seed, games, bot, workers)) as reports:
        report = next(reports)
        try:
            for report in reports:
                line.update(_doing(report), "game", report.done, report.plan.games)
        except KeyboardInterrupt:
            interrupted = STOPPED
        except WorkersLost as lost:
            if not report.done:
                raise
            interrupted = str(lost)

    data = report_data(report, voice, interrupted)
    if output_format == "json":
        answers = {subject: answer_about(data, subject, name) for subject, name in entries.items()}
        print_json(data | {"about": answers})
    elif subjects:
        show_about(output(), data, entries, catalogs)
    else:
        show_report(output(), data)
    if interrupted:
        errors().print(
            clean(f"{interrupted} These are the results of {report.done:,} of {report.plan.games:,}.")
        )
    if interrupted or data["errors"]:
        raise click.exceptions.Exit(INTERRUPTED if interrupted == STOPPED else 1)


def _doing(report: Report) -> str:
    return "Playing" if report.done <= report.plan.series[0].games else "Comparing good play with random"


def _asked_about(subjects: Sequence[str], book: Book, voice: Voice) -> tuple[dict[str, str], list[str]]:
    """The entries' ids with their names, and the catalogs. An entry may be given by id, path or name."""
    rules, entries, catalogs = book.rules, dict[str, str](), list[str]()
    names = {each: one_line(voice.thing(rules.world, each.thing)) for each in rules.entries if subjects}
    for written in subjects:
        wanted = _plain(written)
        by_id = [
            each for each in names if wanted in map(_plain, (each.id, f"{each.catalog}.{each.id}", each.path))
        ]
        catalog = next((each.catalog for each in names if _plain(each.catalog) == wanted), None)
        if catalog is not None and not by_id:
            catalogs.append(catalog)
        elif found := by_id or [each for each, name in names.items() if _plain(name) == wanted]:
            entries |= {each.id: names[each] for each in found}
        else:
            known = [*dict.fromkeys(each.catalog for each in names), *(each.id for each in names)]
            remedy = suggest(written, known, "`rulebrew show` lists the catalogs and their entries.")
            message = f"This book has no entry or catalog `{written}`."
            raise argument_error("unknown-name", message, written, "--about", remedy)
    return entries, catalogs


def _plain(name: str) -> str:
    return " ".join(normalised(name).casefold().replace("_", " ").split())
