"""Which numbers each row of a table covers, and the gaps and overlaps among them."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from math import inf, isinf, lcm

from interpreter import ir
from interpreter.checker.context import Context
from interpreter.checker.conversions import fitted
from interpreter.checker.declarations.constants import constant
from interpreter.runtime.limits import MOST_SIDES
from interpreter.runtime.random_tables import Run
from interpreter.runtime.types import NUMBER
from interpreter.runtime.values import Number
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.syntax.row_keys import OTHERWISE, Interval, table_intervals


@dataclass
class Rows:
    """`covered` is sorted, and pairs each run of numbers with its place in `results` and `keys`."""

    results: list[Node] = field(default_factory=list)
    keys: list[Span] = field(default_factory=list)
    covered: list[tuple[Interval, int]] = field(default_factory=list)
    otherwise: int | None = None

    def add(self, key: Span, result: Node, intervals: list[Interval]) -> None:
        self.covered += [(each, len(self.results)) for each in intervals]
        self.results.append(result)
        self.keys.append(key)

    def covers(self, number: int) -> bool:
        return any(low <= number <= high for (low, high), _ in self.covered)

    def runs(self) -> tuple[Run, ...]:
        return tuple(
            (None if isinf(low) else int(low), None if isinf(high) else int(high), row)
            for (low, high), row in self.covered
        )


def numbered_rows(written: Node, report: Report) -> Rows:
    rows = Rows()
    for key, result in written.pairs():
        intervals = table_intervals(key.text)
        if key.text.lower() == OTHERWISE:
            rows.otherwise = len(rows.results)
        elif not intervals:
            remedy = "Rows are numbered like `7`, `01–40`, `71,72`, `19+`, `3 or less` or `otherwise`."
            if not key.span.file.is_yaml:
                remedy += (
                    " If the spreadsheet made a date of it, format the column as text and type it again."
                )
            report.error("bad-table", f"`{key.text}` is no number or range of numbers.", key.span, remedy)
        rows.add(key.span, result, intervals)
    rows.covered.sort()
    reach, widest = -inf, 0
    for at, ((low, high), row) in enumerate(rows.covered):
        if at and low <= reach:
            first, second = (rows.keys[each] for each in sorted((widest, row)))
            message = (
                f"Two rows cover {int(next(each for each in (low, min(high, reach)) if not isinf(each)))}."
            )
            notes = [("The other is here.", first)]
            report.error("bad-table", message, second, "Let each number have one row.", notes)
        if high > reach:
            reach, widest = high, row
    return rows


def weighted_rows(context: Context, path: str, written: Node) -> Rows:
    """Each row takes as many faces of one die as its weight. The rows of a list weigh 1 each."""
    rows, report = Rows(), context.report
    weighed: list[tuple[Node, Number]] = [
        (key, _weight(context, path, weight)) for key, weight in written.pairs()
    ]
    results = weighed or [(each, 1) for each in written.listed()]
    scale, faces = lcm(*(weight.denominator for _, weight in results)), 0
    for result, weight in results:
        low, faces = faces + 1, faces + int(weight * scale)
        rows.add(result.span, result, [Interval(low, faces)] if weight else [])
    if not 0 < faces <= MOST_SIDES:
        message = f"These rows need a die with {faces:,} sides, but a die has from 1 to {MOST_SIDES:,}."
        report.error("bad-table", message, written.span, "Use small whole numbers as weights, not all 0.")
    return rows


def _weight(context: Context, path: str, written: Node) -> Number:
    if isinstance(written, Scalar) and re.fullmatch(r"[0-9]{1,3} ?%", written.text):
        return int(written.text[:-1])
    found = fitted(context, constant(context, path, written, NUMBER), NUMBER, written.span).expr
    if not isinstance(found, ir.Const) or not isinstance(found.value, int | Fraction):
        return 1
    weight: Number = found.value
    if weight < 0:
        context.report.error("bad-table", "A weight cannot be below 0.", written.span, "Use 0 for never.")
    return weight if weight >= 0 else 1


def check_coverage(rows: Rows, totals: set[int], name: Scalar, roll: str, report: Report) -> None:
    ordered, missing = sorted(totals), set(totals)
    reached = set()
    for (low, high), row in rows.covered:
        inside = ordered[bisect_left(ordered, low) : bisect_left(ordered, high + 1)]
        missing.difference_update(inside)
        if inside or isinf(high - low):
            reached.add(row)
    if missing and rows.otherwise is None:
        message = (
            f"The table `{name.text}` has no row for {_spelt(sorted(missing))}, which `{roll}` can roll."
        )
        after = next((row for (low, _), row in rows.covered if low > min(missing)), rows.covered[-1][1])
        remedy = "Add a row or widen one. A row may have an open end, as in `19+`, or be `otherwise`."
        report.error("bad-table", message, rows.keys[after], remedy)
        return
    for row in sorted({row for _, row in rows.covered} - reached):
        remedy = "Change the table's `roll`, or the row's numbers."
        report.warn("doubtful-value", f"`{roll}` never rolls this row.", rows.keys[row], remedy)


def _spelt(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    shown = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:5]]
    return ", ".join(shown) + " and more" * (len(runs) > 5)
