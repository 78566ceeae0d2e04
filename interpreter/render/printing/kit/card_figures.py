"""Draws a card's numbers: a few of them large, with their icons, and many as a small table."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from interpreter.render.printing.kit.canvas import Canvas
from interpreter.render.printing.kit.faces import Face, Figure
from interpreter.render.printing.kit.fonts import BOLD, PLAIN, TITLE, width_of
from interpreter.render.printing.kit.palettes import SOFT, WHITE, Palette, mixed
from interpreter.render.printing.kit.svg import group, line, moved, rect
from interpreter.render.printing.kit.text_blocks import FLOOR, Run, text

_MOST_LARGE_ACROSS = 4
# Beside a text of fewer letters than this there is room for two rows of large numbers.
_SHORT_TEXT = 70
_VALUE, _SMALLEST_LABEL, _GAP = 4.6, 1.7, 2


class Figures(NamedTuple):
    """The drawing hangs from the origin. `unplaced` must go into the text, for want of room."""

    drawing: Markup
    height: float
    unplaced: Sequence[Figure] = ()


class FigureArt:
    def __init__(self, canvas: Canvas, palette: Palette, scale: float, width: float) -> None:
        self.canvas, self.palette, self.scale, self.width = canvas, palette, scale, width

    def drawn(self, face: Face) -> Figures:
        unplaced = Figures(Markup(), 0, face.figures)
        return (self._tiles(face) or self._table(face.figures) or unplaced) if face.figures else unplaced

    def _tiles(self, face: Face) -> Figures | None:
        figures, scale = face.figures, self.scale
        rows = math.ceil(len(figures) / _MOST_LARGE_ACROSS)
        across = math.ceil(len(figures) / rows)
        cell, step = min(self.width / across, 21 * scale), 10.6 * scale
        size = min(2.25 * scale, (cell - 1.4) / max(width_of(each.label + " ", PLAIN) for each in figures))
        widest = _VALUE * scale * max(width_of(each.value, TITLE) + bool(each.icon) for each in figures)
        is_short = sum(len(each.text) for each in face.passages) < _SHORT_TEXT
        if rows > 1 + is_short or size < min(_SMALLEST_LABEL, 2.25 * scale) or widest > cell - 1:
            return None
        tiles = (
            moved((at - (len(row) - 1) / 2) * cell, number * step, self._tile(each, cell, size))
            for number in range(rows)
            for row in [figures[number * across : (number + 1) * across]]
            for at, each in enumerate(row)
        )
        return Figures(group(*tiles), rows * step + 0.6)

    def _tile(self, figure: Figure, cell: float, label_size: float) -> Markup:
        palette, scale = self.palette, self.scale
        size, icon = _VALUE * scale, _VALUE * scale * bool(figure.icon)
        left = -(icon + size * width_of(figure.value, TITLE)) / 2
        return group(
            rect(-cell / 2 + 0.4, 0, cell - 0.8, 9.8 * scale, palette.wash, rx=1.5),
            self.canvas.icon(figure.icon, left + icon * 0.42, 3.6 * scale, icon * 0.86, palette.strong),
            text(Run(figure.value, TITLE), left + icon, 3.6 * scale, size, "start"),
            text(Run(figure.label, PLAIN, SOFT), 0, 7.7 * scale, label_size),
        )

    def _table(self, figures: Sequence[Figure]) -> Figures | None:
        needed = max(width_of(each.label, PLAIN) + width_of(each.value, BOLD) for each in figures) + 0.4
        columns = min(int((self.width + _GAP) / (needed * FLOOR + _GAP)), 3)
        rows, step = math.ceil(len(figures) / max(columns, 1)), max(3.6 * self.scale, 3)
        if columns < 2 or rows * step > 0.36 * self.canvas.order.card.height:
            return None
        width = (self.width + _GAP) / columns - _GAP
        size = max(min(2.6 * self.scale, width / needed), FLOOR)
        cells = (
            moved(
                at % columns * (width + _GAP) - self.width / 2,
                at // columns * step,
                text(Run(each.label, PLAIN, SOFT), 0, step / 2, size, "start"),
                text(Run(each.value, BOLD), width, step / 2, size, "end"),
                line(0, step, width, 0, mixed(self.palette.strong, WHITE, 0.7), 0.12),
            )
            for at, each in enumerate(figures)
        )
        return Figures(group(*cells), rows * step + 1)
