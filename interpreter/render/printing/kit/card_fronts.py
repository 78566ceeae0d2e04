"""Draws the front of a card as the table does: its name, its picture, its numbers and its text."""

from collections.abc import Sequence

from markupsafe import Markup

from interpreter.narration.own_words import own
from interpreter.render.printing.kit.canvas import Canvas, Misfit
from interpreter.render.printing.kit.card_figures import FigureArt
from interpreter.render.printing.kit.faces import Card, Passage
from interpreter.render.printing.kit.fonts import BOLD, ITALIC, PLAIN, TITLE, width_of
from interpreter.render.printing.kit.order import CARD_SIZES
from interpreter.render.printing.kit.palettes import INK, SOFT, WHITE, Palette, mixed
from interpreter.render.printing.kit.svg import circle, group, line, moved, rect, window
from interpreter.render.printing.kit.text_blocks import FLOOR, Block, Paragraph, Run, fitted, text
from interpreter.scene.records import Look

_POKER = CARD_SIZES["poker"]
_HOUSE_RULE, _WARNING = "#1d5c8c", "#b8263a"
# The picture's share of the card: as a rule, and at the least before the text shrinks further.
_USUAL_ART, _LEAST_ART = 0.29, 0.16


def paragraph_of(passage: Passage, palette: Palette) -> Paragraph:
    font, colour = {"story": (ITALIC, SOFT), "terms": (PLAIN, SOFT)}.get(passage.style, (PLAIN, INK))
    return [Run(passage.lead, BOLD, palette.strong), Run(passage.text, font, colour)]


