"""The games of a sweep, as tables and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import isfinite
from typing import NamedTuple

from interpreter.analysis.simulation.intervals import Estimate
from interpreter.analysis.simulation.tallies import NO_ENDING, Tally
from interpreter.analysis.sweeps.gauges import Gauge, gauges_of
from interpreter.analysis.sweeps.variants import Variants
from interpreter.analysis.sweeps.varied import plain_values
from interpreter.render.documents import Block, Heading, Note
from interpreter.render.odds import assumptions, skipped_steps
from interpreter.render.simulation import Data, seating
from interpreter.render.varied_tables import MISSING, Case, Column, varied_tables
from interpreter.source.plain_text import counted

# Of a measure that is no number, so many of the commonest values get a column.
MOST_VALUE_COLUMNS = 6


class Run(NamedTuple):
    """One cell's games, and their `summary`."""

    cell: int
    tally: Tally
    data: Data


def sweep_json(variants: Variants, runs: Sequence[Run], interrupted: str) -> Data:
    return {
        "runs": [{"values": plain_values(variants.cells[each.cell])} | each.data for each in runs],
        "interrupted": interrupted or None,
    }


def sampled_figure(number: float, is_chance: bool) -> str:
    return f"{number:.1%}" if is_chance else f"{number:,.2f}"


def sweep_document(variants: Variants, runs: Sequence[Run], games: int, as_rows: bool) -> Iterator[Block]:
    if not runs:
        return
    first, tallies = runs[0].data, [each.tally for each in runs]
    played = f"{counted(games, 'game')} for each value, {seating(first)}, seed {first['seed']}"
    yield Heading(first["scenario"] or first["book"], played)
    figures = {gauge: [gauge.sampled(each) for each in tallies] for gauge in _shown_gauges(variants, tallies)}
    columns = [_column(gauge, estimates) for gauge, estimates in figures.items()]
    counts = {"failed": [each.errors for each in tallies]} if any(each.errors for each in tallies) else {}
    if any(each.games < games for each in tallies):
        counts["games"] = [each.games for each in tallies]
    columns += [
        Column(title, found, [f"{each:,}" for each in found], False) for title, found in counts.items()
    ]
    cases = [
        Case(tuple(dict(variants.cells[each.cell]).values()), variants.labels(each.cell)) for each in runs
    ]
    yield from varied_tables(variants.names, cases, columns, as_rows)
    yield from _margins(figures)
    if "failed" in counts:
        yield Note("Games that met an error or never ended count in no other figure.", warning=True)
    yield from skipped_steps({number for each in tallies for number in each.skipped})
    yield from assumptions({pair for each in tallies for pair in each.assumed})


def _column(gauge: Gauge, estimates: list[Estimate | None]) -> Column:
    shown = [sampled_figure(each.value, gauge.is_chance) if each else MISSING for each in estimates]
    return Column(gauge.label, [each.value if each else None for each in estimates], shown, gauge.is_chance)


def _shown_gauges(variants: Variants, tallies: list[Tally]) -> list[Gauge]:
    """Every measure, and of the rest whatever happens in some games and not in all."""
    base, total = variants.base, sum(tallies, Tally())
    usual = gauges_of(base)
    shown = []
    for name in base.measures:
        counts = Counter(total.measures[name].values or {})
        commonest = [
            Gauge("measure", name, value=str(each)) for each, _ in counts.most_common(MOST_VALUE_COLUMNS)
        ]
        shown += [each for each in usual if each.sort == "measure" and each.name == name] or commonest
    endings = [each for each in usual if each.sort == "ending" and total.endings[each.name]]
    if endings and total.endings[NO_ENDING]:
        endings.append(Gauge("ending", NO_ENDING))
    seats = [Gauge("seat", each) for each in dict.fromkeys([*base.seats.values(), *sorted(total.winners)])]
    seats = [each for each in seats if total.winners[each.name]]
    # Where the party wins together, each seat's column would repeat an ending's.
    shared = [[tally.endings[each.name] for tally in tallies] for each in endings]
    contested = [each for each in seats if [tally.winners[each.name] for tally in tallies] not in shared]
    shown += endings if len(endings) > 1 or not contested else []
    shown += [*contested, *(Gauge("score", seat, False) for seat in total.scores)]
    return [*shown, usual[-1]] if base.bots and total.length.total else shown


def _margins(figures: dict[Gauge, list[Estimate | None]]) -> Iterator[Note]:
    widest: dict[str, float] = {}
    for gauge, estimates in figures.items():
        name = "" if gauge.is_chance else "a score" if gauge.sort == "score" else gauge.label
        for value, low, high in filter(None, estimates):
            widest[name] = max(widest.get(name, 0), value - low, high - value)
    parts = [
        f"±{margin:,.2f} for {name}" if name else f"±{100 * margin:.1f} points for a chance"
        for name, margin in widest.items()
        if isfinite(margin)
    ]
    if parts:
        yield Note(f"The 95% intervals reach at most {', '.join(parts)}.")
