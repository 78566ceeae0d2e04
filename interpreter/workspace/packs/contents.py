"""Finds the user's own files that some rules need."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from interpreter.game.earlier_releases import NamedRules, releases_in
from interpreter.narration.translations.files import FOLDER, languages
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE, is_bundled
from interpreter.rulebook.files import Files
from interpreter.rulebook.locations import find_book, find_house_rule
from interpreter.scenarios import is_scenario_file, scenario_files
from interpreter.scene.pictures import picture_files
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar, loose_scalar

_SCENARIO_SHELVES = ("scenarios", "odds")


@dataclass
class Contents:
    """Files are in the order in which they were found, so that the same files give the same pack."""

    disk: Files
    report: Report
    files: dict[Path, None] = field(default_factory=dict)
    # The main files of the user's own books, and the house rules.
    books: dict[Path, None] = field(default_factory=dict)
    house_rules: dict[Path, None] = field(default_factory=dict)
    # For each file, the book or house rule that each of its references stands for.
    targets: dict[Path, dict[Scalar, Path]] = field(default_factory=dict)
    _loaded: dict[tuple[Path, ...], Path | None] = field(default_factory=dict)

    def add_rules(self, named: Sequence[Path]) -> Path | None:
        """Adds a book or a house rule with others over it. Gives the book's main file, if they load."""
        if (key := tuple(named)) in self._loaded:
            return self._loaded[key]
        own = Files(self.disk.buffers, self.disk.parsed)
        sources = NamedRules(named[0], named[1:], own).fitting_sources(self.report)
        main = self._loaded[key] = sources.main_file if sources else None
        if sources is None or main is None:
            return None
        for path in own.tried:
            # A bundled house rule has no name that holds in `extends`, so it is copied.
            if not is_bundled(path) or path.is_relative_to(main.parent / "house-rules"):
                self._add_read(path, main)
        pictures = picture_files(sources, self.disk).values()
        self.files |= dict.fromkeys(path for path in pictures if not is_bundled(path))
        return main

    def _add_read(self, path: Path, main: Path) -> None:
        self.files[path] = None
        document = self.disk.glance(path)
        if path == main and path not in self.books:
            self.books[path] = None
            self._add_shelves(main)
        elif document and document.get("extends") and path not in self.house_rules:
            self.house_rules[path] = None
            for reference in document.scalars_of("extends"):
                found = find_book(reference, Report(), path, self.disk)
                self._note(
                    path,
                    reference,
                    found or find_house_rule(reference, main.parent, self.report, path, self.disk),
                )

    def _note(self, path: Path, reference: Scalar, target: Path | None) -> Path | None:
        if target:
            target = self.targets.setdefault(path, {})[reference] = self.disk.real(target)
        return target

    def _add_shelves(self, main: Path) -> None:
        folder = main.parent
        if main.name != MAIN_FILE and self.disk.exists(folder / MAIN_FILE):
            return
        self.add_scenarios_of(main)
        for path in (
            each
            for shelf in ("house-rules", "templates")
            for each in scenario_files(folder, shelf, self.disk)
        ):
            document = self.disk.resolved(path, self.report) and self.disk.read(path, self.report)
            if document and document.get("extends"):
                self.add_rules([main, self.disk.real(path)])
            elif document and is_scenario_file(path, self.disk):
                self._add_scenarios(path)
        for path in releases_in(folder, self.disk):
            self.add_rules([main, self.disk.real(path)])
        self._add_translations(folder)

    def _add_translations(self, folder: Path) -> None:
        for paths in languages(folder / FOLDER, self.disk).values():
            self.files |= dict.fromkeys(path for path in paths if self.disk.resolved(path, self.report))

    def add_scenarios_of(self, owner: Path) -> None:
        """Those in a folder of the owner's own, and those that lie loose near it and name it."""
        folder = owner.parent
        shelved = [path for shelf in _SCENARIO_SHELVES for path in scenario_files(folder, shelf, self.disk)]
        loose = [path for path in self.disk.inside(folder) if path.name[0] != "."]
        owns_shelves = owner in self.books or (
            owner.name == HOUSE_RULE_FILE and not self.disk.exists(folder / MAIN_FILE)
        )
        if owns_shelves and owner not in self.books:
            self._add_translations(folder)
        for path in shelved + loose:
            if (owns_shelves and path in shelved) or self._names(path, owner):
                self._add_scenarios(path)

    def _names(self, path: Path, owner: Path) -> bool:
        is_readable = not self.disk.leaves_book(path) and is_scenario_file(path, self.disk)
        document = self.disk.glance(path) if is_readable else None
        if document is None:
            return False
        parts = [document, *(node for _, node in document.pairs_of("scenarios"))]
        named = document.scalars_of("rulebook") + [each for part in parts for each in part.scalars_of("with")]
        found = (find_book(each, Report(), path, self.disk) for each in named)
        return owner in map(self.disk.real, filter(None, found))

    def _add_scenarios(self, path: Path) -> None:
        document = self.disk.resolved(path, self.report) and self.disk.read(path, self.report)
        # A saved game is no part of the rules.
        if not document or document.get("save") or path in self.files:
            return
        self.files[path] = None
        beside = self.disk.real(path)
        for reference in document.scalars_of("rulebook"):
            book = self._note(path, reference, find_book(reference, self.report, beside, self.disk))
            if book and (main := self.add_rules([book])):
                shared = self._house_rules_of(document, path, main)
                for _, scenario in document.pairs_of("scenarios"):
                    self.add_rules([book, *shared, *self._house_rules_of(scenario, path, main)])

    def _house_rules_of(self, node: Node, path: Path, main: Path) -> list[Path]:
        """Leaves out a bundled book's, where they are given by their bare names."""
        found = []
        for reference in node.scalars_of("with"):
            rule = find_house_rule(reference, main.parent, self.report, self.disk.real(path), self.disk)
            if rule is None:
                continue
            # A name that counts from the book holds wherever the book is.
            is_books = main.parent in rule.parents and not self.disk.exists(path.parent / reference.text)
            if not (is_books and is_bundled(rule)):
                found.append(rule)
            if not is_books:
                self._note(path, reference, rule)
        return found

    def bases_of(self, house_rule: Path) -> set[Path]:
        """The book and the house rules that it extends, directly or through others."""
        direct = self.targets.get(house_rule, {}).values()
        return set(direct).union(*map(self.bases_of, direct))

    def add_named(self, book: str, house_rules: Sequence[str]) -> list[Path]:
        """Adds what a command line names, and gives the files for those names. Raises `InputError`."""
        first = find_book(loose_scalar(book, "command line"), self.report, files=self.disk)
        main = first and self.add_rules([self.disk.real(first)])
        self.report.raise_errors()
        assert first and main
        rules = [
            find_house_rule(loose_scalar(each, "--with"), main.parent, self.report, None, self.disk)
            for each in house_rules
        ]
        self.add_rules(named := list(dict.fromkeys([self.disk.real(first), *filter(None, rules)])))
        for path in named:
            if path in self.house_rules and not is_bundled(path):
                self.add_scenarios_of(path)
        self.report.raise_errors()
        return named
