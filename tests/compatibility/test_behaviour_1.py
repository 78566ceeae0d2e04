"""Saves of the first release whose games went as they did only because of a fault that is now corrected.

Each was written by `play BOOK --save` at commit 6e7bf48, beside its book, and is never regenerated.
"""

import pickle
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.analysis.simulation.setup import Setup
from interpreter.commands import rulebrew
from interpreter.runtime.behaviour import FIRST_RELEASE
from interpreter.runtime.world import BEHAVIOUR
from interpreter.scenarios import Library
from interpreter.source.diagnostics import Report

SAVES = Path(__file__).parent / "behaviour-1"


def invoke(*arguments):
    return CliRunner().invoke(rulebrew, list(map(str, arguments)), catch_exceptions=False)


def passes(*arguments):
    result = invoke("run", *arguments, "--no-transcript")
    return result.exit_code == 0 and "1 scenario passed" in result.output


def marked(save, mark):
    save.write_text(
        save.read_text("utf-8").replace("\nrules:\n", f"\nrules:\n  behaviour: {mark}\n"), "utf-8"
    )
    return save


def copied(name, folder):
    shutil.copytree(SAVES / name, folder / name)
    return Path(shutil.copy(SAVES / f"{name}.yaml", folder))


@pytest.fixture(params=sorted(each.stem for each in SAVES.glob("*.yaml")))
def save(request, tmp_path):
    return copied(request.param, tmp_path)


def test_it_replays_only_as_it_was_played(save):
    assert passes(save)
    assert passes(save, "--current-rules")
    assert not passes(marked(save, 2))


def test_it_is_played_on_and_saved_again(save):
    steps = save.read_text("utf-8").partition("    steps:\n")[2].partition("rules:")[0]
    assert invoke("play", save, "--auto").exit_code == 0
    again = save.read_text("utf-8")
    assert steps in again
    assert again.count("- do:") > steps.count("- do:")
    assert passes(save)


def test_its_export_passes(save, tmp_path):
    assert invoke("export", save, "-o", tmp_path / "scenario.yaml").exit_code == 0
    assert passes(tmp_path / "scenario.yaml")


def test_a_worker_gets_its_behaviour():
    (scenario,) = Library().scenarios(SAVES / "removed-actor-goes-on.yaml", Report())
    setup = pickle.loads(pickle.dumps(Setup.of_scenario(scenario)))
    assert setup.table().world[BEHAVIOUR] == FIRST_RELEASE


def test_a_new_save_records_the_corrected_behaviour(tmp_path):
    save = tmp_path / "game.yaml"
    invoke("play", SAVES / "removed-actor-goes-on", "--auto", "--seed", 1, "--save", save)
    assert "\n  behaviour: 2\n" in save.read_text("utf-8")
    assert passes(save)


def test_a_behaviour_from_a_later_release_is_refused(tmp_path):
    result = invoke("run", marked(copied("removed-actor-goes-on", tmp_path), 99))
    assert "error[damaged-save]" in result.output
    assert "newer Rulebrew" in result.output


def test_two_texts_that_look_like_one_call_stay_two(tmp_path):
    save = shutil.copytree(SAVES / "texts-with-parentheses", tmp_path / "book") / "game.yaml"
    assert "(a and b)" in invoke("run", save).output
    assert invoke("play", save, "--auto").exit_code == 0
    assert "(a and b)" in invoke("run", save).output
