"""Whatever a command writes can be read again under the name that it was given."""

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line, typed="": CliRunner().invoke(rulebrew, line.split(), typed, catch_exceptions=False)


@pytest.mark.parametrize("name", ["game.rulebrew", "game.zip", "game.csv", "game.xlsx", "game.xls"])
def test_a_save_opens_whatever_its_name_ends_in(cli, name):
    cli(f"play pig --seed 1 --save {name}", "roll\nquit\n")
    cli(f"play {name}", "roll\nquit\n")
    assert cli(f"run {name}").exit_code == 0
    assert cli(f"export {name} --list").stdout.count("roll") == 2


@pytest.mark.parametrize("options", ["--things players -o party.csv", "--recap -o story.pdf"])
def test_an_export_is_not_written_under_the_name_of_another_format(cli, tmp_path, options):
    cli("play pig --save game.yaml", "quit\n")
    assert "Give a name that ends in" in cli(f"export game.yaml {options}").stderr
    assert [each.name for each in tmp_path.iterdir()] == ["game.yaml"]


def test_a_missing_save_is_called_missing(cli):
    assert "no such file" in cli("print pig --from gone.yaml").stderr
