"""Exact odds as tables, for the terminal and for pages, and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, groupby
from math import sqrt
from typing import NamedTuple

from interpreter.analysis.exact.flow import MOST_BITS
from interpreter.analysis.exact.graph import TOLERANCE
from interpreter.analysis.exact.odds import Distribution, Odds, OnlyMean, exact_sum, headlines, in_order
from interpreter.analysis.exact.questions import RESULT
from interpreter.analysis.sweeps.varied import Values
from interpreter.render.documents import Bars, Block, FigureTable, Heading, Note
from interpreter.render.figures import decimal, json_key, percent, scientific, short_fraction, spelt
from interpreter.render.varied_tables import Case, Column, varied_tables

# Longer tables have their tails folded, as far as a tail would read 0.00%.
MOST_ROWS = 30
UNSEEN = Fraction(1, 20_000)
LONGEST_DEFAULTS = 50


class Answer(NamedTuple):
    """The odds of one question, and its cell in the table of `--vary`."""

    odds: Odds
    values: Values = ()
    # Answers of one series differ only in `values`.
    series: object = None
    # The values as they are shown, and whether the series is in another order than that of `--vary`.
    labels: tuple[str, ...] = ()
    is_sorted: bool = False


def as_json(answers: Sequence[Answer]) -> dict[str, object]:
    """One question by itself, or several under `scenarios`."""
    found = [
        odds_json(each.odds) | ({"values": dict(each.values)} if each.values else {}) for each in answers
    ]
    return found[0] if len(found) == 1 and not answers[0].values else {"scenarios": found}


def odds_json(odds: Odds) -> dict[str, object]:
    """The JSON form of one question, with fractions as text."""
    means = {name: each.mean for name, each in odds.measures.items() if each.is_numeric}
    return {
        "title": odds.title,
        "measures": {
            name: {json_key(value): str(chance) for value, chance in each.items()}
            for name, each in odds.measures.items()
            if not isinstance(each, OnlyMean)
        },
        "unresolved": str(odds.unresolved),
        "means": {name: json_number(mean) for name, mean in means.items()},
        "assumed": by_question(odds.assumed),
        "skipped_steps": list(odds.skipped),
        "open_turns": list(odds.open_turns),
        "states": odds.states,
    }


def json_number(number: Fraction) -> str:
    """A fraction, unless it is too long for Python to write or read."""
    fits = max(abs(number.numerator), number.denominator).bit_length() <= MOST_BITS + 1_000
    return str(number) if fits else decimal(number, 30).replace(",", "")


def document(answers: Sequence[Answer], every_row: bool = False) -> list[Block]:
    """The answers as blocks. Without `every_row`, the unlikely ends of long tables are folded."""
    blocks: list[Block] = []
    for _, group in groupby(answers, lambda each: each.series):
        series = list(group)
        first = series[0].odds
        blocks.append(Heading(first.title, first.text))
        if series[0].values:
            blocks += _varied(series)
        else:
            for name, distribution in first.measures.items():
                blocks += _measure(name, distribution, first.unresolved, every_row)
        blocks += caveats([each.odds for each in series])
        blocks += assumptions({pair for each in series for pair in each.odds.assumed})
    return blocks


def _measure(name: str, distribution: Distribution, unresolved: Fraction, every_row: bool) -> Iterator[Block]:
    if not distribution:
        return
    if isinstance(distribution, OnlyMean):
        yield _only_mean(name, distribution.mean, unresolved)
        return
    numeric, exact = distribution.is_numeric, not unresolved
    rows = [(spelt(value), chance) for value, chance in distribution.items()]
    if numeric and not every_row and (len(rows) > MOST_ROWS or not exact):
        rows = _folded(rows)
    chances = [chance for _, chance in rows]
    columns = {"chance": list(map(percent, chances))}
    if numeric:
        above = [*accumulate(reversed(chances))][::-1]
        columns["at least"] = list(map(percent, above))
    if exact and all(fractions := list(map(short_fraction, chances))):
        columns["exactly"] = fractions
    labels = [label for label, _ in rows]
    yield FigureTable(
        (name, *columns),
        list(zip(labels, *columns.values(), strict=True)),
        bars=[float(chance) for chance in chances],
        caption=_summary(distribution, exact) if numeric and unresolved < TOLERANCE else "",
        chart=chart_of(name, {"": distribution}),
    )


def _only_mean(name: str, mean: Fraction, unresolved: Fraction) -> FigureTable:
    columns = {"mean" if unresolved < TOLERANCE else "mean, at least": decimal(mean)}
    if not unresolved and (fraction := short_fraction(mean)):
        columns["exactly"] = fraction
    return FigureTable(("measure", *columns), [(name, *columns.values())])


def chart_of(name: str, distributions: dict[str, Distribution]) -> Bars:
    """A chart of one measure's distributions, side by side."""
    values = in_order({value for each in distributions.values() for value in each})
    numeric = all(each.is_numeric for each in distributions.values())
    if numeric:
        likely = [value for value in values if any(d.chance(value) >= UNSEEN for d in distributions.values())]
        values = [value for value in values if likely[0] <= value <= likely[-1]] if likely else values
    series = {label: [float(each.chance(value)) for value in values] for label, each in distributions.items()}
    return Bars(name, list(map(spelt, values)), series, list(map(float, values)) if numeric else None)


