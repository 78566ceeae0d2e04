"""Checks a book with all that belongs to it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from interpreter.checker.hints.unused import UNUSED_CODES, declarations_of
from interpreter.game import Book
from interpreter.rulebook.bundled import is_bundled
from interpreter.rulebook.garbage import collector_paused
from interpreter.scenarios import Library, Overrides
from interpreter.scenarios.replaced_content import ReplacedContent, SetAside
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.spans import Span
from interpreter.workspace.targets import names_house_rule, sort_targets


class Validation:
    def __init__(self, library: Library) -> None:
        self.library, self.report = library, Report()
        self._seen: set[Path] = set()
        # The declarations of what scenarios and house rules use.
        self._used: set[Span] = set()
        self.scenario_count = 0
        self.set_aside: list[SetAside] = []

    @property
    def paths(self) -> list[Path]:
        return self.library.files.tried

    @collector_paused()
    def check(self, written: Sequence[str], on_sound_rules: Callable[[], None] = lambda: None) -> None:
        """`on_sound_rules` is called when a book's rules have no error, before the rest is checked."""
        targets = sort_targets(written, self.library.files)
        for each in targets.books:
            book = self.library.book(loose_scalar(each, "command line"), self.report)
            if book and book.rules.layout and book.rules.layout.pictures:
                from interpreter.scene.pictures import check_pictures

                check_pictures(book, self.report, self.library.files)
            if book and not names_house_rule(each, book, self.library.files):
                on_sound_rules()
                self._shelves(book)
        for path in targets.scenario_files:
            self._scenario_file(path)
        for found in self.report.diagnostics:
            if found.code in UNUSED_CODES and found.span in self._used:
                self.report.withdraw(found)

    def _shelves(self, book: Book) -> None:
        assert book.sources and book.sources.folder
        replaced = ReplacedContent(self.library, book)
        for path in self.library.own_files(book, "scenarios") + self.library.own_files(book, "odds"):
            self._scenario_file(path, replaced)
        # Each house rule is judged by itself, since it may well clash with those given by --with.
        alone = self.library.with_overrides(Overrides())
        paths = self.library.own_files(book, "house-rules")
        main = loose_scalar(str(book.sources.main_file), "command line")
        versions = [
            alone.book(main, self.report, [loose_scalar(str(path), "command line")])
            if alone.files.resolved(path, self.report)
            else None
            for path in paths
        ]
        for version in filter(None, versions):
            self._used |= declarations_of(version.rules.root, version.checked.context.used)
        folder = self.library.own_folder(book)
        # Tests hold those of the bundled books, which spares their users a second check.
        if folder and not is_bundled(folder) and self.library.files.is_folder(folder / "releases"):
            from interpreter.game.earlier_releases import releases_in

            for path in releases_in(folder, self.library.files):
                alone.book(main, self.report, [loose_scalar(str(path), "command line")])
        if folder and self.library.files.inside(folder / "lang"):
            from interpreter.narration.translations.checks import check_translations

            check_translations([alone.book(main, self.report), *versions], self.report, self.library.files)

    def _scenario_file(self, path: Path, replaced: ReplacedContent | None = None) -> None:
        if (file := self.library.files.resolved(path, self.report)) and file not in self._seen:
            self._seen.add(file)
            if replaced:
                scenarios = replaced.scenarios(path, self.report, self.set_aside)
            else:
                scenarios = self.library.scenarios(path, self.report)
            self.scenario_count += len(scenarios)
            for each in scenarios:
                self._used |= declarations_of(each.book.rules.root, each.script.used)
