import json
from textwrap import dedent

import pytest
from click.testing import CliRunner

import interpreter
from interpreter.commands import rulebrew


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return str(tmp_path / name)

    return write


@pytest.fixture
def book(write):
    """Writes a book, and gives its path."""
    return lambda text: write("rulebook.yaml", "format: 1\nname: Test\n" + dedent(text).lstrip("\n"))


@pytest.fixture
def mistake():
    def mistake(path, **options):
        (problem,) = [each for each in interpreter.validate(path, **options) if each.severity == "error"]
        return problem

    return mistake


@pytest.fixture
def command():
    def command(*arguments):
        output = CliRunner().invoke(rulebrew, arguments, catch_exceptions=False).stdout
        return json.loads(output) if "json" in arguments else output

    return command
