import json
from pathlib import Path
from textwrap import dedent, indent

import pytest

from interpreter.scenarios import Library, Overrides, run_scenario
from interpreter.source.diagnostics import Report

BAZAAR = Path(__file__).parent / "bazaar"


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture
def write(tmp_path):
    """Makes a file with one scenario, whose first line is line 4."""

    def write(body, book=BAZAAR):
        path = tmp_path / "case.yaml"
        head = f"rulebook: {json.dumps(str(book))}\nscenarios:\n  A case:\n"
        path.write_text(head + indent(dedent(body).strip("\n"), "    "), encoding="utf-8")
        return path

    return write


@pytest.fixture
def load(write, library):
    def load(body, book=BAZAAR, **overrides):
        report = Report()
        found = (Library(Overrides(**overrides)) if overrides else library).scenarios(
            write(body, book), report
        )
        report.raise_errors()
        return found[0]

    return load


@pytest.fixture
def play(load):
    return lambda body, **overrides: run_scenario(load(body, **overrides))
