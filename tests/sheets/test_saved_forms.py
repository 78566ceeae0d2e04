"""However a sheet was saved, it gives the same entries, or a message that names the cause and the cell."""

from datetime import date
from fractions import Fraction

import pytest

from tests.sheets.books import invoke, ods, problems, rule, unzipped, values, xlsx, zipped

CLEAN = 'Name,Price,Both hands,Lore\nZweihänder,2.5,TRUE,"Big, ""old""\nsword"\nSling,4,FALSE,\n'
GERMAN = 'Name;Price;Both hands;Lore\nZweihänder;2,5;WAHR;"Big, ""old""\nsword"\nSling;4;FALSCH;\n'
TABS = GERMAN.replace(";", "\t").replace("WAHR", "PRAWDA").replace("FALSCH", "FAŁSZ")
ROWS = [
    ["Name", "Price", "Both hands", "Lore"],
    ["Zweihänder", 2.5, True, 'Big, "old"\nsword'],
    ["Sling", 4.000000000000001, False],
]
RECORDS = r'[{"name": "Zweihänder", "price": 2.5, "bothHands": true, "lore": "Big, \"old\"\nsword"},'
RECORDS += '\n\t{"Name": "Sling", "price": 4, "lore": null}]'
FORMS = {
    "clean": ("weapons.csv", CLEAN),
    "windows": ("Weapons.CSV", "\ufeff" + CLEAN.replace("\n", "\r\n")),
    "old mac": ("weapons.csv", CLEAN.replace("\n", "\r").rstrip()),
    "semicolons": ("weapons.csv", GERMAN),
    "sep line": ("weapons.csv", "sep=;\n" + GERMAN),
    "utf-16": ("weapons.tsv", TABS.encode("utf-16")),
    "unicode text": ("weapons.txt", TABS.encode("utf-16")),
    "quoted decimal comma": ("weapons.csv", CLEAN.replace("2.5", '"2,50"')),
    "title": ("weapons.csv", "Weapons\nBy me, for us, today, and so, on\n\n" + GERMAN),
    "padded title": ("weapons.csv", "Weapons,,,\n,,,\n" + CLEAN),
    "empty rows": ("weapons.csv", CLEAN.replace("Sling", '\n,,,\n  \n,"\n",\nSling') + ",,FALSE,\n"),
    "spaces": ("weapons.csv", CLEAN.replace(",2.5,TRUE,", " , 2.5\xa0, true , ")),
    "headers": ("weapons.csv", CLEAN.replace("Name,Price,Both hands", "WEAPON,Price (gp), both_Hands")),
    "header again": ("weapons.csv", CLEAN.replace("Sling", "Name,Price,Both hands,Lore\nSling")),
    "row numbers": ("weapons.csv", "ID," + CLEAN.replace("Zwei", "1,Zwei").replace("Sling", "2,Sling")),
    "download": ("My game - Weapons (1).csv", CLEAN),
    "xlsx": ("all.xlsx", xlsx({"Weapons": [["Title"], [], *([None, *row] for row in ROWS)], "Sheet2": []})),
    "xlsx by file name": ("weapons.xlsx", xlsx({"Sheet1": ROWS})),
    "ods": ("all.ods", ods({"Weapons": [["Title"], [None], *ROWS]})),
    "json": ("weapons.json", RECORDS),
    "yaml": ("weapons.yaml", RECORDS.replace("\t", " ")),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_entries(form):
    book = rule(dict([FORMS[form]]))
    assert problems(book) == []
    assert values(book, "count(weapons)", "zweihänder.price", "zweihänder.both_hands", "zweihänder.lore") == [
        *(3, Fraction(5, 2), True, 'Big, "old"\nsword')
    ]
    assert values(book, "sling.price", "sling.both_hands", "sling.lore") == [4, False, "none"]


@pytest.mark.parametrize(
    ("cell", "decimal", "number"),
    [
        ("1,200", "comma", "1.2"), ("1,200", "point", "1200"), ("1.200", "comma", "1200"),
        ("1.200,50", "", "1200.5"), ("1,200.50", "", "1200.5"), ("1\xa0200", "", "1200"),
        ("1,200,000", "", "1200000"), ("−3", "", "-3"), (",5", "", "0.5"), ("1E+03", "", "1000"),
        ("0,125", "", "0.125"), ("1.125", "", "1.125"), ("-", "", "1"),
        ("10,0", "", "10"), ("1/2", "", "0.5"),
    ],
)  # fmt: skip
def test_numbers(cell, decimal, number):
    item = f"{{file: weapons.csv, decimal: {decimal}}}" if decimal else None
    book = rule({"weapons.csv": f'Name,Price\nAxe,"{cell}"'}, item)
    assert values(book, "axe.price") == [Fraction(number)]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("1,200", "1200 or 1.2"), ("1.125", "1125 or 1.125"), ("03-Jan", "date"), ("01. Mrz", "date"),
        ("2026-01-03", "date"), ("1/3/2026", "date"), ("01.03.2026", "date"), ("1-3", "range"),
        ("=B2*2", "formula"), ("#DIV/0!", "error"), ("#N/A", "error"), ("50%", "hundredths"),
        ("cheap", "Nothing is named"), ("1d6", "dice"),
    ],
)  # fmt: skip
def test_a_doubtful_or_wrong_cell_is_named_and_shown(cell, cause):
    [found] = problems(rule({"weapons.csv": f'Name;Price;Lore\nMace;1;"two\nlines"\n\nAxe;{cell}'}))
    assert (found.file, found.line, found.severity) == ("weapons.csv", 5, "error")
    assert cause in found.message and f"row 4, column B: `{cell}`" in found.message


