"""Charts as SVG to go inside a page. Labels stay text: nothing in them is read as markup or mathematics."""

import io
import re
import warnings
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from interpreter.render.documents import Bars, Lines
from interpreter.source.plain_text import one_line

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#555555")
MARKERS = "os^Dv"
WIDTH, HEIGHT = 5.6, 2.8
MOST_BARS, MOST_ROWS, MOST_TICKS, MOST_LINES, LONGEST_LABEL = 80, 20, 12, 12, 32
_STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#999999",
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "axes.formatter.useoffset": False,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
}


def svg(chart: Bars | Lines, number: int) -> str:
    """`number` keeps the ids of a page's charts apart, and the same from run to run."""
    with style.context(["default", _STYLE | {"svg.hashsalt": str(number)}]), warnings.catch_warnings():
        # The browser draws the text, so a letter that matplotlib's own font lacks does no harm.
        warnings.simplefilter("ignore", UserWarning)
        figure = Figure((WIDTH, HEIGHT), layout="constrained")
        axes = figure.subplots()
        if isinstance(chart, Lines):
            marks = _lines(axes, chart)
        elif chart.positions and len(set(chart.positions)) == len(chart.positions) > 1:
            marks = _columns(axes, chart, chart.positions)
        else:
            marks = _rows(figure, axes, chart)
        if len(chart.series) > 1:
            figure.legend(marks, list(map(_label, chart.series))[: len(marks)], loc="outside right upper")
        written = io.StringIO()
        figure.savefig(written, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    text = written.getvalue()
    return re.sub(r'<g id="[^"]*"', "<g", text[text.index("<svg") :])


def _label(text: str) -> str:
    line = one_line(text)
    return line if len(line) <= LONGEST_LABEL else line[: LONGEST_LABEL - 1] + "…"


def _columns(axes: Axes, chart: Bars, positions: Sequence[float]) -> list[Any]:
    marks: list[Any] = []
    gap = min(later - earlier for earlier, later in pairwise(positions))
    crowded = positions[-1] - positions[0] >= MOST_BARS * gap
    width = 0.85 * gap / len(chart.series)
    for at, (shares, colour) in enumerate(zip(chart.series.values(), COLOURS, strict=False)):
        if not crowded:
            shift = (at - (len(chart.series) - 1) / 2) * width
            marks.append(axes.bar([each + shift for each in positions], shares, width, color=colour))
        else:
            marks.append(axes.vlines(positions, 0, shares, colors=colour, alpha=0.75))
    axes.xaxis.set_major_locator(MaxNLocator(integer=gap >= 1, steps=[1, 2, 5, 10], nbins=MOST_TICKS))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set(xlabel=_label(chart.title), ylim=(0, None))
    axes.grid(axis="y")
    return marks


def _rows(figure: Figure, axes: Axes, chart: Bars) -> list[Any]:
    def tallest(row: int) -> float:
        return max(shares[row] for shares in chart.series.values())

    rows = sorted(sorted(range(len(chart.labels)), key=tallest, reverse=True)[:MOST_ROWS])
    figure.set_figheight(0.8 + len(rows) * (0.12 + 0.14 * len(chart.series)))
    marks: list[Any] = []
    height = 0.75 / len(chart.series)
    for at, ((name, shares), colour) in enumerate(zip(chart.series.items(), COLOURS, strict=False)):
        places = [row + (at - (len(chart.series) - 1) / 2) * height for row in range(len(rows))]
        marks.append(axes.barh(places, [shares[row] for row in rows], height, color=colour))
        if intervals := (chart.intervals or {}).get(name):
            lows, highs = zip(*(intervals[row] for row in rows), strict=True)
            axes.hlines(places, lows, highs, colors="#222222")
    axes.set_yticks(range(len(rows)), [_label(chart.labels[row]) for row in rows])
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlim(0, None)
    axes.set_title(_label(chart.title) + f" (the {MOST_ROWS} likeliest)" * (len(chart.labels) > MOST_ROWS))
    axes.grid(axis="x")
    return marks


def _lines(axes: Axes, chart: Lines) -> list[Any]:
    marks: list[Any] = []
    count = len(chart.labels)
    numbered = all(re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", label) for label in chart.labels)
    places = list(map(float, chart.labels if numbered else range(count)))
    for at, figures in enumerate(list(chart.series.values())[:MOST_LINES]):
        points = zip(*sorted(zip(places, figures, strict=True)), strict=True)
        marker = MARKERS[at % len(MARKERS)] if count <= 3 * MOST_TICKS else ""
        marks += axes.plot(*points, color=COLOURS[at % len(COLOURS)], marker=marker, markersize=4)
    step = -(-count // MOST_TICKS)
    axes.set_xticks(places[::step], list(map(_label, chart.labels[::step])))
    axes.set_xlabel(_label(chart.axis))
    axes.set_title(_label(chart.title) + f" (the first {MOST_LINES})" * (len(chart.series) > MOST_LINES))
    if chart.chances:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.set_ylim(-0.02, 1.02)
    axes.grid(axis="y")
    return marks
