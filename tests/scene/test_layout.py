"""The `layout` section: what it draws, its mistakes, and house rules over it."""

import pytest

from interpreter.analysis.comparison.rules import rule_changes
from interpreter.checker import index_book
from interpreter.game import Game, load_book
from interpreter.narration.voice import Voice
from interpreter.runtime import icons
from interpreter.scene import scene_of
from interpreter.source.diagnostics import InputError
from interpreter.workspace import Workspace
from interpreter.workspace.language.completion import complete
from interpreter.workspace.language.documents import Document

LAYOUT = """
layout:
  seats: [{colour: crimson}]
  kinds:
    ship:
      icon: sail-boat
      show:
        dents: {as: counters, icon: 💥}
        hull: {out_of: longest}
      details: [leg]
    crate:
      colour: {from: cargo}
      corner: [worth, cargo]
      back: {colour: navy}
  words:
    rum: {colour: sienna, icon: R}
  entries:
    home_bay: {position: [0, 0]}
    gull_rock: {position: [0, 2]}
    fort: {position: [1, 2], icon: Castle}
"""


def test_a_layout_gives_looks_fields_and_positions(write, scene):
    seen = scene(write(LAYOUT), "launch()", "player1.hand += [barrel]")
    assert [each.look.colour for each in seen.areas] == ["crimson", None, None]
    assert [(each.id, each.style, each.most, each.detail) for each in seen.pieces["ship_1"].stats] == [
        ("dents", "counter", None, False),
        ("hull", "bar", 4, False),
        ("leg", "number", None, True),
    ]
    assert (seen.pieces["barrel"].look.colour, seen.pieces["barrel"].mark) == ("sienna", "1R")
    assert seen.areas[2].piles[0].back.colour == "navy"
    assert seen.icons["💥"] == ("💥",) and seen.icons[seen.pieces["fort"].look.icon].paths
    bay, rock, fort = seen.maps[0].places
    assert (bay.x, rock.y, rock.y - bay.y) == (rock.x, fort.y, 2 * (fort.x - rock.x))


@pytest.mark.parametrize(("leg", "captions"), [(2, "1234"), (6, "123456"), (5000, ["1", "5000"])])
def test_a_row_takes_in_whoever_stands_beyond_it(write, scene, leg, captions):
    book = write("layout: {kinds: {ship: {at: leg, track: 1 to longest}}}")
    (row,) = scene(book, "launch()", f"last(ships).leg = {leg}").grids
    assert [each.caption for each in row.cells] == list(captions)
    assert {each.caption: each.standing for each in row.cells}[str(leg)] == ("ship_2",)


def test_a_setting_that_is_no_longer_whole_still_ends_a_row(write, scene):
    book = write("layout: {kinds: {ship: {at: leg, track: 1 to longest}}}")
    (book / "rulebook.yaml").write_text(
        (book / "rulebook.yaml").read_text().replace("longest: 4", "longest: 2.5")
    )
    assert [each.caption for each in scene(book, "launch()").grids[0].cells] == ["1", "2"]


def test_several_files_may_each_bring_a_part(write, scene):
    more = {"more.yaml": "layout: {entries: {fort: {colour: red}}}"}
    seen = scene(write("include: [more.yaml]\nlayout: {entries: {gull_rock: {colour: blue}}}", more))
    assert [seen.pieces[each].look.colour for each in ("gull_rock", "fort")] == ["blue", "red"]


