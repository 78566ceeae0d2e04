import json

import pytest

from interpreter.narration.grid_drawings import grid_drawings
from interpreter.narration.grid_lines import grid_lines
from interpreter.narration.voice import Voice
from interpreter.workspace import Workspace

CAMP = """
players: 2
grids:
  camp:
    shape: hex
    map: [". f .", " _ . ."]
    legend: {f: forest, _: nothing}
kinds:
  cell: {fields: {coins: 0}}
  scout: {fields: {at: cell, owner: player}}
phases:
  game: {do: ["create(scout, at = b1, owner = players[2])", c2.coins = 12]}
"""


def drawing_of(table):
    (drawing,) = grid_drawings(table.game, Voice(table.book))
    return drawing


def test_a_drawing_is_plain_data_with_positions(traced):
    drawing = drawing_of(traced(CAMP).begin())
    assert [(each.id, each.x) for each in drawing.cells] == [
        ("a1", 0.5),
        ("b1", 1.5),
        ("c1", 2.5),
        ("b2", 2),
        ("c2", 3),
    ]
    assert drawing.cells[3].y - drawing.cells[0].y == pytest.approx(3**0.5 / 2, abs=0.001)
    assert json.loads(json.dumps(drawing.cells[1].pieces)) == [["S2", "Scout", "scout_1", 2]]


def test_a_hex_grid_as_text(traced):
    assert [each.text for each in grid_lines(drawing_of(traced(CAMP).begin()))] == [
        "  a   b   c",
        "1 .   S2  .",
        "2       .   12",
        "    a   b   c",
        "f forest",
        "12 coins 12   S2 Scout",
        "b1: forest",
    ]


def test_a_track_as_text_with_two_players_on_one_cell(traced):
    rules = "players: 2\ngrids: {road: {shape: track, map: ['...', '.']}}\n"
    drawing = drawing_of(traced(rules + "kinds: {player: {fields: {at: road_2}}}"))
    assert [each.text for each in grid_lines(drawing)] == [
        "1  2  3",
        ".  X+ .",
        "4",
        ".",
        "X Player 1",
        "2: Player 2",
    ]


def test_play_draws_the_board_after_each_move(command):
    told = command("play", "connect-four", "--save", "save.yaml", typed="d1\nd2\nquit\n")
    assert "│ 2 . . . O . . .\n│ 1 . . . X . . ." in told


def test_print_draws_what_stands_there_and_keeps_text_as_text(book_of, command):
    book_of(CAMP.replace("f .", "< .").replace("{f:", "{'<':"))
    assert "    1 .   S2  ." in command("print", "rulebook.yaml", "--format", "markdown")
    page = command("print", "rulebook.yaml", "--format", "html")
    assert page.count("<title>b1</title>") == 1 and "<text>S2</text>" in page and "&lt;</b>forest" in page


def test_the_printed_rules_colour_a_terrain_as_the_layout_says(book_of, command):
    book_of(CAMP + "layout: {words: {forest: {colour: olivedrab}}}")
    assert command("print", "rulebook.yaml", "--format", "html").count('<path fill="olivedrab"') == 1


def test_a_layout_gives_an_entry_its_sign_on_the_grid(traced):
    book = CAMP.replace("create(scout", "create(ranger").replace(
        "owner: player}", "owner: player or nothing}"
    )
    book += "catalogs: {scouts: {kind: scout, entries: {ranger: {at: a1}}}}\n"
    drawing = drawing_of(traced(book + "layout: {entries: {ranger: {sign: N}}}").begin())
    assert [each.sign for each in drawing.cells[1].pieces] == ["N"]


def test_an_editor_knows_grids_cells_and_their_fields(book_of, tmp_path):
    book_of(CAMP)
    index = Workspace().symbols(tmp_path / "rulebook.yaml")
    (cell,) = index.named(("values", "camp.b1"))
    assert {each.name for each in index.members(cell.type)} == {"coins", "terrain", "column", "row", "number"}
    (coins,) = [each for each in index.symbols if each.name == "coins"]
    assert len(index.uses(coins)) == 1


def test_a_secret_place_is_drawn_only_for_those_who_see_it(book_of, command):
    book_of("""
    players: 2
    grids: {sea: {map: ["..."]}}
    kinds:
      cell: {fields: {sign: {value: '"!" if last(players).at == self else nothing'}}}
      player: {fields: {at: {type: cell or nothing, seen_by: self}}}
    actions: {wait: {}}
    phases:
      game: {start: [first(players).at = a1, last(players).at = c1], phases: [turn]}
      turn: {for_each: players, actions: [wait], optional: yes}
    """)
    assert "│ 1 X . .\n" in command(
        "play", "rulebook.yaml", "--bot", "player2", "--save", "save.yaml", typed="quit\n"
    )
