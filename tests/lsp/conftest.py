"""A small game with an included file, a house rule, scenarios and a translation."""

import pytest

from interpreter.workspace import Workspace
from interpreter.workspace.language.documents import Document

GAME = {
    "game/rulebook.yaml": """\
format: 1
name: Dig
include: [rules.yaml]
players: 2
settings:
  goal: {value: 30, text: The gold that wins.}
choices:
  metal: [tin, iron]
kinds:
  player:
    fields:
      gold: {default: 5, text: What you can spend.}
      tired: no
  item:
    fields:
      price: number
      made_of: metal
equipment:
  spade: {price: 4, made_of: iron}
phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [dig, buy, rest]}
endings:
  rich:
    text: A player has {goal} gold.
    when: any(p.gold >= goal for p in players)
""",
    "game/rules.yaml": """\
formulas:
  worth:
    text: What your tools cost.
    of: {digger: player}
    value: sum(tool.price for tool in held(digger, item))
actions:
  dig:
    text: Roll for gold.
    do:
      - let face = 1d6
      - step: pay_out
        do:
          - actor.gold += face + worth(actor)
      - say: "{actor} now has {actor.gold} of {goal}"
  buy:
    choose:
      tool: equipment
    needs:
      new_tool: not has(actor, tool)
    cost: {gold: tool.price}
    do:
      - {give: tool, to: actor}
  rest:
    do: actor.tired = no
""",
    "game/scenarios/turns.yaml": """\
rulebook: ..
scenarios:
  Buying:
    given:
      player1: {gold: 6}
      relic: {is: spade}
    start: game
    steps:
      - do: player1 buy spade
        expect: player1.gold == 2
""",
    "game/lang/de.yaml": """\
names:
  gold: Gold
  actions.dig: Graben
texts:
  "{actor} now has {actor.gold} of {goal}": "Von {goal} hat {actor} nun {actor.gold}"
""",
    "hard.yaml": """\
extends: game
name: Hard
change:
  settings.goal: original * 2
add:
  actions:
    beg: {text: Ask for a coin., do: actor.gold += 1}
insert:
  phases.turn.actions: {after: dig, items: [beg]}
remove: [phases.turn.actions.rest, actions.rest]
""",
}


class Desk:
    def __init__(self, folder):
        self.folder, self.workspace = folder, Workspace()

    def open(self, name):
        return Document.open(self.workspace, self.folder / name, [self.folder])

    def at(self, name, marked, old=None):
        """The document and the offset of `‸`. The marked text takes the place of `old`, unsaved."""
        text, new = (self.folder / name).read_text(encoding="utf-8"), marked.replace("‸", "")
        old = new if old is None else old
        start = text.index(old) if old else len(text)
        self.workspace.set_buffer(self.folder / name, text[:start] + new + text[start + len(old) :])
        return self.open(name), start + marked.index("‸")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in GAME.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return Desk(tmp_path.resolve())
