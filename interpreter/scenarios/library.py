"""Finds and reads scenario files, and loads each set of rules that they ask for once."""

import os
import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from interpreter.game import Book
from interpreter.rulebook.bundled import MAIN_FILE
from interpreter.rulebook.includes import is_readable_format
from interpreter.rulebook.loader import (
    Files,
    find_book,
    load_bundle,
    load_sources,
    parse_setting,
    parse_settings,
    with_settings,
)
from interpreter.rulebook.locations import real
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sources import Setting, Sources
from interpreter.rulebook.stored_rules import behaviour_of
from interpreter.scenarios.loaded_books import CheckedScenario, Loaded, LoadedBooks
from interpreter.scenarios.model import Overrides, Recipe, Scenario
from interpreter.scenarios.own_values import has_own_value, names_under_let
from interpreter.scenarios.scenario_checker import Opening, ScenarioChecker, inherited
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import Diagnostic, InputError, Report, closest, suggest
from interpreter.source.nodes import Broken, Node, Scalar, loose_scalar
from interpreter.source.spans import Span
from interpreter.source.trees import Plain, has_broken_part, is_empty, plain


def scenario_files(folder: Path, shelf: str = "scenarios", files: Files | None = None) -> list[Path]:
    """The YAML files in one of a book's folders, and in the folders inside it.

    A folder that is a link out of its book stands for them all, so that reading it gives one error.
    """
    files, home = files or Files(), folder / shelf
    return [home] if files.leaves_book(home) else files.yaml_below(home)


def is_scenario_file(path: str | Path, files: Files | None = None) -> bool:
    """Goes by the keys at the margin, so that a file with mistakes is still taken for what it is."""
    files = files or Files()
    if not files.is_file(Path(path)):
        return False
    text = normalised(files.text(Path(path)))
    keys = re.findall(r"""^["']?(\w+)["']? *:""", text, re.MULTILINE)
    if not keys and (node := files.glance(Path(path))):
        keys = [key.text for key, _ in node.pairs()]
    if not keys:
        return real(Path(path)).parent.name in ("scenarios", "odds")
    return any(closest(key, ["scenarios"]) or key == "rulebook" for key in keys)


