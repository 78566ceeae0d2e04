"""Saves of format 1 keep opening. They are never regenerated: a failure here is mended in the interpreter."""

import hashlib
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

SAVES = Path(__file__).parent / "format-1" / "saves"
FINGERPRINTS = {
    "old-world": "32bb4468b56b6fb1",
    "star-trek-adventures": "12dbcc283d13b54a",
    "warrior-wizard-rogue": "cc6d0a523d8be3d5",
}


def output_of(*arguments):
    result = CliRunner().invoke(rulebrew, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize(("name", "fingerprint"), FINGERPRINTS.items())
def test_a_frozen_save_replays(name, fingerprint):
    save = SAVES / f"{name}.yaml"
    assert hashlib.sha256(save.read_text(encoding="utf-8").encode()).hexdigest()[:16] == fingerprint
    assert "1 scenario passed" in output_of("run", save, "--no-transcript")


def test_a_save_from_the_middle_of_an_action_plays_on_to_an_ending(tmp_path):
    save = Path(shutil.copyfile(SAVES / "old-world.yaml", tmp_path / "game.yaml"))
    assert "unfinished: yes" in save.read_text(encoding="utf-8")
    assert "The game ends" in output_of("play", save, "--auto", "--dice", "roll")
    assert "1 scenario passed" in output_of("run", save, "--no-transcript")
