"""A warning that changes what the rules do reaches those who never run `validate`."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew


@pytest.fixture(autouse=True)
def house_rules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("slip.yaml").write_text("extends: pig\nchange:\n  settings.goal: +20\n")
    Path("spare.yaml").write_text("extends: pig\nadd:\n  settings.spare: 1\n")


@pytest.mark.parametrize(
    "command",
    [
        "run slip.yaml --only rolls",
        "odds slip.yaml",
        "odds goal --book slip.yaml",
        "roll goal --book slip.yaml",
        "simulate slip.yaml --games 1 --jobs 1",
        "compare slip.yaml --skip-games",
        "play slip.yaml --auto --seed 1",
        "print slip.yaml",
    ],
)
def test_a_likely_misreading_is_told_once(command):
    result = CliRunner().invoke(rulebrew, command.split())
    assert result.exit_code == 0
    assert result.stderr.count("warning[doubtful-value]") == 1
    assert "doubtful-value" not in result.stdout


def test_json_stays_whole_and_a_harmless_warning_is_left_to_validate():
    result = CliRunner().invoke(rulebrew, ["odds", "goal", "--book", "slip.yaml", "--format", "json"])
    assert json.loads(result.stdout)["measures"] == {"result": {"20": "1"}}
    assert CliRunner().invoke(rulebrew, ["odds", "goal", "--book", "spare.yaml"]).stderr == ""