class Library:
    """The books and scenarios of one job. It loads each book once, so it does not see later edits."""

    def __init__(
        self, overrides: Overrides | None = None, files: Files | None = None, kept: LoadedBooks | None = None
    ) -> None:
        """`kept` holds the books of earlier jobs, each of which serves while its files are unchanged."""
        self.overrides, self.files = overrides or Overrides(), files or Files()
        self._kept = kept or LoadedBooks()
        self._books: dict[Hashable, Loaded] = {}
        # Each book's sources before any setting is given, with the loader's warnings.
        self._merged: dict[Hashable, tuple[Sources, list[Diagnostic]]] = {}
        self._told: dict[Hashable, Diagnostic] = {}

    def with_overrides(self, overrides: Overrides) -> "Library":
        if overrides == self.overrides:
            return self
        twin = Library(overrides, self.files, self._kept)
        twin._told = self._told
        if overrides.house_rules == self.overrides.house_rules:
            twin._books, twin._merged = self._books, self._merged
        return twin

    def own_folder(self, book: Book) -> Path | None:
        """A book in a file with another name than the usual has no folders of its own beside a usual one."""
        sources = book.sources
        if sources is None or sources.folder is None:
            return None
        is_guest = sources.main_name != MAIN_FILE and self.files.exists(sources.folder / MAIN_FILE)
        return None if is_guest else sources.folder

    def own_files(self, book: Book, shelf: str) -> list[Path]:
        folder = self.own_folder(book)
        return scenario_files(folder, shelf, self.files) if folder else []

    def book(
        self,
        reference: Scalar,
        report: Report,
        house_rules: Sequence[Scalar] = (),
        settings: Sequence[Setting] = (),
        beside: Path | None = None,
    ) -> Book | None:
        """With the overrides applied. `beside` is the file that names the book, if a file does."""
        return self.load(reference, report, house_rules, settings, beside).book

    def load(
        self,
        reference: Scalar,
        report: Report,
        house_rules: Sequence[Scalar] = (),
        settings: Sequence[Setting] = (),
        beside: Path | None = None,
    ) -> Loaded:
        """Like `book`, but also gives what there is of a book with errors."""
        path = find_book(reference, report, beside, self.files)
        if path is None:
            return Loaded([])
        rules = [*house_rules, *(self._argument(each, "--with") for each in self.overrides.house_rules)]
        merged = self._settings(settings, report)
        key = self.files.real(path), tuple(self._identity(each.text, beside) for each in house_rules)
        main = Scalar(reference.span, str(self.files.real(path)))

        def load(own: Report) -> Sources | None:
            if key in self._merged:
                sources, warnings = self._merged[key]
                own.extend(warnings)
            elif not (found := load_sources(main, own, house_rules=rules, files=self.files, beside=beside)):
                return None
            else:
                sources = found
                if not own.error_count:
                    self._merged[key] = sources, own.diagnostics
            return with_settings(sources, merged, own) if merged else sources

        whole = (*key, repr([(name.text, plain(value)) for name, value in merged]))
        is_new, loaded = whole not in self._books, self._kept_or_new(whole, load)
        if is_new and loaded.sources and not loaded.book:
            from interpreter.game.earlier_releases import NamedRules

            errors = [each for each in loaded.diagnostics if each.severity == "error"]
            if earlier := NamedRules(main, rules, self.files, beside).earlier(loaded.sources, errors):
                self._merged[key] = earlier[0], earlier[1].diagnostics
                del self._books[whole]
        return self._loaded(whole, load, report)

    def open(self, written: str) -> Book:
        """The book that a command line names. Raises `InputError` if there is a mistake in it."""
        report = Report()
        opened = self.book(loose_scalar(written, "command line"), report)
        if opened is None:
            raise InputError(report.diagnostics)
        return opened

    def _argument(self, text: str, origin: str) -> Scalar:
        """A path on the command line counts from the working folder, not from a scenario's."""
        whole = os.path.abspath(text) if self.files.exists(Path(text)) and text else text
        return Scalar(loose_scalar(text, origin).span, whole)

    def _identity(self, house_rule: str, beside: Path | None) -> Hashable:
        """One file is one house rule, from wherever it is named."""
        path = (beside.parent if beside else Path()) / house_rule
        if self.files.is_file(path) and not self.files.leaves_book(path):
            return self.files.real(path)
        return beside and beside.parent, house_rule

    def _settings(self, written: Sequence[Setting], report: Report) -> list[Setting]:
        own = Report()
        given = parse_settings(self.overrides.settings, own)
        self._tell(own.diagnostics, report)
        return list({each[0].text: each for each in (*written, *given)}.values())

    def _loaded(self, key: Hashable, load: Callable[[Report], Sources | None], report: Report) -> Loaded:
        loaded = self._kept_or_new(key, load)
        self._tell(loaded.diagnostics, report)
        return loaded

    def _kept_or_new(self, key: Hashable, load: Callable[[Report], Sources | None]) -> Loaded:
        if key not in self._books:
            own = Report()
            self._books[key] = self._kept.load(load(own), own)
        return self._books[key]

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
        written, path = Path(path), self.files.real(Path(path))
        top = self._document(path, report) if self.files.resolved(written, report) else None
        if top is None:
            return []
        if self.overrides.settings and (library := self._with_own_values(top, path, report)) is not self:
            return library.scenarios(written, report, wanted) if library else []
        if not top.pairs_of("scenarios"):
            self._book_for(top, Broken(top.span), path, report)
        found = []
        kept = self._kept.scenarios.get(path, (top.span.file, self.overrides), dict)
        usual, openings = Report(), dict[Book, Opening]()
        usual_book = cache(lambda: self._book_for(top, Broken(top.span), path, usual))
        for title, node in top.pairs_of("scenarios"):
            if not wanted(title.text) or has_broken_part(node):
                continue
            own = Report()
            if node.get("with") or node.get("settings"):
                book = self._book_for(top, node, path, own)
            else:
                book = usual_book()
                own.extend(usual.diagnostics)
            if book:
                checked = kept.get(title.text)
                if checked is None or checked.scenario.book is not book:
                    recipe, said = Recipe(path, title.text, self.overrides), Report()
                    scenario = ScenarioChecker(book, said, None, openings).scenario(top, title, node, recipe)
                    checked = kept[title.text] = CheckedScenario(scenario, said.diagnostics)
                own.extend(checked.diagnostics)
                if not own.error_count:
                    found.append(checked.scenario)
            self._tell(own.diagnostics, report)
        return found

    def _with_own_values(self, top: Node, path: Path, report: Report) -> "Library | None":
        """Takes each `--set` that names a value of the file's scenarios, and no setting, for that value."""
        given = {each: parse_setting(each, Report()) for each in self.overrides.settings}
        lets = names_under_let(top)
        pairs = {
            text: pair
            for text, pair in given.items()
            if pair and (has_own_value(top, pair[0].text) or closest(pair[0].text, lets))
        }
        if not pairs:
            return self
        rest = replace(self.overrides, settings=tuple(each for each in given if each not in pairs))
        book = self.with_overrides(rest)._book_for(top, Broken(top.span), path, Report())
        settings = book.rules.settings if book else {}
        kept, values = [], list(rest.values)
        for text, pair in given.items():
            name = pair[0].text if pair else ""
            if pair is None or text not in pairs or name in settings:
                kept.append(text)
            elif has_own_value(top, name):
                values.append((name, pair[1].span.text))
            elif "." in name or book is None:
                kept.append(text)
            else:
                message = f"`{name}` is no setting, and no name under `let`."
                report.error("unknown-name", message, pair[0].span, suggest(name, [*lets, *settings]))
                return None
        if len(kept) == len(given):
            return self
        return self.with_overrides(replace(rest, settings=tuple(kept), values=tuple(values)))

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
        if node.get("save"):
            from interpreter.scenarios.saves import check_save

            is_replaced = self.overrides.current_rules or self.overrides.rulebook
            check_save(node, report, uses_stored_rules=not is_replaced)
        if report.error_count > errors:
            return None
        top = check_shape(node, "scenario", report)
        shared = [value for key, value in top.pairs() if key.text != "scenarios"]
        return None if isinstance(top, Broken) or any(map(has_broken_part, shared)) else top

    def _book_for(self, top: Node, node: Node, path: Path, report: Report) -> Book | None:
        overrides, stored = self.overrides, top.get("rules")
        if stored and not overrides.current_rules and not overrides.rulebook:
            return self._stored_book(stored, node, path, report)
        reference = (
            self._argument(overrides.rulebook, "command line") if overrides.rulebook else top.get("rulebook")
        )
        if not isinstance(reference, Scalar):
            return None
        named = top.scalars_of("with") + node.scalars_of("with")
        book = self.book(reference, report, named, inherited(top, node, "settings").pairs(), path)
        behaviour = behaviour_of(top, report)
        return book.under(behaviour) if book and behaviour else None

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
        return self._loaded(
            (path, repr(added)), lambda own: load_bundle(bundle, own, stored.span), report
        ).book
