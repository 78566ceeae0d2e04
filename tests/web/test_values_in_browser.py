"""Changing values in Chromium, as a user does it."""

from playwright.sync_api import expect

GAME = "warrior-wizard-rogue"


def cell(page, row, column):
    return page.get_by_role("row").filter(has_text=row).get_by_role("gridcell").nth(column)


def saved(page, file, ending):
    """Waits for the save, which follows an edit by itself."""
    for _ in range(300):
        if file.exists() and file.read_text().endswith(ending):
            return
        page.wait_for_timeout(100)
    assert file.read_text().endswith(ending)


def open_weapons(server, page):
    file = server.folder / "mine.yaml"
    file.write_text(f"extends: {GAME}\n")
    page.goto(server.at(project="mine.yaml", catalog="weapons"))
    return file


def test_the_first_edit_of_a_bundled_game_makes_a_house_rule_and_can_be_put_back(server, page):
    page.goto(server.at(project="bundled:pig/rulebook.yaml"))
    goal = page.get_by_role("textbox", name="Goal")
    goal.fill("50")
    goal.press("Enter")
    page.get_by_role("dialog").get_by_label("Name").fill("Short")
    page.keyboard.press("Enter")
    file = server.folder / "short/house-rule.yaml"
    saved(page, file, "change:\n  settings.goal: 50\n")
    expect(goal).to_be_focused()
    page.get_by_role("button", name="Put Goal back to 100").click()
    expect(goal).to_have_value("100")
    saved(page, file, "name: Short\n")


def test_a_grid_is_edited_by_keyboard_and_shows_a_mistake_at_its_cell(server, page):
    file = open_weapons(server, page)
    cell(page, "One-handed", 1).click()
    for key in (*"12", "Enter", *"lots", "Tab", *"miss", "Tab", "Space"):
        page.keyboard.press(key, delay=10)
    saved(
        page,
        file,
        "change:\n  weapons.one_handed_weapon.price: 12\n  weapons.throwing_weapon.price: lots\n"
        "  weapons.throwing_weapon.style: missile\n  weapons.throwing_weapon.both_hands: yes\n",
    )
    cell(page, "Throwing", 1).click()
    expect(page.get_by_role("alert").filter(has_text="This needs a number")).to_be_visible()
    page.get_by_role("button", name="Put back row").click()
    saved(page, file, "one_handed_weapon.price: 12\n")
    cell(page, "One-handed", 1).click()
    page.keyboard.press("Control+z")
    expect(cell(page, "Throwing", 1)).to_contain_text("lots")


def test_rows_are_pasted_sorted_filtered_and_copied(server, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_weapons(server, page)
    cell(page, "One-handed", 0).click()
    page.evaluate("text => navigator.clipboard.writeText(text)", "Name\tDamage\tPrice\n<b>Axe</b>\t1d8\t99\n")
    page.keyboard.press("Control+v")
    expect(cell(page, "Axe", 0)).to_contain_text("<b>Axe</b>")
    for _ in range(2):
        page.get_by_role("columnheader", name="Price").click()
    expect(page.get_by_role("row").nth(1)).to_contain_text("Axe")
    page.get_by_label("Find a row").fill("handed")
    expect(page.get_by_role("row")).to_have_count(3)
    cell(page, "Two-handed", 0).click()
    for key in ("Shift+ArrowDown", "Shift+ArrowRight", "Control+c"):
        page.keyboard.press(key)
    assert page.evaluate("navigator.clipboard.readText()") == "Two-handed weapon\t25\nOne-handed weapon\t10"
