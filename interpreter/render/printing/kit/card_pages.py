"""Lays cards out on a page, with their backs where they fall when it is turned on its long edge."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from interpreter.narration.own_words import own
from interpreter.render.printing.kit.canvas import Canvas, Sheet
from interpreter.render.printing.kit.card_backs import back_colour, card_back
from interpreter.render.printing.kit.card_fronts import Front, frame_colour
from interpreter.render.printing.kit.faces import Card
from interpreter.render.printing.kit.order import BLEED, MARGIN, Order, Size
from interpreter.render.printing.kit.palettes import INK, WHITE
from interpreter.render.printing.kit.playing_cards import is_playing_card, playing_front
from interpreter.render.printing.kit.svg import group, line, moved, rect

# Even without bleed, the colour runs on a little round the whole block.
_SPILL = 1
_MARK = 3.5


class _Side(NamedTuple):
    colour: str
    drawing: Markup


class _Places:
    """Where the cards lie on a page. They are turned on their sides if more fit that way."""

    def __init__(self, order: Order) -> None:
        self.paper, self.bleed = order.paper, BLEED * order.bleed
        upright, turned = order.card, Size(order.card.height, order.card.width)
        self.card = max(upright, turned, key=lambda size: self._counts(size)[0] * self._counts(size)[1])
        self.is_turned = self.card != upright
        self.xs, self.ys = (
            [paper / 2 + (at - (count - 1) / 2) * (side + 2 * self.bleed) for at in range(count)]
            for paper, side, count in zip(self.paper, self.card, self._counts(self.card), strict=True)
        )
        self.middles = [(x, y) for y in self.ys for x in self.xs]

    def _counts(self, card: Size) -> list[int]:
        pairs = zip(self.paper, card, strict=True)
        return [int((paper - 2 * MARGIN) / (side + 2 * self.bleed)) for paper, side in pairs]

    def cut_marks(self, count: int) -> Markup:
        """Lines in the margins, and a cross at each corner for when the margins have been cut away."""
        (width, height), out = self.card, max(self.bleed, _SPILL) + 0.6
        used = self.middles[:count]
        corners = {
            (round(x + a * width / 2, 3), round(y + b * height / 2, 3))
            for x, y in used
            for a in (-1, 1)
            for b in (-1, 1)
        }
        xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
        arms = ((-0.9, 0, 1.8, 0), (0, -0.9, 0, 1.8))
        return group(
            *(
                line(x, y + way * out, 0, way * _MARK, INK, 0.15)
                for x in xs
                for y, way in ((ys[0], -1), (ys[-1], 1))
            ),
            *(
                line(x + way * out, y, way * _MARK, 0, INK, 0.15)
                for y in ys
                for x, way in ((xs[0], -1), (xs[-1], 1))
            ),
            *(
                line(x + a, y + b, dx, dy, "#a9a9a9", 0.15)
                for x, y in sorted(corners)
                for a, b, dx, dy in arms
            ),
        )

    def laid(self, sides: Sequence[_Side], card: Size, mirrored: bool) -> Markup:
        def placed(at: int, *content: str) -> Markup:
            x, y = self.middles[at]
            turn = (-90 if mirrored else 90) * self.is_turned
            upright = moved(-card.width / 2, -card.height / 2, *content)
            return moved(self.paper.width - x if mirrored else x, y, upright, turn=turn)

        def ground(colour: str, extra: float) -> Markup:
            return rect(-extra, -extra, card.width + 2 * extra, card.height + 2 * extra, colour)

        spilt = (placed(at, ground(each.colour, self.bleed or _SPILL)) for at, each in enumerate(sides))
        return group(
            *spilt, *(placed(at, ground(each.colour, 0), each.drawing) for at, each in enumerate(sides))
        )


def card_pages(
    canvas: Canvas, cards: Sequence[Card], scenery: Callable[[str], Markup | None]
) -> Iterator[Sheet]:
    """`scenery` gives the picture for a card that stands for a place on the map."""
    order, voice, places = canvas.order, canvas.voice, _Places(canvas.order)
    every = [(front, card) for card in cards for front in [_front(canvas, card, scenery)] * card.copies]
    beside = places.ys[0] - places.card.height / 2 < places.xs[0] - places.card.width / 2
    part, step = own(voice, "Cards"), len(places.middles)
    for start in range(0, len(every), step):
        fronts, these = zip(*every[start : start + step], strict=True)
        drawing = places.laid(fronts, order.card, mirrored=False) + places.cut_marks(len(fronts))
        yield Sheet(part, part, drawing, beside, 90 * places.is_turned)
        if order.backs:
            backs = [_back(canvas, each) for each in these]
            drawing = places.laid(backs, order.card, mirrored=True)
            yield Sheet(part, own(voice, "Backs"), drawing, beside, -90 * places.is_turned)


def _front(canvas: Canvas, card: Card, scenery: Callable[[str], Markup | None]) -> _Side:
    face = card.face
    if is_playing_card(face):
        return _Side(WHITE, canvas.reused(card, lambda: playing_front(canvas, face)))
    return _Side(
        frame_colour(canvas, face.look), canvas.reused(card, Front(canvas, card, scenery(face.id)).drawn)
    )


def _back(canvas: Canvas, card: Card) -> _Side:
    look = card.face.back
    return _Side(back_colour(canvas, look), canvas.reused(("back", look), lambda: card_back(canvas, look)))
