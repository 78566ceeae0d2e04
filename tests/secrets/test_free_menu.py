"""With no phase running anyone may act, and the terminal's menu must not tell what others conceal."""

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

BOOK = """
format: 1
name: No phases
players: 2
kinds:
  item: {}
  player:
    holds: {seen_by: self}
    fields: {points: 0}
catalogs:
  gear:
    kind: item
    entries:
      dagger: {actions: {stab: {do: actor.points += 50}}}
actions:
  wait: {do: actor.points += 1}
"""
SCENARIO = """
rulebook: book.yaml
scenarios:
  The second player is armed:
    steps:
      - run: {give: dagger, to: player2}
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.yaml").write_text(BOOK)
    (tmp_path / "armed.yaml").write_text(SCENARIO)


def played(flags, *lines):
    result = CliRunner().invoke(rulebrew, f"play armed.yaml {flags}", input="\n".join(lines))
    assert result.exit_code == 0, result.output
    return result.output.lower()


@pytest.mark.parametrize(
    ("flags", "is_listed"),
    [("", False), ("--bot player2", False), ("--bot player1", True), ("--face-up", True)],
)
def test_a_concealed_things_action_is_listed_only_for_its_holder(flags, is_listed):
    output = played(flags)
    assert "wait" in output
    assert ("stab" in output) == is_listed


def test_at_one_keyboard_the_holder_can_still_type_it():
    assert "50" in played("", "player2 stab", "look player2.points")


def test_a_bots_concealed_action_cannot_be_typed():
    assert "50" not in played("--bot player2", "player2 stab", "look player2.points")
