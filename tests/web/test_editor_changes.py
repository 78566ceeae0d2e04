"""Copying a rule into a house rule, removing one, and adding rules and files."""

import shutil

import pytest

from interpreter.rulebook.bundled import bundled_names, bundled_root
from interpreter.rulebook.house_rule_edits import HouseRuleEditor
from interpreter.rulebook.loader import load_sources
from interpreter.rulebook.written_parts import as_written, comparable, written_parts
from interpreter.source.diagnostics import Report

PIG = "bundled:pig/rulebook.yaml"
RULE = "extends: pig\nname: Mine\n"


@pytest.fixture
def do(jobs, folder):
    """Runs a job on a project, and makes its changes."""

    def run(method, project="mine.yaml", **params):
        reply = jobs(method, project, **params)[-1]
        for each in reply.get("result", {}).get("changes", ()):
            (folder / each["file"]).write_text(each["after"], encoding="utf-8")
        return reply.get("result") or reply["error"]["message"]

    (folder / "mine.yaml").write_text(RULE)
    return run


def mistakes(do, project="mine.yaml"):
    return [
        each["message"]
        for each in do("projects.check", project)["diagnostics"]
        if each["severity"] == "error"
    ]


@pytest.mark.parametrize("book", bundled_names())
def test_a_copy_of_any_part_of_a_bundled_book_changes_nothing(book, tmp_path):
    base = load_sources(book, Report())
    layers = {}
    for text in base.texts.values():
        depth = {}
        for part in written_parts(text):
            depth[part.path] = depth.get(part.path[:-1], 0) + 1
            # No part lies on the path of another at its depth, so they can share a house rule.
            editor = layers.setdefault(depth[part.path], HouseRuleEditor(f"extends: {book}\n"))
            editor.change(part.path, as_written(text, part.entry))
    assert layers
    for number, editor in enumerate(layers.values()):
        (path := tmp_path / f"{number}.yaml").write_text(editor.text(), encoding="utf-8")
        copy = load_sources(path, report := Report())
        assert [each.message for each in report.diagnostics] == []
        assert comparable(copy.root) == comparable(base.root)


def test_a_rule_is_copied_as_written_and_selected(do, folder):
    place = do("rules.change", file=PIG, path="settings.goal")["place"]
    copy = "  settings.goal: {value: 100, text: The score that wins.}"
    assert (folder / "mine.yaml").read_text() == f"{RULE}change:\n{copy}\n"
    assert (place["start"], place["end"]) == (
        {"line": 3, "character": 17},
        {"line": 3, "character": len(copy)},
    )


def test_what_is_changed_already_is_shown_and_not_copied_again(do, folder):
    (folder / "mine.yaml").write_text(RULE + "change:\n  actions.hold: {do: end turn}\n")
    result = do("rules.change", file=PIG, path="actions.hold.text")
    assert (result["changes"], result["place"]["start"]["line"]) == ([], 3)


def test_a_copy_keeps_what_was_changed_inside_it(do, folder):
    (folder / "mine.yaml").write_text(RULE + "change:\n  settings.goal.value: 30\n")
    do("rules.change", file=PIG, path="settings.goal")
    assert HouseRuleEditor((folder / "mine.yaml").read_text()).yaml.get(["change"]) == {
        "settings.goal": {"value": "30", "text": "The score that wins."}
    }


def test_a_copy_that_would_lose_the_original_is_refused(do, folder):
    (folder / "mine.yaml").write_text(RULE + "change:\n  settings.goal.value: original / 2\n")
    assert "a copy would undo that" in do("rules.change", file=PIG, path="settings.goal")


def test_a_rule_is_removed(do, folder):
    do("rules.remove", path="evaluation")
    assert (folder / "mine.yaml").read_text() == RULE + "remove:\n  - evaluation\n"


@pytest.mark.parametrize(
    ("book", "action"), [("starter", "buy"), ("old-world", "explore"), ("warrior-wizard-rogue", "buy")]
)
def test_a_removed_action_is_taken_off_offer(do, folder, book, action):
    (folder / "mine.yaml").write_text(f"extends: {book}\n")
    assert do("rules.remove", path=f"actions.{action}")["changes"]
    assert mistakes(do) == []


@pytest.mark.parametrize("book", ["pig", "starter", "warrior-wizard-rogue"])
def test_every_template_loads(do, folder, book):
    (folder / "mine.yaml").write_text(f"extends: {book}\n")
    sections = [each["section"] for each in do("rules.templates")["templates"]]
    assert ("modifiers" in sections) == (book != "pig")  # Pig has no formula to modify.
    for section in sections:
        assert do("rules.add", section=section, name="Żółw's luck")["changes"]
    assert mistakes(do) == []


def test_a_game_gets_a_new_file_and_an_action_in_it(do, folder):
    shutil.copytree(bundled_root() / "pig", folder / "mine")
    game = "mine/rulebook.yaml"
    assert do("rules.new_file", game, name="Magic spells")["place"]["file"] == "mine/magic-spells.yaml"
    assert mistakes(do, game) == []
    do("rules.add", game, section="actions", name="Cast", file="mine/magic-spells.yaml")
    assert (folder / "mine/magic-spells.yaml").read_text().startswith("# Magic spells\nactions:\n  cast:\n")
    assert "actions: [roll, hold, cast]" in (folder / game).read_text()
    assert mistakes(do, game) == []


def test_a_house_rule_that_cannot_be_read_is_left_alone(do, folder):
    (folder / "mine.yaml").write_text(RULE + "change: [\n")
    assert "Mend that first" in do("rules.change", file=PIG, path="settings.goal")
