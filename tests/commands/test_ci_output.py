"""What a CI service makes of our output, and the files that we leave for it."""

import io
import json
import os
import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.render.terminal import output

TEXT = r"::error::a\n::warning file=x::b\n  ::add-mask::c ##[group]d ##vso[task.complete]"
BOOK = f"""\
format: 1
name: "{TEXT}"
text: "{TEXT}"
players: 1
table: {{note: {{type: text, default: "{TEXT}"}}}}
kinds: {{item: {{}}}}
equipment:
  rope: {{name: "{TEXT}", text: "{TEXT}"}}
view: [{{say: "{TEXT}"}}]
actions:
  talk:
    name: "{TEXT}"
    text: |
      Look:
      ::notice::e
    do:
      - say: "{TEXT}"
      - {{ask: words, type: text, prompt: "{TEXT}", default: "{TEXT}"}}
phases:
  game: {{for_each: players, actions: [talk]}}
"""
SCENARIO = f"""\
rulebook: rulebook.yaml
scenarios:
  "{TEXT}":
    text: "{TEXT}"
    start: game
    steps: [{{do: player1 talk}}]
    measure: {{note: table.note}}
"""
MISSPELT = "format: 1\nname: Łódź\nphases: {game: {do: żółw()}}\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    put("rulebook.yaml", BOOK)
    put("story.yaml", SCENARIO)
    put(
        "rule.yaml",
        f'extends: rulebook.yaml\nname: "{TEXT}"\nchange: {{table.note.default: "x\\n::error::y"}}',
    )


def put(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def call(*arguments, charset="utf-8"):
    return CliRunner(charset).invoke(rulebrew, arguments, "", catch_exceptions=False)


def commands_in(text):
    """As GitHub's runner reads a log: `::` after any indentation, and `##[` anywhere."""
    return [
        line for line in text.splitlines() if line.lstrip().startswith("::") or re.search(r"##\w*\[", line)
    ]


@pytest.mark.parametrize(
    "command",
    [
        "odds story.yaml",
        "odds story.yaml --format json",
        "run story.yaml --explain",
        "simulate story.yaml --games 2 --jobs 1",
        "compare . rule.yaml --skip-games",
        "play . --auto",
        "roll table.note --book .",
        "show .",
        "show . talk",
        "print .",
        "print . --format html",
        "print . --lang fr --missing",
        "schema . --for house-rule",
    ],
)
def test_no_text_of_an_author_becomes_a_command(command):
    result = call(*command.split())
    assert result.exit_code == 0, result.output
    assert re.search("warning file|notice", result.output)
    assert commands_in(result.output) == []


def test_nor_does_a_mistake_or_a_wrong_argument():
    put("bad.yaml", f'format: 1\nname: B\n"{TEXT}": 1\n')
    for arguments in (["validate", "bad.yaml"], ["simulate", ".", "--html", "a\n::error::b/c.html"]):
        result = call(*arguments)
        assert result.exit_code and ":error::" in result.output
        assert commands_in(result.output) == []


def test_an_exported_scenario_holds_no_command_and_loses_nothing():
    assert call("play", ".", "--auto", "--save", "game.yaml").exit_code == 0
    exported = call("export", "game.yaml", "--title", 'say "##[hi]"').stdout
    assert "warning file" in exported and commands_in(exported) == []
    put("again.yaml", exported)
    [scenario] = json.loads(call("run", "again.yaml", "--format", "json").stdout)["scenarios"]
    assert (scenario["title"], scenario["passed"]) == ('say "##[hi]"', True)


def test_json_loses_nothing():
    assert json.loads(call("show", ".", "--format", "json").stdout)["name"] == json.loads(f'"{TEXT}"')


def test_plainer_characters_spell_no_command(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    output().print("\uff1a\uff1aerror::a, std::vector")
    assert sys.stdout.buffer.getvalue().strip() == b": :error::a, std::vector"


def annotation(*arguments, charset="utf-8"):
    return call("validate", *arguments, "--format", "github", charset=charset).stdout_bytes.decode()


def test_an_annotation_names_its_file_from_the_repositorys_root(monkeypatch, tmp_path):
    put("repo/.git/HEAD", "")
    put("repo/games/mine/rulebook.yaml", MISSPELT)
    for place, name in (("repo/games/mine", "."), ("repo/.git", "../games/mine"), (".", "repo/games/mine")):
        monkeypatch.chdir(tmp_path / place)
        assert annotation(name).startswith("::error file=games/mine/rulebook.yaml,line=3,")


def test_in_a_workflow_the_root_is_the_outermost_checkout(monkeypatch, tmp_path):
    put("work/games/mine/rulebook.yaml", MISSPELT)
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path / "work"))
    assert annotation("work/games/mine").startswith("::error file=games/mine/rulebook.yaml,")
    put("work/games/.git/HEAD", "")
    put("work/games/mine/.git", "gitdir: ../.git/modules/mine")
    assert annotation("work/games/mine").startswith("::error file=mine/rulebook.yaml,")


def test_an_annotation_keeps_its_letters_under_cp1252():
    put("łódź/rulebook.yaml", MISSPELT)
    line = annotation("łódź", charset="cp1252")
    assert "łódź/rulebook.yaml," in line and "`żółw`" in line


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("run story.yaml --junit out/report.xml", "out/report.xml"),
        ("odds story.yaml --html report.html", "report.html"),
        ("print . -o out/rules.md", "out/rules.md"),
        ("schema . --write", ".schemas/rulebook.schema.json"),
    ],
)
def test_a_full_disk_leaves_the_older_file(command, file, monkeypatch):
    assert call(*command.split()).exit_code == 0
    older, beside = Path(file).read_bytes(), set(Path(file).parent.iterdir())
    put("rulebook.yaml", BOOK.replace("rope", "cord").replace("::error", "other"))

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = call(*command.split())
    assert result.exit_code == 1 and "was not written: no space left" in result.output
    assert (Path(file).read_bytes(), set(Path(file).parent.iterdir())) == (older, beside)
