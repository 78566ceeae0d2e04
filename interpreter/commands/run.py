"""`rulebrew run`"""

from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

import click
from rich.text import Text

from interpreter.commands.options import (
    bring_option,
    format_option,
    lang_option,
    note_unused,
    or_this_folder,
    print_json,
    rule_options,
    voice_of,
    warn_of_misreadings,
)
from interpreter.game import Book
from interpreter.narration.voice import Voice
from interpreter.render import results as render
from interpreter.render.diagnostics import show_diagnostics
from interpreter.render.junit import results_as_junit
from interpreter.render.set_aside import set_aside_as_json, set_aside_line
from interpreter.render.terminal import errors, output
from interpreter.rulebook.files import Files
from interpreter.rulebook.garbage import leave_to_collector
from interpreter.runtime.values import Thing
from interpreter.scenarios import Coverage, Library, Overrides, Result
from interpreter.source.atomic_writes import write_safely
from interpreter.source.plain_text import clean, one_line
from interpreter.terminal.watch import repeat_on_change
from interpreter.workspace import Workspace
from interpreter.workspace.scenario_runs import Run


def _report_file(ctx: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    """`run --junit fights.yaml`, with the report's name forgotten, must not cost the scenarios."""
    if path is not None and path.is_file():
        with path.open("rb") as file:
            start = file.read(200)
        if start and b"<testsuite" not in start:
            problem = f"{path} is there already, and is no JUnit report. Give a name such as report.xml."
            raise click.BadParameter(clean(problem))
    return path


@click.command("run")
@click.argument("targets", nargs=-1, metavar="[PATH_OR_BOOK]...")
@rule_options
@click.option("--only", metavar="TEXT", help="Play the scenarios whose title contains this.")
@click.option(
    "--transcript/--no-transcript", default=None, help="Tell each game. On for one file and --only."
)
@click.option("--explain", is_flag=True, help="Show where each number came from.")
@click.option("--as", "seat", metavar="SEAT", help="Tell each game as this seat saw it.")
@click.option("--coverage", is_flag=True, help="List the rules and branches that no scenario reached.")
@click.option("--current-rules", is_flag=True, help="Replay a saved game by the rulebook as it is now.")
@click.option(
    "--junit",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_report_file,
    help="Also write a JUnit report.",
)
@click.option("--watch", is_flag=True, help="Play again whenever a file is saved.")
@bring_option
@lang_option
@format_option()
def command(
    targets: tuple[str, ...],
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    only: str | None,
    transcript: bool | None,
    explain: bool,
    seat: str | None,
    coverage: bool,
    current_rules: bool,
    junit: Path | None,
    watch: bool,
    bring: str | None,
    lang: str | None,
    output_format: str,
) -> None:
    """Play scenarios and check their results.

    A book plays every file in its scenarios folder. A house rule plays its book's scenarios under that rule.
    """

    if seat is not None and output_format == "json":
        raise click.UsageError("--as chooses whose transcript is told, and JSON has no transcript.")
    if output_format == "json":
        note_unused("on JSON, which has no transcript", "explain", "lang", *["transcript"] * bool(transcript))
    workspace, overrides = (
        Workspace(),
        Overrides(house_rules, settings, current_rules=current_rules).bringing(bring),
    )

    def play(library: Library) -> Run:
        run = Run(library, only, verdicts_only=not (coverage or explain or transcript or only is not None))
        run.play(or_this_folder(targets))
        warnings = (warning for each in run.results for warning in each.warnings)
        warn_of_misreadings((each.scenario.book for each in run.results), warnings)
        reached = run.coverage() if coverage else None
        if output_format == "json":
            data = render.results_as_json(run.results, run.mistakes, reached)
            print_json(data | {"set_aside": set_aside_as_json(run.set_aside)})
        else:
            is_wanted = run.one_file or only is not None or explain or seat is not None
            _Display(lang, is_wanted if transcript is None else transcript, explain, seat).show(run, reached)
        if run.results and not any(each.scenario.saved for each in run.results):
            note_unused("without a saved game", "current_rules")
        if junit:
            write_safely(junit, results_as_junit(run.results, run.mistakes), make_folders=True)
        return run

    if watch:
        repeat_on_change(lambda: workspace.library(overrides), play)
    run = play(workspace.library(overrides))
    leave_to_collector(run)
    if run.mistakes or not all(each.passed for each in run.results):
        raise SystemExit(1)


@dataclass
class _Display:
    lang: str | None
    tell: bool
    explain: bool
    seat: str | None
    _voices: dict[Book, Voice] = field(default_factory=dict)

    def show(self, run: Run, coverage: Coverage | None) -> None:
        console = output()
        for file, results in groupby(run.results, lambda each: each.scenario.span.file.name):
            if not run.one_file:
                console.print(one_line(file), style="underline")
            # Each call of `print` is slow, so bare verdicts go together.
            told = (self._lines(each, run.library.files) for each in results)
            for is_bare, group in groupby(told, lambda lines: len(lines) == 1 and not self.tell):
                for lines in [[line for (line,) in group]] if is_bare else group:
                    console.print(Text("\n").join(lines), end="\n" if is_bare else "\n\n")
        if run.results and not self.tell and run.results[-1].passed:
            console.print()
        show_diagnostics(errors(), run.mistakes)
        if run.set_aside:
            console.print(set_aside_line(run.set_aside))
        if run.results:
            if coverage:
                console.print(Text("\n").join(render.coverage_lines(coverage)))
            console.print(render.summary(run.results, bool(run.mistakes)))

    def _seat_in(self, result: Result) -> Thing | None:
        if self.seat is None:
            return None
        from interpreter.bots.seating import seat_named

        seats = {result.game.id_of(each): each for each in result.game.seats}
        return seats[seat_named(self.seat, seats, "--as")]

    def _lines(self, result: Result, files: Files) -> list[Text]:
        book = result.scenario.book
        if book not in self._voices:
            self._voices[book] = voice_of(book, self.lang, files)
        manner = self._voices[book], self.explain, self._seat_in(result)
        if self.tell:
            lines = list(render.told(result, *manner))
        else:
            lines = [render.verdict(result), *(() if result.passed else render.last_step(result, *manner))]
        return lines + [line for each in render.failures(result) for line in (Text(), each)]
