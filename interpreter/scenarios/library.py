"""Finds and reads scenario files, and loads each set of rules that they ask for once."""

import os
import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path

from interpreter.game import Book, open_book
from interpreter.rulebook.bundled import MAIN_FILE
from interpreter.rulebook.includes import is_readable_format
from interpreter.rulebook.loader import Files, find_book, load_bundle, load_sources, parse_settings
from interpreter.rulebook.locations import SUFFIXES, real
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sources import Setting, Sources
from interpreter.scenarios.model import Overrides, Recipe, Scenario
from interpreter.scenarios.saves import check_save
from interpreter.scenarios.scenario_checker import ScenarioChecker, inherited
from interpreter.source.decoding import read_text
from interpreter.source.diagnostics import Diagnostic, InputError, Report, closest
from interpreter.source.nodes import Broken, Node, Scalar, loose_scalar
from interpreter.source.reader import parse_yaml
from interpreter.source.spans import Span
from interpreter.source.trees import Plain, descendants, is_empty, plain


def scenario_files(folder: Path, shelf: str = "scenarios") -> list[Path]:
    """The YAML files in one of a book's folders, and in the folders inside it."""
    found = (folder / shelf).rglob("*")
    return sorted(
        each for each in found if each.suffix in SUFFIXES and each.name[0] != "." and each.is_file()
    )


def is_scenario_file(path: str | Path) -> bool:
    """Goes by the keys at the margin, so that a file with mistakes is still taken for what it is."""
    if not os.path.isfile(path):
        return False
    report = Report()
    text = read_text(Path(path), report) or ""
    keys = re.findall(r"""^["']?(\w+)["']? *:""", text, re.MULTILINE)
    if not keys and (node := parse_yaml("", text, report)):
        keys = [key.text for key, _ in node.pairs()]
    if not keys:
        return real(Path(path)).parent.name in ("scenarios", "odds")
    return any(closest(key, ["scenarios"]) or key == "rulebook" for key in keys)


