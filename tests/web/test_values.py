"""Values changed through the workbench's jobs end up in the right file, and nothing else changes."""

import pytest

from interpreter.rulebook.bundled import bundled_names
from interpreter.rulebook.sheets.writing import workbook_bytes

GAME = """\
format: 1
name: Shop
include: [arms.yaml]
settings:
  # Money
  gold: {value: 50, text: To begin with.}  # generous
  haggling: no
  rounds: [1, 2]
choices:
  grip: [light, heavy]
kinds:
  player:
    fields:
      purse: {default: 3, text: Coins.}
  weapon:
    fields:
      price: number
      grip: {default: light}
      magic: no
      beats: list of weapon
    procedures:
      damage: {gives: number}
"""
ARMS = """\
weapons:
  # The classic
  sword: {name: Sword, price: 10, damage: 1d8}
  maul:
    name: Big Maul
    price: 20  # dear
    grip: heavy
    beats: [sword]
    damage:
      - let blow = 2d6
      - return blow
"""
HEAD = "extends: shop\n"


class Project:
    def __init__(self, jobs, folder, file):
        self.jobs, self.folder, self.file = jobs, folder, file

    def ask(self, method, **params):
        return self.jobs(f"values.{method}", self.file, **params)[-1]

    def do(self, method, **params):
        result = self.ask(method, **params)["result"]
        for change in result["changes"]:
            (self.folder / change["file"]).write_text(change["after"], encoding="utf-8")
        return result

    def set(self, *cells):
        return self.do("set_cells", catalog="weapons", cells=cells)

    def paste(self, text, rows=(), columns=("name", "price", "damage"), size=(1, 1)):
        return self.do("paste", catalog="weapons", text=text, rows=rows, columns=list(columns), size=size)

    def text(self, file=None):
        return (self.folder / (file or self.file)).read_text(encoding="utf-8").removeprefix(HEAD)

    @property
    def rows(self):
        return {row["id"]: row for row in self.ask("show")["result"]["grids"][0]["rows"]}

    @property
    def fields(self):
        forms = self.ask("show")["result"]["forms"]
        return {each["name"]: each for form in forms for group in form["groups"] for each in group["fields"]}

    @property
    def is_playable(self):
        return self.jobs("projects.check", self.file)[-1]["result"]["playable"]


@pytest.fixture
def game(jobs, folder):
    (folder / "shop").mkdir()
    (folder / "shop/rulebook.yaml").write_text(GAME)
    (folder / "shop/arms.yaml").write_text(ARMS)
    return Project(jobs, folder, "shop/rulebook.yaml")


@pytest.fixture
def rule(game, jobs, folder):
    def make(text=""):
        (folder / "rule.yaml").write_text(HEAD + text)
        return Project(jobs, folder, "rule.yaml")

    return make


def test_each_value_gets_the_control_of_its_type(game):
    sorts = {name: (each["control"]["sort"], each["control"]["list"]) for name, each in game.fields.items()}
    assert sorts["gold"] == ("number", False)
    assert sorts["haggling"] == ("truth", False)
    assert sorts["rounds"] == ("number", True)
    assert sorts["grip"] == ("choice", False)
    assert game.rows["sword"]["cells"]["grip"] == {"text": "light", "default": True}
    assert game.rows["maul"]["cells"]["damage"]["steps"]["file"] == "shop/arms.yaml"


def test_a_games_values_change_in_the_files_that_hold_them(game):
    game.do("set_field", path=["settings", "gold"], text="7,5")
    game.do("set_field", path=["kinds", "player", "fields", "purse"], text="4")
    game.set(("maul", "price", "25"), ("maul", "grip", ""), ("sword", "beats", "big maul, Sword"))
    assert game.text() == GAME.replace("value: 50", "value: 7.5").replace("default: 3", "default: 4")
    expected = ARMS.replace("20", "25").replace("    grip: heavy\n", "")
    assert game.text("shop/arms.yaml") == expected.replace("1d8}", "1d8, beats: [maul, sword]}")


def test_a_new_row_can_be_played_with_and_takes_no_name_that_is_in_use(game):
    assert game.do("add_row", catalog="weapons", name="Gold")["id"] == "gold_2"
    assert game.text("shop/arms.yaml") == ARMS + "  gold_2: {name: Gold, price: 1, damage: 1}\n"
    assert game.is_playable
    game.do("remove_rows", catalog="weapons", rows=["gold_2"])
    assert game.text("shop/arms.yaml") == ARMS


