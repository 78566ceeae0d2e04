import json
import random
import shutil
from pathlib import Path

import pytest

from interpreter.game import load_book
from interpreter.rulebook.bundled import bundled_folder, bundled_names
from interpreter.rulebook.loader import Files, load_bundle, load_sources
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Broken
from interpreter.source.trees import descendants, plain


def codes(loaded):
    return [each.code for each in loaded[1]]


def test_includes_merge_in_order_and_keep_their_places(write, load):
    write("b/rulebook.yaml", "include: [sub\\one.yaml, three.yaml]\nweapons: {a: {}}")
    write("b/sub/one.yaml", "include: two.yaml\nweapons: {b: {}}")
    write("b/sub/two.yaml", "format: 1\nweapons:\n  c: {}")
    write("b/three.yaml", "weapons: {d: {}}\nenemies:")
    sources, messages = load("b")
    assert messages == []
    assert list(sources.texts) == ["rulebook.yaml", "sub/one.yaml", "sub/two.yaml", "three.yaml"]
    assert list(sources.root.get("weapons").values) == ["a", "b", "c", "d"]
    span = sources.root.get("weapons").get("c").span
    assert (Path(span.file.name), span.line) == (Path("b/sub/two.yaml"), 3)


def test_a_name_in_two_files_names_both(write, load):
    write("b/rulebook.yaml", "include: [more.yaml]\nweapons: {a: {}}")
    write("b/more.yaml", "weapons:\n  b: {}\n  a: {}")
    _, (found,) = load("b")
    assert (found.code, found.span.line, found.notes[0][1].line) == ("duplicate-key", 3, 2)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("../duel/rulebook.yaml", "outside-folder"),
        ("..\\duel\\rulebook.yaml", "outside-folder"),
        ("{absolute}", "outside-folder"),
        ("link.yaml", "outside-folder"),
        ("linked/rulebook.yaml", "outside-folder"),
        ("rulebook.yaml", "included-twice"),
        ("gone.yaml", "missing-file"),
        (".", "unreadable-file"),
        ("x" * 5000, "missing-file"),
    ],
    ids=lambda value: value[:30],
)
def test_a_book_reads_only_files_of_its_folder(write, load, name, code):
    outside = Path("duel/rulebook.yaml").resolve()
    write("b/rulebook.yaml", f"include:\n  - {name.format(absolute=outside)}")
    Path("b/link.yaml").symlink_to(outside)
    Path("b/linked").symlink_to(outside.parent)
    _, (found,) = load("b")
    assert (found.code, found.span.line) == (code, 2)


def test_a_main_file_that_links_out_of_its_folder_is_refused(write, load):
    Path("b").mkdir()
    Path("b/rulebook.yaml").symlink_to(write("private.yaml", "word: hidden"))
    assert codes(load("b")) == ["outside-folder"]


def test_ways_to_name_a_book(write, load):
    write("duel/house-rules/far.yaml", "extends: ..\nchange: {settings.reach: 9}")
    for arguments in [("duel", "far"), ("duel/rulebook.yaml", "far.yaml"), ("duel/house-rules/far.yaml",)]:
        sources, messages = load(*arguments)
        assert (messages, sources.root.get("settings").text_of("reach")) == ([], "9")
        assert sources.folder == Path("duel").resolve()


def test_a_file_inside_a_copy_of_a_bundled_book_means_the_copy(write, load):
    shutil.copytree(bundled_folder("pig"), "mine/pig")
    write("mine/pig/house-rules/a.yaml", "extends: pig")
    assert load("mine/pig/house-rules/a.yaml")[0].folder == Path("mine/pig").resolve()


@pytest.mark.parametrize(
    ("text", "arguments", "code", "remedy"),
    [
        ("", ["pigg"], "unknown-book", "`pig`"),
        ("", ["."], "unknown-book", "`rulebook.yaml`"),
        ("", ["a.yaml"], "not-a-rulebook", "`rulebrew new`"),
        ("rulebook: pig\nscenarios: {}", ["a.yaml"], "not-a-rulebook", "`rulebrew run`"),
        ("format: 2\nnovelty: 1", ["a.yaml"], "newer-format", "newer"),
        ("format: 2\nextends: duel", ["a.yaml"], "newer-format", "newer"),
        ("extends: a.yaml", ["a.yaml"], "extends-cycle", "extend"),
        ("extends: tictactoe", ["a.yaml"], "unknown-book", "`tic-tac-toe`"),
        ("extend: duel\nchange: {}", ["a.yaml"], "unknown-key", "`extends`"),
        ("change: {}", ["a.yaml"], "missing-key", "`extends:`"),
        ("extends: pig", ["duel", "a.yaml"], "wrong-base", "extend"),
        ("name: Other", ["duel", "a.yaml"], "not-a-house-rule", "`extends:`"),
        ("", ["duel", "aa.yaml"], "missing-file", "`a.yaml`"),
    ],
)
def test_what_cannot_be_loaded(write, load, text, arguments, code, remedy):
    write("a.yaml", text)
    _, (found,) = load(*arguments)
    assert found.code == code
    assert remedy in found.remedy


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("      tool: equipment", "      tool equipment"),
        ("      tool: equipment", "    tool: equipment"),
        ("of: {digger", "of:{digger"),
        ("      gold: 5", "    - gold: 5"),
        ("    fields:\n      gold", "  fields:\n      gold"),
        ("    fields:\n      gold", "    fields:\n    fields:\n      gold"),
        ("    choose:", "    chose:"),
    ],
)
def test_a_slip_in_a_declaration_is_not_reported_again_at_its_uses(write, right, wrong):
    write("b/rulebook.yaml", (bundled_folder("starter") / "rulebook.yaml").read_text().replace(right, wrong))
    with pytest.raises(InputError) as caught:
        load_book("b")
    assert len(caught.value.diagnostics) == 1


