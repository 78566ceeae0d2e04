import shutil
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from interpreter.commands import rulebrew


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test works in its own folder, with its own copy of the book `market`."""
    shutil.copytree(Path(__file__).parent / "market", tmp_path / "market")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli():
    def cli(command, *lines, code=0):
        """Gives all that was printed. `lines` are piped in."""
        typed = "".join(f"{line}\n" for line in lines)
        result = CliRunner().invoke(rulebrew, command, input=typed, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return cli


@pytest.fixture
def play(cli):
    """A game of `market` with real dice, so that each test states its own."""
    return lambda *lines: cli("play market --dice ask --save game.yaml --overwrite", *lines)


@pytest.fixture
def steps():
    def steps(file="game.yaml"):
        document = yaml.load(Path(file).read_text(encoding="utf-8"), yaml.BaseLoader)
        (scenario,) = document["scenarios"].values()
        return scenario.get("steps", [])

    return steps


@pytest.fixture
def edit():
    def edit(file, old, new):
        text = Path(file).read_text(encoding="utf-8")
        assert old in text
        Path(file).write_text(text.replace(old, new, 1), encoding="utf-8")

    return edit