class Front:
    """`scenery` is a drawing one unit high round the origin, to be shown in place of the icon."""

    def __init__(self, canvas: Canvas, card: Card, scenery: Markup | None = None) -> None:
        self.canvas, self.card, self.face, self.scenery = canvas, card, card.face, scenery
        self.palette, self.size = canvas.palette(card.face.look.colour), canvas.order.card
        self.scale = min(
            max(min(self.size.width / _POKER.width, self.size.height / _POKER.height), 0.72), 1.4
        )
        self.border = 3 * min(self.scale, 1)
        self.width, self.height = (side - 2 * self.border for side in self.size)
        self.inner = self.width - 5 * self.scale
        is_worded = any(each.text for each in card.face.passages)
        self._text_room = (21 if is_worded else 5) * self.scale

    def drawn(self) -> Markup:
        face, palette, scale, width = self.face, self.palette, self.scale, self.width
        corner = fitted([[Run(face.corner, TITLE, palette.ink)]], 12 * scale, 9.4 * scale, 6.4 * scale)
        beside = 2 * (corner.width + scale) if face.corner else 0
        name = fitted([[Run(face.name, TITLE, palette.ink)]], self.inner - beside, 9.4 * scale, 4.7 * scale)
        band, foot = max(10 * scale, name.height + 2.4), 4.6 * scale
        figures, figures_height, unplaced = FigureArt(self.canvas, palette, scale, self.inner).drawn(face)
        passages = [*(Passage(f"{each.label}:", each.value) for each in unplaced), *face.passages]
        room = self.height - band - figures_height - foot - 4.6 * scale
        words, art = self._words([paragraph_of(each, palette) for each in passages], room)
        below = band + art + 3.6 * scale
        is_whole = name.is_whole and words.is_whole
        if not is_whole:
            whole = (*(f"{each.label}: {each.value}" for each in face.figures), *map(str, face.passages))
            self.canvas.misfits[Misfit(face.name, whole, self.canvas.spans.get(face.id))] = None
        panel = self.canvas.clipped(
            _rounded(width, self.height, 2.4 * scale),
            rect(0, 0, width, self.height, palette.paper),
            rect(0, 0, width, band, palette.fill),
            window(0, band, width, art, self._art(art)) if art else "",
        )
        edge = palette.strong if self.canvas.order.saves_ink else mixed(palette.fill, WHITE, 0.55)
        return moved(
            self.border,
            self.border,
            panel,
            line(0, band, width, 0, edge, 0.3),
            rect(0, 0, width, self.height, rx=2.4 * scale, stroke=edge, stroke_width=0.35),
            name.around(width / 2, band / 2 + 0.15),
            corner.around(2.5 * scale + corner.width / 2, band / 2 + 0.15) if face.corner else "",
            self._kind(band + (art or 0.9)),
            moved(width / 2, below, figures),
            words.around(width / 2, below + figures_height + (room - art) / 2),
            self._foot(self.height - foot / 2 - 0.3, is_whole),
        )

    def _words(self, paragraphs: Sequence[Paragraph], room: float) -> tuple[Block, float]:
        """The text, and the height that it leaves for the picture."""
        largest, height = 3.1 * self.scale, self.size.height
        for art, least in ((_USUAL_ART * height, 0.86), (_LEAST_ART * height, 0.8), (0, 0)):
            words = fitted(paragraphs, self.inner, room - art, largest, max(FLOOR, least * largest))
            if words.is_whole and room >= art:
                break
        spare = room - words.height
        # The pictures of one deck are as high as each other wherever the texts allow it.
        wanted = max(_USUAL_ART * height, room - self._text_room)
        return words, min(spare, wanted) * (spare >= 8)

    def _art(self, height: float) -> Markup:
        canvas, palette, look, x = self.canvas, self.palette, self.face.look, self.width / 2
        if picture := canvas.picture(look, 0, 0, self.width, height):
            return picture
        shade = canvas.glow(
            mixed(palette.paper, palette.fill, 0.05), mixed(palette.paper, palette.fill, 0.42)
        )
        ground, y = rect(0, 0, self.width, height, shade), (height - 1.5 * self.scale) / 2
        if self.scenery:
            size = min(height - 7 * self.scale, self.width * 0.86)
            return group(ground, moved(x, y, self.scenery, scale=size))
        radius = min(y - 2.2 * self.scale, 17 * self.scale)
        icon = look.icon or self.face.corner or "rhombus-split"
        if radius < 7 or canvas.order.saves_ink:
            return group(ground, canvas.icon(icon, x, y, min(1.55 * y, 20 * self.scale), palette.strong))
        rays = (moved(x, y, line(radius + 1.6, 0, 90, 0, WHITE, 0.3), turn=at * 10) for at in range(36))
        return group(
            ground,
            group(*rays, stroke_opacity=0.45),
            circle(x, y, radius, palette.paper, stroke=palette.strong, stroke_width=0.5),
            circle(x, y, radius - 1, stroke=palette.strong, stroke_width=0.15),
            canvas.icon(icon, x, y, radius * 1.3, palette.strong),
        )

    def _kind(self, y: float) -> Markup:
        palette, x, saves_ink = self.palette, self.width / 2, self.canvas.order.saves_ink
        run = Run(self.face.kind.upper(), BOLD, palette.strong if saves_ink else WHITE)
        label = self.canvas.label(run, self.inner - 4, 3.2 * max(self.scale, 1), 2.15 * self.scale, 1.8)
        width, height = label.width + 5, label.size * 1.9
        return group(
            line(0, y, self.width, 0, palette.strong, 0.3),
            rect(
                x - width / 2,
                y - height / 2,
                width,
                height,
                WHITE if saves_ink else palette.deep,
                rx=height / 2,
                stroke=palette.deep,
                stroke_width=0.25,
            ),
            label.around(x, y),
        )

    def _foot(self, y: float, is_whole: bool) -> Markup:
        canvas, size = self.canvas, max(1.8 * self.scale, 1.6)
        run = Run(canvas.title, PLAIN, mixed(SOFT, WHITE, 0.2))
        if not is_whole:
            run = Run(own(canvas.voice, "Whole text on the last pages"), BOLD, _WARNING)
        # The game's name is only a reminder, which a card can do without.
        note = fitted([[run]], self.width - 16 * self.scale, size * 1.4, size, 1.4)
        marks = ",".join(map(str, self.card.marks[:3]))
        x = self.width - 2 - size * width_of(marks, BOLD)
        return group(
            note.around(self.width / 2, y) if note.is_whole else "",
            canvas.icon("home", x - size * 0.8, y, size * 1.5, _HOUSE_RULE) if marks else "",
            text(Run(marks, BOLD, _HOUSE_RULE), x, y, size, "start") if marks else "",
        )


def frame_colour(canvas: Canvas, look: Look) -> str:
    return WHITE if canvas.order.saves_ink else canvas.palette(look.colour).deep


def _rounded(width: float, height: float, r: float) -> str:
    arc = f"a{r:g} {r:g} 0 0 1"
    return (
        f"M{r:g} 0H{width - r:g}{arc} {r:g} {r:g}V{height - r:g}{arc} {-r:g} {r:g}"
        f"H{r:g}{arc} {-r:g} {-r:g}V{r:g}{arc} {r:g} {-r:g}z"
    )
