"""Making a pack, using it in place of a book, and unpacking it."""

import os
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

import interpreter
from interpreter.workspace import Workspace

GAME = [
    "house-rules/long.yaml",
    "lang/de.yaml",
    "odds/luck.yaml",
    "rulebook.yaml",
    "scenarios/prices.yaml",
    "stock/wares.csv",
]


def inside(pack="a.rulebrew"):
    with ZipFile(pack) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture
def pack(cli):
    """Packs, and then takes the originals away."""

    def pack(arguments):
        cli(f"pack {arguments} -o a.rulebrew")
        shutil.rmtree("market")
        shutil.rmtree("rules")
        return inside()

    return pack


@pytest.fixture
def value(cli):
    return lambda name, book="a.rulebrew": int(cli(f"roll {name} --book {book} --seed 1").split()[-1])


def test_a_book_comes_with_its_shelves_and_nothing_else(pack, cli, value):
    assert list(pack("market")) == GAME
    assert value("goal", "a.rulebrew --with long") == 9
    assert "Apfel" in cli("print a.rulebrew --lang de")


def test_a_house_rule_takes_its_book_along(pack, value):
    files = pack("rules/dear.yaml")
    assert list(files) == [*(f"game/{name}" for name in GAME), "house-rule.yaml", "wares.csv"]
    assert files["house-rule.yaml"].startswith("extends: game  # next door\n")
    assert value("wares.apple.price") == 5


@pytest.mark.parametrize("packed", ["market", "rules/dear.yaml"])
def test_every_command_takes_a_pack(packed, pack, cli):
    pack(packed)
    assert "1 scenario passed" in cli("run a.rulebrew")
    assert "50" in cli("odds a.rulebrew")
    assert "apple" in cli("show a.rulebrew wares").lower()
    assert "goal" in cli("compare a.rulebrew --set goal=4 --games 4 --jobs 1")
    for command in ("validate", "print", "schema", "simulate --games 2 --jobs 1", "new more --extends"):
        cli(f"{command} a.rulebrew")
    cli("run more")
    assert interpreter.load("a.rulebrew").name == "Market"


def test_a_packed_book_can_be_copied(pack, cli):
    pack("market")
    cli("new mine --copy a.rulebrew")
    assert "1 scenario passed" in cli("run mine")


def test_files_and_options_may_name_a_pack(cli, write, value):
    cli("pack rules/dear.yaml -o a.rulebrew")
    assert value("wares.apple.price", "market --with a.rulebrew") == 5
    write({"more.yaml": "extends: a.rulebrew\nchange: {wares.apple.price: original + 1}"})
    write({"test.yaml": "rulebook: a.rulebrew\nscenarios: {A: {steps: [expect: wares.apple.price == 5]}}"})
    cli("run test.yaml")
    cli("pack more.yaml -o b.rulebrew")
    os.remove("a.rulebrew")
    assert value("wares.apple.price", "b.rulebrew") == 6


def test_saves_and_workers_need_only_the_pack(pack, cli):
    pack("rules/dear.yaml")
    cli("simulate a.rulebrew --games 4 --jobs 2")
    cli("play a.rulebrew --bot random --save game.yaml")
    cli("run game.yaml --current-rules")
    os.remove("a.rulebrew")
    cli("run game.yaml")


def test_settings_are_packed(pack, value):
    pack("rules/dear.yaml --set goal=7")
    assert (value("goal"), value("wares.apple.price")) == (7, 5)


def test_a_house_rule_on_the_books_shelf(pack, value):
    pack("market/house-rules/long.yaml")
    assert value("goal") == 9


def test_files_that_need_no_change_go_in_as_they_are(write, pack, cli):
    text = "rulebook: ..\nwith: [long]\nscenarios: {A: {steps: [expect: goal == 9]}}"
    write({"market/scenarios/long.yaml": text})
    assert pack("market")["scenarios/long.yaml"] == text
    assert "2 scenarios passed" in cli("run a.rulebrew")


def test_a_house_rule_with_one_that_extends_it(write, pack, value):
    write({"rules/dearer.yaml": "extends: dear.yaml\nchange: {wares.apple.price: original + 1}"})
    pack("market --with rules/dear.yaml --with rules/dearer.yaml")
    assert value("wares.apple.price") == 6


