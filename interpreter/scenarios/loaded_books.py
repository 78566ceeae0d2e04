"""Checks the sources of books, and keeps the results for as long as their files stay the same."""

from dataclasses import dataclass

from interpreter.checker import CheckedBook, check_book
from interpreter.game import Book
from interpreter.rulebook.cache import Cache
from interpreter.rulebook.garbage import collector_paused
from interpreter.rulebook.sources import Sources
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.trees import plain

_BOOKS_KEPT = 32


@dataclass(frozen=True)
class Loaded:
    """There is a `book` only without errors. `sources` and `checked` need only files that can be merged."""

    diagnostics: list[Diagnostic]
    sources: Sources | None = None
    checked: CheckedBook | None = None
    book: Book | None = None


class LoadedBooks:
    """May be shared between jobs and threads."""

    def __init__(self) -> None:
        self._kept: Cache[Loaded] = Cache(_BOOKS_KEPT)

    def load(self, sources: Sources | None, report: Report) -> Loaded:
        """`report` holds what the loader said of these sources, and nothing else."""
        if sources is None:
            return Loaded(report.diagnostics)
        if not sources.files:
            return _checked(sources, report)
        settings = repr([(name.text, plain(value)) for name, value in sources.settings])
        subject = sources.folder, sources.main_name, *(rule.file for rule in sources.house_rules), settings
        # A message about a setting points to where that was written.
        places = [(name.span.file.name, name.span.file.text, name.span.start) for name, _ in sources.settings]
        return self._kept.get(subject, (sources.files, places), lambda: _checked(sources, report))


@collector_paused()
def _checked(sources: Sources, report: Report) -> Loaded:
    checked = check_book(sources.root, report, sources.house_rules)
    book = None if report.error_count else Book(checked, sources)
    if book:
        book.check_data(report)
        book.warnings = report.diagnostics
    return Loaded(report.diagnostics, sources, checked, None if report.error_count else book)
