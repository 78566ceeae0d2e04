"""Sets aside those of a book's own scenarios that use what a house rule has replaced, removed or hidden.

Such a scenario is no mistake of whoever wrote the house rule: a new map has no Wintergate. Only one that does
not load or pass is set aside, so a name that it merely shares with the old content costs nothing.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from operator import eq
from pathlib import Path
from typing import NamedTuple

from interpreter.game import Book
from interpreter.rulebook import outline
from interpreter.rulebook.later_names import hidden_names
from interpreter.rulebook.loader import load_sources
from interpreter.scenarios.library import Library
from interpreter.scenarios.model import Scenario
from interpreter.scenarios.runner import run_scenario
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Node, Scalar, loose_scalar
from interpreter.source.spans import Span

_PROSE = ("text", "says", "name")
_ENTRY = re.compile(rf"(?:catalogs\.\w+\.entries|endings|{'|'.join(outline.CATALOG_SECTIONS)})\.(\w+)")
_WORD = re.compile(r"\w+")


class SetAside(NamedTuple):
    """A scenario that was not judged. `uses` is a name that is gone, or a house rule that no longer fits."""

    title: str
    span: Span
    uses: str


class ReplacedContent:
    """What the house rules in a library's overrides take out of a book. `book` has them applied."""

    def __init__(self, library: Library, book: Book) -> None:
        self.library, self._book = library, book

    def scenarios(
        self,
        path: Path,
        report: Report,
        set_aside: list[SetAside],
        wanted: Callable[[str], bool] = lambda title: True,
    ) -> list[Scenario]:
        """Like `Library.scenarios`, but those that fail to load for this reason go into `set_aside`."""
        trial = Report()
        found = self.library.scenarios(path, trial, wanted)
        if trial.error_count:
            loaded = {each.title for each in found}
            titles = [title.text for title, _ in self._scenarios_in(path) if title.text not in loaded]
            excused = {title: why for title in titles if wanted(title) and (why := self.used_by(path, title))}
            if excused:
                set_aside += excused.values()
                trial = Report()
                self.library.scenarios(path, trial, lambda title: title not in excused and wanted(title))
        report.extend(trial.diagnostics)
        return found

    def used_by(self, path: Path, title: str) -> SetAside | None:
        """Why a scenario that fails is to be set aside, if it is."""
        overrides = self.library.overrides
        top = self.library.files.read(path, Report()) if overrides.house_rules or overrides.rulebook else None
        written = next((pair for pair in self._scenarios_in(path) if pair[0].text == title), None)
        if not top or written is None:
            return None
        key, node = written
        shared = [value for name, value in top.pairs() if name.text not in ("scenarios", "rulebook")]
        words = (word for part in (node, *shared) for word in _words(part))
        uses = self._later(path, title) or next(filter(self._gone.__contains__, words), None)
        uses = uses or self._clash(path, title) or self._played(path, title)
        return SetAside(title, key.span, uses) if uses else None

    def _scenarios_in(self, path: Path) -> list[tuple[Scalar, Node]]:
        top = self.library.files.read(path, Report())
        return top.pairs_of("scenarios") if top else []

    def _clash(self, path: Path, title: str) -> str | None:
        """A scenario's own house rule may change the same thing, or need what is gone."""
        report = Report()
        self.library.scenarios(path, report, partial(eq, title))
        for error in report.errors:
            if error.code == "house-rule-conflict":
                return error.span.text
            if gone := self._gone.intersection(_WORD.findall(error.span.text)):
                return min(gone)
        return None

    def _played(self, path: Path, title: str) -> str | None:
        """A scenario may play an entry's rules without naming it, as `start: game` does the first scene's."""
        plain = self.library.with_overrides(replace(self.library.overrides, house_rules=(), rulebook=None))
        for scenario in plain.scenarios(path, Report(), partial(eq, title)) if self._gone else ():
            with suppress(InputError):
                points = run_scenario(scenario).reached
                paths = (_ENTRY.match(each.path) for each in points)
                return min({found[1] for found in paths if found} & self._gone, default=None)
        return None

    def _later(self, path: Path, title: str) -> str | None:
        """Where an earlier release of the book is played, a scenario may fail with that alone."""
        if self._earlier is None:
            return None
        for scenario in self._earlier.scenarios(path, Report(), partial(eq, title)):
            with suppress(InputError):
                if run_scenario(scenario).passed:
                    return None
        return "later rules"

    @cached_property
    def _earlier(self) -> Library | None:
        release = self._book.sources and self._book.sources.release
        overrides = replace(self.library.overrides, house_rules=(str(release),), rulebook=None)
        return self.library.with_overrides(overrides) if release else None

    @cached_property
    def _gone(self) -> set[str]:
        sources = self._book.sources
        assert sources is not None
        main = loose_scalar(str(sources.main_file), "command line")
        base = load_sources(main, Report(), files=self.library.files)
        if base is None:
            return set()
        gone = _declared(base.root) - _declared(sources.root)
        # A catalog's name stands for its entries.
        catalogs = outline.catalogs(base.root).items()
        gone |= {name for name, (_, entries) in catalogs if gone & _keys(entries)}
        return gone | hidden_names(sources.root)


def _keys(node: Node) -> set[str]:
    return {key.text for key, _ in node.pairs()}


def _declared(root: Node) -> set[str]:
    """The names of a book's entries, endings and choice values: its content, as opposed to its rules."""
    names = {key.text for key, _ in root.pairs_of("endings")}
    for _, entries in outline.catalogs(root).values():
        names |= _keys(entries)
        names |= {key.text for _, entry in entries.pairs() for key, _ in entry.pairs_of("actions")}
    for _, choice in root.pairs_of("choices"):
        names |= {each.text for each in choice.listed() if isinstance(each, Scalar)}
    return names


def _words(node: Node) -> Iterator[str]:
    """The words of a part of a scenario. A copy such as `orc_1` counts as its entry too."""
    if isinstance(node, Scalar):
        for word in _WORD.findall(node.text):
            yield from (word, re.sub(r"_\d+$", "", word))
    elif pairs := node.pairs():
        for key, value in pairs:
            if key.text not in _PROSE:
                yield from (key.text, *_words(value))
    else:
        for item in node.listed():
            if item is not node:
                yield from _words(item)
