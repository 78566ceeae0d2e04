"""Results as rows for a spreadsheet: one table with one header, and figures as plain numbers.

Chances run from 0 to 1. No fraction is written, since a spreadsheet would take `1/6` for a date.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from itertools import accumulate
from math import isfinite
from typing import TYPE_CHECKING

from interpreter.analysis.exact.odds import OnlyMean
from interpreter.analysis.simulation.intervals import share
from interpreter.analysis.sweeps.varied import Values
from interpreter.render.figures import spelt
from interpreter.render.odds import Answer
from interpreter.render.simulation import TRUTH_WORDS, Data
from interpreter.rulebook.sheets.writing import SheetValue, as_number

if TYPE_CHECKING:
    from interpreter.analysis.comparison.parts import Comparison

Row = list[SheetValue]
_SPREADSHEET_DIGITS = Context(prec=15)


def _figure(number: Fraction | float | None) -> Decimal | None:
    if number is None or (isinstance(number, float) and not isfinite(number)):
        return None
    return _SPREADSHEET_DIGITS.normalize(_SPREADSHEET_DIGITS.divide(*map(Decimal, number.as_integer_ratio())))


def odds_rows(answers: Sequence[Answer]) -> Iterator[Row]:
    """A row for each value of each measure. What is varied has a column of its own."""
    varied = list(dict.fromkeys(name for each in answers for name, _ in each.values))
    yield ["question", *varied, "measure", "value", "chance", "at_least", "mean"]
    for odds, values, *_ in answers:
        case: Row = [odds.title, *(as_number(dict(values).get(name, "")) for name in varied)]
        for name, distribution in odds.measures.items():
            is_numeric = distribution.is_numeric
            mean = _figure(distribution.mean) if is_numeric else None
            if isinstance(distribution, OnlyMean):
                yield [*case, name, None, None, None, mean]
                continue
            above = [*accumulate(reversed(distribution.values()))][::-1]
            for (value, chance), at_least in zip(distribution.items(), above, strict=True):
                shown = _figure(value) if is_numeric else spelt(value)
                yield [*case, name, shown, _figure(chance), _figure(at_least) if is_numeric else None, mean]
            if odds.unresolved:
                yield [*case, name, "(unresolved)", _figure(odds.unresolved), None, None]


def simulation_rows(data: Data) -> Iterator[Row]:
    """From a simulation's JSON form. `figure` is a share of the finished games, or a mean."""
    finished = data["games"] - data["errors"]

    def counted(table: str, name: str, value: SheetValue, count: int) -> Row:
        return [table, name, value, count, *map(_figure, share(count, finished))]

    def mean(table: str, name: str, count: int, estimate: Data) -> Row:
        return [table, name, "mean", count, *map(_figure, estimate.values())]

    yield ["table", "name", "value", "count", "figure", "low", "high"]
    yield ["games", "finished", None, finished, None, None, None]
    yield ["games", "failed", None, data["errors"], None, None, None]
    for table in ("endings", "winners") if finished else ():
        yield from (counted(table, name, None, data[table].get(name, 0)) for name in data["shares"][table])
    for seat, sample in data["scores"].items():
        yield mean("scores", seat, sample["games"], sample["mean"])
    for name, measure in data["measures"].items() if finished else ():
        if measure["mean"]:
            yield mean("measures", name, finished, measure["mean"])
        for value, count in (measure["values"] or {}).items():
            number = _figure(Fraction(value)) if re.fullmatch(r"-?[0-9]+/[1-9][0-9]*", value) else None
            yield counted("measures", name, number or as_number(TRUTH_WORDS.get(value, value)), count)
    for name, use in data["actions"].items() if finished else ():
        yield mean("actions", name, use["total"], use["mean"])
    if data["length"]["mean"]:
        yield mean("length", "actions", finished, data["length"]["mean"])


def sweep_rows(runs: Sequence[tuple[Values, Data]]) -> Iterator[Row]:
    """The rows of each run, after a column for each varied name."""
    for number, (values, data) in enumerate(runs):
        header, *rows = simulation_rows(data)
        if not number:
            yield [*dict(values), *header]
        yield from ([*(as_number(value) for _, value in values), *row] for row in rows)


def comparison_rows(comparison: "Comparison") -> Iterator[Row]:
    """A row for each figure. Only a sampled change has a `low` and a `high` end."""
    yield ["question", "method", "figure", "base", "variant", "change", "low", "high", "verdict"]
    for measured in filter(None, (*comparison.questions, comparison.games)):
        if measured.trouble:
            yield [measured.title, "failed", *[None] * 7]
        for shift in measured.shifts:
            change = shift.estimate or (shift.variant - shift.base, None, None)
            figures = map(_figure, (shift.base, shift.variant, *change))
            method = "sampled" if shift.estimate else "exact"
            yield [measured.title, method, shift.label, *figures, shift.verdict]
