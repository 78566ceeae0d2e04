"""Spreads a board over pages. Each has tabs to glue, and marks that meet across the joins."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from interpreter.narration.own_words import own
from interpreter.render.printing.kit.canvas import Canvas, Sheet
from interpreter.render.printing.kit.fonts import BOLD, PLAIN
from interpreter.render.printing.kit.order import MOST_TILES, CannotPrint, Size
from interpreter.render.printing.kit.palettes import INK, SOFT, WHITE
from interpreter.render.printing.kit.svg import group, line, moved, path, rect, window
from interpreter.render.printing.kit.text_blocks import Run, text
from interpreter.source.plain_text import column_letters

_MARGIN = 14
# The drawing runs on so far under the next page, so that no white shows at a join.
_OVERLAP = 4
_TRIES = 40


class Board(NamedTuple):
    """`scale` is the fewest millimetres to one of its units at which the tokens have room.

    It may grow to `most_growth` times that, to fill the pages that it needs anyway.
    """

    width: float
    height: float
    scale: float
    most_growth: float
    drawing: Markup
    # What no join should run through, each by its left, top, right and bottom.
    kept_whole: Sequence[tuple[float, float, float, float]] = ()


class _Tiling(NamedTuple):
    """`xs` and `ys` are where the board is cut, from its one edge to the other, in millimetres."""

    is_turned: bool
    scale: float
    xs: list[float]
    ys: list[float]
    # How many names and places the joins run through.
    damage: int

    @property
    def pages(self) -> int:
        return (len(self.xs) - 1) * (len(self.ys) - 1)


def _tilings(board: Board, paper: Size) -> Iterator[_Tiling]:
    for is_turned in (False, True):
        across, down = (side - 2 * _MARGIN for side in (paper[::-1] if is_turned else paper))
        columns = math.ceil(board.width * board.scale / across)
        rows = math.ceil(board.height * board.scale / down)
        if columns * rows > MOST_TILES:
            continue
        filling = min(columns * across / board.width, rows * down / board.height)
        for scale in (min(filling, board.scale * board.most_growth), board.scale):
            spans = [[each * scale for each in box] for box in board.kept_whole]
            xs, cut_across = _cuts(board.width * scale, columns, across, [each[::2] for each in spans])
            ys, cut_down = _cuts(board.height * scale, rows, down, [each[1::2] for each in spans])
            yield _Tiling(is_turned, scale, xs, ys, cut_across + cut_down)


def _cuts(length: float, pages: int, room: float, spans: list[list[float]]) -> tuple[list[float], int]:
    """Each join lies where it runs through the fewest spans, and otherwise as evenly as it can."""
    cuts, damage = [0.0], 0
    for left in range(pages - 1, 0, -1):
        even = cuts[-1] + (length - cuts[-1]) / (left + 1)
        least, most = max(length - left * room, cuts[-1] + room / 3), min(cuts[-1] + room, length - room / 3)
        tried = [even, *(least + (most - least) * at / _TRIES for at in range(_TRIES + 1))]
        count, _, cut = min((sum(low < at < high for low, high in spans), abs(at - even), at) for at in tried)
        cuts.append(cut)
        damage += count
    return [*cuts, length], damage


def tiled(canvas: Canvas, board: Board, name: str) -> Iterator[Sheet]:
    paper, part = canvas.order.paper, own(canvas.voice, "Board")
    tiling = min(
        _tilings(board, paper), key=lambda each: (each.pages, each.damage, -each.scale), default=None
    )
    if tiling is None:
        raise CannotPrint(f"The board `{name}` would take more than {MOST_TILES} pages, which is the limit.")
    whole = moved(0, 0, canvas.reused(("board", name), lambda: board.drawing), scale=tiling.scale)
    turn = -90 * tiling.is_turned
    for row, (top, bottom) in enumerate(pairwise(tiling.ys)):
        for column, (left, right) in enumerate(pairwise(tiling.xs)):
            tile = Size(right - left, bottom - top)
            parts = _tile(canvas, moved(-left, -top, whole), tile, tiling, column, row)
            drawing = moved(-tile.width / 2, -tile.height / 2, *parts)
            caption = part + f" {_tile_name(column, row)}" * (tiling.pages > 1)
            yield Sheet(
                part, caption, moved(paper.width / 2, paper.height / 2, drawing, turn=turn), turn=turn
            )


def _tile_name(column: int, row: int) -> str:
    return f"{column_letters(column + 1).upper()}{row + 1}"


def _tile(
    canvas: Canvas, whole: Markup, tile: Size, tiling: _Tiling, column: int, row: int
) -> Iterator[Markup]:
    width, height = tile
    has_right, has_below = column + 2 < len(tiling.xs), row + 2 < len(tiling.ys)
    shown = width + _OVERLAP * has_right, height + _OVERLAP * has_below
    yield window(0, 0, *shown, whole)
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
