"""Scenes of books that have no layout, and what a seat may not see in one."""

import json
import math
import re
from pathlib import Path
from random import Random

import pytest

import interpreter
from interpreter.game import Game, load_book
from interpreter.narration.voice import Voice
from interpreter.rulebook.bundled import bundled_names
from interpreter.runtime import icons
from interpreter.runtime.waits import Decision, Over
from interpreter.scene import catalog_scene, records, scene_json, scene_of
from interpreter.scene.placement import arranged


def values(part):
    return {each.id: each.value for each in part.stats}


def test_linked_places_are_a_map_with_what_stands_on_them(write, scene):
    (board,) = scene(write(), "launch()").maps
    assert [(each.piece, each.standing) for each in board.places] == [
        ("home_bay", ("ship_1", "ship_2")),
        ("gull_rock", ()),
        ("fort", ()),
    ]
    assert board.links == (("home_bay", "gull_rock", False), ("gull_rock", "fort", False))
    assert all(0 < each.x < board.width and 0 < each.y < board.height for each in board.places)


def test_a_figure_has_a_sheet_before_its_player_without_idle_fields(write, scene):
    seen = scene(write(), "launch()", "first(ships).hull = 3")
    assert [each.sheets for each in seen.areas] == [("ship_1",), ("ship_2",), ()]
    assert values(seen.pieces["ship_1"]) == {"hull": "3", "leg": "1"}
    assert seen.pieces["ship_1"].stats[0][3:6] == (3, 4, "bar")
    assert seen.pieces["ship_2"].seat == 1


def test_held_copies_of_one_entry_are_told_apart(write, scene):
    (held,) = scene(write(), "launch()").pieces["ship_1"].piles
    assert held.seen == ("ship_1/cannon", "ship_1/cannon/2")


def test_another_seats_secrets_are_only_counted(write, scene):
    deal = "player1.hand += [barrel]", "player2.hand += [bale, bale]", "player2.bribe = 77"
    seen = scene(write(), "launch()", *deal)
    mine, theirs, middle = seen.areas
    assert [each[2:5] for area in seen.areas for each in area.piles] == [
        ("fan", 1, ("barrel",)),
        ("fan", 2, ()),
        ("stack", 12, ()),
    ]
    assert values(mine) == {"gold": "0", "bribe": "0", "wealth": "1"}
    assert values(theirs) == {"gold": "0", "bribe": "?", "wealth": "?"}
    assert seen.pieces["ship_2"].piles == ()
    assert not re.search("bale|silk|ship_2/", json.dumps(scene_json(seen)))


@pytest.mark.parametrize("links", [[(0, 1), (1, 2), (2, 3), (3, 4)], [(0, 1), (0, 2), (0, 3)], [(0, 1)], []])
def test_arranged_places_keep_apart_and_near_their_neighbours(links):
    points = arranged(5, tuple(links))
    assert all(math.dist(points[one], points[other]) > 0.7 for one in range(5) for other in range(one))
    assert all(math.dist(points[one], points[other]) < 1.4 for one, other in links)


def named_in(scene):
    piles = [pile for each in (*scene.areas, *scene.pieces.values()) for pile in each.piles]
    places = [place for each in scene.maps for place in each.places]
    spots = [*places, *(cell for each in scene.grids for cell in each.cells)]
    return {
        *(name for each in piles for name in each.seen),
        *(name for each in spots for name in each.standing),
        *(name for each in scene.areas for name in each.sheets),
        *(name for each in places for name in (each.piece, each.group) if name),
    }


@pytest.mark.parametrize("name", bundled_names())
def test_every_bundled_book_gives_whole_scenes(name):
    book, generator = load_book(name), Random(1)
    game, voice = Game.set_up(book).begin(), Voice(book)
    for step in range(41):
        if step % 10 == 0:
            seen = scene_of(game, voice)
            assert named_in(seen) <= seen.pieces.keys()
            # Any other icon would cost `validate` the time to open their archive.
            drawn = {key for key, each in seen.icons.items() if isinstance(each, records.Drawing)}
            assert drawn <= icons.COMMON_ICONS
            assert set(
                re.findall('"icon": "(.*?)"', json.dumps(scene_json(seen), ensure_ascii=False))
            ) <= set(seen.icons)
        if not isinstance(game.pending, Over):
            is_asked = isinstance(game.pending, Decision)
            game = game.answer(game.random_answer(generator)) if is_asked else game.chance(generator)
    assert not book.warnings


def test_the_cards_of_a_catalog_need_no_game():
    book = load_book("hearts")
    seen, ids = catalog_scene(Game.set_up(book), Voice(book), [each.thing for each in book.rules.entries])
    assert len(ids) == len(seen.pieces) == 52
    assert [seen.pieces[each].mark for each in ("queen_of_spades", "ten_of_hearts")] == ["Q♠", "10♥"]


def test_the_json_has_the_keys_that_the_browser_declares(write, scene):
    declared = Path(interpreter.__file__).with_name("web") / "client/src/scene/types.ts"
    bodies = dict(re.findall(r"interface (\w+) \{\n(.*?)\n\}", declared.read_text("utf-8"), re.DOTALL))
    sent = scene_json(scene(write(), "launch()"))
    parts = {
        "Scene": sent,
        "Area": sent["areas"][0],
        "Stat": sent["areas"][0]["stats"][0],
        "Pile": sent["areas"][0]["piles"][0],
        "Piece": sent["pieces"]["fort"],
        "MapBoard": sent["maps"][0],
        "MapPlace": sent["maps"][0]["places"][0],
    }
    for name, part in parts.items():
        assert set(re.findall(r"^  (\w+):", bodies[name], re.MULTILINE)) <= set(part), name
