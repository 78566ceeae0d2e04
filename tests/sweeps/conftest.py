"""A small game whose chances can be worked out by hand, and the command line in its folder."""

import json
import shlex

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

# The hunter wins if a d20 and the bonus reach the boar's life: a chance of (21 + bonus - life) / 20.
HUNT = """\
format: 1
name: Hunt
players: 1
settings:
  bonus: 0
  lucky: no
kinds:
  enemy:
    fields: {life: 1}
  weapon:
    fields: {edge: 0}
enemies:
  boar: {name: Wild boar, life: 11}
weapons:
  sling: {name: Leather sling, edge: 1}
  spear: {name: Boar spear, edge: 6}
  bow: {name: Yew bow, edge: 3}
actions:
  throw:
    do:
      - if: lucky or d20 + bonus >= boar.life
        then: finish with feast
        else: finish with hunger
phases:
  game: {for_each: players, actions: [throw]}
endings:
  feast: {winners: players}
  hunger: {text: The boar gets away.}
"""
SHOT = """\
rulebook: ..
let: {w: sling, aim: 0}
scenarios:
  A shot:
    given:
      prey: {is: boar}
    measure:
      hit: d20 + w.edge + aim + bonus >= prey.life
      total: d4 + aim
"""


class Commands:
    def __call__(self, line, code=0):
        result = CliRunner().invoke(rulebrew, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    def data(self, line, code=0):
        return json.loads(self(f"{line} --format json", code).stdout)

    def mistake(self, line):
        return self.data(line, code=1)["diagnostics"][0]

    def rows(self, line):
        """The printed lines, each split at its wide gaps."""
        lines = self(line).stdout.splitlines()
        return [[cell.strip() for cell in each.split("  ") if cell.strip()] for each in lines]


@pytest.fixture
def cli(tmp_path, monkeypatch):
    (tmp_path / "hunt/odds").mkdir(parents=True)
    (tmp_path / "hunt/rulebook.yaml").write_text(HUNT)
    (tmp_path / "hunt/odds/shot.yaml").write_text(SHOT)
    monkeypatch.chdir(tmp_path)
    return Commands()