def _folded(rows: list[tuple[str, Fraction]]) -> list[tuple[str, Fraction]]:
    for words in ("or less", "or more"):
        tail = sum(1 for total in accumulate(float(chance) for _, chance in rows) if total < UNSEEN)
        if 1 < tail < len(rows):
            rows = [
                (f"{rows[tail - 1][0]} {words}", exact_sum(each for _, each in rows[:tail])),
                *rows[tail:],
            ]
        rows = rows[::-1]
    return rows


def _summary(distribution: Distribution, exact: bool) -> str:
    mean = distribution.mean
    fraction = short_fraction(mean) if exact and 1000 % mean.denominator else ""
    centre = float(mean)
    spread = sqrt(sum(float(chance) * (float(value) - centre) ** 2 for value, chance in distribution.items()))
    return f"Mean {decimal(mean)}{f' ({fraction})' if fraction else ''}, standard deviation {decimal(spread)}"


def _varied(series: list[Answer]) -> Iterator[Block]:
    figures: dict[str, tuple[list[Fraction], bool]] = {}
    for name in series[0].odds.measures:
        figures |= headlines(name, [each.odds.measures[name] for each in series])
    columns = [
        Column(
            "chance" if label == RESULT else label,
            numbers,
            list(map(percent if chances else decimal, numbers)),
            chances,
        )
        for label, (numbers, chances) in figures.items()
    ]
    cases = [Case(tuple(dict(each.values).values()), each.labels) for each in series]
    return varied_tables([name for name, _ in series[0].values], cases, columns, series[0].is_sorted)


def caveats(results: Sequence[Odds], with_tiny: bool = True) -> Iterator[Note]:
    """Notes on what was left unresolved, unplayed or skipped. A tiny rest shows in no rounded chance."""
    unresolved = max(each.unresolved for each in results)
    up_to = "up to " * (len(results) > 1)
    if unresolved >= TOLERANCE:
        yield Note(f"Unresolved: {up_to}{percent(unresolved)}. In these cases play never ends.", warning=True)
    elif unresolved and with_tiny:
        yield Note(f"Unresolved: {up_to}{scientific(unresolved)}. Each chance is too low by at most that.")
    yield from skipped_steps({number for each in results for number in each.skipped})
    for phase in sorted({phase for each in results for phase in each.open_turns}):
        yield Note(f"Play stops where `{phase}` offers actions. To play on, answer it under `always`.")


def skipped_steps(numbers: Iterable[int]) -> Iterator[Note]:
    return (Note(f"Step {number} is skipped where the rules refuse it.") for number in sorted(numbers))


def by_question(assumed: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """The default answers that were taken, by their question."""
    groups = groupby(sorted(assumed), lambda pair: pair[0])
    return {question: [answer for _, answer in pairs] for question, pairs in groups}


def assumptions(assumed: Iterable[tuple[str, str]]) -> Iterator[Note]:
    """A note of the questions that took their default, if any did."""
    parts = []
    for question, answers in by_question(assumed).items():
        listed = " or ".join(answers)
        if len(answers) > 1 and len(listed) > LONGEST_DEFAULTS:
            listed = f"{len(answers):,} different answers, such as {min(answers, key=len)}"
        parts.append(f"`{question}`: {listed}")
    if parts:
        yield Note(f"Assumed by default: {'; '.join(parts)}.")
