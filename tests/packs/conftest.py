from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

BOOK = """\
format: 1
name: Market
players: 2
include: [stock/wares.csv]
settings: {goal: 3}
kinds:
  player: {fields: {score: 0}}
  ware: {fields: {price: 1}}
catalogs:
  wares: {kind: ware}
actions:
  sell: {do: [actor.score += wares.apple.price, end turn]}
phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [sell]}
endings:
  rich:
    when: any(p.score >= goal for p in players)
    winners: p for p in players if p.score >= goal
"""
FILES = {
    "market/rulebook.yaml": BOOK,
    "market/stock/wares.csv": "Name,Price\nApple,2\n",
    "market/scenarios/prices.yaml": "rulebook: ..\nscenarios:\n  A: {steps: [expect: wares.apple.price > 1]}",
    "market/odds/luck.yaml": "rulebook: ..\nscenarios:\n  A: {steps: [run: player1.score = 1d2], "
    "measure: {luck: player1.score}}",
    "market/house-rules/long.yaml": "extends: ..\nchange: {settings.goal: 9}",
    "market/lang/de.yaml": "names: {apple: Apfel}",
    "market/diary.yaml": "private: yes",
    "rules/dear.yaml": "extends: ../market  # next door\ninclude: [wares.csv]\n",
    "rules/wares.csv": "Name,Price\nApple,5\n",
}


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    """Lays out a game and a house rule for it in the working folder."""
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, "utf-8")

    write(FILES)
    return write


@pytest.fixture
def cli():
    def run(line, status=0):
        result = CliRunner().invoke(rulebrew, line.split(), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
