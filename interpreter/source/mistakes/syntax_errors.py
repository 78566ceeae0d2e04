"""Explains a file that the parser refuses.

The parser tells where it gave up, which is often not where the mistake is. So likely repairs are tried
on the lines around that place, and the one with which the parser gets furthest is shown to the user.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from interpreter.source import limits
from interpreter.source.diagnostics import Diagnostic, Edit, editing
from interpreter.source.mistakes.characters import tab_in_indentation
from interpreter.source.mistakes.repairs import (
    Repair,
    dash_repairs,
    indentation_repairs,
    is_blank,
    line_repairs,
    untidiness,
)
from interpreter.source.mistakes.written_lines import indentation, split_line, whole_line
from interpreter.source.scalar_edits import in_quotes
from interpreter.source.spans import SourceFile, Span
from interpreter.source.yaml_events import events_of

_MOST_ERRORS = 20
# Parser events that all the trials for one file may use together.
_TRIAL_EVENTS = 400_000


@dataclass(frozen=True)
class _Failure:
    line: int
    column: int
    # Where the mistake may be, the likeliest first.
    suspects: tuple[int, ...]


def syntax_errors(file: SourceFile, text: str) -> list[Diagnostic]:
    return list(_Search(file, text).diagnostics())


class _Search:
    def __init__(self, file: SourceFile, text: str) -> None:
        self._file = file
        self._text = text
        self._lines = text.split("\n")
        self._events_left = _TRIAL_EVENTS

    def diagnostics(self) -> Iterator[Diagnostic]:
        failure = self._failure(self._lines)
        for _ in range(_MOST_ERRORS):
            if failure is None:
                return
            if tab := tab_in_indentation(self._file, self._text, self._file.line_starts[failure.line]):
                yield tab
                return
            best = self._best_repair(failure)
            if best is None:
                yield self._unexplained(failure)
                return
            repair, failure = best
            yield Diagnostic(
                repair.code, repair.message, self._span(repair.at, repair.column), self._remedy(repair)
            )
            # What seems wrong after a guess at the layout may only follow from the guess.
            if repair.code in (
                "bad-indentation",
                "missing-dash",
                "stray-dash",
                "missing-colon",
                "crowded-line",
            ):
                return
            self._lines = self._patched(repair)

    def _remedy(self, repair: Repair) -> str:
        if repair.code == "half-comparison":
            return repair.remedy
        edits = []
        for at, new in enumerate(repair.new, repair.at):
            start, old = self._file.line_starts[at], self._file.line_text(at + 1)
            line = Span(self._file, start, start + len(old))
            if new != old and old.strip():
                edits.append(Edit(line if new else whole_line(line), new))
        return editing(repair.remedy, *edits)

    def _best_repair(self, failure: _Failure) -> tuple[Repair, _Failure | None] | None:
        best: tuple[Repair, _Failure] | None = None
        for repair in self._repairs(failure):
            if self._events_left <= 0:
                break
            after = self._failure(self._patched(repair))
            if after is None:
                return repair, None
            if after.line > (best[1] if best else failure).line and after.suspects[0] != repair.at:
                best = repair, after
        return best

    def _repairs(self, failure: _Failure) -> Iterator[Repair]:
        lines = self._lines
        within = [repair for at in failure.suspects for repair in line_repairs(lines[at], at)]
        yield from (repair for repair in within if repair.code != "missing-colon")
        for at in failure.suspects:
            yield from dash_repairs(lines, at)
        yield from (repair for repair in within if repair.code == "missing-colon")
        # A line that is out of place may upset only its next sibling, some lines further down.
        outer = [
            at for at in range(failure.line - 1, max(failure.line - 40, -1), -1) if not is_blank(lines[at])
        ]
        reach = indentation(lines[failure.line]) + 2
        sibling = [at for at in outer if indentation(lines[at]) <= reach][:1]
        moves = [
            repair
            for at in dict.fromkeys([*failure.suspects, *sibling])
            for repair in indentation_repairs(lines, at)
        ]
        yield from sorted(moves, key=lambda repair: untidiness(lines, repair))

    def _patched(self, repair: Repair) -> list[str]:
        """The lines after the repair. A line that is split keeps its number, by a stand-in in quotes."""
        new = repair.new
        if "\n" in new[0]:
            line = split_line(self._lines[repair.at])
            new = (line.with_value(in_quotes(line.value)),)
        return [*self._lines[: repair.at], *new, *self._lines[repair.at + len(repair.new) :]]

    def _failure(self, lines: list[str]) -> _Failure | None:
        text = "\n".join(lines)
        self._events_left -= len(text) // 100
        # For each open list or mapping: its line, if it is in brackets.
        brackets: list[int | None] = []
        last_scalar = 0
        try:
            for count, event in enumerate(events_of(text)):
                self._events_left -= 1
                if isinstance(event, yaml.CollectionStartEvent):
                    brackets.append(event.start_mark.line if event.flow_style and event.start_mark else None)
                elif isinstance(event, yaml.CollectionEndEvent):
                    brackets.pop()
                elif isinstance(event, yaml.ScalarEvent) and event.start_mark:
                    last_scalar = event.start_mark.line
                if len(brackets) > 2 * limits.NESTING or count > 2 * limits.PARTS:
                    break
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = min(mark.line if mark else 0, len(lines) - 1)
            opened = [each for each in brackets if each is not None][-1:]
            # The scanner's context is the token that it was reading; the parser's is a whole block.
            if isinstance(error, yaml.scanner.ScannerError) and error.context_mark:
                opened.append(min(error.context_mark.line, line))
            previous = next((at for at in range(line - 1, -1, -1) if not is_blank(lines[at])), line)
            suspects = dict.fromkeys([*opened, line, min(last_scalar, line), previous])
            return _Failure(line, mark.column if mark else 0, tuple(suspects))
        return None

    def _span(self, at: int, column: int) -> Span:
        text, start = self._file.line_text(at + 1).rstrip(), self._file.line_starts[at]
        return Span(self._file, start + max(0, min(column, len(text) - 1)), start + len(text))

    def _unexplained(self, failure: _Failure) -> Diagnostic:
        at = failure.suspects[0]
        span = self._span(at, failure.column if at == failure.line else indentation(self._lines[at]))
        remedy = (
            "Check that it lines up with its neighbours, that each key has a colon and a space, and that "
            "each bracket and quote is closed. Put text with punctuation in quotes."
        )
        if at == failure.line:
            return Diagnostic("bad-yaml", "This line cannot be read.", span, remedy)
        notes = (("Reading stopped here.", self._span(failure.line, failure.column)),)
        return Diagnostic("bad-yaml", "What begins on this line cannot be read.", span, remedy, notes=notes)