def test_a_house_rule_holds_only_what_differs(rule):
    mine = rule()
    mine.do("set_field", path=["settings", "gold"], text="60")
    mine.set(("sword", "damage", "2d4"), ("sword", "grip", "Heavy"))
    changes = "  settings.gold: 60\n  weapons.sword.damage: 2d4\n  weapons.sword.grip: heavy\n"
    assert mine.text() == "change:\n" + changes
    assert mine.fields["gold"]["cell"] == {"text": "60", "base": "50"}
    assert mine.rows["sword"]["cells"]["grip"] == {"text": "heavy", "base": "light"}
    mine.do("set_field", path=["settings", "gold"], text="50")
    mine.set(("sword", "damage", "1d8"), ("sword", "grip", "light"))
    assert mine.text() == ""


def test_cells_rows_and_settings_can_be_put_back(rule):
    mine = rule("change:\n  settings.gold: original * 2\n")
    assert mine.fields["gold"]["result"] == "100"
    mine.set(("maul", "grip", ""), ("maul", "price", "1"))
    mine.do("remove_rows", catalog="weapons", rows=["sword"])
    assert [row["state"] for row in mine.rows.values()] == ["removed", "changed"]
    assert mine.rows["sword"]["mistake"], "the maul still names it"
    mine.do("put_back_field", path=["settings", "gold"])
    mine.do("put_back_rows", catalog="weapons", rows=["maul"], column="grip")
    mine.do("put_back_rows", catalog="weapons", rows=["sword"])
    assert mine.text() == "change:\n  weapons.maul.price: 1\n"


def test_what_a_house_rule_wrote_in_full_is_edited_in_place(rule):
    text = "add:\n  settings.tax: {value: 1, text: Due.}\nchange:\n  weapons.sword: {price: 2, damage: 1}\n"
    mine = rule(text)
    mine.do("set_field", path=["settings", "tax"], text="3")
    mine.do("put_back_rows", catalog="weapons", rows=["sword"], column="price")
    assert mine.text() == text.replace("value: 1", "value: 3").replace("price: 2", "price: 10")


@pytest.mark.parametrize("typed", ["lots", "1 +", "a: b", "[", "#3", "{x}", "*a"])
def test_a_wrong_value_is_kept_and_marked_and_the_rest_can_still_be_changed(rule, typed):
    mine = rule()
    mine.set(("sword", "price", typed))
    mine.set(("maul", "price", "5"))
    cell = mine.rows["sword"]["cells"]["price"]
    assert (cell["text"], cell["mistake"]["severity"]) == (typed, "error")
    assert mine.rows["maul"]["cells"]["price"] == {"text": "5", "base": "20"}


def test_an_unreadable_file_is_shown_as_it_was_and_not_written(rule):
    assert rule().rows
    mine = rule("change: [\n")
    assert not mine.ask("show")["result"]["current"]
    assert list(mine.rows) == ["sword", "maul"]
    assert "Mend that first" in mine.ask("add_row", catalog="weapons", name="Axe")["error"]["message"]


def test_pasted_rows_go_by_their_names_and_headers(rule):
    mine = rule()
    pasted = mine.paste(
        "My arms\n\nPrice (gold)\tNAME\tMagic\tDamage\tLore\r\n"
        "12\tsword\t\t1d8\told\r\n2,5\tDwarf's Pick\tWAHR\t1d6\t\r\n"
    )
    assert (pasted["added"], pasted["changed"], pasted["unknownColumns"]) == (
        ["dwarfs_pick"],
        ["sword"],
        ["Lore"],
    )
    mine.paste("Club\t1\t2")
    assert mine.text() == (
        "change:\n  weapons.sword.price: 12\nadd:\n"
        "  weapons.dwarfs_pick: {name: Dwarf's Pick, price: 2.5, magic: yes, damage: 1d6}\n"
        "  weapons.club: {name: Club, price: 1, damage: 2}\n"
    )


def test_pasted_cells_go_over_the_selection(rule):
    mine, where = rule(), {"rows": ["maul", "sword"], "columns": ["price", "damage"]}
    assert mine.paste("1\t2\n3\t4\n5\t6\n", **where)["leftOut"] == 3
    assert (
        mine.text()
        == "change:\n  weapons.maul.price: 1\n  weapons.sword.price: 3\n  weapons.sword.damage: 4\n"
    )
    mine.paste("9\n", **where, size=(2, 1))
    assert [row["cells"]["price"]["text"] for row in mine.rows.values()] == ["9", "9"]


def test_an_ambiguous_cell_is_refused_with_its_row(rule):
    reply = rule().ask(
        "paste", catalog="weapons", text="Axe\t1,200", rows=[], columns=["name", "price"], size=[1, 1]
    )
    assert "`Axe`" in reply["error"]["message"] and "may mean 1200 or 1.2" in reply["error"]["message"]


SHEET = 'Arms;;\nName;Price;Damage\n"Axe";"4";1d6\n\nSword;11;\nPike;6;2'


