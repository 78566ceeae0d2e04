"""A comparison for someone who is editing: what is likely to have changed comes first."""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from interpreter.analysis.comparison.base_results import BaseResults
from interpreter.analysis.comparison.comparison import Method, question_parts, scenario_change
from interpreter.analysis.comparison.parts import Measured, ScenarioChange
from interpreter.analysis.comparison.rules import rule_changes
from interpreter.analysis.comparison.sides import Side, Twin, Twins
from interpreter.analysis.comparison.suspects import suspects
from interpreter.analysis.reuse.differences import Differences
from interpreter.scenarios import Scenario
from interpreter.scenarios.replaced_content import ReplacedContent
from interpreter.source.diagnostics import InputError

# The likeliest scenarios are the quickest way to a first result, so the odds wait for this long.
_HEAD_START_SECONDS = 0.5


class Found(NamedTuple):
    """A scenario that turns out differently or an odds question, with the file that holds it."""

    twin: Twin
    part: ScenarioChange | Measured


class LiveComparison:
    """`own_files` are scenario files of the variant, to be played besides the base's.

    A scenario file with a mistake does not end the work. It goes into `unreadable`.
    """

    def __init__(
        self, base: Side, variant: Side, method: Method, kept: BaseResults, own_files: Sequence[Path] = ()
    ) -> None:
        self.changes = rule_changes(base.sources.root, variant.sources.root)
        self.played = 0
        self.scenarios_done = False
        # Scenarios that use what the variant takes away, or whose own house rule clashes with it.
        self.set_aside = 0
        self.unreadable: dict[Path, None] = {}
        self._base, self._method, self._kept, self._own_files = base, method, kept, own_files
        self._replaced = ReplacedContent(variant.library, variant.book)
        variant = variant if self.changes else base
        shelves = [Twins(base, variant, list(map(str, own_files)))] if own_files else []
        self._twins = {file: twins for twins in (*shelves, Twins(base, variant)) for file in twins.files}
        folders = {side.main.parent for side in (base, variant)} | {each.parent.parent for each in own_files}
        self._odds_files = [
            file for file in self._twins if any(file.is_relative_to(each / "odds") for each in folders)
        ]
        self._differences = cache(Differences)

    def steps(self) -> Iterator[Found | None]:
        """Yields each finding, and None between them. Scenarios and questions share the time equally."""
        spent = {self._scenarios(): -_HEAD_START_SECONDS if self.changes else _HEAD_START_SECONDS}
        spent[self._questions()] = 0.0
        while spent:
            work, started = min(spent, key=spent.__getitem__), time.process_time()
            try:
                found = next(work)
            except StopIteration:
                del spent[work]
                continue
            spent[work] += time.process_time() - started
            yield found

    def _scenarios(self) -> Iterator[Found | None]:
        files = [file for file in self._twins if file not in self._odds_files]
        reached = {key: rules for key, rules in self._kept.reached.items() if key[0] in files}
        played: dict[Path, set[str]] = {file: set() for file in files}
        for file, titles in suspects(self._base, self.changes, reached):
            yield from self._of_file(file, titles.__contains__)
            played[file] |= titles
        for file in files:
            yield from self._of_file(file, _all_but(played[file]))
        self.scenarios_done = True

    def _questions(self) -> Iterator[Found | None]:
        for file in self._odds_files:
            yield from self._of_file(file, _all_but(set()))

    def _of_file(self, file: Path, wanted: Callable[[str], bool]) -> Iterator[Found | None]:
        try:
            for twin in self._twins[file].of_file(file, wanted):
                if twin.clashes:
                    self.set_aside += 1
                elif twin.is_question and file in self._odds_files:
                    yield from self._question(twin)
                else:
                    yield self._scenario(twin)
        except InputError:
            self.unreadable[file] = None

    def _scenario(self, twin: Twin) -> Found | None:
        change = scenario_change(twin, self._kept, note_reached=True)
        if change and change.variant and self._sets_aside(twin):
            return None
        self.played += 1
        return Found(twin, change) if change else None

    def _question(self, twin: Twin) -> Iterator[Found | None]:
        if not isinstance(twin.variant, Scenario) and self._sets_aside(twin):
            return
        measured = yield from self._measured(twin, self._kept)
        if (trouble := measured.trouble) and not trouble.variant:
            # Only the present rules can answer it, as when it uses an action that has been added.
            twin = twin._replace(base=twin.variant)
            alone = yield from self._measured(twin, BaseResults())
            measured = replace(alone, trouble=alone.trouble or trouble)
        yield Found(twin, measured)

    def _measured(self, twin: Twin, kept: BaseResults) -> Generator[None, None, Measured]:
        parts = question_parts(twin, self._method, kept, self._differences)
        try:
            while True:
                next(parts)
                yield None
        except StopIteration as finished:
            measured: Measured = finished.value
            return measured

    def _sets_aside(self, twin: Twin) -> bool:
        is_bases = twin.file not in self._own_files and isinstance(twin.base, Scenario)
        uses_what_is_gone = is_bases and self._replaced.used_by(twin.file, twin.title) is not None
        self.set_aside += uses_what_is_gone
        return uses_what_is_gone


def _all_but(titles: set[str]) -> Callable[[str], bool]:
    return lambda title: title not in titles
