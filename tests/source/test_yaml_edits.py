"""Edits of YAML text read back as asked, and leave the rest of the text alone."""

import random
import re

import pytest
import yaml

from interpreter.rulebook.bundled import bundled_root
from interpreter.rulebook.house_rule_edits import HouseRuleEditor
from interpreter.source.yaml_edits import NotEditable, YamlEditor
from interpreter.source.yaml_values import InlineDict, InlineList, Verbatim


@pytest.mark.parametrize(
    ("before", "verb", "arguments", "after"),
    [
        ("a:   1  # one\nb: 2\n", "set", (["a"], "3"), "a:   3  # one\nb: 2\n"),
        ("a: 1", "set", (["b", "c"], "x: y"), 'a: 1\nb:\n  c: "x: y"\n'),
        ("# note\n", "set", (["a"], "1"), "# note\na: 1\n"),
        ("a:\n    b: 1\nc: # later\n", "set", (["c", "d"], "2"), "a:\n    b: 1\nc: # later\n    d: 2\n"),
        ("a: {}\n", "set", (["a", "b"], InlineDict(c=InlineList("de"))), "a:\n  b: {c: [d, e]}\n"),
        ("a: {b: 1}\n", "set", (["a", "c"], "x, y"), 'a: {b: 1, c: "x, y"}\n'),
        ("a: {b, c: 1}\n", "set", (["a", "b"], "2"), "a: {b: 2, c: 1}\n"),
        ("a: >\n  long\n  text\n\nb: 1\n", "set", (["a"], "short"), "a: short\n\nb: 1\n"),
        ("a: 'x'\n", "set", (["a"], "null"), 'a: "null"\n'),
        ("a: &x {b: 1}\nc: *x\n", "set", (["c", "b"], "2"), "a: &x {b: 1}\nc:\n  b: 2\n"),
        ("a:\n- 1\nb: 2\n", "append", (["a"], {"c": "1", "d": "2"}), "a:\n- 1\n- c: 1\n  d: 2\nb: 2\n"),
        ("a: x\n", "append", (["a"], "y"), "a:\n  - x\n  - y\n"),
        ("a: [\n  x,\n  y,\n]\n", "append", (["a"], "z"), "a: [\n  x,\n  y,\n  z,\n]\n"),
        ("a: [x, y, z]\n", "remove", (["a", 2],), "a: [x, y]\n"),
        ("- a: 1\n  b: 2\n", "remove", ([0, "a"],), "- b: 2\n"),
        ("a:\n  b: 1\nc: 2\n", "remove", (["a", "b"], True), "c: 2\n"),
        ("a: 1\nb: 2\nc: 3\n", "rename", (["b"], "d"), "a: 1\nd: 2\nc: 3\n"),
        (
            "a: 1\n",
            "set",
            (["b"], Verbatim("    # why\n    - x  # so\n")),
            "a: 1\nb:\n  # why\n  - x  # so\n",
        ),
        ("a: 1\n", "set", (["b"], Verbatim("|\n      x\n      y")), "a: 1\nb: |\n  x\n  y\n"),
    ],
)
def test_an_edit_follows_the_files_layout(before, verb, arguments, after):
    editor = YamlEditor(before)
    getattr(editor, verb)(*arguments)
    assert editor.text() == after


@pytest.mark.parametrize("text", ["a: &x {b: 1}\nc: *x\n", "a: {b: 1\n", "a: 1\n"])
def test_an_edit_that_would_do_harm_is_refused(text):
    with pytest.raises(NotEditable):
        editor = YamlEditor(text)
        editor.set(["a", "b"], "2")
        editor.text()


def places(data, path=()):
    for key, inner in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, (*path, key)
        if not isinstance(inner, str):
            yield from places(inner, (*path, key))


VALUES = [
    "7",
    "-1",
    "a: b",
    "#x",
    'it\'s "so"',
    "two\nlines\x85",
    "",
    " x",
    "[",
    "é😀",
    ["a, b", {"c": "d"}],
    {"e": ["f"]},
]


def test_random_edits_of_the_bundled_files_change_only_what_they_name():
    chance = random.Random(1)
    for file in chance.sample(sorted(bundled_root().rglob("*.yaml")), 60):
        text = file.read_text(encoding="utf-8")
        expected, editor = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)), YamlEditor(text)
        if re.search(r" [&*]\w", text):
            continue
        for _ in range(chance.choice([1, 1, 8])):
            holder, path = chance.choice(list(places(expected)))
            value, verb = chance.choice(VALUES), chance.choice(["set", "add", "remove"])
            copy = yaml.safe_load(yaml.safe_dump(value))
            if verb == "remove" and (holder is not expected or len(holder) > 1):
                editor.remove(path)
                del holder[path[-1]]
            elif verb == "add" and isinstance(holder, list):
                editor.append(path[:-1], value)
                holder.append(copy)
            else:
                key = "new" if verb == "add" else path[-1]
                editor.set((*path[:-1], key), value)
                holder[key] = copy
        after = editor.text()
        assert yaml.load(after, getattr(yaml, "CBaseLoader", yaml.BaseLoader)) == expected, file
        assert re.findall("^#.*", after, re.M) == re.findall("^#.*", text, re.M), file


HEAD = "extends: pig  # the base\n"


def edited(text, *edits):
    rule = HouseRuleEditor(HEAD + text)
    for verb, *arguments in edits:
        getattr(rule, verb)(*arguments)
    return rule.text().removeprefix(HEAD)


def test_a_change_is_written_updated_and_taken_away():
    once = edited("", ("change", "settings.goal", "50", "100"))
    assert once == "change:\n  settings.goal: 50\n"
    assert edited(once, ("change", "settings.goal", "60", "100")) == "change:\n  settings.goal: 60\n"
    assert edited(once, ("change", "settings.goal", "100", "100")) == ""


def test_a_line_is_found_however_its_path_is_written():
    text = "change:\n  catalogs.events.entries.flood.size: 1\n"
    assert edited(text, ("change", "events.flood.size", "2")) == text.replace("1", "2")


def test_what_the_house_rule_added_is_edited_and_deleted_in_place():
    text = "add:\n  events:\n    comet: {size: 1}\n"
    assert edited(text, ("change", "events.comet.size", "2")) == text.replace("1", "2")
    assert edited(text, ("change", "events.flood.size", "2")) == text + "change:\n  events.flood.size: 2\n"
    assert edited(text, ("remove", "events.comet")) == ""


def test_a_removal_takes_the_place_of_changes_and_can_be_undone():
    removed = edited("change:\n  weapons.axe.price: 1\n", ("remove", "weapons.axe"))
    assert removed == "remove:\n  - weapons.axe\n"
    assert edited(removed, ("restore", "weapons.axe")) == ""
