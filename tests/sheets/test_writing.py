"""Catalogs and results as spreadsheets."""

import csv
import io
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from interpreter.rulebook.loader import load_sources
from interpreter.rulebook.sheets.columns import catalog_kinds
from interpreter.rulebook.sheets.export import catalog_sheet
from interpreter.rulebook.sheets.writing import csv_text, workbook_bytes
from interpreter.source.diagnostics import Report
from tests.sheets.books import BOOK, invoke, rule, values, write

TEXTS = ["=1+1", "+1 to hit", "-", "@home", "'=x", "007", "1,200", 'a "b"\nc', "TRUE", "#N/A", "3-Jan"]


def table(command):
    return list(csv.DictReader(io.StringIO(invoke(f"{command} --format csv").stdout)))


@pytest.mark.parametrize(
    "book", ["old-world", "star-trek-adventures", "warrior-wizard-rogue", "d20-skirmish"]
)
def test_including_what_was_written_changes_nothing(book):
    root = load_sources(book, Report()).root
    tabs = {name: catalog_sheet(root, name).rows for name in catalog_kinds(root)}
    write("all.xlsx", workbook_bytes(tabs))
    for name, rows in tabs.items():
        write(f"{name}.csv", csv_text(rows))
    for files in ("all.xlsx", ", ".join(f"{name}.csv" for name in tabs)):
        write("same.yaml", f"extends: {book}\ninclude: [{files}]")
        sources = load_sources("same.yaml", report := Report())
        assert (report.diagnostics, sources.house_rules[0].changes) == ([], ())


@pytest.mark.parametrize("file", ["weapons.csv", "all.xlsx"])
def test_a_written_sheet_can_stand_in_for_the_yaml(file):
    entries = {f"w{n}x": {"lore": text, "tags": [text, "b"]} for n, text in enumerate(TEXTS)}
    entries["axe"] = {
        "price": "-1.250",
        "bands": [1, 200],
        "holds": {"rope": 2},
        "tags": ["x, y"],
        "copies": 2,
    }
    added = json.dumps({"weapons": entries})
    write(
        "more.yaml",
        f"extends: book\nchange: {{weapons.club.price: original + 1}}\nadd: {added}",
    )
    assert invoke(f"show more.yaml weapons -o bare/{file}").exit_code == 1
    write("bare/rulebook.yaml", BOOK.partition("weapons:\n")[0] + f"include: [{file}]")
    assert invoke(f"show more.yaml weapons -o bare/{file}").exit_code == 0
    asked = [
        f"[w.{field} for w in weapons]" for field in ("lore", "tags", "price", "bands", "both_hands", "name")
    ]
    assert values("bare", *asked, "has(axe, rope)") == values("more.yaml", *asked, "has(axe, rope)")
    assert values("bare", *asked)[0] == ("none", *TEXTS, "none", "none")


def test_text_never_becomes_a_formula():
    book = rule({"weapons.json": '[{"id": "axe", "name": "=HYPERLINK(1)", "lore": "@a", "price": -2}]'})
    row = table(f"show {book} weapons")[1]
    assert (row["name"], row["lore"], row["price"]) == ("'=HYPERLINK(1)", "'@a", "-2")
    invoke(f"show {book} -o all.xlsx")
    cells = {cell.value: cell.data_type for cell in load_workbook("all.xlsx")["weapons"][3]}
    assert (cells["=HYPERLINK(1)"], cells["@a"], cells[-2]) == ("s", "s", "n")


def test_no_file_is_replaced_unasked():
    write("all.xlsx", "mine")
    assert invoke("show book -o all.xlsx").exit_code == 1 and Path("all.xlsx").read_text() == "mine"
    assert invoke("show book -o all.xlsx --overwrite").exit_code == 0
    assert sorted(load_workbook("all.xlsx").sheetnames) == ["enemies", "equipment", "weapons"]


def test_csv_needs_one_catalog():
    assert "equipment" in invoke("show book --format csv").stderr
    assert "Did you mean `weapons`?" in invoke("show book wepons --format csv").stderr


def test_odds_as_csv():
    rows = table("odds 2d2+n --vary n=-3..-2")
    assert [(row["n"], row["value"], row["chance"], row["at_least"], row["mean"]) for row in rows[:3]] == [
        *(("-3", "-1", "0.25", "1", "0"), ("-3", "0", "0.5", "0.75", "0"), ("-3", "1", "0.25", "0.25", "0"))
    ]


def test_a_simulation_as_csv():
    rows = table("simulate tic-tac-toe --games 20 --seed 1 --jobs 1 --measure half=1/2")
    endings = [row for row in rows if row["table"] == "endings"]
    assert sum(int(row["count"]) for row in endings) == 20
    assert all(float(row["figure"]) == int(row["count"]) / 20 for row in endings)
    assert [(row["value"], row["figure"]) for row in rows if row["name"] == "half"] == [
        ("mean", "0.5"),
        ("0.5", "1"),
    ]


def test_a_comparison_as_csv():
    write("book/odds/hit.yaml", "rulebook: ..\nscenarios: {=Price: {measure: {cost: club.price}}}")
    book = rule({"weapons.csv": "Name,Price\nClub,1"})
    [row] = table(f"compare book {book} --skip-games")
    assert [row[key] for key in ("question", "base", "variant", "change")] == ["'=Price", "3", "1", "-2"]
