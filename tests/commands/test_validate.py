import json
import shutil
import sys
from pathlib import Path

import pexpect
import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

ROOT = Path(__file__).parents[2]
BOOK = """\
format: 1
name: Counting
settings: {stride: 1}
table: {count: 0}
actions:
  add:
    do:
      - table.count += stride
phases:
  game: {repeat: 3, actions: [add]}
"""
MISSPELT = BOOK.replace("table.count +=", "table.cuont +=")


@pytest.fixture(autouse=True)
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put("game/rulebook.yaml", BOOK)


def put(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def validate(*arguments):
    return CliRunner().invoke(rulebrew, ["validate", *arguments], catch_exceptions=False)


def found(*arguments):
    listed = json.loads(validate(*arguments, "--format", "json").stdout)["diagnostics"]
    return [(each["file"], each["line"], each["code"]) for each in listed]


def test_a_sound_book():
    result = validate("game")
    assert (result.exit_code, result.output) == (0, "No mistakes in 1 file.\n")


def test_a_mistake_is_shown_in_its_line():
    put("game/rulebook.yaml", MISSPELT)
    result = validate("game")
    assert result.exit_code == 1
    assert result.output.startswith("error[unknown-name]: ")
    assert result.output.splitlines()[1:] == [
        " --> game/rulebook.yaml:8:15",
        "  |",
        "8 |       - table.cuont += stride",
        "  |               ^^^^^",
        "  = help: Did you mean `count`?",
        "",
        "Found 1 error.",
    ]


def test_json_and_github_carry_place_and_remedy():
    put("a,b/rulebook.yaml", MISSPELT)
    [each] = json.loads(validate("a,b", "--format", "json").stdout)["diagnostics"]
    assert (each["file"], each["line"], each["column"], each["severity"]) == (
        "a,b/rulebook.yaml",
        8,
        15,
        "error",
    )
    assert each["remedy"] == "Did you mean `count`?"
    [line] = validate("a,b", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=a%2Cb/rulebook.yaml,line=8,col=15,endColumn=20,title=unknown-name::")
    assert line.endswith("%0ADid you mean `count`?")


def test_a_book_is_checked_with_all_its_folders():
    put("game/scenarios/deep/one.yaml", "rulebook: ../..\nscenarios:\n  A:\n    steps: [{do: player1 ad}]")
    put("game/odds/two.yaml", "rulebook: ..\nscenarios:\n  A:\n    measure: {n: table.cont}")
    put("game/house-rules/three.yaml", "extends: ..\nchange:\n  settings.stride: 2\n  settings.strid: 2")
    assert [each[:2] for each in found("game")] == [
        ("game/house-rules/three.yaml", 4),
        ("game/odds/two.yaml", 4),
        ("game/scenarios/deep/one.yaml", 4),
    ]


def test_a_mistake_in_the_book_is_told_once_however_it_is_reached():
    put("game/rulebook.yaml", MISSPELT)
    put("game/scenarios/one.yaml", "rulebook: ..\nscenarios:\n  A:\n  B: {settings: {stride: 2}}")
    assert found("game", "game/scenarios", "game/rulebook.yaml") == [
        ("game/rulebook.yaml", 8, "unknown-name")
    ]


def test_an_included_file_stands_for_its_book():
    put("game/rulebook.yaml", BOOK + "include: [more.yaml]\n")
    put("game/more.yaml", "endings:\n  full: {when: table.count == 3}")
    assert found("game/more.yaml") == []


def test_a_translation_stands_for_its_book_even_with_a_format():
    put("game/lang/de.yaml", "format: 1\nnames: {stride: Schritt}")
    assert validate("game/lang/de.yaml").exit_code == 0


def test_without_arguments_it_checks_the_working_folder(monkeypatch):
    assert validate().exit_code == 2
    monkeypatch.chdir("game")
    assert validate().exit_code == 0


def test_a_warning_fails_only_when_strict():
    put("game/rulebook.yaml", BOOK.replace("{stride: 1}", "{stride: 1, spare: 2}"))
    assert "Found 1 warning." in validate("game").output
    assert (validate("game").exit_code, validate("game", "--strict").exit_code) == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["nowhere"], "unknown-book"),
        (["game", "--set", "stride"], "bad-option"),
        (["game", "--with", "nothing.yaml"], "missing-file"),
    ],
)
def test_bad_arguments_are_diagnostics(arguments, code):
    assert [each[2] for each in found(*arguments)] == [code]
    assert validate(*arguments).exit_code == 1


def test_the_underline_stays_under_wide_characters_and_in_long_lines():
    put("game/rulebook.yaml", BOOK + f'view: [{{say: "{"漢" * 300} {{cuont}}"}}]\n')
    source, carets = (line.split("| ")[1] for line in validate("game").output.splitlines()[3:5])
    assert source.startswith("…") and len(source) < 125
    assert carets.index("^") == source.index("cuont") + source.count("漢")


def test_a_misspelt_command_is_named():
    result = CliRunner().invoke(rulebrew, ["valdate"])
    assert result.exit_code == 2 and "`validate`" in result.stderr


def test_watch_sees_a_file_in_a_new_folder():
    child = pexpect.spawn(
        sys.executable, [str(ROOT / "cli.py"), "validate", "game", "--watch"], encoding="utf-8", timeout=60
    )
    try:
        for answer in ("The rules can be played", "No mistakes", "Waiting"):
            child.expect(answer)
        put("game/odds/new/empty.yaml", "")
        child.expect("This scenario file is empty")
    finally:
        child.close(force=True)


def test_watch_checks_again_after_each_save():
    child = pexpect.spawn(
        sys.executable, [str(ROOT / "cli.py"), "validate", "game", "--watch"], encoding="utf-8", timeout=60
    )
    try:
        for text, answer in ((MISSPELT, "Found 1 error"), (BOOK, "No mistakes")):
            child.expect("Waiting")
            put("draft", text)
            shutil.move("draft", "game/rulebook.yaml")
            child.expect(answer)
        child.expect("Waiting")
        child.sendintr()
        child.expect(pexpect.EOF)
        assert "Traceback" not in child.before
    finally:
        child.close(force=True)
