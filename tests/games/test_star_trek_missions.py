"""Missions of one's own: without steps, from the template, and one after the other."""

from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.game import load_book
from interpreter.source.diagnostics import InputError

MISSIONS = Path(__file__).with_name("missions")
IN_DATA, IN_STEPS = MISSIONS / "narendra.yaml", MISSIONS / "narendra-in-steps.yaml"
ONE_SCENE = """\
extends: star-trek-adventures
change:
  zones: {dock: {name: the dock}}
  mission:
    only: {setting: dock, opening: The meltdown was a rumour., stages: [{name: scanning, subject: %s}]}
"""


def command(*words, typed=None, fails=False):
    result = CliRunner().invoke(rulebrew, list(map(str, words)), input=typed)
    assert result.exit_code == int(fails), result.output
    return result.output


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_the_mission_in_data_is_half_as_long_and_has_no_steps():
    short, long = IN_DATA.read_text("utf-8"), IN_STEPS.read_text("utf-8")
    assert len(short.splitlines()) * 2 <= len(long.splitlines())
    assert len(short) * 2 <= len(long)
    assert "unfold" not in short


@pytest.mark.parametrize(
    ("mission", "won", "lost"),
    [(IN_DATA, "mission_accomplished", "mission_failed"), (IN_STEPS, "ship_saved", "station_lost")],
    ids=["data", "steps"],
)
def test_both_forms_play_alike_to_each_ending(tmp_path, mission, won, lost):
    """Each talent takes 1 off. T'Lara's 4 is below her science, and so scores twice with her focus."""
    scan, eject = (
        ("scanning_the_wreck", "ejecting_the_core") if mission == IN_DATA else ("scan_wreck", "eject_core")
    )
    foe = "varel" if mission == IN_DATA else "centurion"
    opening = f"""
      - {{do: tlara_1 tackle {scan}, dice: [4, 19], says: [at difficulty 1, scores 2, Romulans decloak]}}"""
    refusal = f"\n      - {{do: rhee_1 persuade {foe}, dice: [19, 19]}}"
    scenarios = f"""\
rulebook: {mission}
scenarios:
  Talk, and save the wreck:
    start: game
    steps:{opening}
      - {{do: rhee_1 persuade {foe}, dice: [1, 1], says: The core is failing, expect: [table.round == 0]}}
      - {{do: grol_1 tackle {eject}, dice: [10, 10], says: at difficulty 2, ending: {won}}}
  Fight for two rounds, and lose the wreck:
    start: game
    steps:{opening}{refusal * 4}
      - expect: [count(opponents) == 2]{(chr(10) + "      - do: done") * 12}
      - expect: [count(opponents) == 0, table.round == 2]
      - {{do: grol_1 tackle {eject}, dice: [19, 19]}}
      - {{do: grol_1 tackle {eject}, dice: [19, 19]}}
      - {{do: grol_1 tackle {eject}, dice: [19, 19], ending: {lost}, winners: [gm]}}
"""
    assert "2 scenarios passed" in command("run", written(tmp_path / "s.yaml", scenarios))


def test_nothing_of_the_sample_is_left(tmp_path):
    mission = written(tmp_path / "m.yaml", ONE_SCENE % "botany")
    rules = load_book(mission).rules
    assert not {"greenhouse", "meltdown", "find_orchid", "spores"} & {each.id for each in rules.entries}
    endings = [key.text for key, _ in rules.root.pairs_of("endings")]
    assert endings == ["adjourned", "mission_accomplished", "mission_failed"]
    printed = command("print", mission, "--lang", "de", "--format", "markdown")
    assert "Mission gescheitert" in printed
    assert not any(word in printed for word in ("Gewächshaus", "Kernschmelze", "Station gerettet", "warning"))


def test_the_books_translation_does_not_rename_a_new_entry(tmp_path):
    text = (ONE_SCENE % "botany").replace("only: {", "standoff: {name: High Noon, ")
    assert "High Noon" in command(
        "print", written(tmp_path / "m.yaml", text), "--lang", "de", "--format", "markdown"
    )


