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
from interpreter.rulebook.locations import real
from interpreter.scenarios import Library, Result, Scenario, run_scenario
from interpreter.scenarios.replaced_content import ReplacedContent
from interpreter.scenarios.shelves import Shelves
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.nodes import Node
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
        self.shelves = Shelves(self._project, self._files)
        self.book = book or library.open(str(project))
        self.is_house_rule = names_house_rule(str(project), self.book, self._files)
        of_book = library.own_files(self.book, "scenarios")
        own = [*([] if self.is_house_rule else of_book), *self.shelves.scenarios()]
        self.own_files = [each for each in dict.fromkeys(own) if self._files.text(each).strip()]
        self._inherited_files = [each for each in of_book if each not in own]
        self.files = [*self.own_files, *self._inherited_files]
        with_rule = replace(library.overrides, house_rules=(str(project),))
        self._under_rule = ReplacedContent(library.with_overrides(with_rule), self.book)

    def file_for_new(self) -> Path:
        """Where a new scenario goes: a file whose top adds nothing to it. The file need not exist."""
        stem = "my-scenarios" if self.shelves.has_folder else self._project.stem
        if (
            self.is_house_rule
            and self.shelves.has_folder
            and self._takes_new(self.shelves.home / "scenarios.yaml")
        ):
            return self.shelves.home / "scenarios.yaml"
        return self._first_to_take_new("scenarios", stem)

    def file_for_new_question(self) -> Path:
        return self._first_to_take_new(
            "odds", "my-questions" if self.shelves.has_folder else self._project.stem
        )

    def _first_to_take_new(self, shelf: str, stem: str) -> Path:
        names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
        return next(filter(self._takes_new, (self.shelves.home / shelf / name for name in names)))

    def _takes_new(self, path: Path) -> bool:
        if not self._files.is_file(path) or not self._files.text(path).strip():
            return True
        top = self._files.glance(path)
        return bool(
            top and {key.text for key, _ in top.pairs()} <= _PLAIN_KEYS and self.shelves.is_named_by(path)
        )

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
