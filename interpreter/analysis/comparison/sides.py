"""The two sets of rules in a comparison, and each scenario as it loads under both."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import eq
from pathlib import Path
from typing import NamedTuple

from interpreter.game import Book
from interpreter.rulebook.bundled import bundled_names
from interpreter.rulebook.files import Files
from interpreter.rulebook.loader import is_house_rule
from interpreter.rulebook.locations import SUFFIXES, find_book, real
from interpreter.rulebook.sources import Sources
from interpreter.scenarios import Library, Overrides, Scenario, is_scenario_file, scenario_files
from interpreter.scenarios.replaced_content import ReplacedContent, SetAside
from interpreter.scenarios.selection import Selection
from interpreter.source.decoding import display_name
from interpreter.source.diagnostics import Diagnostic, InputError, Report, argument_error
from interpreter.source.nodes import Scalar, loose_scalar


@dataclass(frozen=True)
class Side:
    """`main` is the file of the book itself; whatever else was named lies in the overrides of `library`."""

    book: Book
    main: Path
    library: Library

    @property
    def sources(self) -> Sources:
        assert self.book.sources is not None
        return self.book.sources

    def name(self, other: "Side") -> str:
        """The title with its house rules and settings, and with its file if `other` has the same title."""
        title = self.book.name or self.main.parent.name
        if self.book.name == other.book.name and self.main != other.main:
            title += f" ({display_name(self.main)})"
        rules = (rule.name or rule.file for rule in self.sources.house_rules)
        return " + ".join([title, *rules, *self.library.overrides.settings])


class Twin(NamedTuple):
    """One scenario under both sets of rules. Where it does not load, there is the reason."""

    title: str
    is_question: bool
    base: Scenario | Diagnostic
    variant: Scenario | Diagnostic
    file: Path

    @property
    def clashes(self) -> bool:
        """Whether it has a house rule of its own that cannot be laid over the variant."""
        return isinstance(self.variant, Diagnostic) and self.variant.code == "house-rule-conflict"


def open_sides(
    library: Library,
    base: str,
    variant: str | None,
    house_rules: Sequence[str] = (),
    settings: Sequence[str] = (),
) -> tuple[Side, Side]:
    """`house_rules` and `settings` go to the variant. A house rule alone is compared with its own book.

    All files are read through `library`, whose own overrides do not count.
    """
    first = open_side(library, base)
    if variant is None and not house_rules and not settings:
        if not first.library.overrides.house_rules:
            remedy = "Name a second book or a house rule, or give a change with `--with` or `--set`."
            raise argument_error(
                "nothing-to-compare", "There is nothing to compare this with.", base, "command line", remedy
            )
        return on_one_release(open_side(library, str(first.main)), first)
    if variant is None or _is_bare_name(variant, library.files):
        return on_one_release(
            first, open_side(library, base, (*filter(None, [variant]), *house_rules), settings)
        )
    return on_one_release(first, open_side(library, variant, house_rules, settings))


def on_one_release(base: Side, variant: Side) -> tuple[Side, Side]:
    """A house rule that is played with an earlier release of its book is compared with that release."""
    if variant.sources.release and base.main == variant.main and not base.sources.house_rules:
        base = open_side(base.library, str(variant.sources.release))
    return base, variant


def _is_bare_name(written: str, files: Files) -> bool:
    """Of a house rule in the base's own folder for them."""
    is_path = files.exists(Path(written)) or Path(written).name != written
    return not is_path and written not in bundled_names()


def open_side(
    library: Library, reference: str, house_rules: Sequence[str] = (), settings: Sequence[str] = ()
) -> Side:
    """One book or house rule, with more house rules and settings laid over it."""
    if is_scenario_file(reference, library.files):
        remedy = "Name the two sets of rules, and give this file with `--scenarios`."
        raise argument_error(
            "not-a-rulebook",
            "This is a scenario file, not a set of rules.",
            reference,
            "command line",
            remedy,
        )
    overrides = Overrides(tuple(house_rules), tuple(settings))
    book = library.with_overrides(overrides).open(reference)
    assert book.sources is not None and book.sources.folder is not None
    main = real(book.sources.main_file)
    named = find_book(loose_scalar(reference, "command line"), Report(), files=library.files)
    if named is not None and real(named) != main:
        overrides = replace(overrides, house_rules=(str(real(named)), *house_rules))
    return Side(book, main, library.with_overrides(overrides))


