"""Draws the back of a card. It says nothing but the game's name, so that it gives no card away."""

from markupsafe import Markup

from interpreter.render.printing.kit.canvas import Canvas
from interpreter.render.printing.kit.fonts import TITLE
from interpreter.render.printing.kit.order import BLEED
from interpreter.render.printing.kit.palettes import mixed
from interpreter.render.printing.kit.svg import circle, group, path, rect, window
from interpreter.render.printing.kit.text_blocks import Run, fitted
from interpreter.scene.records import Look

_USUAL = "#8f2f38"
# Wide, since the two sides of a sheet seldom meet exactly.
_BORDER = 4.5
_LATTICE = 3


def back_colour(canvas: Canvas, look: Look) -> str:
    return canvas.palette(look.colour or _USUAL).fill


def card_back(canvas: Canvas, look: Look) -> Markup:
    (width, height), palette = canvas.order.card, canvas.palette(look.colour or _USUAL)
    bleed = BLEED * canvas.order.bleed
    if picture := canvas.picture(look, -bleed, -bleed, width + 2 * bleed, height + 2 * bleed):
        return picture
    x, y, radius = width / 2, height / 2, min(width, height / 1.4) * 0.23
    inside = width - 2 * _BORDER, height - 2 * _BORDER
    light = mixed(palette.ink, "#f3d98b", 0 if canvas.order.saves_ink or palette.ink != "#ffffff" else 0.6)
    starts = (
        inside[0] / 2 + at * _LATTICE
        for at in range(-round(sum(inside) / _LATTICE), round(sum(inside) / _LATTICE))
    )
    lattice = "".join(f"M{each:g} 0l{way * inside[1]:g} {inside[1]:g}" for each in starts for way in (-1, 1))
    title = fitted([[Run(canvas.title, TITLE, light)]], inside[0] - 12, radius * 0.7, radius * 0.25)
    plate = title.width + 6, title.height + 3
    title_y = (y + radius + height - _BORDER) / 2
    return group(
        window(
            _BORDER,
            _BORDER,
            *inside,
            path(lattice, stroke=mixed(palette.fill, palette.ink, 0.16), stroke_width=0.2),
        )
        if not canvas.order.saves_ink
        else "",
        rect(_BORDER, _BORDER, *inside, rx=1.5, stroke=light, stroke_width=0.6),
        rect(
            _BORDER + 1.2,
            _BORDER + 1.2,
            inside[0] - 2.4,
            inside[1] - 2.4,
            rx=0.6,
            stroke=light,
            stroke_width=0.18,
        ),
        circle(x, y, radius, palette.fill, stroke=light, stroke_width=0.6),
        circle(x, y, radius - 1.2, stroke=light, stroke_width=0.18),
        canvas.icon(look.icon or "rhombus-split", x, y, radius * 1.25, light),
        group(
            rect(
                x - plate[0] / 2,
                title_y - plate[1] / 2,
                *plate,
                palette.fill,
                rx=1,
                stroke=light,
                stroke_width=0.18,
            ),
            title.around(x, title_y),
        )
        if title.is_whole and title.lines
        else "",
    )
