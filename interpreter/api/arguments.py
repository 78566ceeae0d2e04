"""Turns a program's arguments into what a command line would give."""

import os
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import islice

from interpreter.analysis.sweeps.varied import MOST_CELLS, Varied, parse_varied
from interpreter.scenarios import Overrides
from interpreter.source.diagnostics import RulebrewError

Place = str | os.PathLike[str]
Setting = int | Fraction | bool | str
Settings = Mapping[str, Setting]
# Text is read as `--vary` reads it.
Vary = Mapping[str, Iterable[Setting]]


def _written(value: Setting) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def overrides_of(
    house_rules: Sequence[Place], settings: Settings | None, book: Place | None = None
) -> Overrides:
    rules: Sequence[Place] = [house_rules] if isinstance(house_rules, str) else house_rules
    written = tuple(f"{name}={_written(value)}" for name, value in (settings or {}).items())
    return Overrides(
        tuple(os.fspath(each) for each in rules), written, rulebook=None if book is None else os.fspath(book)
    )


def varied_of(vary: Vary) -> list[Varied]:
    if not vary:
        raise RulebrewError('`vary` must name something, as in `{"goal": range(10, 20)}`.')
    listed = {
        # One value too many is enough to have the table refused.
        name: values if isinstance(values, str) else ",".join(map(_written, islice(values, MOST_CELLS + 1)))
        for name, values in vary.items()
    }
    return parse_varied([f"{name}={values}" for name, values in listed.items()])


def check_counts(games: int, jobs: int) -> None:
    if games < 1 or jobs < 1:
        raise RulebrewError("`games` and `jobs` must be at least 1.")