class Twins:
    """The base's own scenarios and questions, or those of `paths`. Each file is loaded when it is reached."""

    def __init__(self, base: Side, variant: Side, paths: Sequence[str] = (), only: str = "") -> None:
        self._selection, library = Selection(only), base.library
        # A book's own file may name one of its house rules, which would be lost if the book were swapped.
        swapped = base.main != variant.main
        self._libraries = [
            side.library.with_overrides(
                replace(side.library.overrides, rulebook=str(side.main) if swap else None)
            )
            for side, swap in ((base, bool(paths)), (variant, bool(paths) or swapped))
        ]
        own = {shelf: library.own_files(base.book, shelf) for shelf in ("scenarios", "odds")}
        # Some of the book's own scenarios are about rules that its earlier releases lack.
        self._may_lack_rules = not paths and variant.sources.release is not None
        # The base may itself be a house rule that replaces what the book's own scenarios use.
        self._replaced = None if paths else ReplacedContent(library, base.book)
        self.set_aside: list[SetAside] = []
        self._scripted = [] if paths else own["scenarios"]
        files = [file for path in paths for file in _files_at(path, library.files)] or own["scenarios"] + own[
            "odds"
        ]
        self.left_out = [each for each in files if swapped and not paths and _names_house_rule(each, library)]
        self.files = [each for each in files if each not in self.left_out]

    def __iter__(self) -> Iterator[Twin]:
        none_found = True
        for file in self.files:
            for twin in self.of_file(file):
                none_found = False
                yield twin
        if none_found and self._selection.only and not self.set_aside:
            raise InputError([self._selection.none_picked()])

    def of_file(self, file: Path, wanted: Callable[[str], bool] = lambda title: True) -> Iterator[Twin]:
        """Those of one of `files` whose titles are `wanted`."""
        report, selection, seen = Report(), self._selection, len(self._selection.titles)
        picks = selection.in_file(file)
        loaded = [
            {
                each.title: each
                for each in library.scenarios(file, report, lambda it: picks(it) and wanted(it))
            }
            for library in self._libraries
        ]
        titles = dict.fromkeys(selection.titles[seen:])
        for title in titles:
            if selection.picks(file, title) and wanted(title):
                old, new = (
                    found.get(title) or _reason(library, file, title)
                    for found, library in zip(loaded, self._libraries, strict=True)
                )
                if isinstance(old, Diagnostic) and isinstance(new, Diagnostic):
                    if self._may_lack_rules:
                        continue
                    if why := self._replaced and self._replaced.used_by(file, title):
                        self.set_aside.append(why)
                        continue
                    raise InputError([old] if self.set_aside else report.diagnostics)
                measured = any(isinstance(each, Scenario) and each.measures for each in (old, new))
                is_question = file not in self._scripted and (measured or file.parent.name == "odds")
                yield Twin(title, is_question, old, new, file)
        if not titles:
            report.raise_errors()


def _reason(library: Library, file: Path, title: str) -> Diagnostic:
    report = Report()
    library.scenarios(file, report, partial(eq, title))
    return report.errors[0]


def _files_at(path: str, files: Files) -> list[Path]:
    if not files.is_folder(Path(path)):
        return [Path(path)]
    found = [each for each in scenario_files(Path(path), ".", files) if is_scenario_file(each, files)]
    if not found:
        remedy = f"A scenario file ends in `{SUFFIXES[0]}` and has the key `scenarios`."
        raise argument_error(
            "no-scenarios", "This folder has no scenario file.", path, "command line", remedy
        )
    return found


def _names_house_rule(file: Path, library: Library) -> bool:
    top = library.files.read(file, Report())
    reference = top and top.get("rulebook")
    path = find_book(reference, Report(), file, library.files) if isinstance(reference, Scalar) else None
    document = path and library.files.read(path, Report())
    return bool(document and is_house_rule(document))
