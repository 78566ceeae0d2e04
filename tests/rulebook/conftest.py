from textwrap import dedent

import pytest

from interpreter.rulebook.loader import load_sources, parse_setting
from interpreter.source.diagnostics import Report

BOOK = """\
format: 1
name: Duel
settings:
  goal: {value: 10, text: The score that wins.}
  reach: 2
kinds:
  fighter:
    fields: {life: 5, skill: number, down: {value: self.life <= 0}}
  hero: {is: fighter}
  weapon:
    fields: {price: 0, weight: 1}
  event:
    procedures:
      effect: {}
weapons:
  dagger: {price: 5, holds: [concealed, {vicious: 1}]}
  club:
catalogs:
  events:
    kind: event
    entries:
      flood:
        effect:
          - step: rise
            do: table.water += 1
formulas:
  defence: {of: {target: fighter}, value: target.skill}
procedures:
  attack:
    do:
      - let hit = 1d6
      - if: hit > 3
        then:
          - ask: parry
          - step: damage
            do: [hurt(1)]
      - say: Over
actions:
  swing:
    choose: {tool: weapons}
    do: attack()
phases:
  game: {phases: [setup, turn]}
  turn: {actions: swing}
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into a folder that holds the book `duel`, and is the current one."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text), encoding="utf-8")
        return path

    write("duel/rulebook.yaml", BOOK)
    return write


@pytest.fixture
def load(write):
    def load(book="duel", *house_rules, settings=()):
        report = Report()
        pairs = [pair for each in settings if (pair := parse_setting(each, report))]
        return load_sources(book, report, house_rules=house_rules, settings=pairs), report.diagnostics

    return load
