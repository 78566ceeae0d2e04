"""What rows and columns mean in a book and in a house rule."""

import json
from pathlib import Path

import pytest

import interpreter
from interpreter.rulebook.loader import load_bundle, load_sources
from interpreter.rulebook.sheets.names import id_from_name
from interpreter.source.diagnostics import Report, apply_fix
from interpreter.source.trees import plain
from interpreter.workspace.workspace import Workspace
from tests.sheets.books import BOOK, invoke, problems, rule, values, write, xlsx

CARDS = """\
include: [cards.csv]
kinds: {card: {fields: {%s}}}
catalogs: {cards: {kind: card}}
actions: {pick: {choose: {one: cards}}}
phases: {game: {for_each: players, actions: [pick]}}
"""


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Dwarf's Pick", "dwarfs_pick"), ("Sword +1", "sword_plus_1"), ("Sword -1", "sword_minus_1"),
        ("Zweihänder", "zweihänder"), ("2-Headed Flail", "_2_headed_flail"), ("AK-47", "ak_47"),
        ("Will-o’-wisp", "will_o_wisp"), ("D6", "d6_"), ("Nothing", "nothing_"),
        ("तलवार", "तलवार"), ("?!", ""),
    ],
)  # fmt: skip
def test_ids_come_from_names(name, expected):
    assert id_from_name(name) == expected


def test_cells_hold_words_lists_and_the_names_of_entries_in_any_sheet():
    book = rule(
        {
            "monsters.csv": "Name,Arm,Loot,Holds\n"
            'Orc,"Crossbow, light","Rope, Crossbow, light, OLD CLUB",rope: 2',
            "weapons.csv": 'Name,Style,Tags,Bands\n"Crossbow, light",Long range,"slow, loud",5; 10',
            "equipment.csv": "Name,Kind,Charges\nRod,Wand,7",
        }
    )
    assert values(book, "orc.arm == crossbow_light", "orc.loot == [rope, crossbow_light, club]") == [True] * 2
    assert values(
        book, "orc.arm.style", "orc.arm.tags", "orc.arm.bands", "rod.charges", "has(orc, rope)"
    ) == [*("long_range", ("slow", "loud"), (5, 10), 7, True)]


def test_dice_are_rolled():
    book = rule({"weapons.csv": "Name,Damage\nAxe,1d2+1"})
    rows = invoke(f"odds axe.damage() --book {book} --format csv").stdout.splitlines()
    assert [row.split(",")[2:4] for row in rows[1:]] == [["2", "0.5"], ["3", "0.5"]]


@pytest.mark.parametrize("name", ["Old club", "CLUB"])
def test_a_house_rules_row_changes_only_what_it_fills_in(name):
    book = rule({"weapons.csv": f"Name,Price,Both hands\n{name},original * 2,"})
    assert values(book, "count(weapons)", "club.price", "club.both_hands", "club.name") == [
        1,
        6,
        True,
        "Old club",
    ]


def test_a_house_rule_declares_for_its_sheets_and_alters_their_rows():
    more = "change: {traps.pit.depth: original + 1}\n"
    more += "add:\n  kinds.trap: {fields: {depth: 0}}\n  catalogs.traps: {kind: trap}"
    assert values(rule({"traps.csv": "Name,Depth\nPit,3"}, more=more), "pit.depth") == [4]


def test_a_house_rule_includes_yaml_files():
    write("parts/weapons.csv", "Name\nAxe")
    parts = {"parts/a.yaml": "include: [weapons.csv]\nequipment: {net: {}}\nchange: {weapons.club.price: 9}"}
    assert values(rule(parts), "axe.price", "net.price", "club.price") == [1, 1, 9]


def test_a_house_rule_reads_nothing_outside_its_folder():
    write("weapons.csv", "Name\nAxe")
    write("mine/rule.yaml", "extends: ../book\ninclude: [../weapons.csv]")
    assert [each.code for each in problems("mine/rule.yaml")] == ["outside-folder"]


def test_two_names_with_one_id_clash():
    [found] = problems(rule({"weapons.csv": "Name\nShort sword\nShort-Sword"}))
    assert (found.code, found.line) == ("duplicate-key", 3) and "`short_sword`" in found.message


def test_in_a_book_a_row_never_overrides():
    write("book/rulebook.yaml", BOOK + "include: [weapons.csv]")
    write("book/weapons.csv", "Name,Price\nClub,9")
    assert [each.code for each in problems("book")] == ["duplicate-key"]


def test_both_remedies_for_an_unknown_column_work():
    sheet = {"weapons.csv": "Name,Edge\nAxe,2"}
    [found] = problems(rule(sheet))
    assert (found.code, found.severity) == ("unknown-column", "warning")
    assert (
        "kinds.weapon.fields.edge" in found.remedy and "{file: weapons.csv, ignore: [Edge]}" in found.remedy
    )
    assert problems(rule(sheet, "{file: weapons.csv, ignore: [Edge]}")) == []
    assert values(rule(sheet, more="add: {kinds.weapon.fields.edge: 0}"), "axe.edge") == [2]


