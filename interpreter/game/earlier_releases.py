"""Plays house rules that no longer fit their book with an earlier release of it.

A book's rules grow, and come to rely on parts that an older house rule may remove, replace or add itself.
Each file in the book's folder `releases/` is a house rule that takes it back to one release exactly. Whatever
fitted then fits on top of that file, so no sort of change needs a remedy of its own.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from interpreter.game.book import Book, open_book
from interpreter.rulebook.cache import Cache
from interpreter.rulebook.loader import Files, Reference, load_sources, with_settings
from interpreter.rulebook.sources import Setting, Sources
from interpreter.source.diagnostics import Diagnostic, Report

FOLDER = "releases"
_CODE = "earlier-release"
_MOST_NOTES = 4
# The workbench asks again for every answer that it gives, mostly about the same files.
_errors_found: Cache[list[Diagnostic]] = Cache(8)


def releases_in(folder: Path, files: Files) -> list[Path]:
    """A book's ways back, the newest first. They are named by their numbers."""
    numbered = (each for each in files.yaml_below(folder / FOLDER) if each.stem.isdecimal())
    found = (each for each in numbered if (document := files.glance(each)) and document.get("extends"))
    return sorted(found, key=lambda each: -int(each.stem))


def release_warnings(book: Book) -> list[Diagnostic]:
    """One, if the book stands in an earlier release, and otherwise none."""
    return [each for each in book.warnings if each.code == _CODE]


@dataclass(frozen=True)
class NamedRules:
    """A book and house rules, as `load_sources` takes them."""

    book: Reference
    house_rules: Sequence[Reference]
    files: Files
    beside: Path | None = None

    def fitting_sources(self, report: Report, settings: Sequence[Setting] = ()) -> Sources | None:
        """Like `load_sources`, but with an earlier release where that is needed."""
        trial = Report()
        sources = self._load(trial)
        if sources and self._releases(sources) and (earlier := self.earlier(sources, self._errors(None))):
            sources, trial = earlier
        report.extend(trial.diagnostics)
        return with_settings(sources, settings, report) if sources and settings else sources

    def earlier(self, failed: Sources, errors: list[Diagnostic]) -> tuple[Sources, Report] | None:
        """The sources with the newest release that fits, before any setting, and their warnings.

        `failed` are the sources with the book as it is, and `errors` what checking them gave.
        """
        releases = self._releases(failed)
        # A slip is not worth a second check, for which someone who is typing would wait.
        if not releases or any(map(_is_slip, errors)):
            return None
        if failed.settings:
            errors = self._errors(None)
        fitting = next((each for each in releases if not self._errors(each)), None) if errors else None
        # A release would also undo a mistake in the book itself, which its author must be told of.
        if fitting is None or NamedRules(failed.main_file, (), self.files)._errors(None):
            return None
        report = Report()
        sources = self._load(report, fitting)
        report.add(_warning(errors))
        return (sources, report) if sources else None

    def _releases(self, sources: Sources) -> list[Path]:
        return releases_in(sources.folder, self.files) if sources.house_rules and sources.folder else []

    def _load(self, report: Report, release: Path | None = None) -> Sources | None:
        return load_sources(
            self.book,
            report,
            house_rules=self.house_rules,
            files=self.files,
            beside=self.beside,
            release=release,
        )

    def _errors(self, release: Path | None) -> list[Diagnostic]:
        report = Report()
        sources = self._load(report, release)
        if not sources or report.error_count:
            return report.errors

        def checked() -> list[Diagnostic]:
            open_book(sources, report)
            return report.errors

        return _errors_found.get(sources.identity, sources.files, checked) if sources.files else checked()


def _is_slip(error: Diagnostic) -> bool:
    """A word that a house rule has just once and the book lacks is unknown in every release."""
    file = error.span.file
    return (
        error.code in ("unknown-name", "missing-target")
        and not error.notes
        and re.search(r"^extends:", file.text, re.MULTILINE) is not None
        and file.text.count(error.span.text) == 1
    )


def _warning(errors: list[Diagnostic]) -> Diagnostic:
    first, *others = errors
    notes = (*first.notes, *((each.message, each.span) for each in others))
    return Diagnostic(
        _CODE,
        f"These house rules fit only an earlier release of the book, so that is played. {first.message}",
        first.span,
        f"To have the book's later rules and corrections, mend this. {first.remedy}".rstrip(),
        "warning",
        notes[:_MOST_NOTES],
    )