def test_a_row_of_a_csv_file_is_changed_there(rule, folder):
    (folder / "weapons.csv").write_text(SHEET)
    mine = rule("include: [weapons.csv]\n")
    mine.set(("axe", "price", "4.5"), ("axe", "text", "=a; b"), ("sword", "damage", "3"))
    mine.do("remove_rows", catalog="weapons", rows=["pike"])
    mine.do("add_row", catalog="weapons", name="Bow")
    mine.do("put_back_rows", catalog="weapons", rows=["sword"], column="price")
    expected = 'Arms;;\nName;Price;Damage;text\n"Axe";"4,5";1d6;"\'=a; b"\n\nSword;;3\nBow;1;1;\n'
    assert (mine.text("weapons.csv"), mine.text()) == (expected, "include: [weapons.csv]\n")
    assert mine.rows["axe"]["cells"]["text"]["text"] == "=a; b"
    assert mine.is_playable


def test_a_workbook_is_never_written(rule, game, folder):
    workbook = workbook_bytes({"weapons": [["Name", "Price", "Damage"], ["Axe", "4", "1"]]})
    for place in (folder, folder / "shop"):
        (place / "arms.xlsx").write_bytes(workbook)
    mine = rule("include: [arms.xlsx]\n")
    assert mine.rows["axe"]["workbookPlace"] == "tab weapons, row 2"
    mine.set(("axe", "price", "5"))
    assert mine.text() == "include: [arms.xlsx]\nchange:\n  weapons.axe.price: 5\n"
    mine.set(("axe", "price", "4"))
    assert mine.text() == "include: [arms.xlsx]\n"
    (folder / game.file).write_text(GAME.replace("[arms.yaml]", "[arms.yaml, arms.xlsx]"))
    refusal = game.ask("set_cells", catalog="weapons", cells=[("axe", "price", "5")])["error"]["message"]
    assert "`arms.xlsx`, tab weapons, row 2" in refusal


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_games_values_change_nothing_when_typed_again(jobs, folder, name):
    (folder / "rule.yaml").write_text(f"extends: {name}\n")
    mine = Project(jobs, folder, "rule.yaml")
    for grid in mine.ask("show")["result"]["grids"]:
        cells = [(row["id"], key, cell["text"]) for row in grid["rows"] for key, cell in row["cells"].items()]
        assert not any(row["state"] for row in grid["rows"])
        assert mine.do("set_cells", catalog=grid["name"], cells=cells)["changes"] == []


def test_a_generated_entry_is_a_row_like_any_other(game, rule, folder):
    (folder / "shop/arms.yaml").write_text("weapons:\n  club_{price}: {price: 1 to 3, damage: 1d4}\n")
    assert list(game.rows) == ["club_1", "club_2", "club_3"]
    house_rule = rule()
    house_rule.set(["club_1", "price", "9"])
    game.set(["club_2", "price", "7"])
    assert [row["cells"]["price"]["text"] for row in house_rule.rows.values()] == ["9", "7", "3"]
    assert game.is_playable


TABLES = """\
tables:
  road: {roll: d6, rows: {1-4: Nothing., 5-6: "{foe}"}}
  foe: {weights: {Wolves: 2, Bandits: 1}}
  sky:
    rows:
      - Rain  # often
      - Sun
"""


def set_rows(project):
    project.do("set_field", path=["tables", "road", "rows", "1-4"], text="{d3} crows, all: black")
    project.do("set_field", path=["tables", "foe", "weights", "Wolves"], text="5")
    project.do("set_field", path=["tables", "sky", "rows", "2"], text="Fog")
    assert project.is_playable
    [form] = [each for each in project.ask("show")["result"]["forms"] if each["name"] == "random-tables"]
    assert [{each["name"]: each["cell"]["text"] for each in group["fields"]} for group in form["groups"]] == [
        {"roll": "d6", "1-4": "{d3} crows, all: black", "5-6": "{foe}"},
        {"Wolves": "5", "Bandits": "1"},
        {"1": "Rain", "2": "Fog"},
    ]


def test_the_rows_of_a_games_random_tables_are_changed(game, folder):
    (folder / game.file).write_text(GAME + TABLES)
    set_rows(game)
    assert game.text().endswith("      - Rain  # often\n      - Fog\n")


def test_a_house_rule_changes_rows_of_random_tables_and_puts_them_back(game, rule, folder):
    (folder / game.file).write_text(GAME + TABLES)
    set_rows(mine := rule())
    assert mine.fields["2"]["cell"]["base"] == "Sun"
    for path in ("road rows 1-4", "foe weights Wolves", "sky rows 2"):
        mine.do("put_back_field", path=["tables", *path.split()])
    assert mine.text() == ""
