"""`rulebrew validate`"""

import click

from interpreter.commands.options import (
    format_option,
    or_this_folder,
    print_json,
    report_diagnostics,
    rule_options,
)
from interpreter.render.diagnostics import as_json, show_diagnostics, tally
from interpreter.render.set_aside import set_aside_as_json, set_aside_line
from interpreter.render.terminal import errors, output
from interpreter.rulebook.garbage import leave_to_collector
from interpreter.scenarios import Library, Overrides
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.plain_text import counted
from interpreter.terminal.watch import repeat_on_change
from interpreter.workspace import Workspace
from interpreter.workspace.validation import Validation


@click.command("validate")
@click.argument("targets", nargs=-1, metavar="[PATH_OR_BOOK]...")
@rule_options
@format_option("github")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved.")
def command(
    targets: tuple[str, ...],
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    output_format: str,
    strict: bool,
    watch: bool,
) -> None:
    """Check books, house rules and scenario files for mistakes.

    A book is checked with its scenarios, odds, house rules and translations.
    """

    workspace, overrides = Workspace(), Overrides(house_rules, settings)

    def check(library: Library) -> Validation:
        validation, shown = Validation(library), set[Diagnostic]()

        def answer_early() -> None:
            if watch and output_format == "text":
                found = [each for each in validation.report.diagnostics if each not in shown]
                shown.update(found)
                show_diagnostics(output(), found)
                errors().print("The rules can be played. Checking the book's other files…", style="dim")

        validation.check(or_this_folder(targets), answer_early)
        _show(validation, output_format, shown)
        return validation

    if watch:
        repeat_on_change(lambda: workspace.library(overrides), check)
    validation = check(workspace.library(overrides))
    leave_to_collector(validation)
    report = validation.report
    if report.error_count or (strict and report.diagnostics):
        raise SystemExit(1)


def _show(validation: Validation, output_format: str, shown: set[Diagnostic]) -> None:
    diagnostics = validation.report.diagnostics
    if output_format == "json" and validation.set_aside:
        set_aside = set_aside_as_json(validation.set_aside)
        print_json({"diagnostics": [as_json(each) for each in diagnostics], "set_aside": set_aside})
        return
    if output_format != "text":
        report_diagnostics(diagnostics, output_format)
        return
    show_diagnostics(output(), [each for each in diagnostics if each not in shown])
    if validation.set_aside:
        output().print(set_aside_line(validation.set_aside))
    if diagnostics:
        output().print(
            f"Found {tally(diagnostics)}.",
            style="bold red" if validation.report.error_count else "bold yellow",
        )
    else:
        scenarios = (
            f", with {counted(validation.scenario_count, 'scenario')}" if validation.scenario_count else ""
        )
        files = counted(len(validation.paths), "file")
        output().print(f"No mistakes in {files}{scenarios}.", style="bold green")
