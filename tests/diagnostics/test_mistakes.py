"""A new user's mistakes, made in the bundled books: each gets one message, on its line, with a remedy.

Where the remedy proposes a rewrite, its fix leaves the book without errors.
"""

import shutil
from pathlib import Path

import pytest
import yaml

from tests.diagnostics.fixing import check_fixes, diagnose

BOOKS = Path(__file__).parents[2] / "rulebooks"
BY_FILE = yaml.load(Path(__file__).with_name("mistakes.yaml").read_text("utf-8"), yaml.BaseLoader)
MISTAKES = [pytest.param(file, *row, id=row[1].strip()) for file, rows in BY_FILE.items() for row in rows]


@pytest.mark.parametrize(("file", "right", "wrong", "code", "remedy"), MISTAKES)
def test_mistake(file, right, wrong, code, remedy, tmp_path, monkeypatch):
    book, _, name = file.partition("/")
    shelves = shutil.ignore_patterns("scenarios", "odds", "house-rules", "lang")
    folder = shutil.copytree(BOOKS / book, tmp_path / book, ignore=shelves)
    before, found, after = (BOOKS / file).read_text("utf-8").partition(right)
    assert found, "the book no longer has this text"
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(before + wrong + after, "utf-8")
    monkeypatch.chdir(folder)

    command = ["validate", "--strict"]
    exit_code, (message,) = diagnose(command)

    assert (exit_code, message["file"], message["code"]) == (1, name, code)
    assert before.count("\n") < message["line"] <= (before + wrong.rstrip()).count("\n") + 1
    assert remedy in message["remedy"]
    check_fixes(command, [message])