def test_the_long_form_names_catalog_tab_and_columns():
    tabs = {"A": [["Nazwa", "HP"], ["Ork", 5]], "B": [["Name"], ["Axe"]], "C": [["notes"]]}
    items = "{file: x.xlsx, tab: A, catalog: enemies, columns: {Nazwa: name, HP: life}}, "
    book = rule({"x.xlsx": xlsx(tabs)}, items + "{file: x.xlsx, tab: b, catalog: weapons}")
    assert problems(book) == [] and values(book, "ork.life", "axe.price") == [5, 1]


def test_a_field_named_id_is_filled_like_any_other():
    write("cards/rulebook.yaml", CARDS % "id: 0")
    write("cards/cards.csv", "Id,Name\n7,Ace")
    assert values("cards", "ace.id") == [7]
    assert invoke("show cards --format csv").stdout == "entry id,name,id,text\nace,Ace,7,\n"


def test_a_quantity_gives_copies_in_lists_and_decks():
    write("cards/rulebook.yaml", CARDS % "worth: 1" + "table: {pile: {type: deck of card, default: cards}}")
    write("cards/cards.csv", "Name,Quantity,Worth\nCopper,7,\nGold,,6\nCurse,0,-1")
    assert values("cards", "count(table.pile)", "sum(c.worth for c in cards)", "curse.worth") == [8, 13, -1]


def test_copies_are_shown_and_printed():
    write("cards/rulebook.yaml", CARDS % "")
    write("cards/cards.csv", "Name,Quantity\nCopper,7\nGold,")
    assert "copper Copper 7 gold Gold 1" in " ".join(invoke("show cards cards").output.split())
    assert "| Copper | 7 |\n| Gold | 1 |" in invoke("print cards").output


def test_copies_are_one_option_of_a_choice():
    write("cards/rulebook.yaml", CARDS % "")
    write("cards/cards.csv", "Name,Copies\nCopper,3\nGold,1")
    assert interpreter.load("cards").start().answer("player1 pick").options == ["copper", "gold"]


@pytest.mark.parametrize("field", ["copies", "quantity"])
def test_a_kinds_own_field_hides_copies(field):
    write("cards/rulebook.yaml", CARDS % f"{field}: 1")
    write("cards/cards.csv", f"Name,{field}\nCopper,7")
    assert values("cards", "count(cards)", f"copper.{field}") == [1, 7]


@pytest.mark.parametrize("copies", ["-1", "2.5", "many", "10001"])
def test_copies_are_a_whole_number_within_the_limit(copies):
    assert [each.code for each in problems(rule({"weapons.csv": f"Name,Qty\nAxe,{copies}"}))] == [
        "wrong-type"
    ]


def test_a_fix_mends_the_cell():
    book = rule({"weapons.csv": 'Name,Price,Style\nAxe,"1,200",hnad\n'})
    text = Path("weapons.csv").read_text()
    for each in reversed([each for each in Workspace().check(book).diagnostics if each.severity == "error"]):
        text = apply_fix(each.fixes[0], text)
    assert text == "Name,Price,Style\nAxe,1200,hand\n"


def test_an_edited_sheet_is_seen_by_the_same_workspace():
    book, workspace = rule({"weapons.csv": "Name,Price\nAxe,1"}), Workspace()
    for price in ("1", "22"):
        write("weapons.csv", f"Name,Price\nAxe,{price}")
        assert plain(workspace.check(book).sources.root)["weapons"]["axe"]["price"] == price


def with_sheets_everywhere():
    write("book/rulebook.yaml", BOOK + "include: [data/all.xlsx, equipment.json]")
    write("book/data/all.xlsx", xlsx({"Monsters": [["Name", "Life"], ["Orc", 4]]}))
    write("book/equipment.json", '[{"name": "Net", "price": 6}]')
    write("book/data/weapons.csv", "Name;Price\nŁuk;2,0".encode("utf-16"))
    write("book/house-rules/more.yaml", "extends: ..\ninclude: [../data/weapons.csv]")


def test_stored_rules_carry_their_sheets():
    with_sheets_everywhere()
    sources = load_sources("book/house-rules/more.yaml", Report())
    again = load_bundle(json.loads(json.dumps(sources.bundle())), report := Report())
    assert report.diagnostics == [] and again.bundle() == sources.bundle()
    root = plain(again.root)
    assert (root["enemies"]["orc"]["life"], root["weapons"]["łuk"]["price"]) == ("4", "2")


def test_a_copy_of_a_book_has_its_sheets():
    with_sheets_everywhere()
    invoke("new twin --copy book")
    assert values("twin/house-rules/more.yaml", "orc.life", "net.price", "łuk.price") == [4, 6, 2]
    assert Path("twin/equipment.json").read_bytes() == Path("book/equipment.json").read_bytes()
