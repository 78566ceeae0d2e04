"""The mutation audit, on a book small enough to work out every verdict by hand."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks import mutation_audit

BOOK = """\
format: 1
name: Climb 9
settings:
  goal: {value: 3, text: "Reach 3, which is > 2."}
table: {height: 0}
formulas:
  arrived: {value: table.height >= goal}
  outlook: {value: table.height * 7}
actions:
  climb:
    do:
      - say: "Up by 1"
      - while: not arrived()
        do: table.height += 1
evaluation: outlook() + 8
"""
SCENARIOS = """\
rulebook: ..
scenarios:
  Climbing ends at the goal:
    steps:
      - {do: player1 climb, expect: [table.height == 3]}
"""
# Starting one higher or lower ends at 3 too. The other changes end at 2 or 4, or never.
REPORT = """\
rulebook.yaml:5: table.height: [0 -> 1]
rulebook.yaml:5: table.height: [0 -> -1]
7 changes, 1 scenarios: 5 noticed, 0 invalid, 2 survived.
"""


@pytest.fixture
def book(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setattr(mutation_audit, "spare_the_collector", lambda: None)
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "rulebook.yaml").write_text(BOOK, "utf-8")
    (tmp_path / "scenarios" / "climb.yaml").write_text(SCENARIOS, "utf-8")
    return tmp_path


def audit(*arguments: object) -> str:
    return CliRunner().invoke(mutation_audit.main, [str(each) for each in arguments]).output


def test_it_lists_the_survivors_and_leaves_the_book_alone(book: Path) -> None:
    assert audit(book) == REPORT
    assert (book / "rulebook.yaml").read_text("utf-8") == BOOK


def test_resuming_tries_the_survivors_against_new_scenarios(book: Path) -> None:
    audit(book, "--record", book / "record.json")
    added = "  It starts on the ground:\n    steps:\n      - expect: [table.height == 0]\n"
    (book / "scenarios" / "climb.yaml").write_text(SCENARIOS + added, "utf-8")

    output = audit(book, "--record", book / "record.json", "--resume")

    assert output == "7 changes, 2 scenarios: 7 noticed, 0 invalid, 0 survived.\n"


def test_a_book_whose_scenarios_fail_is_not_audited(book: Path) -> None:
    (book / "scenarios" / "climb.yaml").write_text(SCENARIOS.replace("== 3", "== 4"), "utf-8")

    assert "must pass first" in audit(book)


PARTS = """\
format: 1
name: Parts
include: [loot.csv]
kinds:
  item: {fields: {price: number, hint: {type: text, default: ""}}}
catalogs:
  loot: {kind: item}
  pack:
    kind: item
    entries:
      "card_{price}": {price: 4 to 6, hint: worth 2 in town}
tables:
  road: {rows: ["{d4} wolves in 2 packs", Nothing]}
grids:
  board: {map: ["1.1"], legend: {"1": wall}}
"""


def test_it_changes_cells_and_the_ends_of_a_pattern_but_no_wording_or_map(book: Path) -> None:
    (book / "rulebook.yaml").write_text(PARTS, "utf-8")
    (book / "loot.csv").write_text("Name;Price\r\nSword;12,50 €\r\nRope;2\r\n", "utf-16")
    steps = "rulebook: ..\nscenarios: {Prices: {steps: [{expect: [rope.price == 2, count(pack) == 3]}]}}"
    (book / "scenarios" / "climb.yaml").write_text(steps, "utf-8")

    assert audit(book).splitlines() == [
        "loot.csv:2: catalogs.loot.entries.sword.price: [12.5 -> 13.5]",
        "loot.csv:2: catalogs.loot.entries.sword.price: [12.5 -> 11.5]",
        "rulebook.yaml:13: tables.road.rows.1: {d[4 -> 5]} wolves in 2 packs",
        "rulebook.yaml:13: tables.road.rows.1: {d[4 -> 3]} wolves in 2 packs",
        "10 changes, 1 scenarios: 6 noticed, 0 invalid, 4 survived.",
    ]
