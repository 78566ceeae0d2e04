"""Spreads a board over pages. Each has tabs to glue, and marks that meet across the joins."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from interpreter.narration.own_words import own
from interpreter.render.printing.kit.canvas import Canvas, Sheet
from interpreter.render.printing.kit.fonts import BOLD, PLAIN
from interpreter.render.printing.kit.order import MOST_TILES, CannotPrint, Size
from interpreter.render.printing.kit.palettes import INK, SOFT, WHITE
from interpreter.render.printing.kit.svg import group, line, moved, path, rect, window
from interpreter.render.printing.kit.text_blocks import Run, text
from interpreter.runtime.boards.geometry import column_letters

_MARGIN = 14
# The drawing runs on so far under the next page, so that no white shows at a join.
_OVERLAP = 4


class Board(NamedTuple):
    """`scale` is the fewest millimetres to one of its units at which the tokens have room.

    It may grow to `most_growth` times that, to fill the pages that it needs anyway.
    """

    width: float
    height: float
    scale: float
    most_growth: float
    drawing: Markup


class _Tiling(NamedTuple):
    columns: int
    rows: int
    is_turned: bool
    scale: float


def _tiling(board: Board, paper: Size, is_turned: bool) -> _Tiling:
    across, down = (side - 2 * _MARGIN for side in (paper[::-1] if is_turned else paper))
    columns, rows = (
        math.ceil(board.width * board.scale / across),
        math.ceil(board.height * board.scale / down),
    )
    largest = board.scale * board.most_growth
    return _Tiling(
        columns, rows, is_turned, min(columns * across / board.width, rows * down / board.height, largest)
    )


def tiled(canvas: Canvas, board: Board, name: str) -> Iterator[Sheet]:
    paper, voice = canvas.order.paper, canvas.voice
    options = (_tiling(board, paper, each) for each in (False, True))
    tiling = min(options, key=lambda each: (each.columns * each.rows, -each.scale))
    if (count := tiling.columns * tiling.rows) > MOST_TILES:
        raise CannotPrint(f"The board `{name}` would take {count:,} pages, and one may take {MOST_TILES}.")
    tile = Size(board.width * tiling.scale / tiling.columns, board.height * tiling.scale / tiling.rows)
    whole = moved(0, 0, canvas.reused(("board", name), lambda: board.drawing), scale=tiling.scale)
    for row in range(tiling.rows):
        for column in range(tiling.columns):
            drawing = moved(
                -tile.width / 2, -tile.height / 2, *_tile(canvas, whole, tile, tiling, column, row)
            )
            caption = own(voice, "Board") + f" {_tile_name(column, row)}" * (count > 1)
            page = moved(paper.width / 2, paper.height / 2, drawing, turn=-90 * tiling.is_turned)
            yield Sheet(own(voice, "Board"), caption, page, turn=-90 * tiling.is_turned)


def _tile_name(column: int, row: int) -> str:
    return f"{column_letters(column + 1).upper()}{row + 1}"


def _tile(
    canvas: Canvas, whole: Markup, tile: Size, tiling: _Tiling, column: int, row: int
) -> Iterator[Markup]:
    width, height = tile
    has_right, has_below = column + 1 < tiling.columns, row + 1 < tiling.rows
    shown = width + _OVERLAP * has_right, height + _OVERLAP * has_below
    yield window(0, 0, *shown, moved(-column * width, -row * height, whole))
    for x, is_cut in ((0, True), (width, not has_right)):
        yield from (line(x, y, 0, 3, INK, 0.15) for y in (-4, shown[1] + 1) if is_cut)
    for y, is_cut in ((0, True), (height, not has_below)):
        yield from (line(x, y, 3, 0, INK, 0.15) for x in (-4, shown[0] + 1) if is_cut)
    # Each edge is drawn as if it were the top one: its middle, its turn, its length and its neighbour.
    edges = (
        (row > 0, (width / 2, 0), 0, width, (column, row - 1)),
        (has_right, (width, height / 2), 90, height, (column + 1, row)),
        (has_below, (width / 2, height), 180, width, (column, row + 1)),
        (column > 0, (0, height / 2), 270, height, (column - 1, row)),
    )
    for is_joined, middle, turn, length, neighbour in edges:
        if is_joined:
            yield moved(*middle, _join(canvas, length, _tile_name(*neighbour), turn), turn=turn)


def _join(canvas: Canvas, length: float, neighbour: str, turn: int) -> Markup:
    """Two half diamonds, which the neighbour's make whole, and what to do at this edge."""
    halves = (
        moved(share * length, 0, path("M-1.5 0L0 1.5 1.5 0z", WHITE, stroke=INK, stroke_width=0.15))
        for share in (-0.4, 0.4)
    )
    if turn in (0, 270):
        words = own(canvas.voice, "Cut along this edge and lay it on {page}", page=neighbour)
        return group(*halves, text(Run(words, PLAIN, SOFT), 0, -2.4, 2.3))
    words = own(canvas.voice, "Glue {page} on here", page=neighbour)
    return group(
        # Paler where the glue goes, but not next to the join.
        rect(-length / 2, -_OVERLAP - 0.1, length, _OVERLAP - 0.9, WHITE, fill_opacity=0.85),
        *halves,
        moved(0, -2.5, text(Run(words, BOLD, SOFT), 0, 0, 2.1), turn=180 * (turn == 180)),
    )
