"""Draws character sheets. What does not fit on one page goes on to the next."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from interpreter.narration.own_words import own
from interpreter.render.printing.kit.canvas import Canvas, Sheet
from interpreter.render.printing.kit.card_fronts import paragraph_of
from interpreter.render.printing.kit.characters import Blank, Character
from interpreter.render.printing.kit.fonts import BOLD, ITALIC, TITLE
from interpreter.render.printing.kit.palettes import INK, RULED, SOFT, WHITE
from interpreter.render.printing.kit.svg import circle, group, line, moved, path, rect
from interpreter.render.printing.kit.text_blocks import Paragraph, Run, fitted

_MARGIN, _GAP = 15, 3
# The height of a ruled line, which is room for handwriting.
_LINE = 7
_BOXES_ACROSS, _FLAGS_ACROSS, _MOST_TICKS = 6, 4, 20


class _Row(NamedTuple):
    height: float
    drawing: Markup
    is_heading: bool = False
    # An empty line, which is not worth a further page.
    is_spare: bool = False


class _SheetArt:
    def __init__(self, canvas: Canvas, character: Character) -> None:
        self.canvas, self.character, self.palette = canvas, character, canvas.palette(character.look.colour)
        self.width, self.height = (side - 2 * _MARGIN for side in canvas.order.paper)

    def pages(self) -> Iterator[Markup]:
        rows, placed, y = list(self._rows()), list[Markup](), 0.0
        for row in rows:
            if y + row.height + _LINE * row.is_heading > self.height:
                if row.is_spare:
                    continue
                yield moved(_MARGIN, _MARGIN, *placed)
                placed, y = [], 0
            placed.append(moved(0, y, row.drawing))
            y += row.height
        if y + 4 * _LINE < self.height:
            notes = self._heading(own(self.canvas.voice, "Notes"))
            free = range(int((self.height - y - notes.height) / _LINE))
            placed.append(
                moved(
                    0, y, notes.drawing, *(moved(0, notes.height + at * _LINE, self._ruled()) for at in free)
                )
            )
        yield moved(_MARGIN, _MARGIN, *placed)

    def _rows(self) -> Iterator[_Row]:
        def styled(style: str) -> list[Blank]:
            return [each for each in self.character.blanks if each.style == style]

        yield self._header()
        yield from self._written([[Run(self.character.text, ITALIC, SOFT)]], ruled=False)
        yield _Row(_GAP, Markup())
        yield from map(self._bar, styled("bar"))
        main, details = styled("number"), styled("detail")
        # What would be left over for a row of its own moves up, if there is room.
        if len(main) + (rest := len(details) % _BOXES_ACROSS) <= _BOXES_ACROSS and main and rest:
            main, details = main + details[-rest:], details[:-rest]
        for numbers in (main, details):
            yield from (
                self._boxes(numbers[at : at + _BOXES_ACROSS]) for at in range(0, len(numbers), _BOXES_ACROSS)
            )
        flags = styled("flag")
        yield from (self._flags(flags[at : at + _FLAGS_ACROSS]) for at in range(0, len(flags), _FLAGS_ACROSS))
        for blank in styled("lines"):
            yield self._heading(blank.label)
            yield from self._written(
                [paragraph_of(each, self.palette) for each in blank.passages], ruled=True
            )
            spare = 4 if blank is self.character.blanks[-1] else 1
            yield from [_Row(_LINE, self._ruled(), is_spare=True)] * max(spare - len(blank.passages), 0)

    def _header(self) -> _Row:
        canvas, palette, look = self.canvas, self.palette, self.character.look
        about = canvas.label(
            Run(f"{self.character.kind} · {canvas.title}".upper(), BOLD, palette.ink), self.width - 42, 6, 2.8
        )
        name = canvas.label(Run(self.character.name, TITLE, INK), self.width - 48, 12, 8)
        picture = canvas.picture(look, 4, 3, 24, 24)
        drawing = group(
            rect(0, 0, self.width, 30, palette.fill, rx=4, stroke=palette.deep, stroke_width=0.4),
            circle(16, 15, 12, palette.paper, stroke=palette.deep, stroke_width=0.5),
            canvas.clipped("M4 15a12 12 0 1 0 24 0a12 12 0 1 0-24 0", picture)
            if picture
            else canvas.icon(look.icon or "account", 16, 15, 15, palette.strong),
            about.around(33, 6.6, "start"),
            rect(32, 11.5, self.width - 37, 14, WHITE, rx=2, stroke=palette.deep, stroke_width=0.3),
            name.around(36, 18.5, "start"),
        )
        return _Row(32, drawing)

    def _label(self, blank: Blank, x: float, y: float, width: float, centred: bool = False) -> Markup:
        icon = 5.2 * bool(blank.icon)
        label = self.canvas.label(Run(blank.label, BOLD, self.palette.deep), width - icon, 6, 3)
        left = x - (label.width + icon) / 2 * centred
        return self.canvas.icon(blank.icon, left + 2.1, y, 4.2, self.palette.strong) + label.around(
            left + icon, y, "start"
        )

    def _value(self, value: str, x: float, y: float, width: float) -> Markup:
        return self.canvas.label(Run(value, TITLE), width, 11, 8).around(x, y)

    def _bar(self, blank: Blank) -> _Row:
        """Its value out of its full value, and a box to tick for each point."""
        palette, most = self.palette, "" if blank.most is None else str(blank.most)
        count = _MOST_TICKS if blank.most is None else blank.most * (blank.most <= _MOST_TICKS)
        filled, step = int(blank.value) if blank.value.isdecimal() else 0, (self.width - 78) / _MOST_TICKS
        ticks = (
            rect(
                76 + at * step,
                7 - step * 0.42,
                step * 0.84,
                step * 0.84,
                palette.wash if at < filled else WHITE,
                rx=0.8,
                stroke=palette.strong,
                stroke_width=0.45 if at < filled else 0.15,
            )
            for at in range(count)
        )
        drawing = group(
            rect(0, 0, self.width, 14, rx=2.5, stroke=palette.strong, stroke_width=0.35),
            self._label(blank, 4, 7, 32),
            self._value(blank.value, 45, 7, 14),
            line(55.5, 3, -3, 8, RULED, 0.35),
            self._value(most, 63, 7, 14),
            *ticks,
        )
        return _Row(14 + _GAP, drawing)

    def _boxes(self, blanks: Sequence[Blank]) -> _Row:
        palette, step = self.palette, (self.width + _GAP) / _BOXES_ACROSS
        width = step - _GAP
        boxes = (
            moved(
                at * step,
                0,
                path(f"M0 7V2.5Q0 0 2.5 0H{width - 2.5:g}Q{width:g} 0 {width:g} 2.5V7z", palette.wash),
                rect(0, 0, width, 18, rx=2.5, stroke=palette.strong, stroke_width=0.35),
                self._label(each, width / 2, 3.7, width - 2, centred=True),
                self._value(each.value, width / 2, 12.5, width - 3),
            )
            for at, each in enumerate(blanks)
        )
        return _Row(18 + _GAP, group(*boxes))

    def _flags(self, blanks: Sequence[Blank]) -> _Row:
        step = (self.width + _GAP) / _FLAGS_ACROSS
        flags = (
            moved(
                at * step,
                0,
                rect(0.2, 1, 4.6, 4.6, rx=0.8, stroke=self.palette.strong, stroke_width=0.35),
                self.canvas.icon("?" if each.value == "?" else "check-bold", 2.5, 3.3, 4.2, INK)
                if each.value
                else "",
                self._label(each, 6.8, 3.3, step - 9),
            )
            for at, each in enumerate(blanks)
        )
        return _Row(7.5, group(*flags))

    def _heading(self, label: str) -> _Row:
        title = self.canvas.label(Run(label, TITLE, self.palette.strong), self.width, 6, 4.2)
        return _Row(
            9.5, title.around(0, 6, "start") + line(0, 9.3, self.width, 0, self.palette.strong, 0.4), True
        )

    def _ruled(self) -> Markup:
        return line(0, _LINE, self.width, 0, RULED, 0.15)

    def _written(self, paragraphs: Sequence[Paragraph], ruled: bool) -> Iterator[_Row]:
        block = fitted(paragraphs, self.width - 2, math.inf, 3.2, 3.2)
        for each in block.lines:
            drawing = block._replace(lines=[each._replace(middle=0)]).drawn(1, _LINE * 0.6, "start")
            yield _Row(_LINE if ruled else 5, drawing + (self._ruled() if ruled else ""))


def sheet_pages(canvas: Canvas, characters: Sequence[Character]) -> Iterator[Sheet]:
    part = own(canvas.voice, "Character sheets")
    for character in characters:
        yield from (
            Sheet(part, character.name or part, each) for each in _SheetArt(canvas, character).pages()
        )
