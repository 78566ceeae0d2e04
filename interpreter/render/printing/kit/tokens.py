"""Draws tokens, and lays them out on pages."""

from collections.abc import Iterator, Sequence
from functools import partial

from markupsafe import Markup

from interpreter.narration.own_words import own
from interpreter.render.printing.kit.canvas import Canvas, Sheet
from interpreter.render.printing.kit.fonts import BOLD
from interpreter.render.printing.kit.order import MOST_TOKENS, CannotPrint
from interpreter.render.printing.kit.palettes import INK, WHITE
from interpreter.render.printing.kit.svg import circle, group, line, moved, rect
from interpreter.render.printing.kit.text_blocks import Run
from interpreter.render.printing.kit.token_heaps import Heap, Token

SIDE = 20
_MARGIN = 14


def token_pages(canvas: Canvas, heaps: Sequence[Heap]) -> Iterator[Sheet]:
    """They touch, to be cut into squares with straight cuts, or punched out round."""
    if (total := sum(each.size for each in heaps)) > MOST_TOKENS:
        raise CannotPrint(f"That would be {total:,} tokens, and one file may have {MOST_TOKENS:,}.")
    tokens = [each.token for each in heaps for _ in range(each.size)]
    paper, part = canvas.order.paper, own(canvas.voice, "Tokens")
    columns, rows = (int((side - 2 * _MARGIN) / SIDE) for side in paper)
    left, top = (paper.width - columns * SIDE) / 2, (paper.height - rows * SIDE) / 2
    for start in range(0, len(tokens), columns * rows):
        these = tokens[start : start + columns * rows]
        drawn = (
            moved(
                at % columns * SIDE, at // columns * SIDE, canvas.reused(each, partial(_token, canvas, each))
            )
            for at, each in enumerate(these)
        )
        across, down = min(columns, len(these)), -(-len(these) // columns)
        marks = (
            *(
                line(at * SIDE, y, 0, 3.5, INK, 0.15)
                for at in range(across + 1)
                for y in (-4.5, down * SIDE + 1)
            ),
            *(
                line(x, at * SIDE, 3.5, 0, INK, 0.15)
                for at in range(down + 1)
                for x in (-4.5, across * SIDE + 1)
            ),
        )
        yield Sheet(part, part, moved(left, top, *drawn, *marks))


def _token(canvas: Canvas, token: Token) -> Markup:
    palette, middle = canvas.palette(token.look.colour), SIDE / 2
    name = canvas.label(Run(token.name, BOLD, palette.ink), 13, 4.9, 2.05, 1.5, token.id)
    initials = "".join(each[0] for each in token.name.split()[:2]).upper()
    picture = canvas.picture(token.look, 1, 1, 18, 18)
    return group(
        rect(
            0,
            0,
            SIDE,
            SIDE,
            WHITE if canvas.order.saves_ink else palette.deep,
            stroke="#c8c8c8",
            stroke_width=0.1,
        ),
        circle(
            middle,
            middle,
            9,
            palette.fill,
            stroke=palette.ink if canvas.order.saves_ink else palette.paper,
            stroke_width=0.45,
        ),
        canvas.clipped("M1 10a9 9 0 1 0 18 0a9 9 0 1 0-18 0", picture)
        if picture
        else group(
            canvas.icon(token.look.icon or token.sign or initials, middle, 7.2, 8.6, palette.ink),
            name.around(middle, 13.9),
        ),
    )
