"""Draws a card that is known by its corner alone, such as the queen of spades."""

import re

from markupsafe import Markup

from interpreter.render.printing.kit.canvas import Canvas
from interpreter.render.printing.kit.faces import Face
from interpreter.render.printing.kit.fonts import PLAIN, TITLE, width_of
from interpreter.render.printing.kit.palettes import SOFT
from interpreter.render.printing.kit.svg import group, moved, rect
from interpreter.render.printing.kit.text_blocks import Run, text

_RANK_AND_SUIT = re.compile(r"(\w+)\s*(\W+)")
_LONGEST_CORNER = 6
_COURT = {"J": "chess-knight", "Q": "chess-queen", "K": "chess-king"}
# For each rank, how far down the pips lie, from -1 to 1: those in the two outer columns, and in the middle.
_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": (_FOUR_ROWS, (0,)),
    "10": (_FOUR_ROWS, (-2 / 3, 2 / 3)),
}


def is_playing_card(face: Face) -> bool:
    return 0 < len(face.corner) <= _LONGEST_CORNER and not face.passages and len(face.figures) < 2


def playing_front(canvas: Canvas, face: Face) -> Markup:
    (width, height), colour = canvas.order.card, canvas.palette(face.look.colour).strong
    found, unit = _RANK_AND_SUIT.fullmatch(face.corner), min(width, height / 1.4) / 10
    rank, suit = found.groups() if found else (face.corner, face.look.icon)
    size = unit * min(1.3, 1.35 / width_of(rank, TITLE))
    corner = moved(
        1.15 * unit - width / 2,
        1.25 * unit - height / 2,
        text(Run(rank, TITLE, colour), 0, 0, size),
        canvas.icon(suit, 0, 1.2 * unit, 1.15 * unit, colour),
    )
    middle = canvas.picture(face.look, -2.9 * unit, -4.6 * unit, 5.8 * unit, 9.2 * unit)
    # A rank and a suit say the card's name already.
    names = [] if found or face.name == face.corner else [face.name]
    words = " · ".join((*names, *(f"{each.label}: {each.value}" for each in face.figures)))
    note = canvas.label(Run(words, PLAIN, SOFT), 5.6 * unit, 1.3 * unit, 0.42 * unit, piece=face.id)
    return moved(
        width / 2,
        height / 2,
        corner,
        moved(0, 0, corner, turn=180),
        middle or _middle(canvas, face, rank, suit, unit),
        note.around(0, height / 2 - 1.05 * unit),
    )


def _middle(canvas: Canvas, face: Face, rank: str, suit: str | None, unit: float) -> Markup:
    palette = canvas.palette(face.look.colour)

    def pip(x: float, y: float, size: float, icon: str | None = suit) -> Markup:
        drawn = canvas.icon(icon, 0, 0, size * unit, palette.strong)
        return moved(x * unit, y * unit, drawn, turn=180 * (y > 0))

    if suit and rank in _PIPS:
        outer, inner = _PIPS[rank]
        spots = [(x, y) for y in outer for x in (-1.85, 1.85)] + [(0, y) for y in inner]
        return group(*(pip(x, y * 4.1, 2.45) for x, y in spots))
    if suit and rank in _COURT:
        box = -2.9 * unit, -4.9 * unit, 5.8 * unit, 9.8 * unit
        halves = (
            pip(x * side, y * side, size, icon)
            for side in (-1, 1)
            for x, y, size, icon in ((0, 2, 4.1, _COURT[rank]), (2.1, 4.05, 1.3, suit))
        )
        return group(rect(*box, palette.wash, rx=1.5, stroke=palette.strong, stroke_width=0.35), *halves)
    return pip(0, 0, 5.4, suit or rank)
