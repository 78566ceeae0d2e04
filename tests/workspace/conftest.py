from pathlib import Path

import pytest

from interpreter.workspace import Workspace

FILES = {
    "rulebook.yaml": "format: 1\nname: Race\ninclude: [numbers.yaml]\nformulas:\n"
    "  twice: {value: goal * 2}\n",
    "numbers.yaml": "settings:\n  goal: 10\n",
    "scenarios/goal.yaml": "rulebook: ..\nscenarios:\n  Twenty:\n    steps: [expect: twice() == 20]\n",
}


@pytest.fixture
def game(tmp_path, monkeypatch):
    """A small book in the folder `game`, beside which the test runs."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        path = Path("game", name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    return Path("game")


@pytest.fixture
def workspace(game):
    return Workspace()
