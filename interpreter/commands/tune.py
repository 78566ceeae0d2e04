"""`rulebrew tune`"""

from collections.abc import Sequence
from pathlib import Path

import click

from interpreter.analysis.sweeps.findings import Findings
from interpreter.analysis.sweeps.gauges import WrittenTarget
from interpreter.analysis.sweeps.house_rule import AnswerFile
from interpreter.analysis.sweeps.subjects import Play, open_subject
from interpreter.analysis.sweeps.tuning import USUAL_GAMES, Method, Part, Progress, tuning
from interpreter.analysis.sweeps.variants import Variants
from interpreter.analysis.sweeps.varied import parse_varied
from interpreter.commands.odds import max_states_option
from interpreter.commands.options import (
    advise_on_bots,
    format_option,
    note_replaced,
    note_unused,
    overwrite_option,
    print_json,
    rule_options,
)
from interpreter.commands.reports import html_option, write_html
from interpreter.commands.simulate import game_options, measure_option, workers_of
from interpreter.commands.sweeps import (
    exit_stopped,
    take_until_stopped,
    tell_of_choice,
    tell_reasons,
    warn_of_first_cell,
)
from interpreter.render.documents import show
from interpreter.render.progress import ProgressLine
from interpreter.render.terminal import errors, output
from interpreter.render.tuning import Tuned, headline, tuning_document, tuning_json
from interpreter.scenarios import Library, Overrides
from interpreter.source.plain_text import clean
from interpreter.source.shell_words import as_argument


@click.command("tune")
@click.argument("subject", metavar="BOOK_OR_SCENARIO", default=".")
@click.option(
    "--vary", multiple=True, required=True, metavar="PATH=1..40",
    help="The values to choose from, for a setting, a scenario's let or a path. Repeatable.",
)  # fmt: skip
@click.option(
    "--target", required=True, metavar="MEASURE=60%",
    help="What a measure, an ending, a seat or the length should come to.",
)  # fmt: skip
@click.option(
    "-o", "--output", "file", type=click.Path(dir_okay=False, path_type=Path),
    help="Write the answer as a house rule.",
)  # fmt: skip
@overwrite_option
@click.option("--only", metavar="TEXT", help="Take the scenario whose title has this text.")
@measure_option
@game_options(USUAL_GAMES, "The most games that one value gets.")
@max_states_option
@click.option("--all-rows", is_flag=True, help="List every value, however many there are.")
@rule_options
@html_option
@format_option()
def command(
    subject: str,
    vary: Sequence[str],
    target: str,
    file: Path | None,
    overwrite: bool,
    only: str | None,
    measures: Sequence[str],
    games: int,
    seed: int,
    bots: Sequence[str],
    players: int | None,
    jobs: int | None,
    scheduler: str | None,
    most_answers: int,
    max_states: int,
    all_rows: bool,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    html: Path | None,
    output_format: str,
) -> None:
    """Find the value that meets a target, as in --vary enemies.orc.life=1..12 --target victory=60%.

    It uses exact odds where it can, and otherwise lets bots play.
    """
    note_replaced(settings, vary)
    if file is None:
        note_unused("without --output", "overwrite")
    method = Method(seed, games, max_states, workers_of(jobs, scheduler))
    varied, written, overrides = (
        parse_varied(vary),
        WrittenTarget.parse(target),
        Overrides(house_rules, settings),
    )
    play = Play(players, bots, measures, most_answers)
    base = open_subject(subject, Library(overrides), varied, play, only, written.name.text, tell_of_choice)
    wanted, variants = written.read(base), Variants.of(base, varied)
    answer_file = AnswerFile(file, variants, subject, overrides, overwrite) if file else None
    warn_of_first_cell(variants)

    findings = Findings()
    with ProgressLine() as line:
        latest: list[Progress] = []

        def take(part: Part) -> None:
            findings.take(part)
            if isinstance(part, Progress):
                latest[:] = [part]
                line.update(*part)

        parts = tuning(variants, *wanted, method, lambda _: lambda states: line.update(*latest[0]))
        interrupted = take_until_stopped(parts, take)

    tuned = Tuned(variants, wanted, findings, seed, interrupted)
    blocks = list(tuning_document(tuned, all_rows))
    if output_format == "json":
        print_json(tuning_json(tuned))
    else:
        show(output(), blocks)
    tell_reasons(findings.refused, output_format)
    _advise(tuned, subject, output_format)
    write_html(html, "Tuning", blocks)
    is_written = answer_file is None or _write(answer_file, tuned)
    if interrupted:
        exit_stopped(interrupted)
    if (
        not is_written
        or tuned.verdict is None
        or findings.refused
        or any(each.failed for each in tuned.points)
    ):
        raise click.exceptions.Exit(1)


def _advise(tuned: Tuned, subject: str, output_format: str) -> None:
    if failed := next((each for each in tuned.points if each.failed), None):
        values = (f"{name}={value}" for name, value in tuned.variants.cells[failed.cell])
        options = " ".join(f"--set {as_argument(each)}" for each in values)
        errors().print(clean(f"To see what goes wrong, use `simulate` with {options} --seed {tuned.seed}."))
    if any(each.games for each in tuned.points):
        advise_on_bots(tuned.variants.base, output_format)


def _write(file: AnswerFile, tuned: Tuned) -> bool:
    verdict = tuned.verdict
    if verdict is None or tuned.interrupted or verdict.outcome == "unreachable":
        errors().print(clean(f"{file.path} is not written, since the search found no answer."))
        return False
    file.write(verdict.best.cell, headline(tuned))
    errors().print(
        clean(f"Wrote {file.path}. See what it does with: rulebrew compare {as_argument(file.path)}")
    )
    return True