@pytest.mark.parametrize(
    ("layout", "code", "at", "advice"),
    [
        ("kinds: {shp: {}}", "unknown-name", "shp", "`ship`"),
        ("kinds: {ship: {show: [hul]}}", "unknown-name", "hul", "`hull`"),
        ("kinds: {ship: {show: {spotted: bar}}}", "wrong-type", "spotted", "`hull`"),
        ("kinds: {ship: {show: {hull: {out_of: ful_hull}}}}", "unknown-name", "ful_hull", "`full_hull`"),
        ("kinds: {ship: {colour: crimsn}}", "unknown-look", "crimsn", "`crimson`"),
        ("kinds: {ship: {colour: 'red; x: y'}}", "unknown-look", "'red; x: y'", "in quotes"),
        ("kinds: {ship: {icon: swrod}}", "unknown-look", "swrod", "`sword`"),
        ("kinds: {ship: {icon: treasure}}", "unknown-look", "treasure", "`treasure-chest`"),
        ("kinds: {ship: {icon: {from: hull}}}", "wrong-type", "hull", "`owner`"),
        ("kinds: {ship: {track: ten}}", "wrong-type", "ten", "`1 to 10`"),
        ("kinds: {port: {links: guards}}", "wrong-type", "guards", "`lanes`"),
        ("kinds: {ship: {picture: ../a.png}}", "outside-folder", "../a.png", "Copy"),
        ("kinds: {ship: {picture: rulebook.yaml}}", "unknown-look", "rulebook.yaml", ".png"),
        ("words: {rhum: {}}", "unknown-name", "rhum", "`rum`"),
        ("words: {fort: {}}", "wrong-type", "fort", "`entries`"),
        ("words: {rum: {icon: {from: cargo}}}", "misplaced-key", "{from: cargo}", "itself"),
        ("entries: {fort: {position: [1]}}", "wrong-type", "[1]", "`[3, 1]`"),
    ],
)
def test_a_mistake_is_located(write, layout, code, at, advice):
    with pytest.raises(InputError) as caught:
        load_book(write(f"layout:\n  {layout}"))
    (found,) = [each for each in caught.value.diagnostics if each.severity == "error"]
    assert (found.code, found.span.text) == (code, at)
    assert advice in found.remedy


def test_entries_that_are_gone_give_one_warning(write):
    book = load_book(write("layout: {entries: {frot: {}, reef: {}}}"))
    (found,) = [
        each for each in book.warnings if each.code != "unused-rule" and each.code != "unused-setting"
    ]
    assert (found.code, found.span.text, len(found.notes)) == ("unused-look", "frot", 1)


def test_a_house_rule_need_not_know_of_the_layout(write, scene):
    rule = """
extends: rulebook.yaml
remove: [kinds.ship.fields.dents, settings.longest, crates.barrel, ports.fort]
add: {kinds.ship.fields.leaks: 2}
change: {choices.cargo: [silk], ports.gull_rock.lanes: [], kinds.ship.fields.hull: yes}
"""
    book = write(LAYOUT, {"rule.yaml": rule})
    assert load_book(book / "rule.yaml").warnings == []
    assert [each.id for each in scene(book / "rule.yaml", "launch()").pieces["ship_1"].stats][-1] == "leaks"


@pytest.mark.parametrize("own", ["", LAYOUT])
@pytest.mark.parametrize(
    "change",
    [
        "add: {layout.entries.cannon: {icon: bomb}}",
        "add: {layout: {entries: {cannon: {icon: bomb}}}}",
        "change: {layout.kinds.gun.icon: bomb}",
        "include: [looks.yaml]",
    ],
)
def test_a_house_rule_changes_the_layout_and_no_rule(write, scene, own, change):
    files = {
        "rule.yaml": f"extends: rulebook.yaml\n{change}",
        "looks.yaml": "layout: {entries: {cannon: {icon: bomb}}}",
    }
    book = write(own, files)
    assert scene(book / "rule.yaml", "launch()").pieces["ship_1/cannon"].look.icon == "bomb"
    assert rule_changes(load_book(book).rules.root, load_book(book / "rule.yaml").rules.root) == []


def test_a_house_rules_own_layout_is_checked(write):
    rule = "extends: rulebook.yaml\nchange: {layout.kinds.ship.colour: crimsn}"
    with pytest.raises(InputError, match="crimsn"):
        load_book(write(LAYOUT, {"rule.yaml": rule}) / "rule.yaml")


def test_a_catalog_named_layout_hides_the_section(write):
    catalog = "  layout: {kind: gun, entries: {mortar: {shots: 1}}}\nprocedures:"
    book = write(files={"rule.yaml": "extends: rulebook.yaml\nchange: {layout.mortar.shots: 5}"})
    (book / "rulebook.yaml").write_text((book / "rulebook.yaml").read_text().replace("procedures:", catalog))
    assert load_book(book / "rule.yaml").rules.entries[-1].node.text_of("shots") == "5"


@pytest.mark.parametrize("name", ["ship", "dents", "cargo", "rum", "fort", "longest"])
def test_the_names_in_a_layout_are_uses(write, name):
    root = load_book(write(LAYOUT)).rules.root
    file = root.span.file
    (found,) = index_book(root).at(file.name, file.text.index(name, file.text.index("layout:")))
    assert found.symbol.name == name