def test_too_long_a_chain_of_house_rules(write, load):
    for number in range(60):
        write(f"{number}.yaml", f"extends: {number + 1}.yaml")
    assert codes(load("0.yaml")) == ["book-too-large"]


def test_settings(load):
    sources, messages = load(settings=["goal = [1, 2]", "reach=a == b"])
    assert messages == []
    assert plain(sources.root.get("settings")) == {
        "goal": {"value": "[1, 2]", "text": "The score that wins."},
        "reach": "a == b",
    }
    assert codes(load(settings=["goal"])) == codes(load(settings=["goal="])) == ["bad-option"]
    _, (found,) = load(settings=["gaol=3"])
    assert (found.code, found.span.text, found.remedy) == ("unknown-name", "gaol", "Did you mean `goal`?")


def test_a_bundle_loads_the_same_rules_without_a_disk(write, load, tmp_path):
    write("duel/rulebook.yaml", "include: [sub/more.yaml]\nsettings: {a: 1, b: 1, c: 1}")
    write("duel/sub/more.yaml", "weapons: {club: {}}")
    one = write("x/rule.yaml", "extends: ../duel\nchange: {settings.a: 2}")
    other = write("y/rule.yaml", "extends: ../duel\nchange: {settings.b: 3}")
    sources, _ = load(tmp_path / "duel", one, other, settings=["c=4"])
    stored = json.dumps(sources.bundle())
    assert tmp_path.name not in stored
    for folder in ("duel", "x", "y"):
        shutil.rmtree(folder)
    again = load_bundle(json.loads(stored), report := Report())
    assert report.diagnostics == []
    assert plain(again.root) == {"settings": {"a": "2", "b": "3", "c": "4"}, "weapons": {"club": {}}}
    assert again.bundle() == sources.bundle()


@pytest.mark.parametrize(
    "data",
    [
        None,
        {},
        {"main": "a", "files": {}},
        {"main": [], "files": {}},
        {"main": "a", "files": {"a": "include: b"}},
        {"main": "a", "files": {"a": ""}, "settings": ["x"]},
    ],
)
def test_a_damaged_bundle_is_refused(data):
    assert load_bundle(data, report := Report()) is None
    assert [each.code for each in report.diagnostics] == ["damaged-save"]


def test_files_records_what_was_tried(write):
    main = write("b/rulebook.yaml", "include: [later.yaml]").resolve()
    load_sources("b", Report(), files=(files := Files()))
    assert files.tried == [main, main.parent / "later.yaml"]


def test_loads_that_share_files_do_not_affect_each_other(write):
    files = Files()
    write("rule.yaml", "extends: duel\nchange: {settings.goal: 1}\nremove: procedures.attack.damage")
    before = plain(load_sources("duel", Report(), files=files).root)
    assert plain(load_sources("rule.yaml", Report(), files=files).root) != before
    assert plain(load_sources("duel", Report(), files=files).root) == before
    write("duel/rulebook.yaml", "nmae: {a:1}")
    for _ in range(2):
        load_sources("duel", report := Report(), files=files)
        assert {each.code for each in report.diagnostics} == {"unknown-key", "missing-space", "wrong-shape"}


def test_any_house_rule_gives_a_tree_or_a_message(write, load):
    chance = random.Random(1)
    paths = [
        "settings.goal",
        "settings",
        "weapons.dagger.holds",
        "events.flood.effect",
        "events",
        "players",
        "view",
        "kinds.hero.fields",
        "procedures.attack",
        "procedures.attack.do.damage",
        "phases.turn.actions",
        "actions.swing",
        "catalogs.events",
        "name",
    ]
    endings = ["", "", "", ".do", ".value", ".x", ".damage", ".swing", ".kind", ".min", ".life.default"]
    values = [
        "1",
        "",
        "[]",
        "{}",
        "[a, [b]]",
        "{do: a}",
        "{if: a}",
        "{steps: a}",
        "{after: damage, items: [a]}",
        "number",
    ]
    for _ in range(200):
        lines = ["extends: duel"]
        for verb in chance.sample(["change", "add", "insert", "remove"], 3):
            path = chance.choice(paths) + chance.choice(endings)
            lines.append(
                f"remove: {path}" if verb == "remove" else f"{verb}:\n  {path}: {chance.choice(values)}"
            )
        write("rule.yaml", "\n".join(lines))
        sources, messages = load("rule.yaml")
        assert all(each.remedy and each.span.file.name == "rule.yaml" for each in messages), (
            lines,
            *map(str, messages),
        )
        assert messages or not any(isinstance(part, Broken) for part in descendants(sources.root))


@pytest.mark.parametrize("name", bundled_names())
def test_bundled_books_and_their_house_rules_load(name):
    report = Report()
    for book in [name, *bundled_folder(name).glob("house-rules/*.yaml")]:
        assert load_sources(book, report).folder == bundled_folder(name)
    assert report.diagnostics == []
