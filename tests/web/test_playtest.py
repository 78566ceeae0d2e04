"""The workbench's playtest report."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

DEALT = Path(__file__).parents[2] / "benchmarks" / "books" / "balance" / "dealt.yaml"
PROJECT = "duel/rulebook.yaml"


@pytest.fixture
def text(folder):
    written = DEALT.read_text("utf-8").replace("boost: 0", "boost: 10")
    (folder / "duel").mkdir()
    (folder / PROJECT).write_text(written, encoding="utf-8")
    return written


def test_the_report_comes_in_parts_and_points_at_the_entry(jobs, text):
    first, *_, last = jobs("playtest.play", PROJECT, games=200, seed=1)
    assert (first["part"]["all_games"], first["part"]["planned"]) == (0, 200)
    card = last["result"]["cards"][0]
    assert card["title"] == "Cy is stronger than the rest"
    start = card["findings"][0]["place"]["start"]
    assert text.splitlines()[start["line"]][start["character"] :].startswith("cy:")


@pytest.mark.parametrize(
    ("params", "message"),
    [({"games": 0}, "number of games"), ({"bot": "clever"}, "no bot"), ({"players": 7}, "for 2 players")],
)
def test_a_wrong_request_is_refused(jobs, text, params, message):
    [reply] = jobs("playtest.play", PROJECT, **params)
    assert message in reply["error"]["message"]


def test_one_click_finds_the_strong_hero_and_a_longer_run_can_be_stopped(text, server, page):
    page.goto(server.at(project=PROJECT, page="playtest"))
    page.get_by_role("button", name="Playtest", exact=True).click()
    page.get_by_role("button", name="to be surer").click()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("Stopped after")).to_be_visible()
    card = page.get_by_role("region", name="Findings").get_by_role("article").first
    expect(card).to_contain_text("Cy is stronger than the rest")
    expect(page.get_by_role("row").filter(has_text="strong")).to_contain_text("cy")
    card.get_by_role("link").click()
    expect(page.locator(".cm-content")).to_contain_text("might: boost")
