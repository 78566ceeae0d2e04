"""`--set` takes a setting, a house rule's path, or a value of the scenario."""

from fractions import Fraction
from pathlib import Path

import pytest

import interpreter
from interpreter.workspace import Workspace

SHOT = "hunt/odds/shot.yaml"


@pytest.mark.parametrize(
    ("options", "faces"),
    [
        ("", 11),
        ("--set enemies.boar.life=15", 7),
        ("--set 'enemies.boar.life=original + 2' --set settings.bonus=5", 14),
        ("--set aim=3", 14),
        ("--set w=spear --set weapons.spear.edge=8", 18),
        ("--set prey.life=20 --set enemies.boar.life=2", 2),
    ],
)
@pytest.mark.parametrize("target", [SHOT, "hunt"])
def test_each_sort_of_value_moves_the_odds(cli, target, options, faces):
    assert cli.data(f"odds {target} {options}")["measures"]["hit"]["true"] == str(Fraction(faces, 20))


def test_whole_games_take_a_path_in_every_process(cli):
    assert cli.data("simulate hunt --games 20 --jobs 2 --set enemies.boar.life=1")["endings"] == {"feast": 20}
    book = interpreter.load("hunt", settings={"enemies.boar.life": 21})
    assert interpreter.simulate(book, games=20, seed=1).endings == {"hunger": 20}


def test_a_save_and_its_export_keep_a_path(cli):
    cli("play hunt --auto --seed 1 --set enemies.boar.life=1 --save game.yaml")
    cli("export game.yaml -o kept.yaml")
    assert "enemies.boar.life: 1" in Path("kept.yaml").read_text()
    for file in ("game.yaml", "kept.yaml"):
        cli(f"run {file}")
        cli(f"run {file} --set enemies.boar.life=21", code=1)


def test_a_pack_and_the_printed_rules_keep_a_path(cli):
    cli("pack hunt --set enemies.boar.life=17 -o hard.rulebrew")
    assert interpreter.load("hard.rulebrew").start().value("boar.life") == 17
    assert "17 ⌂1" in cli("print hunt --set enemies.boar.life=17").stdout


@pytest.mark.parametrize(
    ("written", "at", "advice"),
    [
        ("enemies.baor.life=3", "baor", "`boar`"),
        ("enemies.boar.lief=3", "lief", "`life`"),
        ("boar.life=3", "boar", "`enemies.boar.life`"),
        ("life=3", "life", "`enemies.boar.life`"),
        ("enemies.boar.life=bonnus", "bonnus", "`bonus`"),
        ("ami=3", "ami", "`aim`"),
        ("prey.lief=3", "lief", "`life`"),
    ],
)
def test_a_wrong_path_or_value_is_located_with_a_suggestion(cli, written, at, advice):
    found = cli.mistake(f"odds {SHOT} --set {written}")
    assert written[found["column"] - 1 : found["end_column"] - 1] == at
    assert advice in found["remedy"]


def test_a_path_under_a_scenarios_settings_is_a_use_of_its_names(cli):
    Path("a.yaml").write_text(
        "rulebook: hunt\nsettings: {enemies.boar.life: 3}\nscenarios: {A: {text: Idle.}}"
    )
    [index] = Workspace().scenario_symbols("a.yaml")
    start = Path("a.yaml").read_text().index("boar")
    assert [each.symbol.path for each in index.at("a.yaml", start + 1)] == ["enemies.boar"]