def test_a_mission_keeps_the_parts_of_the_sample_that_it_uses(tmp_path):
    text = """\
extends: star-trek-adventures
change:
  mission:
    only: {setting: cargo_bay, unfold: [table.challenge = meltdown, play teamwork as spokesperson()]}
"""
    rules = load_book(written(tmp_path / "m.yaml", text)).rules
    assert {"landing_pad", "meltdown", "realign_core"} <= {each.id for each in rules.entries}
    endings = {key.text for key, _ in rules.root.pairs_of("endings")}
    assert {"station_saved", "station_lost"} <= endings
    assert "crew_captured" not in endings


def test_a_misspelt_subject_is_warned_of(tmp_path):
    told = command("validate", written(tmp_path / "m.yaml", ONE_SCENE % "botnay"))
    assert "new-word" in told
    assert "Did you mean `botany`?" in told


def test_a_scene_cannot_lead_back(tmp_path):
    text = (ONE_SCENE % "botany").replace("setting: dock,", "setting: dock, if_lost: only,")
    with pytest.raises(InputError, match="only to a later scene"):
        load_book(written(tmp_path / "m.yaml", text))


def test_one_party_plays_two_missions(tmp_path, monkeypatch):
    """The first is the template. The second has no crew, and none of its focuses, values or talents."""
    monkeypatch.chdir(tmp_path)
    command("new", "one", "--extends", "star-trek-adventures", "--template", "mission")
    hurt = "set scientist_1.stress = 1\nset scientist_1.determination = 0\ngive complication to scientist_1\n"
    fallen = "set captain_1.dead = yes\n"
    told = command("play", "one", "--players", 2, "--save", "one.yaml", typed=(
        "gm end_scene\nwon\n" * 2 + hurt + fallen + "gm end_scene\nwon\n"
    ))  # fmt: skip
    assert "mission accomplished" in told
    assert "warning" not in told
    command("export", "one.yaml", "--things", "officers", "-o", "party.yaml")

    written(tmp_path / "two.yaml", ONE_SCENE % "computers")
    task = 'gm free_task lieutenant_sorel "Chart it" reason science 2 astrophysics\n'
    told = command("play", "two.yaml", "--bring", "party.yaml", "--save", "second.yaml", "--seed", 1, typed=(
        task + "done\nundo 2\ngm end_scene\nwon\n"
    ))  # fmt: skip
    assert "warning" not in told
    assert "The crew remembers Captain Adeyemi" in told
    assert "Lieutenant Sorel tries reason + science at difficulty 1" in told
    assert "mission accomplished" in told

    things = yaml.safe_load(command("export", "second.yaml", "--things", "officers"))["things"]
    sorel = things.pop("lieutenant_sorel")
    assert sorel["focuses"] == ["astrophysics", "warp_drive"]
    assert sorel["values"] == ["Every riddle has an answer"]
    assert sorel["talents"] == [{"name": "Stellar Cartographer", "about": "astrophysics"}]
    assert (sorel["stress"], sorel.get("determination", 1), sorel["owner"]) == (9 + 2, 1, "player2")
    assert sorel["holds"] == ["type_1_phaser", "unarmed_strike", "tricorder"]
    # One of the book's officers stands in for the first player's captain.
    assert [each["owner"] for each in things.values()] == ["player1"]


def test_a_save_opens_after_tasks_about_subjects_that_only_the_party_has(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    eve = "{is: officer, owner: player1, focuses: [heraldry], talents: [{name: Good Ear, about: opera}]}"
    written(tmp_path / "party.yaml", f"things: {{eve: {eve}}}")
    options = "--set", "open_table=yes", "--bring", "party.yaml", "--save", "s.yaml", "--seed", 1
    tasks = [f"gm free_task eve Recall reason science 5 {each}\ndone\n" for each in ("heraldry", "opera")]
    command("play", "star-trek-adventures", *options, typed="".join(tasks))

    told = command("run", "s.yaml")
    assert "subject: heraldry" in told
    assert "subject: opera" in told and "at difficulty 4" in told


def test_with_secret_sheets_a_player_hears_the_damage_but_not_the_stress():
    told = command("run", "star-trek-adventures", "--only", "With secret sheets", "--as", "player1")
    assert "takes 3 damage\n" in told
    assert "stress left" not in told
