"""Errors and warnings about users' files, with the remedies and fixes that they carry."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Literal, NamedTuple, Self

from interpreter.source.grids import Grid
from interpreter.source.nodes import loose_scalar
from interpreter.source.spans import SourceFile, Span

MOST_LISTED = 30


class Edit(NamedTuple):
    """Replaces the span by the text, character for character."""

    span: Span
    text: str


class Fix(NamedTuple):
    """One way to mend a mistake. Its edits lie in one file and do not overlap."""

    title: str
    edits: tuple[Edit, ...]

    @property
    def file(self) -> SourceFile:
        return self.edits[0].span.file


def apply_fix(fix: Fix, text: str) -> str:
    """The text after the fix. `text` is the file as it was checked, which is `fix.file.text`."""
    for edit in sorted(fix.edits, key=lambda each: each.span.start, reverse=True):
        text = text[: edit.span.start] + edit.text + text[edit.span.end :]
    return text


class Rewrite(NamedTuple):
    """A change inside one value, which becomes a Fix with whatever quoting that value needs.

    `old` is what `new` replaces: a span, a word to find in the diagnostic's own span, or None for
    all of that span.
    """

    new: str
    old: Span | str | None = None

    def fix_at(self, span: Span) -> Fix | None:
        if isinstance(self.old, str):
            found = re.search(rf"(?<!\w){re.escape(self.old)}(?!\w)", span.text)
            if not found:
                return None
            span = Span(span.file, span.start + found.start(), span.start + found.end())
        elif self.old:
            span = self.old
        from interpreter.source.scalar_edits import splice

        return Fix(f"Write `{self.new}`", (Edit(*splice(span, self.new)),))


class Remedy(str):
    """Advice that carries the changes it proposes. It is text, so it goes wherever a remedy goes.

    `names` are the names that would be right in the diagnostic's place, whether or not the text lists them.
    `unknown` is the name that is missing, if the diagnostic's place does not spell it out.
    """

    changes: tuple[Fix | Rewrite, ...]
    names: tuple[str, ...]
    unknown: str

    def __new__(
        cls, advice: str, *changes: Fix | Rewrite, names: Iterable[str] = (), unknown: str = ""
    ) -> Self:
        remedy = super().__new__(cls, advice)
        remedy.changes, remedy.names, remedy.unknown = changes, tuple(names), unknown
        return remedy


def editing(advice: str, *edits: Edit) -> str:
    """A remedy whose advice is also the title of its one fix. The edits must be valid YAML as they are."""
    return Remedy(advice, Fix(advice.removesuffix("."), edits))


def rewriting(advice: str, *ways: str, old: Span | str | None = None) -> str:
    """A remedy with a fix for each of the `ways`, which fill the advice's `{}`. `old` is as in a Rewrite."""
    return Remedy(advice.format(*ways), *(Rewrite(each, old) for each in ways))


def write(*ways: str, old: Span | str | None = None) -> str:
    """The plainest remedy: write this, or that."""
    return rewriting(f"Write {' or '.join(['`{}`'] * len(ways))}.", *ways, old=old)


def changes_of(remedy: str) -> tuple[Fix | Rewrite, ...]:
    return remedy.changes if isinstance(remedy, Remedy) else ()


def names_of(remedy: str) -> tuple[str, ...]:
    return remedy.names if isinstance(remedy, Remedy) else ()


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning. `code` is stable and listed in docs/diagnostics.md; the wording may change."""

    code: str
    message: str
    span: Span
    remedy: str = ""
    severity: Literal["error", "warning"] = "error"
    # Other places that matter: the first of two keys, or the rules that led to a run-time error.
    notes: tuple[tuple[str, Span], ...] = ()

    @property
    def fixes(self) -> tuple[Fix, ...]:
        """The remedy as edits, the likeliest first. Empty where only the author can know what to write."""
        changes = changes_of(self.remedy)
        fixes = (each.fix_at(self.span) if isinstance(each, Rewrite) else each for each in changes)
        # A workbook is no text that could be edited.
        return tuple(fix for fix in fixes if fix and not (isinstance(fix.file, Grid) and fix.file.tab))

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
    message = message_with_cell(diagnostic)
    return Problem(*place, diagnostic.severity, diagnostic.code, message, str(diagnostic.remedy))


def message_with_cell(diagnostic: Diagnostic) -> str:
    """The message for where no excerpt goes with it. One about a sheet then names and shows its cell."""
    file, start = diagnostic.span.file, diagnostic.span.start
    if not isinstance(file, Grid) or not (place := file.place_name(start)):
        return diagnostic.message
    shown = f": `{cell.text[:80]}`" if (cell := file.cell_at(start)) and cell.text else ""
    return f"{diagnostic.message} (In {place}{shown}.)"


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
    def count(self) -> int:
        return len(self._found)

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]

    def add(self, diagnostic: Diagnostic) -> None:
        self.error_count += diagnostic.severity == "error"
        self._found[diagnostic] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for each in diagnostics:
            self.add(each)

    def withdraw(self, warning: Diagnostic) -> None:
        del self._found[warning]

    def make_error(self, warning: Diagnostic) -> None:
        self.withdraw(warning)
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
    """The known name that `word` is most likely a misspelling of, if any is near enough."""
    # An ending that all files share would make any two short names alike.
    by_folded = {name.casefold().removesuffix(".yaml"): name for name in known}
    folded = unicodedata.normalize("NFKC", word[:80]).casefold().removesuffix(".yaml").replace("-", "_")
    # Two swapped letters spoil too much of a short word for the general measure.
    swaps = [folded[:at] + folded[at + 1] + folded[at] + folded[at + 2 :] for at in range(len(folded) - 1)]
    matches = [each for each in (folded, *swaps) if each in by_folded]
    matches = matches or get_close_matches(
        folded, by_folded, n=1, cutoff=0.6 if word.endswith(".yaml") else 0.7
    )
    if not matches and len(folded) == 3:
        matches = [each for each in by_folded if len(each) == 3 and each[:2] == folded[:2]]
    return by_folded[matches[0]] if matches else None


def did_you_mean(meant: str, written: Span | str | None = None) -> str:
    return rewriting("Did you mean `{}`?", meant, old=written)


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A remedy for a name that is not among the known ones, with a fix if one of them is close."""
    names = list(dict.fromkeys(known))
    if match := closest(word, names):
        advice = did_you_mean(match, word)
    elif otherwise or not names:
        advice = otherwise or "There are none to choose from here."
    else:
        more = ", …" if len(names) > MOST_LISTED else ""
        advice = "Choose from: " + ", ".join(f"`{name}`" for name in names[:MOST_LISTED]) + (more or ".")
    return Remedy(advice, *changes_of(advice), names=names)
