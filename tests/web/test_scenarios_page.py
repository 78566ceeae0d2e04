"""Scenarios in the browser, as a user meets them."""

from playwright.sync_api import expect

RULE = "mine/house-rule.yaml"
HOLD = """\
rulebook: house-rule.yaml
scenarios:
  A four is banked:
    start: game
    steps:
      - {do: player1 roll, dice: [4]}
      - {do: player1 hold, expect: [player1.score == 4]}  # The point of it.
"""


def test_a_scenario_of_a_bundled_game_is_picked_and_saved_into_a_new_house_rule(server, page, folder):
    page.goto(server.at(project="bundled:pig/rulebook.yaml", tab="scenarios"))
    page.get_by_role("button", name="New scenario").click()
    page.get_by_label("Where it starts").select_option(label="At the beginning of the game")
    page.get_by_role("button", name="Play it out").click()
    page.get_by_role("button", name="Roll Roll the die").click()
    page.get_by_role("button", name="1", exact=True).click()
    expect(page.get_by_text("loses a pot of 0")).to_be_visible()
    page.get_by_role("button", name="Take back").click()
    page.get_by_role("button", name="4", exact=True).click()
    page.get_by_role("button", name="Hold Bank").click()
    page.get_by_label("player1.pot == 0").uncheck()
    page.get_by_label("Name of the scenario").fill("A four is banked")
    page.reload()
    page.get_by_role("button", name="Save the scenario").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Mine")
    page.keyboard.press("Enter")
    transcript = page.get_by_role("article", name="Transcript")
    expect(transcript).to_contain_text("Passes")
    expect(transcript.get_by_role("img", name="4")).to_be_visible()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    saved = (folder / "mine/scenarios.yaml").read_text()
    assert "dice: [4]" in saved and "expect: [player1.score == 4]" in saved


def test_an_edit_makes_a_scenario_fail_and_the_new_value_is_expected(server, page, folder):
    (folder / "mine").mkdir()
    (folder / RULE).write_text("extends: pig\nname: Mine\n")
    (folder / "mine/scenarios.yaml").write_text(HOLD)
    page.goto(server.at(project=RULE, file=RULE, tab="scenarios"))
    page.get_by_role("link", name="Passes: A four is banked").click()
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text("change: {kinds.player.fields.score: 10}")
    expect(page.get_by_role("region", name="Failing")).to_contain_text("A four is banked")
    expect(page.get_by_role("region", name="Changed by this house rule")).to_be_visible()
    difference = page.get_by_role("region", name="What turned out differently")
    expect(difference).to_contain_text("player1.score is 14")
    difference.get_by_role("button", name="player1.score == 14").click()
    expect(page.get_by_role("link", name="Passes: A four is banked")).to_be_visible()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert (folder / "mine/scenarios.yaml").read_text() == HOLD.replace("== 4", "== 14")
    page.get_by_role("article", name="Transcript").get_by_role(
        "link", name="rulebook.yaml, line"
    ).last.click()
    expect(page.locator(".cm-content")).to_contain_text("actor.score += actor.pot")
