"""A book's grids for the printed page, with what stands on them when the first player has to decide."""

from contextlib import suppress

from interpreter.narration.grid_drawings import GridDrawing, grid_drawings
from interpreter.narration.grid_lines import grid_lines
from interpreter.render.printing.page import PrintedGrid, Section
from interpreter.render.printing.rule_prose import Narrator
from interpreter.rulebook.outline import node_at
from interpreter.scene.looks import Looks
from interpreter.scene.sight import SeenGame
from interpreter.source.diagnostics import InputError


def grid_sections(narrator: Narrator) -> list[Section]:
    game = narrator.game
    # A book may have no phases, or fail in them, and still have a map worth printing.
    with suppress(InputError):
        game = game.begin()
    drawings = grid_drawings(game, narrator.voice, secrets=False)
    if narrator.for_players and game.book.rules.game_master is not None:
        drawings = [_without_opponents(each) for each in drawings]
    return [_section(narrator, each) for each in drawings]


def _without_opponents(drawing: GridDrawing) -> GridDrawing:
    cells = (
        cell._replace(pieces=tuple(each for each in cell.pieces if each.seat or not each.thing))
        for cell in drawing.cells
    )
    return drawing._replace(cells=tuple(cells))


def _section(narrator: Narrator, drawing: GridDrawing) -> Section:
    path, looks = ("grids", drawing.id), Looks(SeenGame(narrator.game))
    colours = {each: looks.of(each.value).colour for each in drawing.terrains}
    grid = PrintedGrid(drawing, [each.text for each in grid_lines(drawing)], colours)
    text = narrator.text(node_at(narrator.root, *path))
    return Section(drawing.name, text, grid=grid, marks=narrator.marks(path))