class Library:
    def __init__(self, overrides: Overrides | None = None) -> None:
        self.overrides = overrides or Overrides()
        # Every path that was read, for those who watch for changes.
        self.files = Files()
        self._books: dict[Hashable, tuple[Book | None, list[Diagnostic]]] = {}
        self._told: dict[Hashable, Diagnostic] = {}

    def with_overrides(self, overrides: Overrides) -> "Library":
        if overrides == self.overrides:
            return self
        twin = Library(overrides)
        twin.files, twin._told = self.files, self._told
        return twin

    def own_files(self, book: Book, shelf: str) -> list[Path]:
        """A book in a file with another name than the usual has no folders of its own beside a usual one."""
        sources = book.sources
        if sources is None or sources.folder is None:
            return []
        if sources.main_name != MAIN_FILE and (sources.folder / MAIN_FILE).exists():
            return []
        return scenario_files(sources.folder, shelf)

    def book(
        self,
        reference: Scalar,
        report: Report,
        house_rules: Sequence[Scalar] = (),
        settings: Sequence[Setting] = (),
        beside: Path | None = None,
    ) -> Book | None:
        """With the overrides applied. `beside` is the file that names the book, if a file does."""
        path = find_book(reference, report, beside)
        if path is None:
            return None
        rules = [*house_rules, *(_argument(each, "--with") for each in self.overrides.house_rules)]
        merged = self._settings(settings, report)
        key = (
            real(path),
            tuple(_identity(each.text, beside) for each in house_rules),
            repr([(name.text, plain(value)) for name, value in merged]),
        )
        main = Scalar(reference.span, str(real(path)))
        return self._opened(
            key,
            lambda own: load_sources(
                main, own, house_rules=rules, settings=merged, files=self.files, beside=beside
            ),
            report,
        )

    def open(self, written: str) -> Book:
        """The book that a command line names. Raises `InputError` if there is a mistake in it."""
        report = Report()
        opened = self.book(loose_scalar(written, "command line"), report)
        if opened is None:
            raise InputError(report.diagnostics)
        return opened

    def _settings(self, written: Sequence[Setting], report: Report) -> list[Setting]:
        own = Report()
        given = parse_settings(self.overrides.settings, own)
        self._tell(own.diagnostics, report)
        return list({each[0].text: each for each in (*written, *given)}.values())

    def _opened(self, key: Hashable, load: Callable[[Report], Sources | None], report: Report) -> Book | None:
        if key not in self._books:
            own = Report()
            sources = load(own)
            self._books[key] = open_book(sources, own) if sources else None, own.diagnostics
        book, diagnostics = self._books[key]
        self._tell(diagnostics, report)
        return book

    def _tell(self, diagnostics: Iterable[Diagnostic], report: Report) -> None:
        """A file that is loaded several times tells of each mistake once."""
        for each in diagnostics:
            report.add(
                self._told.setdefault((each.span.file.name, each.span.start, each.code, each.message), each)
            )

    def scenarios(
        self, path: str | Path, report: Report, wanted: Callable[[str], bool] = lambda title: True
    ) -> list[Scenario]:
        """The scenarios of a file in which nothing is wrong. `wanted` picks them by title."""
        path = real(Path(path))
        top = self._document(path, report)
        if top is None:
            return []
        if not top.pairs_of("scenarios"):
            self._book_for(top, Broken(top.span), path, report)
        found = []
        for title, node in top.pairs_of("scenarios"):
            if not wanted(title.text) or _is_broken(node):
                continue
            own = Report()
            if book := self._book_for(top, node, path, own):
                scenario = ScenarioChecker(book, own).scenario(
                    top, title, node, Recipe(path, title.text, self.overrides)
                )
                if not own.error_count:
                    found.append(scenario)
            self._tell(own.diagnostics, report)
        return found

    def _document(self, path: Path, report: Report) -> Node | None:
        node = self.files.read(path, report)
        if node is None:
            return None
        if is_empty(node):
            remedy = "Begin with `rulebook:` and `scenarios:`, or delete it."
            report.error("no-scenarios", "This scenario file is empty.", node.span, remedy)
            return None
        if not is_readable_format(node, report):
            return None
        errors = report.error_count
        check_save(
            node, report, uses_stored_rules=not (self.overrides.current_rules or self.overrides.rulebook)
        )
        if report.error_count > errors:
            return None
        top = check_shape(node, "scenario", report)
        shared = [value for key, value in top.pairs() if key.text != "scenarios"]
        return None if isinstance(top, Broken) or any(map(_is_broken, shared)) else top

    def _book_for(self, top: Node, node: Node, path: Path, report: Report) -> Book | None:
        overrides, stored = self.overrides, top.get("rules")
        if stored and not overrides.current_rules and not overrides.rulebook:
            return self._stored_book(stored, node, path, report)
        reference = (
            _argument(overrides.rulebook, "command line") if overrides.rulebook else top.get("rulebook")
        )
        if not isinstance(reference, Scalar):
            return None
        named = top.scalars_of("with") + node.scalars_of("with")
        return self.book(reference, report, named, inherited(top, node, "settings").pairs(), path)

    def _stored_book(self, stored: Node, node: Node, path: Path, report: Report) -> Book | None:
        if self.overrides.house_rules or node.get("with"):
            message = "This file carries its own rules, so no house rule can be added to them."
            remedy = "Use `run --current-rules` to play it by the rulebook as it is now."
            report.error(
                "stored-rules", message, Span(stored.span.file, stored.span.start, stored.span.start), remedy
            )
            return None
        bundle = plain(stored)
        added: list[Plain] = [
            [name.text, plain(value)] for name, value in self._settings(node.pairs_of("settings"), report)
        ]
        if added and isinstance(bundle, dict) and isinstance(earlier := bundle.get("settings") or [], list):
            bundle["settings"] = [*earlier, *added]
        return self._opened((path, repr(added)), lambda own: load_bundle(bundle, own, stored.span), report)


def _argument(text: str, origin: str) -> Scalar:
    """A path on the command line counts from the working folder, not from a scenario's."""
    return Scalar(loose_scalar(text, origin).span, os.path.abspath(text) if os.path.exists(text) else text)


def _is_broken(node: Node) -> bool:
    return any(isinstance(each, Broken) for each in descendants(node))


def _identity(house_rule: str, beside: Path | None) -> Hashable:
    """One file is one house rule, from wherever it is named."""
    path = (beside.parent if beside else Path()) / house_rule
    return real(path) if os.path.isfile(path) else (beside and beside.parent, house_rule)
