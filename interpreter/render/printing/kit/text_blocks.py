"""Breaks text into lines, at the largest size at which it fits."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from interpreter.render.printing.kit.fonts import BOLD, PLAIN, TITLE, Font, width_of
from interpreter.render.printing.kit.palettes import INK
from interpreter.render.printing.kit.svg import Attribute, element, group

# Six points, in millimetres.
FLOOR = 2.12
_STEP = 0.95
_GAP = 0.45
# From the middle of a line down to its baseline.
_DROP = 0.35


class Run(NamedTuple):
    text: str
    font: Font = PLAIN
    colour: str = INK


Paragraph = Sequence[Run]


class Line(NamedTuple):
    """Its middle, from the top of the block, and its width are in multiples of the size."""

    words: list[Run]
    middle: float
    width: float


class Block(NamedTuple):
    lines: list[Line]
    size: float
    height: float
    is_whole: bool

    @property
    def width(self) -> float:
        return max((each.width for each in self.lines), default=0) * self.size

    def drawn(self, x: float, top: float, anchor: str = "middle", **more: Attribute) -> Markup:
        texts = (
            element("text", *_spans(each.words), x=x, y=top + (each.middle + _DROP) * self.size)
            for each in self.lines
        )
        return group(*texts, font_size=self.size, text_anchor=anchor, **more)

    def around(self, x: float, y: float, anchor: str = "middle", **more: Attribute) -> Markup:
        return self.drawn(x, y - self.height / 2, anchor, **more)


def text(run: Run, x: float, y: float, size: float, anchor: str = "middle", **more: Attribute) -> Markup:
    """One line that is known to fit, with its middle at `y`."""
    return element(
        "text", *_spans([run]), x=x, y=y + _DROP * size, font_size=size, text_anchor=anchor, **more
    )


def _spans(words: list[Run]) -> Iterator[Markup]:
    for at, ((font, colour), alike) in enumerate(groupby(words, lambda each: (each.font, each.colour))):
        joined = " " * bool(at) + " ".join(each.text for each in alike)
        yield element("tspan", joined, class_=font.name, fill=colour)


def fitted(
    paragraphs: Sequence[Paragraph], width: float, height: float, largest: float, floor: float = FLOOR
) -> Block:
    """Words are split only at the floor. If even that is too much, it ends in `…` and is not whole."""
    size = max(largest, floor)
    while True:
        block = _block(paragraphs, width, height, size, may_split=size == floor)
        if block.is_whole or size == floor:
            return block
        size = max(size * _STEP, floor)


def _block(
    paragraphs: Sequence[Paragraph], width: float, height: float, size: float, may_split: bool
) -> Block:
    lines, bottom, room = list[Line](), 0.0, width / size
    for paragraph in paragraphs:
        leading = 1.14 if paragraph[0].font == TITLE else 1.3
        top = bottom + _GAP * bool(lines)
        for words, used in _lines(paragraph, room, may_split):
            if (top + leading) * size > height + 1e-6 or used > room:
                return Block(_with_ellipsis(lines, room), size, bottom * size, False)
            lines.append(Line(words, top + leading / 2, used))
            top = bottom = top + leading
    return Block(lines, size, bottom * size, True)


def _with_ellipsis(lines: list[Line], room: float) -> list[Line]:
    if not lines:
        return []
    *others, last = lines
    words, spare = list(last.words), room - last.width
    while words and spare < width_of(" …", BOLD):
        word = words.pop()
        spare += width_of(word.text, word.font)
    return [*others, last._replace(words=[*words, last.words[-1]._replace(text="…")])]


def _lines(paragraph: Paragraph, room: float, may_split: bool) -> Iterator[tuple[list[Run], float]]:
    words, used = list[Run](), 0.0
    for run in paragraph:
        space = width_of(" ", run.font)
        for word in filter(None, run.text.split(" ")):
            for part in _parts(word, run.font, room) if may_split else [word]:
                needed = width_of(part, run.font)
                if words and used + space + needed > room:
                    yield words, used
                    words, used = [], 0
                used += needed + space * bool(words)
                words.append(run._replace(text=part))
    if words:
        yield words, used


def _parts(word: str, font: Font, room: float) -> Iterator[str]:
    """A word that is longer than a line, such as a sentence in Chinese, runs on in the next."""
    if width_of(word, font) <= room:
        yield word
        return
    part = ""
    for letter in word:
        if part and width_of(part + letter, font) > room:
            yield part
            part = ""
        part += letter
    yield part