def test_the_common_icons_exist():
    assert all(map(icons.outlines_of, icons.COMMON_ICONS))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("kinds:\n    ‸", "ship"),
        ("entries:\n    ‸", "fort"),
        ("kinds:\n    ship:\n      ‸", "details"),
        ("kinds:\n    ship:\n      show:\n        ‸", "hull"),
        ("kinds:\n    ship:\n      show:\n        hull: ‸", "bar"),
        ("kinds:\n    ship:\n      icon: ‸", "sword"),
        ("table:\n    show: [‸]", "deck"),
        ("entries:\n    bale: {colour: {from: ‸}}", "cargo"),
    ],
)
def test_an_editor_offers_what_a_layout_takes(write, typed, offered):
    main = write(f"layout:\n  {typed}\n") / "rulebook.yaml"
    text = main.read_text("utf-8")
    main.write_text(text.replace("‸", ""), "utf-8")
    document = Document.open(Workspace(), main, [main.parent])
    assert offered in [each.label for each in complete(document, text.index("‸")).suggestions]


FENCE = """
format: 1
name: Fence
players: 1
grids:
  field: {map: ["..."]}
table:
  day: 1
  posts: list of cell
  gate: cell or nothing
actions:
  rest: {do: table.day += 1}
phases:
  game: {phases: [morning, evening]}
  morning: {for_each: players, actions: [rest]}
  evening: {for_each: players, actions: [rest]}
layout:
  table:
    show: {day: {during: evening}, posts: highlight, gate: highlight}
"""


def test_a_highlight_marks_its_cells_and_is_no_stat(write, scene):
    book = write(rules=FENCE)
    assert scene(book).highlights == {}
    drawn = scene(book, "table.posts = [a1, c1]", "table.gate = b1")
    assert drawn.highlights == {"a1": "Posts", "b1": "Gate", "c1": "Posts"}
    assert drawn.areas[-1].stats == drawn.areas[-1].piles == ()


def test_a_field_is_shown_only_during_its_phase(write):
    book = load_book(write(rules=FENCE))
    morning = Game.set_up(book).begin()
    evening = morning.answer(*morning.pending.options)
    shown = [[each.id for each in scene_of(game, Voice(book)).areas[-1].stats] for game in (morning, evening)]
    assert shown == [[], ["day"]]


def test_a_field_is_left_out_during_its_owners_phase(write):
    rules = FENCE.replace("players: 1", "players: 2\nkinds: {player: {fields: {coins: 1}}}")
    rules = rules.replace("{during: evening}", "{not_during: morning}")
    book = load_book(write("  kinds: {player: {show: {coins: {not_during: morning}}}}\n", rules=rules))
    game, shown = Game.set_up(book).begin(), []
    for _ in range(3):
        shown.append([[each.id for each in area.stats] for area in scene_of(game, Voice(book)).areas])
        game = game.answer(*game.pending.options)
    assert shown == [[[], ["coins"], []], [["coins"], [], []], [["coins"], ["coins"], ["day"]]]


QUEST = """
format: 1
name: Quest
kinds:
  job: {fields: {parts: list of job, work: 0, size: 0}}
catalogs:
  jobs: {kind: job, entries: {bridge: {parts: [pier, bridge]}, pier: {size: 4}, road: {}}}
table:
  job: job or nothing
layout:
  table: {show: {job: sheet}}
  kinds: {job: {show: {work: {out_of: size}, parts: sheet}}}
"""


def test_a_field_lays_its_things_out_as_sheets_and_theirs_beside_them(write, scene):
    book = write(rules=QUEST)
    assert scene(book).areas[-1].sheets == ()
    drawn = scene(book, "table.job = bridge", "pier.work = 1")
    assert (drawn.areas[-1].sheets, drawn.areas[-1].piles) == (("bridge", "pier"), ())
    assert [(each.number, each.most) for each in drawn.pieces["pier"].stats] == [(1, 4)]
    assert drawn.pieces["bridge"].stats == ()


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ("sheet", "holds things"),
        ("{not_during: x}", "no phase named `x`"),
        ("{during: evenin}", "no phase named `evenin`"),
        ("highlight", "holds cells or squares"),
    ],
)
def test_a_phase_or_a_highlight_that_does_not_fit_is_reported(write, wrong, message):
    with pytest.raises(InputError, match=message):
        load_book(write(rules=FENCE.replace("{during: evening}", wrong)))
