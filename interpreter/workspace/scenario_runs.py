"""Plays every scenario that some books and files hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from interpreter.game import Book
from interpreter.scenarios import Coverage, Library, Result, Scenario, run_scenario
from interpreter.scenarios.replaced_content import ReplacedContent, SetAside
from interpreter.scenarios.selection import Selection
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.nodes import loose_scalar
from interpreter.workspace.targets import names_house_rule, sort_targets


@dataclass
class Run:
    library: Library
    only: str | None
    report: Report = field(default_factory=Report)
    results: list[Result] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)
    one_file: bool = False
    # Of a whole book's passing scenarios, keep no positions or events, which take most of a run's memory.
    verdicts_only: bool = False
    _books: list[Book] = field(default_factory=list)

    @property
    def mistakes(self) -> list[Diagnostic]:
        return self.report.errors

    @property
    def paths(self) -> list[Path]:
        return self.library.files.tried

    def coverage(self) -> Coverage:
        coverage = Coverage()
        for book in self._books:
            coverage.include(book)
        for result in self.results:
            coverage.add(result)
        return coverage

    def play(self, written: Sequence[str]) -> None:
        selection = Selection(self.only)
        targets = sort_targets(written, self.library.files)
        self.one_file = len(targets.scenario_files) == 1 and not targets.books
        shelves = {
            (each.library, path): each for name in targets.books for each, path in self._files_of(name)
        }
        for (_, path), replaced in shelves.items():
            for scenario in replaced.scenarios(path, self.report, self.set_aside, selection.in_file(path)):
                self._add(scenario, replaced)
        for path in dict.fromkeys(self._resolved(targets.scenario_files)):
            if (self.library, path) not in shelves:
                for scenario in self.library.scenarios(path, self.report, selection.in_file(path)):
                    self._add(scenario)
        if not (self.results or self.set_aside or self.report.error_count):
            self._found_none(written, selection)

    def _add(self, scenario: Scenario, replaced: ReplacedContent | None = None) -> None:
        try:
            result = run_scenario(scenario)
        except InputError as error:
            self.report.extend(error.diagnostics)
            return
        if replaced and not result.passed and (why := replaced.used_by(scenario.path, scenario.title)):
            self.set_aside.append(why)
        elif result.passed and self.verdicts_only and not self.one_file:
            self.results.append(Result(scenario, result.game, warnings=result.warnings))
        else:
            self.results.append(result)

    def _files_of(self, name: str) -> list[tuple[ReplacedContent, Path]]:
        library, overrides = self.library, self.library.overrides
        book = library.book(loose_scalar(name, "command line"), self.report)
        if not (book and book.sources and book.sources.folder):
            return []
        self._books.append(book)
        if names_house_rule(name, book, library.files):
            library = library.with_overrides(replace(overrides, house_rules=(name, *overrides.house_rules)))
        replaced = ReplacedContent(library, book)
        return [(replaced, path) for path in self._resolved(library.own_files(book, "scenarios"))]

    def _resolved(self, paths: list[Path]) -> list[Path]:
        return [file for path in paths if (file := self.library.files.resolved(path, self.report))]

    def _found_none(self, written: Sequence[str], selection: Selection) -> None:
        if selection.only and selection.titles:
            self.report.add(selection.none_picked())
            return
        place = loose_scalar(" ".join(written), "command line").span
        remedy = "Write some under `scenarios:` in a file of the book's `scenarios` folder."
        self.report.error("no-scenarios", "There are no scenarios to play.", place, remedy)
