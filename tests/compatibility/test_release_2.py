"""What the second release added stays: sheets, packs, parties, secrets, grids, their saves, and interfaces.

The files in release-2/ are never edited or regenerated: a failure here is mended in the interpreter.
"""

import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

import interpreter
from interpreter.game import load_book
from interpreter.rulebook.dotted_paths import Paths
from tests.compatibility import test_interfaces as first_release
from tests.compatibility.test_bundled_paths import mistakes
from tests.compatibility.test_format_1_saves import output_of

FOLDER = Path(__file__).with_name("release-2")


def frozen(name):
    return yaml.load(
        (FOLDER / f"{name}.yaml").read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    )


@pytest.fixture(autouse=True)
def among_copies_of_the_frozen_files(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FOLDER, tmp_path / "frozen"))


@pytest.mark.parametrize("book", ["vault", "vault.rulebrew", "workbook.yaml"])
def test_a_book_with_a_sheet_secrets_and_a_grid_plays_as_it_did(book):
    assert "No mistakes" in output_of("validate", book, "--strict")
    assert "1 scenario passed" in output_of("run", book)
    # One ruby among four cards.
    [odds] = interpreter.odds("vault/odds/prize.yaml", book=book)
    assert odds.measures["rich"][True] == Fraction(1, 4)


def test_a_book_keeps_its_earlier_release():
    assert interpreter.validate("cave") == []
    assert [each.code for each in interpreter.validate("own-ropes.yaml")] == ["earlier-release"]
    with pytest.warns(UserWarning):
        assert interpreter.load("own-ropes.yaml").start().value("descent()") == 3 + 10


def test_a_party_file_begins_a_game():
    output_of("play", "vault", "--bring", "party.yaml", "--auto", "--seed", "1", "--save", "game.yaml")
    party = yaml.safe_load(output_of("export", "game.yaml", "--things", "thieves"))["things"]
    assert [(each["name"], each.get("nerve", 3)) for each in party.values()] == [("Wren", 1), ("Moth", 3)]


@pytest.mark.parametrize("name", ["vault", "pack-with-party", "hearts", "connect-four"])
def test_a_save_replays_without_its_book_and_plays_on_to_an_ending(name):
    shutil.rmtree("vault")
    Path("vault.rulebrew").unlink()
    save = f"saves/{name}.yaml"
    assert "1 scenario passed" in output_of("run", save, "--no-transcript")
    output_of("play", save, "--auto", "--bot", "random")
    assert re.search(r"(?m)^ +ending: ", Path(save).read_text("utf-8").partition("\nrules:")[0])


@pytest.mark.parametrize(("name", "flags"), frozen("interfaces/commands").items())
def test_a_command_keeps_its_flags(name, flags):
    first_release.test_a_command_keeps_its_flags(name, flags)


JSON_KEYS = frozen("interfaces/json") | frozen("interfaces/json-of-refusals")


@pytest.mark.parametrize("command", JSON_KEYS)
def test_json_keeps_its_keys(command, tmp_path):
    first_release.test_json_keeps_its_keys(command, JSON_KEYS[command], tmp_path)


@pytest.mark.parametrize(("name", "parameters"), frozen("interfaces/python")["calls"].items())
def test_a_python_call_keeps_its_arguments(name, parameters):
    first_release.test_a_python_call_keeps_its_arguments(name, parameters)


@pytest.mark.parametrize(("name", "attributes"), frozen("interfaces/python")["attributes"].items())
def test_a_python_class_keeps_its_attributes(name, attributes):
    found = getattr(interpreter, name)
    assert set(attributes) - {*dir(found), *getattr(found, "__dataclass_fields__", ())} == set()


def test_diagnostic_codes_stay():
    page = (FOLDER.parents[2] / "docs" / "diagnostics.md").read_text("utf-8")
    assert [code for code in frozen("interfaces/codes") if f"\n| `{code}`" not in page] == []


def test_every_path_into_the_bundled_books_resolves():
    for book, paths in frozen("bundled-paths").items():
        assert list(mistakes(Paths(load_book(book).rules.root), paths)) == [], book
