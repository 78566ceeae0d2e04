"""A book reads nothing outside its folder, also not through a link."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

OUTSIDE = "rulebook: game\nscenarios:\n  PRIVATE: [PRIVATE\n"


def link(name, book=Path("game")):
    Path("outside").mkdir()
    Path("outside/de.yaml").write_text(OUTSIDE)
    path = book / name
    shutil.rmtree(path, ignore_errors=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(Path("outside/de.yaml" if path.suffix else "outside").resolve())


@pytest.mark.parametrize(
    ("name", "command"),
    [
        *(
            (name, "validate game")
            for folder in ("scenarios", "odds", "house-rules", "lang")
            for name in (folder, f"{folder}/de.yaml")
        ),
        ("lang/de", "validate game"),
        ("lang/de/more.yaml", "validate game"),
        ("lang", "run game --lang de"),
        ("lang/de.yaml", "print game --lang de"),
        ("scenarios", "run game"),
        ("scenarios", "run game/scenarios"),
        ("scenarios/deep/de.yaml", "run game"),
        ("scenarios/de.yaml", "run game/scenarios/de.yaml"),
        ("scenarios", "compare game game --skip-games"),
        ("odds", "odds game"),
        ("odds/de.yaml", "odds game"),
        ("house-rules", "run game --with de"),
        ("house-rules/de.yaml", "show game --with de"),
        ("house-rules/de.yaml", "show game/house-rules/de.yaml"),
        ("de.yaml", "run game --with de.yaml"),
    ],
)
def test_a_link_out_of_a_book_is_refused(game, name, command):
    link(name)
    output = CliRunner().invoke(rulebrew, command.split()).output
    assert "outside the book's folder" in " ".join(output.split()) and "PRIVATE" not in output


def test_a_book_whose_main_file_has_another_name_is_guarded_too(workspace, game):
    (game / "rulebook.yaml").rename(game / "race.yaml")
    link("scenarios")
    assert [each.code for each in workspace.validate(["game/race.yaml"]).report.errors] == ["outside-folder"]


def test_links_within_a_book_and_to_a_book_are_followed(workspace, game):
    (game / "scenarios").rename(game / "examples")
    (game / "scenarios").symlink_to("examples")
    Path("shortcut").symlink_to("game")
    assert [each.passed for each in workspace.run(["shortcut"]).results] == [True]