def test_a_bundled_book_goes_by_name(cli, write, value):
    write({"quick.yaml": "extends: pig\nname: Quick\nchange: {settings.goal: 20}\n"})
    cli("pack quick.yaml")
    assert inside("quick.rulebrew") == {"house-rule.yaml": Path("quick.yaml").read_text("utf-8")}
    cli("pack pig --with quick.yaml -o a.rulebrew")
    assert len(inside()) == 2
    assert value("goal") == 20


def test_a_house_rule_takes_the_scenarios_that_name_it(write, pack, cli):
    scenario = "rulebook: {}\nscenarios: {{A: {{steps: [expect: wares.apple.price == 5]}}}}"
    write({"rules/mine.yaml": scenario.format("dear.yaml"), "rules/other.yaml": scenario.format("pig")})
    assert [name for name in pack("rules/dear.yaml") if "game/" not in name] == [
        "house-rule.yaml",
        "scenarios/mine.yaml",
        "wares.csv",
    ]
    cli("run a.rulebrew/scenarios/mine.yaml")


def test_a_book_inside_the_house_rules_folder_does_not_hide_the_rule(write, pack, cli):
    write({"cheap.yaml": "extends: market\nchange: {wares.apple.price: 1}"})
    pack("cheap.yaml")
    assert "failed" in cli("run a.rulebrew", 1)


def test_nothing_of_the_machine_is_in_a_pack(cli, write, tmp_path):
    packs = []
    for place in ("anna", "ben"):
        shutil.copytree("market", f"{place}/{place}s-game")
        write({f"{place}/rule/rule.yaml": f"extends: {tmp_path / place / f'{place}s-game'}\nname: Same"})
        os.utime(f"{place}/rule/rule.yaml", (len(place) * 10**8,) * 2)
        cli(f"pack {place}/rule/rule.yaml -o a.rulebrew")
        packs.append(Path("a.rulebrew").read_bytes())
    assert packs[0] == packs[1]


@pytest.mark.parametrize("name", ["notes.rulebrew", "market/rulebook.yaml"])
def test_only_a_pack_is_overwritten(name, cli, write):
    write({"notes.rulebrew": "My notes"})
    before = Path(name).read_bytes()
    assert "was not written" in cli(f"pack market -o {name}", 1)
    assert Path(name).read_bytes() == before


def test_rules_with_a_mistake_are_not_packed(cli):
    os.remove("rules/wares.csv")
    assert "missing-file" in cli("pack rules/dear.yaml -o a.rulebrew", 1)
    assert not Path("a.rulebrew").exists()


def test_unpacking_gives_the_same_pack_again_and_overwrites_nothing(pack, cli, write):
    files = pack("rules/dear.yaml")
    cli("unpack a.rulebrew")
    cli("pack a -o b.rulebrew")
    assert inside("b.rulebrew") == files
    write({"mine/wares.csv": "Mine"})
    assert "file-exists" in cli("unpack a.rulebrew mine", 1)
    assert os.listdir("mine") == ["wares.csv"]


def test_a_new_pack_is_noticed(cli):
    cli("pack market -o a.rulebrew")
    library = Workspace().library()
    library.open("a.rulebrew")
    assert not library.files.have_changed()
    cli("pack rules/dear.yaml -o a.rulebrew")
    assert library.files.have_changed()


def test_several_house_rules_are_packed(pack, value):
    pack("market --with long --with rules/dear.yaml")
    assert (value("goal"), value("wares.apple.price")) == (9, 5)


def test_a_rule_that_combines_others_still_names_them_in_its_pack(write, pack, value):
    write(
        {
            "market/house-rules/cheap.yaml": "extends: ..\nchange: {wares.apple.price: 1, settings.goal: 7}",
            "rules/ours/both.yaml": "extends: [../dear.yaml, ../../market/house-rules/cheap.yaml]\n"
            "prefer: ../dear.yaml\nleave_out: {../../market/house-rules/cheap.yaml: settings.goal}",
        }
    )
    pack("rules/ours/both.yaml")
    assert (value("goal"), value("wares.apple.price")) == (3, 5)
