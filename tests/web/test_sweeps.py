"""Tuning a number, in a game where a life of L gives a chance of (21 - L) / 20."""

import pytest
from playwright.sync_api import expect

from tests.sweeps.conftest import HUNT, SHOT

BOOK = "hunt/rulebook.yaml"
LIFE = "enemies.boar.life"


@pytest.fixture(autouse=True)
def hunt(folder):
    (folder / "hunt/odds").mkdir(parents=True)
    (folder / BOOK).write_text(HUNT)
    (folder / "hunt/odds/shot.yaml").write_text(SHOT)


def test_a_house_rule_is_tuned_by_its_books_questions_under_its_unsaved_text(jobs, folder):
    (folder / "mine.yaml").write_text("extends: hunt\n")
    typed = {"mine.yaml": "extends: hunt\nchange: {settings.bonus: 2}\n"}
    whole, shot = jobs("sweep_subjects.listing", "mine.yaml", typed)[0]["result"]["subjects"]
    assert [each["key"] for each in whole["gauges"]] == ["feast", "hunger", "player1", "length"]
    assert [(each["key"], each["isChance"]) for each in shot["gauges"]] == [("hit", True), ("total", False)]
    question = {"path": LIFE, "values": "10..14 by 2", "subject": shot["id"], "measure": "hit", "games": 10}
    *parts, last = jobs("sweeps.run", "mine.yaml", typed, **question, target="60%")
    assert parts[0]["part"]["values"] == ["10", "12", "14"]
    assert [each["part"]["point"]["value"] for each in parts if "point" in each["part"]] == [0.7, 0.6, 0.5]
    assert last["result"]["verdict"]["best"]["cell"] == 1


def test_a_curve_is_outdated_by_any_change_but_that_of_its_own_number(jobs):
    def rules(old, new):
        return jobs("sweep_subjects.listing", BOOK, {BOOK: HUNT.replace(old, new)}, path=LIFE)[0]["result"][
            "rules"
        ]

    assert rules("", "") == rules("life: 11", "life: 3") != rules("edge: 6", "edge: 5")


def test_a_value_that_the_rules_refuse_is_named(jobs):
    checked = {BOOK: HUNT + "checks:\n  alive: {check: boar.life > 0}\n"}
    question = {"path": LIFE, "values": "0..3", "subject": "", "measure": "feast", "games": 10}
    *parts, last = jobs("sweeps.run", BOOK, checked, **question)
    assert [each["part"]["point"]["cell"] for each in parts if "point" in each["part"]] == [1, 2, 3]
    assert last["result"]["notes"][1]["text"].startswith(f"With {LIFE} = 0: ")
    [*_, reply] = jobs("sweeps.run", BOOK, checked, **question | {"values": "0,-1"})
    assert reply["error"]["message"].startswith(f"With {LIFE} = 0: ")


def test_a_life_is_found_and_adopted_in_a_few_clicks(server, page, folder, eventually):
    page.goto(server.at(project=BOOK))
    page.get_by_role("button", name="Balance").click()
    page.get_by_label("Find a number").fill("boar life")
    page.get_by_role("button", name="Wild boar · Life").click()
    page.get_by_label("Target").fill("70")
    page.get_by_role("button", name="Find the value").click()
    result = page.get_by_role("region", name="The result")
    result.get_by_role("button", name="Use 7").click()
    expect(result).to_contain_text("In your rules")
    eventually(lambda: (folder / BOOK).read_text() == HUNT.replace("life: 11", "life: 7"))

    result.get_by_role("img").press("ArrowRight")
    expect(result.get_by_role("button", name="Use 9")).to_be_visible()
    expect(result).not_to_contain_text("The rules have changed")


def test_a_long_sweep_from_the_values_is_stopped_with_what_it_has(server, page):
    page.goto(server.at(project=BOOK))
    page.get_by_role("button", name="Tune Bonus").click()
    page.get_by_label("To", exact=True).fill("900")
    page.get_by_role("combobox", name="Games").select_option("Many")
    page.get_by_role("button", name="Draw the curve").click()
    result = page.get_by_role("region", name="The result")
    result.get_by_text("As a table").wait_for()
    page.get_by_role("button", name="Stop").click()
    expect(result).to_contain_text("Stopped")
    expect(result.get_by_role("heading")).to_contain_text("Bonus 0")


def test_a_flat_curve_is_said_to_be_flat(jobs):
    question = {"path": LIFE, "values": "30,40", "subject": "", "measure": "feast", "games": 10}
    assert "the same result" in jobs("sweeps.run", BOOK, **question)[-1]["result"]["notes"][0]["text"]
