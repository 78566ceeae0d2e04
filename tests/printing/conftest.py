from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

BOOK = """\
format: 1
name: Ferry
text: Cross the river for {fare} coins.
players: {min: 2, max: 4}
settings:
  fare: {value: 3, text: The price of a crossing.}
  crossings: 2
choices:
  bank: [east, west]
kinds:
  player:
    fields: {coins: 10, motto: {type: text, default: Onward}}
  pier:
    fields: {x: number, y: number, side: bank, main: no, routes: {type: list of pier, two_way: yes}}
  item:
    fields: {price: number, worn: no}
    procedures:
      lift: {gives: number}
equipment:
  oar: {name: Oak oar, price: 4, lift: 1d6}
  sail: {price: fare * 3, lift: 2}
catalogs:
  piers:
    kind: pier
    entries:
      mill: {name: The Mill, x: 0, y: 0, side: west, main: yes, routes: [ford, inn]}
      ford: {x: 0, y: 2, side: west}
      inn: {x: 4, y: 0, side: east, routes: [mill]}
actions:
  cross:
    text: Pay {fare} coins.
    cost: {coins: fare * 2}
    limit: crossings per turn
    do:
      - say: "{actor} pays {fare * 2} and has {actor.coins}"
  buy:
    choose: {ware: equipment}
    needs:
      new: {check: "not has(actor, ware)", refusal: "{actor} has a {ware} already"}
    cost: {coins: ware.price}
    do:
      - {give: ware, to: actor}
  christen:
    choose:
      called: {type: text, prompt: "What name?", default: "The pride of {actor}"}
    do:
      - let made = create(oar, name = called)
      - say: "Behold {made}"
phases:
  game: {repeat: 3, phases: [turn]}
  turn: {for_each: players, repeat: forever, optional: yes, actions: [cross, buy, christen]}
"""


class Folder:
    """The working folder, with the book `ferry` in it."""

    book = BOOK

    def write(self, name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")

    def run(self, *arguments, typed=None):
        return CliRunner().invoke(rulebrew, arguments, typed, catch_exceptions=False)

    def printed(self, *options):
        result = self.run("print", "ferry", *options)
        assert result.exit_code == 0, result.output
        return result.stdout


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = Folder()
    folder.write("ferry/rulebook.yaml", BOOK)
    return folder
