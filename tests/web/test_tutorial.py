"""Follows docs/tutorial.md in Chromium, as its reader does."""

import re

from playwright.sync_api import expect

from tests.web import tutorial_steps as steps

PASTE = """(editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def expect_guide(page, name):
    link = page.get_by_role("link", name="Guide", exact=True)
    expect(link).to_have_attribute("href", re.compile(f"page=guides%2F{name}"))


def test_the_tutorial_can_be_followed_and_the_editor_leads_on_to_the_guides(server, page, folder):
    page.goto(server.at())
    steps.change_a_number(page)
    steps.change_a_rule(page)
    expect_guide(page, "actions")
    steps.keep_a_scenario(page)
    written = (folder / "rich-soil/house-rule.yaml").read_text(encoding="utf-8")
    assert re.sub("#.*", "", written).split()[-28:] == steps.EXAMPLES["2-change-a-rule"].text.split()[-28:]
    steps.play(page, "Dig")

    cliff_race = steps.EXAMPLES["5-a-game-of-your-own"].text
    steps.begin_a_game(page, "Cliff Race", cliff_race)
    expect_guide(page, "turns")
    page.locator(".cm-line").get_by_text("winners").hover()
    expect(page.locator(".help-card").get_by_role("link")).to_have_text("Guide: Turns")

    # The guides have their reader press Enter at the end of the book, and paste an example.
    editor = page.get_by_role("textbox", name="Text of rulebook.yaml")
    for key in ("Control+End", "Backspace", "Enter"):
        editor.press(key)
    editor.evaluate(PASTE, example := "table:\n  day: 1\n")
    steps.play(page, "Climb")
    assert (folder / "cliff-race/rulebook.yaml").read_text(encoding="utf-8") == cliff_race + example
