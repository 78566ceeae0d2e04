"""`rulebrew validate`"""

from collections.abc import Sequence
from pathlib import Path

import click

from interpreter.commands.options import format_option, report_diagnostics, rule_options
from interpreter.commands.targets import folders_of, names_house_rule, sort_targets
from interpreter.commands.watching import watching
from interpreter.game import Book
from interpreter.render.diagnostics import show_diagnostics, tally
from interpreter.render.terminal import counted, output
from interpreter.rulebook.finding import real
from interpreter.scenarios import Library, Overrides
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar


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

    def check() -> Validation:
        validation = Validation(Overrides(house_rules, settings))
        validation.check(targets)
        validation.show(output_format)
        return validation

    if watch:
        watching(targets, lambda: check().paths)
    report = check().report
    if report.error_count or (strict and report.diagnostics):
        raise SystemExit(1)


class Validation:
    def __init__(self, overrides: Overrides) -> None:
        self.library, self.report = Library(overrides), Report()
        self._folders: list[Path] = []
        self._seen: set[Path] = set()
        self._scenarios = 0

    @property
    def paths(self) -> list[Path]:
        return [*self.library.files.tried, *self._folders]

    def check(self, written: Sequence[str]) -> None:
        targets = sort_targets(written)
        for each in targets.books:
            book = self.library.book(loose_scalar(each, "command line"), self.report)
            if book and not names_house_rule(each, book):
                self._shelves(book)
        for path in targets.scenario_files:
            self._scenario_file(path)

    def _shelves(self, book: Book) -> None:
        assert book.sources and book.sources.folder
        folder = book.sources.folder
        self._folders += folders_of(folder)
        for path in self.library.own_files(book, "scenarios") + self.library.own_files(book, "odds"):
            self._scenario_file(path)
        # Each house rule is judged by itself, since it may well clash with those given by --with.
        alone = self.library.with_overrides(Overrides())
        for path in self.library.own_files(book, "house-rules"):
            alone.book(loose_scalar(str(path), "command line"), self.report)

    def _scenario_file(self, path: Path) -> None:
        if real(path) not in self._seen:
            self._seen.add(real(path))
            self._scenarios += len(self.library.scenarios(path, self.report))

    def show(self, output_format: str) -> None:
        diagnostics = self.report.diagnostics
        if output_format != "text":
            report_diagnostics(diagnostics, output_format)
            return
        show_diagnostics(output(), diagnostics)
        if diagnostics:
            output().print(
                f"Found {tally(diagnostics)}.", style="bold red" if self.report.error_count else "bold yellow"
            )
        else:
            scenarios = f", with {counted(self._scenarios, 'scenario')}" if self._scenarios else ""
            files = counted(len(self.library.files.tried), "file")
            output().print(f"No mistakes in {files}{scenarios}.", style="bold green")
