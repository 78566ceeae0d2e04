"""Random tables, through the commands. The expected chances are counted from the rows."""

import pickle
from fractions import Fraction

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from interpreter.api.functions import odds
from interpreter.commands import rulebrew
from interpreter.game import Game, load_book
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.workspace import Workspace
from interpreter.workspace.language.completion import complete
from interpreter.workspace.language.documents import Document

ROAD = """
tables:
  road: {roll: d100, rows: {01–40: Nothing stirs., 41–95: "{foe} block the way.", 96–00: A dragon!}}
  foe: {weights: {"{d2 + 1} bandits": 3, Wolves: 2}}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    with open(name, "w", encoding="utf-8") as file:
        file.write(text)


def book(text):
    write("rulebook.yaml", f"format: 1\nname: Road\n{text}\n")


def run(*arguments):
    return " ".join(CliRunner().invoke(rulebrew, arguments, catch_exceptions=False).output.split())


def chances(written, *house_rules):
    return odds(written, book="rulebook.yaml", house_rules=house_rules)[0].measures["result"]


def test_nested_tables_have_the_product_of_their_chances():
    book(ROAD)
    assert chances("road") == {
        "Nothing stirs.": Fraction(40, 100),
        "2 bandits block the way.": Fraction(55 * 3, 1000),
        "3 bandits block the way.": Fraction(55 * 3, 1000),
        "Wolves block the way.": Fraction(55 * 2, 500),
        "A dragon!": Fraction(5, 100),
    }
    assert "road = 3 bandits block" in run("roll", "road", "--book", ".", "--dice", "41,3,2")
    assert chances("road[96]") == {"A dragon!": 1}
    assert pickle.loads(pickle.dumps(load_book("rulebook.yaml")))


@pytest.mark.parametrize(
    ("table", "chance"),
    [
        ("{roll: d66, rows: {11–26: A, 31–66: B}}", Fraction(1, 3)),
        ("{rows: {11–26: A, 31–66: B}}", Fraction(1, 3)),
        ("{roll: d66, rows: {1–11: A, 12–66: B}}", Fraction(1, 6)),
        ("{roll: d%, rows: {01-99: B, 00: A}}", Fraction(1, 100)),
        ("{rows: {00–09: A, 10–99: B}}", Fraction(1, 10)),
        ("{roll: 2d6, rows: {3 or less: A, 4 to 9: B, 10+: C}}", Fraction(3, 36)),
        ("{roll: 2d6, rows: {7: B, otherwise: A}}", Fraction(5, 6)),
        ("{roll: 4dF, rows: {-4: A, -3–4: B}}", Fraction(1, 81)),
        ("{rows: [A, B, C]}", Fraction(1, 3)),
        ("{weights: {A: 0.5, B: 1, C: 0}}", Fraction(1, 3)),
        ("{weights: {A: 30%, B: 70%}}", Fraction(3, 10)),
    ],
)
def test_rows_as_books_print_them(table, chance):
    book(f"tables: {{t: {table}}}")
    assert chances("t")["A"] == chance
    assert "A" in run("print", ".")


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("{roll: d100, rows: {01–40: A, 46–00: B}}", "no row for 41–45"),
        ("{roll: 2d6 + 1, rows: {2–12: A}}", "no row for 13"),
        ("{roll: d6!, rows: {1–6: A}}", "no row for 7–11"),
        ("{rows: {1–4: A, 4–6: B}}", "Two rows cover 4"),
        ("{roll: d6, rows: {3+: A, 4 or less: B}}", "Two rows cover 3"),
        ("{rows: {1: '{t}', 2: B}}", "circle: `t` → `t`"),
        ("{rows: ['{u}']}, u: {rows: ['{t}']}", "circle"),
        ("{rows: {2–12: A}}", "what is rolled"),
        ("{rows: {six: A}}", "no number"),
        ("{roll: d6, rows: {1–6: A, 7: B}}", "never rolls"),
        ("{weights: {A: -1}}", "below 0"),
        ("{weights: {A: 0}}", "0 sides"),
        ("{roll: d6}", "either `rows` or `weights`"),
    ],
)
def test_mistakes_are_located(table, words):
    book(f"tables: {{t: {table}}}")
    found = run("validate", ".")
    assert words in found and "rulebook.yaml:3:" in found


def test_a_table_in_a_text_is_rolled_whether_or_not_the_text_is_worded():
    book(ROAD + "procedures: {walk: {do: [{say: 'Ahead: {foe}'}, return d4]}}")
    assert "Ahead: Wolves" in run("roll", "walk()", "--book", ".", "--dice", "5,1")
    plain = load_book("rulebook.yaml")
    game = Game.set_up(plain).run(plain.script().name("x", loose_scalar("walk()", "step"), Report()))
    assert game.pending.die.name == "d5"
    assert chances('"{foe}!"')["Wolves!"] == Fraction(2, 5)


def test_a_formula_may_not_roll_on_a_table():
    book(ROAD + "formulas: {f: {value: road}}")
    assert "rolls on the table `road`" in run("validate", ".")


def test_house_rules_change_add_and_remove_rows():
    book(ROAD)
    write(
        "rule.yaml",
        "extends: rulebook.yaml\nremove: [tables.road.rows.01–40]\n"
        "change: {tables.road.rows.96–00: A troll!, tables.foe.weights.Wolves: original + 1}\n"
        "add: {tables.road.rows: {1–10: Rain, 11–40: Fog}, tables.foe.weights.St. Olaf's monks: 4}\n",
    )
    found = chances("road", "rule.yaml")
    assert (found["Rain"], found["A troll!"]) == (Fraction(1, 10), Fraction(1, 20))
    assert found["St. Olaf's monks block the way."] == Fraction(55 * 4, 1000)


def test_tables_come_from_sheets():
    book("include: [road.csv, foe.csv, npc.csv]")
    write("road.csv", "On the road;\n\nd100;Meeting\n01-40;Nothing\n41-00;{foe} ahead\n")
    write("foe.csv", "Foe,Weight\nWolves,2\nBandits,1\n")
    write("npc.csv", "d2,Name,Job\n1,Ada,Smith\n2,Bo,Cook\n")
    assert chances("road")["Wolves ahead"] == Fraction(2, 5)
    assert set(chances("npc_job")) == {"Smith", "Cook"}
    write("road.csv", "d6,Meeting\n1-2,A\n4-6,B\n")
    assert "road.csv" in (found := run("validate", ".")) and "no row for 3" in found


def test_a_house_rule_brings_a_sheet():
    book(ROAD)
    write("foe.csv", "d4,Foe\n1-4,Geese\n")
    write("rule.yaml", "extends: rulebook.yaml\ninclude: [foe.csv]\n")
    assert chances("foe", "rule.yaml") == {"Geese": 1}


@pytest.mark.parametrize("name", ["foe (2).csv", "Foe - Sheet1.csv", "foe-Table 1.csv", "foe.xlsx"])
def test_a_table_is_not_named_after_what_a_spreadsheet_adds(name):
    book(ROAD)
    if name.endswith(".csv"):
        write(name, "d4,Foe\n1-4,Geese\n")
    else:
        workbook = Workbook()
        workbook.active.title = "Tabellenblatt1"
        workbook.active.append(["d4", "Foe"])
        workbook.active.append(["1-4", "Geese"])
        workbook.save(name)
    write("rule.yaml", f"extends: rulebook.yaml\ninclude: [{name}]\n")
    assert chances("foe", "rule.yaml") == {"Geese": 1}


def test_tables_are_printed_and_translated():
    book(ROAD)
    assert "| 41–95 | \\[Foe\\] block the way. |" in run("print", ".", "--format", "markdown")
    write("de.yaml", 'format: 1\ntexts: {Wolves: Wölfe, "{foe} block the way.": "{foe} im Weg."}')
    assert "Wölfe im Weg." in run("roll", "road", "--book", ".", "--dice", "41,5", "--lang", "de.yaml")


def test_a_lookup_has_an_otherwise_row_and_can_be_asked():
    book("lookups: {bonus: {1 to 2: 5, 6+: 7, otherwise: 0}}")
    assert chances("bonus[d6]") == {5: Fraction(2, 6), 7: Fraction(1, 6), 0: Fraction(3, 6)}
    assert chances("d8 in bonus")[True] == chances("d8 not in bonus")[False] == Fraction(5, 8)
    assert "Otherwise" in run("print", ".")


def test_a_books_own_word_hides_otherwise():
    book("choices: {way: [thus, otherwise]}\nlookups: {cost: {otherwise: 2}}")
    assert chances("[thus in cost, otherwise in cost]") == {(False, True): 1}


def test_a_changed_weight_moves_the_odds_in_a_comparison(tmp_path):
    book("tables:\n  loot: {gives: number, weights: {0: 3, 10: 1}}\ntable: {gold: 0}")
    (tmp_path / "odds").mkdir()
    write(
        "odds/loot.yaml",
        "rulebook: ..\nscenarios:\n  Loot: {steps: [run: table.gold = loot], measure: {r: table.gold > 0}}",
    )
    write("kind.yaml", "extends: .\nchange: {tables.loot.weights.0: 1}")
    assert "r 25.00% 50.00%" in run("compare", "kind.yaml", "--skip-games")


def test_a_workbooks_tab_is_a_table_also_from_a_pack(tmp_path):
    workbook = Workbook()
    workbook.active.title = "Weather"
    for row in (["d6", "Weather"], ["1-4", "Rain"], ["5-6", "Sun"]):
        workbook.active.append(row)
    workbook.save("content.xlsx")
    book("include: [content.xlsx]")
    run("pack", ".", "-o", "road.rulebrew")
    for source in ("rulebook.yaml", "road.rulebrew"):
        assert odds("weather", book=source)[0].measures["result"] == {
            "Rain": Fraction(2, 3),
            "Sun": Fraction(1, 3),
        }


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ('procedures:\n  p:\n    do:\n      - say: "Ahead: {‸}"', "road"),
        ("procedures:\n  p:\n    do:\n      - let met = ‸", "foe"),
        ("  more:\n    ‸", "weights"),
    ],
)
def test_an_editor_offers_tables_and_their_keys(typed, offered, tmp_path):
    text = f"format: 1\nname: Road\n{ROAD}{typed}\n"
    write("rulebook.yaml", text.replace("‸", ""))
    document = Document.open(Workspace(), tmp_path / "rulebook.yaml", [tmp_path])
    assert offered in [each.label for each in complete(document, text.index("‸")).suggestions]