@pytest.mark.parametrize(
    ("name", "cell", "cause"),
    [
        ("all.xlsx", date(2026, 1, 3), "date"),
        ("all.xlsx", "=1+1", "`=1+1` has no stored value"),
        ("all.xlsx", "#REF!", "error `#REF!`"),
        ("all.xlsx", "sharp", "Nothing is named"),
        ("all.ods", b'office:value-type="date" office:date-value="2026-01-03">', "date"),
        ("all.ods", b'table:formula="of:=1+1">', "`=1+1` has no stored value"),
        (
            "all.ods",
            b'office:value-type="string" office:string-value="" calcext:value-type="error">',
            "error",
        ),
    ],
)
def test_a_workbook_names_tab_row_and_column(name, cell, cause):
    tabs = {"Weapons": [["Name", "Price", "Damage"], [None], ["Axe", 1, cell]]}
    book = rule({name: xlsx(tabs) if name.endswith("xlsx") else ods(tabs)})
    [found] = problems(book)
    assert found.file == name and cause in found.message and "tab Weapons, row 3, column C" in found.message
    assert "(tab Weapons, row 3, column C)" in invoke(f"validate {book}").output


def test_a_formula_gives_its_stored_value_even_an_empty_one():
    parts = unzipped(xlsx({"Weapons": [["Name", "Price", "Lore"], ["Axe", "=2*9", '=""']]}))
    tab = parts["xl/worksheets/sheet1.xml"].replace("<v />", "<v></v>").replace('r="C2"', 'r="C2" t="str"')
    parts["xl/worksheets/sheet1.xml"] = tab.replace("<v></v>", "<v>18</v>", 1)
    assert values(rule({"all.xlsx": zipped(parts)}), "axe.price", "axe.lore") == [18, "none"]


def test_a_row_of_totals_is_no_entry():
    book = rule({"weapons.csv": "Name,Price\nAxe,1\nBow,2\nTotal:,3"})
    assert [(each.code, each.line) for each in problems(book)] == [("doubtful-value", 4)]
    assert values(book, "count(weapons)") == [3]


def test_the_word_total_may_stand_in_the_column_of_ids():
    rows = "Id,Name,Price\naxe,Axe,1\nbow,Bow,2\n"
    book = rule({"weapons.csv": rows + "Total,,3"})
    assert [(each.code, each.line) for each in problems(book)] == [("doubtful-value", 4)]
    assert values(book, "count(weapons)") == [3]
    assert values(rule({"weapons.csv": rows + "average,,3"}), "average.price") == [3]


def test_a_merged_cell_counts_for_each_row():
    book = rule({"all.xlsx": xlsx({"Weapons": [["Name", "Price"], ["Axe", 7], ["Bow"], ["Net"]]}, "B2:B3")})
    assert values(book, "axe.price", "bow.price", "net.price") == [7, 7, 1]


@pytest.mark.parametrize(
    ("name", "content", "code", "words"),
    [
        ("weapons.csv", "Name\nAxe\nŁuk".encode("cp1250"), "not-utf8", "code page, not in UTF-8. (In row 3"),
        ("weapons.csv", 'Name,Lore\nAxe,"old\nBow,new', "unreadable-sheet", "row 2, column B"),
        ("weapons.csv", "Name,Price\nAxe,2,5", "unreadable-sheet", "more cells than the header"),
        ("weapons.csv", "Name,Price,price\nAxe,2,5", "duplicate-key", "both give `price`"),
        ("weapons.csv", "Name,Price\n,2", "missing-value", "row 2"),
        ("weapons.csv", "", "missing-header", "no rows"),
        ("weapons.csv", "Name\n" + "a\n" * 20_000, "sheet-too-large", "20,000 rows"),
        ("weapons.xlsx", CLEAN, "unreadable-sheet", "damaged"),
        ("weapons.xls", CLEAN, "unreadable-sheet", ".xls"),
        ("weapons.xlsx", zipped({"a": " " * 30_000_001}), "sheet-too-large", "unpacks"),
        ("weapons.xlsx", xlsx({"Weapons": [["Name"], {"XFD": 1}]}), "sheet-too-large", "tab Weapons"),
    ],
    ids=lambda each: each if isinstance(each, str) and 0 < len(each) < 20 else "-",
)
def test_a_file_that_cannot_be_used_gets_one_message(name, content, code, words):
    [found] = problems(rule({name: content}))
    assert found.code == code and words in found.message


