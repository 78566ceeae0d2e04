"""What we tell users about their files."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Literal, Self

from interpreter.source.nodes import loose_scalar
from interpreter.source.spans import Span

MOST_LISTED = 30


@dataclass(frozen=True)
class Diagnostic:
    code: str
    message: str
    span: Span
    remedy: str = ""
    severity: Literal["error", "warning"] = "error"
    # Other places that matter: the first of two keys, or the rules that led to a run-time error.
    notes: tuple[tuple[str, Span], ...] = ()

    def __str__(self) -> str:
        return f"{self.span}: {self.message} {self.remedy}".rstrip()


@dataclass(frozen=True)
class Problem:
    """A diagnostic as programs get it. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    severity: Literal["error", "warning"]
    code: str
    message: str
    remedy: str


def problem_of(diagnostic: Diagnostic) -> Problem:
    span = diagnostic.span
    place = span.file.name, span.line, span.column
    return Problem(*place, diagnostic.severity, diagnostic.code, diagnostic.message, diagnostic.remedy)


class RulebrewError(Exception):
    """The base of every error that Rulebrew raises."""


class InputError(RulebrewError):
    """Something that a user wrote is wrong."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    @classmethod
    def at(cls, code: str, message: str, span: Span, remedy: str = "") -> Self:
        return cls([Diagnostic(code, message, span, remedy)])

    @property
    def problems(self) -> list[Problem]:
        return [problem_of(each) for each in self.diagnostics]

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def argument_error(code: str, message: str, written: str, origin: str, remedy: str) -> InputError:
    """For text that came from no file. `origin` is an option's name, or `command line`."""
    return InputError.at(code, message, loose_scalar(written, origin).span, remedy)


class Report:
    """Gathers the diagnostics of one pass, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.error_count = 0

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda each: (each.span.file.name, each.span.start))

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]

    def add(self, diagnostic: Diagnostic) -> None:
        self.error_count += diagnostic.severity == "error"
        self._found[diagnostic] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for each in diagnostics:
            self.add(each)

    def make_error(self, warning: Diagnostic) -> None:
        del self._found[warning]
        self.add(replace(warning, severity="error"))

    def error(
        self, code: str, message: str, span: Span, remedy: str = "", notes: Iterable[tuple[str, Span]] = ()
    ) -> None:
        self.add(Diagnostic(code, message, span, remedy, "error", tuple(notes)))

    def warn(self, code: str, message: str, span: Span, remedy: str = "") -> None:
        self.add(Diagnostic(code, message, span, remedy, "warning"))

    def raise_errors(self) -> None:
        if self.error_count:
            raise InputError(self.diagnostics)


def closest(word: str, known: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    folded = unicodedata.normalize("NFKC", word[:80]).casefold().replace("-", "_")
    # Two swapped letters spoil too much of a short word for the general measure.
    swaps = [folded[:at] + folded[at + 1] + folded[at] + folded[at + 2 :] for at in range(len(folded) - 1)]
    matches = [each for each in (folded, *swaps) if each in by_folded]
    matches = matches or get_close_matches(folded, by_folded, n=1, cutoff=0.7)
    if not matches and len(folded) == 3:
        matches = [each for each in by_folded if len(each) == 3 and each[:2] == folded[:2]]
    return by_folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A remedy for a name that is not among the known ones."""
    names = list(dict.fromkeys(known))
    if match := closest(word, names):
        return f"Did you mean `{match}`?"
    if otherwise or not names:
        return otherwise or "There are none to choose from here."
    more = ", …" if len(names) > MOST_LISTED else ""
    return "Choose from: " + ", ".join(f"`{name}`" for name in names[:MOST_LISTED]) + (more or ".")
