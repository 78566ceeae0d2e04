"""The table of a sweep: a row for each cell or, where two names are varied, a grid for each figure."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import nan
from typing import NamedTuple

from interpreter.render.documents import Block, FigureTable, Lines

MISSING = "–"


class Case(NamedTuple):
    """A cell's values as they were written, and as they are shown."""

    values: tuple[str, ...]
    labels: tuple[str, ...]


class Column(NamedTuple):
    """One figure in each case. None stands for one that is not known."""

    title: str
    figures: Sequence[Fraction | float | None]
    shown: Sequence[str]
    is_chance: bool


def varied_tables(
    names: Sequence[str], cases: Sequence[Case], columns: Sequence[Column], as_rows: bool = False
) -> Iterator[Block]:
    """With `as_rows`, two names make no grid, which could not keep the order of the cases."""
    if len(names) == 2 and not as_rows:
        yield from (_grid(names, cases, column) for column in columns)
        return
    rows = [(*case.labels, *(each.shown[at] for each in columns)) for at, case in enumerate(cases)]
    yield FigureTable((*names, *(each.title for each in columns)), rows, labels=len(names))
    for column in columns if len(names) == 1 else ():
        labels = [case.labels[0] for case in cases]
        yield Lines(
            column.title, names[0], labels, {"": list(map(_height, column.figures))}, column.is_chance
        )


def _grid(names: Sequence[str], cases: Sequence[Case], column: Column) -> FigureTable:
    down, across = ({case.values[at]: case.labels[at] for case in cases} for at in (0, 1))
    shown = {case.values: text for case, text in zip(cases, column.shown, strict=True)}
    figures = {case.values: figure for case, figure in zip(cases, column.figures, strict=True)}
    rows = [(label, *(shown.get((row, each), MISSING) for each in across)) for row, label in down.items()]
    lines = {
        f"{names[1]} {label}": [_height(figures.get((row, each))) for row in down]
        for each, label in across.items()
    }
    return FigureTable(
        (names[0], *across.values()),
        rows,
        title=f"{column.title}, by {names[0]} (down) and {names[1]} (across)",
        chart=Lines(column.title, names[0], list(down.values()), lines, column.is_chance),
    )


def _height(figure: Fraction | float | None) -> float:
    return nan if figure is None else float(figure)
