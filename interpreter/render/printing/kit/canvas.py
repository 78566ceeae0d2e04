"""What all the pages of one file share: drawings that are used many times, and the texts that did not fit."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import NamedTuple

from markupsafe import Markup

from interpreter.narration.voice import Voice
from interpreter.render.printing.kit.fonts import BOLD, width_of
from interpreter.render.printing.kit.order import Order
from interpreter.render.printing.kit.palettes import USUAL, Palette, palette_of
from interpreter.render.printing.kit.svg import element, group, moved, path, window
from interpreter.render.printing.kit.text_blocks import FLOOR, Block, Run, fitted, text
from interpreter.runtime import icons
from interpreter.runtime.looks import is_sign
from interpreter.scene.pictures import Picture
from interpreter.scene.records import Look
from interpreter.source.spans import Span

_ICON_SIDE = 24
# The suits are drawn, since not every machine has a font with them.
_DRAWN_SIGNS = {"♣": "cards-club", "♦": "cards-diamond", "♥": "cards-heart", "♠": "cards-spade"}


class Misfit(NamedTuple):
    """Something whose text is too long even at the smallest size. `span` is its entry, if it has one."""

    name: str
    paragraphs: tuple[str, ...] = ()
    span: Span | None = None


class Sheet(NamedTuple):
    """One side of a sheet of paper. `part` names what it belongs to, such as the cards."""

    part: str
    caption: str
    drawing: Markup
    # Where the free margin is too low, the caption runs up the left edge.
    caption_beside: bool = False
    # By how many degrees the drawing is turned on the paper. A screen turns it back.
    turn: int = 0


class Canvas:
    def __init__(
        self, order: Order, voice: Voice, title: str, pictures: Callable[[str], Picture | None]
    ) -> None:
        self.order, self.voice, self.title, self._pictures = order, voice, title, pictures
        self.shared: list[Markup] = []
        self.misfits: dict[Misfit, None] = {}
        # Where each piece is written, by its id in a scene.
        self.spans: Mapping[str, Span] = {}
        self._ids: dict[object, str] = {}

    def palette(self, colour: str | None) -> Palette:
        return palette_of(colour or USUAL, self.order.saves_ink)

    def define(self, key: object, make: Callable[[str], Markup]) -> str:
        """The id of what `make` gives for that id. It is made once for each key."""
        if key not in self._ids:
            name = self._ids[key] = f"d{len(self._ids)}"
            self.shared.append(make(name))
        return self._ids[key]

    def reused(self, key: object, draw: Callable[[], str]) -> Markup:
        return element("use", href="#" + self.define(key, lambda name: group(draw(), id=name)))

    def clipped(self, outline: str, *content: str) -> Markup:
        name = self.define(outline, lambda name: element("clipPath", path(outline), id=name))
        return group(*content, clip_path=f"url(#{name})")

    def glow(self, inner: str, outer: str) -> str:
        """A fill that shades from its middle outwards."""
        stops = element("stop", offset=0.15, stop_color=inner), element("stop", offset=1, stop_color=outer)
        name = self.define((inner, outer), lambda name: element("radialGradient", *stops, r=0.72, id=name))
        return inner if inner == outer else f"url(#{name})"

    def icon(self, icon: str | None, x: float, y: float, size: float, fill: str) -> Markup:
        """With its middle at `x` and `y`."""
        name = _DRAWN_SIGNS.get((icon or "").rstrip("\ufe0f"), icon)
        if not name:
            return Markup()
        if is_sign(name) or icons.spelt(name) not in icons.icon_names():
            return text(Run(name, BOLD, fill), x, y, size * min(0.8, 1 / (width_of(name, BOLD) or 1)))
        outlines = icons.outlines_of(icons.spelt(name))
        drawing = self.reused(("icon", name), lambda: element("path", d="".join(outlines)))
        return group(moved(x - size / 2, y - size / 2, drawing, scale=size / _ICON_SIDE), fill=fill)

    def picture(self, look: Look, x: float, y: float, width: float, height: float) -> Markup:
        """It covers the box. An SVG is shown as an image, in which no script runs."""
        key = ("picture", look.picture)
        found = self._pictures(look.picture) if look.picture and key not in self._ids else None
        if found:
            address = f"data:{found.media_type};base64,{b64encode(found.data).decode()}"
            image = element(
                "image", href=address, width="100%", height="100%", preserveAspectRatio="xMidYMid slice"
            )
            self.define(key, lambda name: group(image, id=name))
        return (
            window(x, y, width, height, element("use", href=f"#{self._ids[key]}"))
            if key in self._ids
            else Markup()
        )

    def label(
        self, run: Run, width: float, height: float, largest: float, floor: float = FLOOR, piece: str = ""
    ) -> Block:
        """A short text, which is reported if it does not fit."""
        block = fitted([[run]], width, height, largest, floor)
        if not block.is_whole:
            self.misfits[Misfit(run.text, (), self.spans.get(piece))] = None
        return block
