import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from tests.language.conftest import book_of, failure, table, traced  # noqa: F401


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs `rulebrew` in the folder where `book_of` writes, and gives what it prints."""
    monkeypatch.chdir(tmp_path)

    def command(*words, typed=""):
        return CliRunner().invoke(rulebrew, list(map(str, words)), input=typed, catch_exceptions=False).output

    return command
