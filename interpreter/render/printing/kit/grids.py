"""Draws a board of squares or hexagons, or a track. It is measured in millimetres."""

from collections.abc import Iterator

from markupsafe import Markup

from interpreter.render.printing.kit.canvas import Canvas
from interpreter.render.printing.kit.fonts import BOLD, PLAIN, TITLE
from interpreter.render.printing.kit.palettes import WHITE, darkened, mixed
from interpreter.render.printing.kit.svg import group, moved, path, rect
from interpreter.render.printing.kit.text_blocks import Run, fitted, text
from interpreter.render.printing.kit.tiles import Board
from interpreter.runtime.boards.geometry import TRACK
from interpreter.scene.records import GridBoard, GridCell, Look

# An inch, as on most battle mats.
CELL = 25.4
_EDGE = 7
_SQUARE = "M-12.7-12.7H12.7V12.7H-12.7z"
_HEXAGON = "M0-14.665L12.7-7.332V7.332L0 14.665L-12.7 7.332V-7.332z"
_PLAIN_GROUND = "#f4ecd8"
_TERRAINS = ("#9dbb6f", "#8fb8de", "#e9c46a", "#7cc7b5", "#e39a82", "#b9a0d4", "#d9a0b8", "#b5ab9a")


def grid_board(canvas: Canvas, grid: GridBoard) -> Board:
    width, height = grid.width * CELL + 2 * _EDGE, grid.height * CELL + 2 * _EDGE
    frame = canvas.palette(grid.look.colour or "#5a4630")
    terrains = dict.fromkeys(each.terrain for each in grid.cells if each.terrain)
    colours = {each: each.look.colour or _TERRAINS[at % len(_TERRAINS)] for at, each in enumerate(terrains)}
    picture = canvas.picture(grid.look, _EDGE, _EDGE, grid.width * CELL, grid.height * CELL)
    cells = (
        moved(
            each.x * CELL,
            each.y * CELL,
            *_cell(
                canvas, grid, each, colours[each.terrain] if each.terrain else _PLAIN_GROUND, bool(picture)
            ),
        )
        for each in grid.cells
    )
    drawing = group(
        rect(0, 0, width, height, frame.fill, stroke=frame.strong, stroke_width=0.4),
        picture,
        moved(_EDGE, _EDGE, *cells, *_edge_labels(grid, frame.ink)),
    )
    # Several figures may share a place on a track, and a small board of squares has room to spare.
    return Board(width, height, 1, 2 if grid.shape == TRACK or len(grid.cells) < 20 else 1, drawing)


def _cell(canvas: Canvas, grid: GridBoard, cell: GridCell, colour: str, is_clear: bool) -> Iterator[Markup]:
    fill = mixed(colour, WHITE, 0.9 if canvas.order.saves_ink else 0.15)
    ink, look = darkened(colour, 0.32), cell.terrain.look if cell.terrain else Look()
    outline = _HEXAGON if grid.shape == "hex" else _SQUARE
    yield path(outline, "none" if is_clear else fill, stroke="#6b5d48", stroke_width=0.3)
    if picture := canvas.picture(look, -14.7, -14.7, 29.4, 29.4):
        yield canvas.clipped(outline, picture)
    else:
        yield canvas.icon(look.icon, 0, 0, 11, mixed(fill, ink, 0.6))
    if grid.shape == TRACK and not cell.terrain:
        yield canvas.label(Run(cell.caption, TITLE, mixed(fill, ink, 0.6)), 20, 14, 10).around(0, 0)
    elif grid.shape != "square" or not grid.columns:
        yield canvas.label(Run(cell.caption, PLAIN, ink), 16, 3.2, 2.4, 1.6).around(0, -9)
    # A name helps where terrains differ only in colour, which a grey print loses.
    if cell.terrain and cell.terrain.label != cell.caption:
        yield fitted([[Run(cell.terrain.label, PLAIN, ink)]], 17, 5, 2.2, 1.8).around(0, 8.2)


def _edge_labels(grid: GridBoard, ink: str) -> Iterator[Markup]:
    if grid.shape != "square":
        return
    for at, letter in enumerate(grid.columns):
        yield text(Run(letter, BOLD, ink), (at + 0.5) * CELL, -_EDGE / 2, 3.6)
    for at, number in enumerate(grid.rows):
        yield text(Run(number, BOLD, ink), -_EDGE / 2, (at + 0.5) * CELL, 3.6)
