"""What `tune` found: in sentences, as a table and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from interpreter.analysis.sweeps.findings import Findings, Point, Verdict
from interpreter.analysis.sweeps.gauges import Target
from interpreter.analysis.sweeps.variants import Variants
from interpreter.analysis.sweeps.varied import is_number, plain_values
from interpreter.render.documents import Block, FigureTable, Heading, Lines, Note
from interpreter.render.figures import decimal, json_float, percent
from interpreter.render.odds import assumptions, caveats, json_number
from interpreter.render.refused_values import refusal_notes, refusals_json
from interpreter.render.simulation import Data, seating
from interpreter.render.sweeps import sampled_figure
from interpreter.render.varied_tables import MISSING
from interpreter.source.plain_text import counted

MOST_ROWS = 50
_MOST_LISTED = 6


@dataclass(frozen=True)
class Tuned:
    """A search that has ended, or has been stopped for the reason in `interrupted`."""

    variants: Variants
    target: Target
    findings: Findings
    seed: int
    interrupted: str = ""

    @cached_property
    def verdict(self) -> Verdict | None:
        return self.findings.verdict(self.target.goal)

    @property
    def points(self) -> list[Point]:
        return [point for _, point in sorted(self.findings.points.items())]

    @property
    def goal(self) -> str:
        goal = self.target.goal
        return f"{decimal(100 * goal)}%" if self.target.gauge.is_chance else decimal(goal)

    def figure(self, point: Point) -> str:
        is_chance = self.target.gauge.is_chance
        if point.exactly is not None:
            return percent(point.exactly) if is_chance else decimal(point.exactly)
        return sampled_figure(point.estimate.value, is_chance) if point.estimate else MISSING

    def interval(self, point: Point) -> str:
        if point.odds or not point.estimate:
            return ""
        if point.games - point.failed < 2:
            return "too few games"
        return " to ".join(sampled_figure(each, self.target.gauge.is_chance) for each in point.estimate[1:])

    def case(self, cell: int) -> str:
        return ", ".join(map(" = ".join, zip(self.variants.names, self.variants.labels(cell), strict=True)))

    def listed(self, cells: Sequence[int]) -> str:
        """Their bare values, with three or more neighbours in a range as `4 to 9`."""
        labels = {cell: "/".join(self.variants.labels(cell)) for cell in cells}
        runs: list[list[int]] = []
        for cell in sorted(cells):
            if runs and runs[-1][-1] == cell - 1 and is_number(labels[cell]) and is_number(labels[cell - 1]):
                runs[-1].append(cell)
            else:
                runs.append([cell])
        parts = [
            part
            for run in runs
            for part in (
                [f"{labels[run[0]]} to {labels[run[-1]]}"] if run[2:] else [labels[each] for each in run]
            )
        ]
        if len(parts) > _MOST_LISTED:
            parts[_MOST_LISTED - 1 :] = ["others"]
        return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def headline(tuned: Tuned) -> str:
    """The answer in one sentence."""
    verdict = tuned.verdict
    if verdict is None:
        return "No value has a figure yet." if tuned.interrupted else "No value gave a figure."
    best, label = verdict.best, tuned.target.gauge.label
    found = f"{tuned.case(best.cell)} gives {label} {tuned.figure(best)}"
    found += f" ({tuned.interval(best)})." if best.games else "."
    if tuned.interrupted:
        return f"The nearest so far: {found}"
    if verdict.outcome == "met":
        return found
    if verdict.outcome == "between":
        return f"No value gives just {tuned.goal}. The nearest: {found}"
    return f"No value reaches {tuned.goal}. The nearest: {found}"


def remarks(tuned: Tuned) -> Iterator[Note]:
    """What else a designer should know before taking the answer."""
    yield from refusal_notes(tuned.findings.refused)
    if failed := [each.cell for each in tuned.points if each.failed]:
        games = counted(sum(each.failed for each in tuned.points), "game")
        yield Note(
            f"{games} met an error or never ended, with {tuned.listed(failed)}. They are left out.", True
        )
    verdict, confirmation = tuned.verdict, tuned.findings.confirmation
    if verdict is None or tuned.interrupted:
        return
    best = verdict.best
    if confirmation and verdict.is_confirmed is not None:
        earlier = tuned.figure(tuned.findings.points[best.cell])
        source = f"That figure is from {counted(best.games, 'fresh game')}, which had no part in the search"
        if verdict.is_confirmed:
            yield Note(f"{source}.")
        else:
            yield Note(f"{source}. They do not bear out its {earlier}, so try again with more games.", True)
    if verdict.is_flat and tuned.target.gauge.is_chance and best.estimate and best.estimate.value in (0, 1):
        yield Note(f"It {'always' if best.estimate.value else 'never'} happens, whatever the value.", True)
    elif verdict.is_flat:
        yield Note("Every value gives the same figure, so it seems to play no part here.", True)
    elif verdict.ties and all(tuned.findings.points[each].odds for each in (best.cell, *verdict.ties)):
        yield Note(f"Just as near: {tuned.listed(verdict.ties)}.")
    elif verdict.ties:
        yield Note(f"These games cannot tell it apart from {tuned.listed(verdict.ties)}.")
    if not verdict.is_flat:
        yield from _course(tuned, verdict)


def _course(tuned: Tuned, verdict: Verdict) -> Iterator[Note]:
    """Speaks only of one range of numbers, since other values have no order."""
    variants, points = tuned.variants, tuned.findings.points
    if not variants.is_range:
        return
    if len(verdict.crossings) > 1:
        places = [f"between {tuned.listed(pair)}" for pair in verdict.crossings[:_MOST_LISTED]]
        yield Note(
            f"The figure rises and falls, and passes {tuned.goal} more than once: {'; '.join(places)}."
        )
    elif verdict.outcome == "between":
        for pair in verdict.crossings:
            ends = (verdict.best if cell == verdict.best.cell else points[cell] for cell in pair)
            sides = " and ".join(f"{tuned.listed([each.cell])} ({tuned.figure(each)})" for each in ends)
            yield Note(f"The target lies between {sides}.")
    elif (
        verdict.outcome == "unreachable" and not verdict.ties and verdict.best.cell in (0, len(variants) - 1)
    ):
        yield Note("That is the end of the range, so a wider one may come nearer.")


def tuning_document(tuned: Tuned, every_row: bool = False) -> Iterator[Block]:
    base, names, gauge = tuned.variants.base, tuned.variants.names, tuned.target.gauge
    games = sum(each.games for each in tuned.points)
    method = "Exact odds."
    if games:
        who = seating({"bots": base.bots, "players": len(base.table().players)})
        method = f"{counted(games, 'game')}, {who}, seed {tuned.seed}."
    title = base.scenario.title if base.scenario else base.book.name
    yield Heading(title, f"Which {' and '.join(names)} gives {gauge.label} {tuned.goal}? {method}")
    if tuned.points:
        yield _table(tuned, tuned.points if every_row else _telling_points(tuned), bool(games))
    yield Note(headline(tuned))
    yield from remarks(tuned)
    if solved := [each.odds for each in tuned.points if each.odds]:
        yield from caveats(solved)
        yield from assumptions({pair for each in solved for pair in each.assumed})


def _telling_points(tuned: Tuned) -> list[Point]:
    """Of a long table, the rows round the best one and an even spread of the others."""
    points, best = tuned.points, tuned.verdict.best.cell if tuned.verdict else 0
    step = 1 if len(points) <= MOST_ROWS else -(-len(points) // (MOST_ROWS // 2))
    return [
        each for each in points if each.cell % step == 0 or abs(each.cell - best) <= 5 or each is points[-1]
    ]


def _table(tuned: Tuned, points: list[Point], is_sampled: bool) -> FigureTable:
    variants, gauge, verdict = tuned.variants, tuned.target.gauge, tuned.verdict
    marks = dict.fromkeys(verdict.ties, "as near") | {verdict.best.cell: "nearest"} if verdict else {}
    rows = [
        (
            *variants.labels(each.cell),
            tuned.figure(each),
            *([tuned.interval(each), "exact" if each.odds else f"{each.games:,}"] if is_sampled else []),
            marks.get(each.cell, ""),
        )
        for each in points
    ]
    known = [(variants.labels(each.cell)[0], each.estimate.value) for each in tuned.points if each.estimate]
    chart = None
    if len(variants.names) == 1 and known:
        lines = {
            gauge.label: [figure for _, figure in known],
            "target": [float(tuned.target.goal)] * len(known),
        }
        chart = Lines(gauge.label, variants.names[0], [label for label, _ in known], lines, gauge.is_chance)
    left_out = len(tuned.points) - len(points)
    heights = [each.estimate.value if each.estimate else 0 for each in points]
    return FigureTable(
        (*variants.names, gauge.label, *(["95% interval", "games"] if is_sampled else []), ""),
        rows,
        caption=f"… and {left_out:,} more. `--all-rows` lists them." if left_out else "",
        labels=len(variants.names),
        remarks=1,
        bars=heights if min(heights) >= 0 else (),
        chart=chart,
    )


def tuning_json(tuned: Tuned) -> Data:
    variants, verdict, confirmation = tuned.variants, tuned.verdict, tuned.findings.confirmation

    def values(cell: int) -> Data:
        return plain_values(variants.cells[cell])

    return {
        "best": values(verdict.best.cell) if verdict else None,
        **_point_json(verdict.best if verdict else Point(0, None)),
        "measure": tuned.target.gauge.key,
        "target": float(tuned.target.goal),
        "outcome": verdict and verdict.outcome,
        "ties": [values(each) for each in verdict.ties] if verdict else [],
        "confirmed": verdict and verdict.is_confirmed,
        "seed": tuned.seed,
        "confirmation_seed": confirmation and confirmation.seed,
        "text": " ".join([headline(tuned), *(each.text for each in remarks(tuned))]),
        "points": [{"values": values(each.cell), **_point_json(each)} for each in tuned.points],
        **refusals_json(tuned.findings.refused),
        "interrupted": tuned.interrupted or None,
    }


def _point_json(point: Point) -> Data:
    # An exact figure is not rounded, since it has no noise to hide.
    ends = [each if point.odds else json_float(each) for each in point.estimate or ()] or [None] * 3
    return dict(zip(("value", "low", "high"), ends, strict=True)) | {
        "exactly": None if point.exactly is None else json_number(point.exactly),
        "games": point.games,
        "errors": point.failed,
    }
