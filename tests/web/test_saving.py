"""Nothing is lost, and nothing is overwritten unasked."""

import pytest
from playwright.sync_api import expect

from interpreter.web.documents import read_document, remove_document, save_document

RULE = "extends: pig\nname: Mine\n"


@pytest.fixture
def rule(folder):
    (folder / "mine.yaml").write_text(RULE)
    return folder / "mine.yaml"


def open_editor(page, server):
    page.goto(server.at(project="mine.yaml", file="mine.yaml"))
    editor = page.get_by_role("textbox", name="Text of mine.yaml")
    editor.press("Control+End")
    return editor


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_keeps_the_files_encoding_and_line_ends(rule, encoding):
    rule.write_bytes("name: Żółw\r\n".encode(encoding))
    found = read_document(rule)
    assert found["text"] == "name: Żółw\n"
    save_document(rule, "name: Żółw\ntext: x\n", found["version"])
    assert rule.read_bytes() == "name: Żółw\r\ntext: x\r\n".encode(encoding)


def test_a_save_names_the_version_that_it_replaces(rule):
    seen = read_document(rule)["version"]
    rule.write_text("theirs")
    for version in (seen, None):
        assert save_document(rule, "mine", version)["conflict"]["text"] == "theirs"
    assert rule.read_text() == "theirs"
    rule.unlink()
    assert save_document(rule, "mine", seen) == {"conflict": {"text": None, "version": None}}


def test_broken_yaml_is_saved_as_typed_and_no_key_is_lost(page, server, rule, eventually):
    typed = "text: what: ever # zażółć, and then a good many more letters, typed very fast indeed"
    open_editor(page, server).press_sequentially(typed, delay=10)
    eventually(lambda: rule.read_text(encoding="utf-8") == RULE + typed)
    expect(page.get_by_role("tab", name="1 mistake")).to_be_visible()


def test_a_change_on_disk_shows_in_the_editor(page, server, rule):
    editor = open_editor(page, server)
    rule.write_text("extends: pig\nname: Changed outside\n")
    expect(editor).to_contain_text("Changed outside")
    expect(page.get_by_role("heading", name="Changed outside", level=1)).to_be_visible()


def test_text_typed_while_the_server_is_down_is_saved_after_a_restart(
    page, start_server, folder, rule, eventually
):
    first = start_server()
    editor = open_editor(page, first)
    first.stop()
    expect(page.get_by_text("The workbench has stopped.")).to_be_visible()
    editor.press_sequentially("# typed in the dark")
    page.goto("about:blank")
    second = start_server(folder, "--port", str(first.port))
    page.goto(second.at())
    eventually(lambda: rule.read_text() == RULE + "# typed in the dark")


def test_a_conflict_outlives_a_reload_and_both_texts_can_be_kept(page, start_server, folder, rule):
    first = start_server()
    editor = open_editor(page, first)
    first.stop()
    editor.press_sequentially("# mine")
    rule.write_text(RULE + "# theirs")
    second = start_server(folder, "--port", str(first.port))
    # The new address opens in another tab, and the old tab finds its way back.
    page.context.new_page().goto(second.at())
    expect(page.get_by_text("Nothing has been overwritten")).to_be_visible()
    page.context.pages[1].close()
    page.reload()
    page.get_by_role("button", name="Compare and choose").click()
    assert rule.read_text() == RULE + "# theirs"
    page.get_by_role("button", name="Keep both").click()
    expect(editor).to_contain_text("# theirs")
    assert (folder / "mine-mine.yaml").read_text() == RULE + "# mine"
    assert rule.read_text() == RULE + "# theirs"


def test_a_file_that_has_changed_is_not_removed(rule):
    version = read_document(rule)["version"]
    rule.write_text(RULE + "text: More\n")
    remove_document(rule, version)
    assert rule.exists()
    remove_document(rule, read_document(rule)["version"])
    assert not rule.exists()


def test_undoing_a_new_file_removes_it_and_redoing_brings_it_back(page, server, folder, eventually):
    (folder / "rulebook.yaml").write_text("format: 1\nname: Mine\nphases: {game: {do: [say: Hello]}}\n")
    magic = folder / "magic.yaml"
    page.goto(server.at(project="rulebook.yaml", tab="rules"))
    page.get_by_role("button", name="Add a file").click()
    page.get_by_label("Name", exact=True).fill("Magic")
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Text of magic.yaml")).to_be_visible()
    page.get_by_role("button", name="Undo: Add a file").click()
    expect(page.get_by_role("button", name="Redo: Add a file")).to_be_enabled()
    expect(page.get_by_role("textbox", name="Text of rulebook.yaml")).to_be_visible()
    assert not magic.exists()
    page.get_by_role("button", name="Redo: Add a file").click()
    eventually(magic.exists)
