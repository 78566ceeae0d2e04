"""The steps of docs/tutorial.md in a browser, for its test and for the script that makes its pictures."""

from playwright.sync_api import expect

from tests.manual.pages import ROOT, read_page

EXAMPLES = read_page(ROOT / "docs" / "tutorial.md").examples


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def what_changed(page):
    return page.get_by_role("complementary", name="What changed")


def change_a_number(page):
    page.get_by_role("link", name="Treasure Hunt", exact=True).click()
    page.get_by_role("link", name="Equipment").click()
    page.get_by_role("row").filter(has_text="spade").get_by_role("gridcell").nth(2).click()
    page.keyboard.type("3\n", delay=30)
    page.get_by_role("dialog").get_by_label("Name").fill("Rich soil")
    page.keyboard.press("Enter")
    # Five faces bring their number and the bonus: (20 + 5) / 6 before, and (20 + 15) / 6 now.
    for figure in ("5.83", "4.17", "16.7%", "50.0%"):
        expect(what_changed(page)).to_contain_text(figure)


def change_a_rule(page):
    page.get_by_role("tab", name="Rules").click()
    page.locator(".rule", has_text="Dig").click()
    press(page, "Change dig in my house rule")
    page.get_by_role("textbox", name="Text of house-rule.yaml").get_by_text("finds only worms").click()
    page.keyboard.press("End")
    page.keyboard.type("\n- actor.glod += 2")
    page.locator(".cm-lintRange", has_text="glod").hover()
    page.locator(".cm-tooltip").get_by_role("button", name="Write gold").click()
    expect(what_changed(page)).to_contain_text("6.17")


def keep_a_scenario(page):
    page.get_by_role("tab", name="Scenarios", exact=True).click()
    press(page, "New scenario")
    page.get_by_label("Where it starts").select_option(label="At the beginning of the game")
    press(page, "Play it out")
    page.get_by_role("button", name="Dig Roll a die").click()
    press(page, "1")
    expect(page.get_by_label("player1.gold == 7")).to_be_checked()
    page.get_by_label("Name of the scenario").fill("Worms are worth 2 gold")
    press(page, "Save the scenario")
    expect(page.get_by_role("article", name="Transcript")).to_contain_text("Passes")
    expect(page.get_by_role("region", name="Changed by this house rule").get_by_role("link")).to_have_count(1)


def play(page, action):
    page.get_by_role("banner").get_by_text("Play", exact=True).click()
    press(page, "Start the game")
    press(page, action)
    expect(page.get_by_role("log")).to_contain_text(f"Player 1: {action.lower()}")
    page.get_by_text("Edit the rules").click()


def begin_a_game(page, name, text):
    page.get_by_role("link", name="Rulebrew: all games").click()
    press(page, "New game")
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    page.get_by_label("Start from a copy of").select_option(label="An empty game")
    press(page, "Make the game")
    page.get_by_role("tab", name="Rules").click()
    page.get_by_role("textbox", name="Text of rulebook.yaml").press("ControlOrMeta+a")
    page.keyboard.insert_text(text)
