"""A first session at the terminal: saves its files, types its commands and checks what they print."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

SESSION = (Path(__file__).parent / "manual" / "terminal-session.md").read_text(encoding="utf-8")
FILES = re.findall(r"ave this as `([^`]+)`:\n\n```yaml\n(.*?)```", SESSION, re.DOTALL)
COMMANDS = [
    (exchange.splitlines()[0], exchange.splitlines()[1:])
    for block in re.findall(r"```console\n(.*?)```", SESSION, re.DOTALL)
    for exchange in block.split("$ rulebrew ")[1:]
]
COMMANDS_IN_PROSE = re.findall(r"`rulebrew ([^`]+)`", SESSION)


@pytest.fixture(autouse=True)
def readers_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    for name, text in FILES:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def test_every_example_is_a_file_to_save() -> None:
    assert len(dict(FILES)) == SESSION.count("```yaml") > 0


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_a_command_prints_what_the_page_shows(command: str, shown: list[str]) -> None:
    result = CliRunner().invoke(rulebrew, shlex.split(command), catch_exceptions=False)

    assert result.exit_code == (1 if shown[0].startswith("error[") else 0), result.output
    printed = iter(line.split() for line in result.output.splitlines())
    for line in shown:
        assert line == "…" or line.split() in printed, f"{line!r} is not in:\n{result.output}"


@pytest.mark.parametrize("command", COMMANDS_IN_PROSE)
def test_a_command_in_the_prose_works(command: str) -> None:
    result = CliRunner().invoke(rulebrew, shlex.split(command), "quit\n", catch_exceptions=False)

    assert result.exit_code == 0, result.output