@pytest.mark.parametrize(
    ("cell", "price"),
    [
        ("12,50\xa0€", Fraction(25, 2)),
        ("1 200,00 zł", 1200),
        ("$1,200.50", Fraction(2401, 2)),
        ("-£3", -3),
        ("2 1/4", Fraction(9, 4)),
        ("-1½", Fraction(-3, 2)),
    ],
)
def test_a_number_in_a_currency_or_fraction_format_is_that_number(cell, price):
    assert values(rule({"weapons.csv": f"Name;Price\nAxe;{cell}"}), "axe.price") == [price]


@pytest.mark.parametrize("cell", ["01.03", "1.3.", "3 sty", "Jan 3", "1:30"])
def test_a_day_without_its_year_is_no_number(cell):
    [found] = problems(rule({"weapons.csv": f"Name;Price\nAxe;{cell}"}))
    assert "is a date or a time" in found.message


def test_decimal_commas_in_a_list_of_numbers():
    book = rule({"weapons.csv": "Name;Bands\nAxe;1,5, 2\nBow;1,5\nNet;1,2,3"})
    assert [(each.code, each.line) for each in problems(book)] == [("doubtful-value", 3)]
    assert values(book, "sum(axe.bands)", "sum(bow.bands)", "sum(net.bands)") == [Fraction(7, 2), 6, 6]


@pytest.mark.parametrize("row", ["Ranged weapons,", "RANGED,", "Ranged:,", ",\nRanged,", "Source: page 12"])
def test_a_heading_among_the_rows_gets_a_warning_and_a_plain_name_none(row):
    [found] = problems(rule({"weapons.csv": f"Name,Price\nAxe,1\nStick,\nNet,2\n{row}\nBow,2"}))
    assert "looks like a heading" in found.message and "Stick" not in found.message


@pytest.mark.parametrize(
    "name", ["Weapons - Sheet1", "Weapons-Table 1", "Blatt 1-Weapons", "Weapons - Arkusz1 (2)"]
)
def test_what_programs_add_to_a_name_does_not_count(name):
    assert values(rule({f"{name}.csv": "Name,Price\nAxe,7"}), "axe.price") == [7]
    book = rule({"all.xlsx": xlsx({"Export Summary": [["Exported"]], name: [["Name", "Price"], ["Axe", 7]]})})
    assert (problems(book), values(book, "axe.price")) == ([], [7])


def test_the_catalog_that_is_suggested_fits_the_headers():
    [found] = problems(rule({"shop.csv": "Name,Price\nTorch,3"}))
    assert "catalog: equipment" in found.remedy
    [found] = problems(rule({"forge.csv": "Name,Price,Damage\nAxe,3,2"}))
    assert "catalog: weapons" in found.remedy


def test_json_as_programs_write_it():
    records = r'[{"name": "Axe", "price": 1e3, "lore": "\ud83d\ude00 \\ud83d\\ude00", "bands": [1.200, 3]}]'
    book = rule({"all.json": f'{{"weapons": {records}, "equipment": [{{"name": "Torch", "price": 4}}]}}'})
    assert problems(book) == []
    found = values(book, "axe.price", "axe.lore", "sum(axe.bands)", "torch.price")
    assert found == [1000, r"😀 \ud83d\ude00", Fraction(21, 5), 4]


@pytest.mark.parametrize("declared", ["0", "no", "text or nothing"])
def test_each_way_to_declare_an_unknown_column_works(declared):
    files = {"weapons.csv": "Name,Rare\nAxe,1"}
    [found] = problems(rule(files))
    assert f"`{declared}`" in found.remedy
    assert problems(rule(files, more=f"add:\n  kinds.weapon.fields.rare: {declared}")) == []


def test_a_name_with_a_count_is_the_mistake_of_its_cell():
    found = problems(rule({"weapons.csv": 'Name,Holds\nAxe,"2x Rope, Rope (20)"'}))
    assert [(each.code, each.file) for each in found] == [("unknown-name", "weapons.csv")] * 2
