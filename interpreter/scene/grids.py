"""Boards of cells: a book's `grids`, things that are squares, and rows of numbered places."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import chain

from interpreter.ir.layout import FromSetting, Paint
from interpreter.narration import grid_drawings as drawings
from interpreter.narration.game_access import origin_of
from interpreter.runtime.boards.geometry import TRACK
from interpreter.runtime.types import Field, Kind
from interpreter.runtime.values import Thing, Value
from interpreter.scene.maps import position_of
from interpreter.scene.pieces import Pieces
from interpreter.scene.plans import SQUARE_ID, stored
from interpreter.scene.records import GridBoard, GridCell, Ground, Look, Piece
from interpreter.source.plain_text import column_letters, sentence

# The most places in a row of numbers, and the most squares across a board.
LONGEST_ROW = 100


def declared_grids(pieces: Pieces) -> Iterator[GridBoard]:
    seen = pieces.seen
    for drawing in drawings.grid_drawings(seen.game, pieces.voice) if seen.plan.rules.boards else ():
        grounds = {each: _ground(pieces, each) for each in drawing.terrains}
        cells = tuple(
            GridCell(
                cell.id,
                cell.caption,
                cell.x,
                cell.y,
                grounds[cell.terrain] if cell.terrain else None,
                tuple(chain.from_iterable(map(partial(_standing, pieces), cell.pieces, cell.values))),
            )
            for cell in drawing.cells
        )
        look = pieces.looks.painted(seen.plan.layout.grids.get(drawing.id, Paint()))
        size = drawing.width, drawing.height, drawing.columns, drawing.rows
        yield GridBoard(drawing.id, drawing.name, drawing.shape, *size, look, cells)


def _ground(pieces: Pieces, terrain: drawings.Terrain) -> Ground:
    return Ground(sentence(terrain.label), pieces.looks.of(terrain.value))


def _standing(pieces: Pieces, drawn: drawings.Piece, value: Value) -> tuple[str, ...]:
    seen = pieces.seen
    if isinstance(value, Thing):
        return pieces.place([value] if seen.plan[seen.kind_of(value)].form != "hidden" else [])
    name = sentence(drawn.label or drawn.sign)
    return (
        pieces.put(Piece(f"mark:{name}", name, look=pieces.looks.of(value), mark=drawn.sign, shape="mark")),
    )


def squares_of(pieces: Pieces, kind: Kind, squares: list[Thing]) -> GridBoard:
    """A square is where its position says, or else its id, such as `b3`. Failing both, they fill a block."""
    seen = pieces.seen
    given = [position_of(seen, each) for each in squares]
    named = [SQUARE_ID.fullmatch(origin_of(seen.world, each).id) for each in squares]
    spots = [(int(each[0]), int(each[1])) for each in given if each]
    is_named = len(spots) < len(squares) and all(named)
    if is_named:
        spots = [(ord(each[1]) - ord("a") + 1, int(each[2])) for each in named if each]
    if len(set(spots)) < len(squares) or max(abs(part) for spot in spots for part in spot) > LONGEST_ROW:
        across = math.ceil(math.sqrt(len(squares)))
        spots, is_named = [(at % across, at // across) for at in range(len(squares))], False
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*spots, strict=True))
    cells = tuple(
        GridCell(
            name,
            pieces.label(thing),
            x - columns.start + 0.5,
            y - rows.start + 0.5,
            Ground(sentence(pieces.label(thing)), look) if any(look := pieces.looks.of(thing)) else None,
            pieces.place((*seen.standing.get((None, thing), ()), *_marks(pieces, thing))),
        )
        for thing, name, (x, y) in zip(squares, pieces.place(squares), spots, strict=True)
    )
    edges = (tuple(map(column_letters, columns)), tuple(map(str, rows))) if is_named else ((), ())
    look = pieces.looks.painted(seen.plan[kind].layout.board)
    return GridBoard(
        kind.name, pieces.kind_name(kind), "square", len(columns), len(rows), *edges, look, cells
    )


def _marks(pieces: Pieces, square: Thing) -> list[Value]:
    """The things that a square's own fields hold, such as the player who has taken it."""
    seen = pieces.seen
    fields = (each for each in stored(seen.kind_of(square)) if isinstance(each.type, Kind))
    return [seen.value(square, each) for each in fields if not seen.plan.board_of(each.type)]


def numbered_rows(pieces: Pieces, with_empty: bool = False) -> Iterator[GridBoard]:
    """One row for each name of a field that says at which number a figure stands.

    It grows to take in whoever stands beyond its ends. If that is too far, it has only the places in use.
    `with_empty` adds the rows that the layout gives, on which nobody stands yet.
    """
    seen = pieces.seen
    rows: dict[str, dict[int, list[Thing]]] = {}
    for (field, number), things in seen.standing.items():
        if isinstance(field, Field):
            rows.setdefault(field.name, {}).setdefault(math.floor(number), []).extend(things)
    laid_out = [each for each in seen.plan.layout.kinds.values() if each.track and each.at and with_empty]
    for each in laid_out:
        rows.setdefault(each.at, {})
    for name, standing in rows.items():
        layouts = [seen.plan[seen.kind_of(each)].layout for things in standing.values() for each in things]
        layouts += (each for each in laid_out if each.at == name)
        written = (end for each in layouts for end in each.track)
        settings = seen.plan.rules.settings
        ends = [
            *standing,
            *(int(settings[end.name]) if isinstance(end, FromSetting) else end for end in written),
        ]
        numbers = range(min(ends), max(ends) + 1) if max(ends) - min(ends) < LONGEST_ROW else sorted(standing)
        if not numbers:
            continue
        cells = tuple(
            GridCell(
                f"{name}:{number}", str(number), at + 0.5, 0.5, None, pieces.place(standing.get(number, ()))
            )
            for at, number in enumerate(numbers)
        )
        look = next(filter(any, (pieces.looks.painted(each.board) for each in layouts)), Look())
        yield GridBoard(name, sentence(pieces.voice.word(name)), TRACK, len(cells), 1, (), (), look, cells)
