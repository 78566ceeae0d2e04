"""The files that someone is working on, and the answers about them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Lock

from interpreter.checker import CheckedBook, index_book
from interpreter.checker.symbols.index import SymbolIndex
from interpreter.game import Book
from interpreter.rulebook.cache import Cache
from interpreter.rulebook.files import Content, Files, parsed_files, real
from interpreter.rulebook.garbage import collector_paused
from interpreter.rulebook.loader import load_sources
from interpreter.rulebook.sources import Sources
from interpreter.scenarios import Library, Overrides
from interpreter.scenarios.loaded_books import Loaded, LoadedBooks
from interpreter.scenarios.scenario_symbols import index_scenario_file
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.nodes import loose_scalar
from interpreter.workspace.scenario_runs import Run
from interpreter.workspace.targets import book_of
from interpreter.workspace.validation import Validation

_TARGETS_KEPT = 32
Target = str | Path


@dataclass(frozen=True)
class Check:
    """The rules of one book or house rule, as they stand."""

    # None if there is an error.
    book: Book | None
    # `book`, or else the last that this target gave with these overrides.
    last_good_book: Book | None
    diagnostics: list[Diagnostic]
    # The merged rules and what the checker made of them, also with errors. While a file cannot be read at
    # all, these are the last that could, and `is_current` is false: their places are those of the old text.
    sources: Sources | None
    checked: CheckedBook | None
    is_current: bool
    # The files that were read, or looked for in vain.
    paths: list[Path]


class Workspace:
    """Every method may be called from any thread. A job sees the buffers as they were when it began."""

    def __init__(self) -> None:
        # Replaced, never changed, since jobs hold on to it.
        self._buffers: dict[Path, Content] = {}
        self._lock = Lock()
        self._parsed = parsed_files()
        self._books = LoadedBooks()
        self._checks: Cache[Check] = Cache(_TARGETS_KEPT)
        self._indexes: Cache[SymbolIndex] = Cache(_TARGETS_KEPT)

    def set_buffer(self, path: Target, content: Content) -> None:
        """From now on `content` is read in place of the file, which need not exist."""
        with self._lock:
            self._buffers = {**self._buffers, real(Path(path)): content}

    def drop_buffer(self, path: Target) -> None:
        file = real(Path(path))
        with self._lock:
            self._buffers = {each: content for each, content in self._buffers.items() if each != file}

    def files(self) -> Files:
        """The disk and the buffers, for one job."""
        return Files(self._buffers, self._parsed)

    def library(self, overrides: Overrides | None = None, files: Files | None = None) -> Library:
        """The books and scenarios for one job. Ask for a new one after an edit."""
        return Library(overrides, files or self.files(), self._books)

    def check(self, target: Target, overrides: Overrides | None = None) -> Check:
        """The rules alone, the quick first answer to an edit. An included file stands for its book."""
        library, report = self.library(overrides), Report()
        name = book_of(str(target), library.files)
        loaded = library.load(loose_scalar(name, "command line"), report)
        subject = real(Path(name)), library.overrides
        earlier = self._checks.latest(subject)
        if earlier and not overrides and (slipped := self._on_same_release(name, library, loaded, earlier)):
            loaded, report = slipped, Report()
            report.extend(slipped.diagnostics)
        check = Check(
            book=loaded.book,
            last_good_book=loaded.book or (earlier.last_good_book if earlier else None),
            diagnostics=report.diagnostics,
            sources=loaded.sources,
            checked=loaded.checked,
            is_current=loaded.sources is not None,
            paths=library.files.tried,
        )
        if earlier and not check.is_current:
            check = replace(check, sources=earlier.sources, checked=earlier.checked)
        self._checks.put(subject, None, check)
        return check

    def _on_same_release(self, name: str, library: Library, today: Loaded, before: Check) -> Loaded | None:
        """A new mistake in a house rule for an earlier release, which its old misfit would otherwise hide."""
        good = before.last_good_book
        release = good.sources.release if good and good.sources else None
        if today.book or not good or not release:
            return None
        from interpreter.game.earlier_releases import release_warnings

        misfit = {each.span.text for each in release_warnings(good)}
        if not any(each.severity == "error" and each.span.text in misfit for each in today.diagnostics):
            return None
        report = Report()
        loaded = self._books.load(load_sources(name, report, files=library.files, release=release), report)
        return None if loaded.book else loaded

    def sources(self, target: Target, files: Files) -> Sources | None:
        """Whatever can be read of the rules, on the release of the book that their last `check` found."""
        last = self._checks.latest((real(Path(target)), Overrides()))
        release = last.sources.release if last and last.sources else None
        return load_sources(target, Report(), files=files, partial=True, release=release)

    def symbols(self, target: Target, files: Files | None = None) -> SymbolIndex | None:
        """The names of a book or house rule as it stands, errors or not, from all files that can be read.

        An included file stands for its book. None if the main file cannot be read.
        """
        files = files or self.files()
        sources = self.sources(book_of(str(target), files), files)
        return self._index_of(sources) if sources else None

    def scenario_symbols(self, path: Target, files: Files | None = None) -> list[SymbolIndex]:
        """The names of a scenario file, errors or not: an index for each set of house rules that it uses.

        Each has the index of those rules as its `base`.
        """
        return index_scenario_file(real(Path(path)), self.library(files=files), self._index_of)

    @collector_paused()
    def _index_of(self, sources: Sources) -> SymbolIndex:
        subject = sources.identity
        return self._indexes.get(
            subject, sources.files, lambda: index_book(sources.root, sources.house_rules)
        )

    def validate(self, targets: Sequence[Target], overrides: Overrides | None = None) -> Validation:
        """Checks books with their scenarios, odds, house rules and translations, or any of those alone."""
        validation = Validation(self.library(overrides))
        validation.check([str(each) for each in targets])
        return validation

    def run(
        self, targets: Sequence[Target], overrides: Overrides | None = None, only: str | None = None
    ) -> Run:
        """Plays the scenarios of books and files, or those with `only` in their title."""
        run = Run(self.library(overrides), only)
        run.play([str(each) for each in targets])
        return run
