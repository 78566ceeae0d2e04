"""What `--watch` takes for a change."""

import shutil
from pathlib import Path

import pytest


def write(name):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("format: 1\n")


def notices(workspace, change, target="game"):
    files = workspace.validate([target]).library.files
    assert not files.have_changed()
    change()
    return files.have_changed()


@pytest.mark.parametrize("folder", ["scenarios/deep/deeper", "odds", "house-rules", "lang", "lang/de"])
@pytest.mark.parametrize("is_there", [False, True])
def test_a_file_in_a_new_or_empty_folder(workspace, game, folder, is_there):
    if is_there:
        (game / folder).mkdir(parents=True)
    assert notices(workspace, lambda: write(f"game/{folder}/a.yaml"))


@pytest.mark.parametrize("folder", ["game", "game/scenarios"])
def test_a_folder_that_is_removed_and_made_again(workspace, folder):
    shutil.copytree(folder, "kept")
    assert notices(workspace, lambda: shutil.rmtree(folder))
    assert notices(workspace, lambda: shutil.copytree("kept", folder))
    assert notices(workspace, lambda: write("game/scenarios/goal.yaml"))


def test_an_include_that_was_missing(workspace, game):
    (game / "rulebook.yaml").write_text("format: 1\nname: Race\ninclude: [parts/deep/a.yaml]")
    assert notices(workspace, lambda: write("game/parts/deep/a.yaml"))


def test_a_target_that_was_missing(workspace):
    assert notices(workspace, lambda: write("later/rule.yaml"), "later/rule.yaml")


@pytest.mark.parametrize("name", ["game/report.xml", "game/scenarios/.goal.yaml.swp", "notes.yaml"])
def test_other_files_are_no_change(workspace, name):
    assert not notices(workspace, lambda: write(name))
