"""The scenarios of one game or house rule, to be played singly and in any order.

A house rule has two sorts: those inherited from its base, which are played under the rule, and its own.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, groupby
from operator import eq
from pathlib import Path
from typing import Literal, NamedTuple

from interpreter.game import Book
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE
from interpreter.rulebook.locations import find_book, real
from interpreter.scenarios import Library, Result, Scenario, run_scenario, scenario_files
from interpreter.scenarios.replaced_content import ReplacedContent
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.workspace.targets import names_house_rule

# `changed` is an inherited scenario that passes without the house rule, and not with it.
Status = Literal["passed", "failed", "changed", "broken", "aside"]
_PLAIN_KEYS = {"format", "rulebook", "scenarios"}


class Listed(NamedTuple):
    """A scenario as it is written. A file in which none can be read is listed with an empty title."""

    path: Path
    title: str
    span: Span | None
    node: Node | None
    inherited: bool


@dataclass(frozen=True)
class Outcome:
    listed: Listed
    status: Status
    result: Result | None = None
    # Why it could not be played.
    mistakes: Sequence[Diagnostic] = ()
    # For one that is `changed`, how it goes without the house rule.
    before: Result | None = None
    # For one that is set aside, the name that is gone.
    uses: str = ""


class ProjectScenarios:
    """Raises `InputError` if the rules have a mistake. `project` is the main file."""

    def __init__(self, library: Library, project: Path, book: Book | None = None) -> None:
        """`book` holds the project's rules, if they have been loaded."""
        self._library, self._files, self._project = library, library.files, real(project)
        self.book = book or library.open(str(project))
        self.is_house_rule = names_house_rule(str(project), self.book, self._files)
        of_book = library.own_files(self.book, "scenarios")
        own = [*([] if self.is_house_rule else of_book), *filter(self._belongs, self._files_beside())]
        self.own_files = [each for each in dict.fromkeys(own) if self._files.text(each).strip()]
        self._inherited_files = [each for each in of_book if each not in own]
        self.files = [*self.own_files, *self._inherited_files]
        with_rule = replace(library.overrides, house_rules=(str(project),))
        self._under_rule = ReplacedContent(library.with_overrides(with_rule), self.book)

    @property
    def _home(self) -> Path:
        """Whatever lies in a book's `house-rules` is taken for a house rule, so scenarios cannot."""
        folder = self._project.parent
        in_book = folder.name == "house-rules" and self._files.is_file(folder.parent / MAIN_FILE)
        return folder.parent if in_book else folder

    @property
    def _has_folder(self) -> bool:
        """Whether the folder is this project's alone."""
        beside_book = self._files.is_file(self._project.with_name(MAIN_FILE))
        return self._project.name == MAIN_FILE or (self._project.name == HOUSE_RULE_FILE and not beside_book)

    def _files_beside(self) -> list[Path]:
        single = self._home / "scenarios.yaml"
        return [single] * self._files.is_file(single) + scenario_files(self._home, files=self._files)

    def own_odds_files(self) -> list[Path]:
        return list(filter(self._belongs, scenario_files(self._home, "odds", self._files)))

    def _belongs(self, path: Path) -> bool:
        return self._has_folder or self._names_project(path)

    def _names_project(self, path: Path) -> bool:
        top = self._files.glance(path)
        named = top and top.get("rulebook")
        found = find_book(named, Report(), path, self._files) if isinstance(named, Scalar) else None
        return found is not None and real(found) == self._project

    def file_for_new(self) -> Path:
        """Where a new scenario goes: a file whose top adds nothing to it. The file need not exist."""
        stem = "my-scenarios" if self._has_folder else self._project.stem
        if self.is_house_rule and self._has_folder and self._takes_new(self._home / "scenarios.yaml"):
            return self._home / "scenarios.yaml"
        return self._first_to_take_new("scenarios", stem)

    def file_for_new_question(self) -> Path:
        return self._first_to_take_new("odds", "my-questions" if self._has_folder else self._project.stem)

    def _first_to_take_new(self, shelf: str, stem: str) -> Path:
        names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
        return next(filter(self._takes_new, (self._home / shelf / name for name in names)))

    def _takes_new(self, path: Path) -> bool:
        if not self._files.is_file(path) or not self._files.text(path).strip():
            return True
        top = self._files.glance(path)
        return bool(top and {key.text for key, _ in top.pairs()} <= _PLAIN_KEYS and self._names_project(path))

    def listed(self) -> list[Listed]:
        """The project's own come first."""
        return [each for path in self.files for each in self.listed_in(path)]

    def listed_in(self, path: Path) -> list[Listed]:
        report, inherited = Report(), path in self._inherited_files
        top = self._files.read(path, report) if self._files.resolved(path, report) else None
        pairs = top.pairs_of("scenarios") if top else []
        found = [Listed(path, title.text, title.span, node, inherited) for title, node in pairs]
        return found or [Listed(path, "", None, None, inherited)] * bool(report.error_count)

    def play(self, wanted: Iterable[Listed]) -> Iterator[Outcome]:
        """In the order given. Neighbours from one file are checked together."""
        for (path, inherited), group in groupby(wanted, lambda each: (each.path, each.inherited)):
            library = self._under_rule.library if inherited else self._library
            titles = {each.title: each for each in group}
            loaded = {each.title: each for each in library.scenarios(path, Report(), titles.__contains__)}
            for title, listed in titles.items():
                outcome = _played(library, listed, loaded.get(title))
                yield self._judged(outcome) if inherited and outcome.status != "passed" else outcome

    def _judged(self, outcome: Outcome) -> Outcome:
        """Tells whether the house rule is why an inherited scenario does not pass."""
        listed = outcome.listed
        if aside := self._under_rule.used_by(listed.path, listed.title):
            return Outcome(listed, "aside", uses=aside.uses)
        before = _played(self._library, listed)
        return (
            replace(outcome, status="changed", before=before.result) if before.status == "passed" else outcome
        )


def _played(library: Library, listed: Listed, scenario: Scenario | None = None) -> Outcome:
    report = Report()
    found = [scenario] if scenario else library.scenarios(listed.path, report, partial(eq, listed.title))
    if not found:
        return Outcome(listed, "broken", mistakes=report.errors)
    try:
        result = run_scenario(found[0])
    except InputError as error:
        return Outcome(listed, "broken", mistakes=error.diagnostics)
    return Outcome(listed, "passed" if result.passed else "failed", result)
