"""Editing rules in the browser, as a user does it."""

import shutil
import time

from playwright.sync_api import expect

from interpreter.rulebook.bundled import bundled_root

PIG = "bundled:pig/rulebook.yaml"
RULE = "extends: pig\nname: Mine\n"


def open_rule(page, server, folder, text):
    (folder / "mine.yaml").write_text(text)
    page.goto(server.at(project="mine.yaml", tab="rules"))
    editor = page.get_by_role("textbox", name="Text of mine.yaml")
    editor.press("Control+End")
    return editor


def ends_with(page, path, text):
    deadline = time.monotonic() + 30
    while not (saved := path.read_text(encoding="utf-8")).endswith(text):
        assert time.monotonic() < deadline, saved[-300:]
        page.wait_for_timeout(50)


def test_typing_in_a_bundled_rule_leads_to_a_copy_in_a_new_house_rule(page, server, folder):
    page.goto(server.at(project=PIG, tab="rules"))
    expect(page.get_by_role("button", name="Change hold in my house rule")).to_be_visible()
    page.get_by_label("Find a rule").fill("bank your pot")
    page.locator(".rule", has_text="Hold").click()
    expect(page.locator(".rule[aria-current=true]")).to_contain_text("Hold")
    page.keyboard.press("End")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("a b")
    expect(page.get_by_role("button", name="Change only text")).to_be_visible()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Change only text").press("Enter")
    page.get_by_label("Name", exact=True).fill("Mine")
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Text of house-rule.yaml")).to_be_focused()
    page.keyboard.insert_text("Play safe.")
    ends_with(page, folder / "mine/house-rule.yaml", "change:\n  actions.hold.text: Play safe.\n")


def test_a_mistake_is_marked_and_mended_and_names_are_completed(page, server, folder):
    editor = open_rule(page, server, folder, RULE)
    editor.press_sequentially("change:\nsettings.gaol: 50\n")
    mark = page.locator(".cm-lintRange")
    expect(mark).to_have_text("gaol")
    mark.hover()
    page.locator(".cm-tooltip").get_by_role("button", name="Write goal").click()
    expect(mark).to_have_count(0)
    editor.press_sequentially("actions.hold.do:\n- actor.sc")
    page.get_by_role("option", name="score").click()
    editor.press_sequentially(" += 1")
    typed = "change:\n  settings.goal: 50\n  actions.hold.do:\n    - actor.score += 1"
    ends_with(page, folder / "mine.yaml", typed)


def test_a_file_keeps_its_history_and_cursor_over_a_visit_to_a_definition(page, server, folder):
    editor = open_rule(page, server, folder, RULE + "change:\n  evaluation: ")
    page.keyboard.insert_text("1 + goal")
    editor.press("F12")
    expect(page.get_by_role("textbox", name="Text of rulebook.yaml")).to_be_focused()
    assert page.evaluate("getSelection().toString()") == "goal"
    page.go_back()
    editor.press("Control+z")
    page.keyboard.insert_text("2")
    ends_with(page, folder / "mine.yaml", "evaluation: 2")
    editor.press("Escape")
    page.keyboard.press("Tab")
    expect(editor).not_to_be_focused()


def test_no_key_is_lost_in_a_file_of_5000_lines(page, server, folder):
    text = RULE + "add:\n" + "".join(f"  settings.number_{each}: {each}\n" for each in range(5000))
    typed = "  formulas.all: number_1 + number_22 * max(number_333, number_4444) - goal"
    open_rule(page, server, folder, text).press_sequentially(typed, delay=10)
    ends_with(page, folder / "mine.yaml", text + typed)


def test_opening_a_translation_shows_its_mistakes(page, server, folder):
    shutil.copytree(bundled_root() / "pig", folder / "mine")
    (folder / "mine/lang").mkdir(exist_ok=True)
    (folder / "mine/lang/de.yaml").write_text("format: 1\nnames:\n  scroe: Punkte\n")
    page.goto(server.at(project="mine/rulebook.yaml", file="mine/lang/de.yaml"))
    expect(page.locator(".cm-lintRange", has_text="scroe")).to_be_visible()


def test_f6_leaves_the_text_for_the_next_part_and_comes_back(page, server, folder):
    editor = open_rule(page, server, folder, RULE)
    page.keyboard.press("F6")
    expect(page.get_by_role("tab", name="No mistakes")).to_be_focused()
    page.keyboard.press("Shift+F6")
    expect(editor).to_be_focused()
