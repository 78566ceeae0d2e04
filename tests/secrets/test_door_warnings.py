"""The checker warns of plain leaks, and of nothing else."""

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

BOOK = """
format: 1
name: Leaks
players: {min: 2, max: 2, game_master: yes}
kinds:
  player:
    fields:
      hand: {type: list of number, default: 1 to 3, seen_by: self}
      role: {default: 0, seen_by: everyone if self.unmasked else self}
      unmasked: no
      has_one: {value: 1 in self.hand}
table:
  plot: {default: 0, seen_by: gm}
formulas:
  worth: {of: {who: player}, value: sum(who.hand)}
phases:
  game: {for_each: players, actions: [act]}
actions:
  act:
    choose:
      other: players
"""


def warnings(tmp_path, rest):
    (tmp_path / "book.yaml").write_text(BOOK + rest)
    result = CliRunner().invoke(rulebrew, ["validate", str(tmp_path / "book.yaml")])
    assert "error" not in result.output, result.output
    return result.output.count("leaks-secret")


@pytest.mark.parametrize(
    "rest",
    [
        '    do: {say: "{actor.hand}"}',
        '    do: {say: "{worth(actor)}"}',
        '    do: stop\nview: {say: "{table.plot}"}',
        "      card: other.hand\n    do: stop",
        "    needs: {rich: worth(other) > 3}\n    do: stop",
        '    needs: {calm: {check: actor.unmasked, refusal: "It is {table.plot}"}}\n    do: stop',
        "    do: {ask: card, one_of: other.hand}",
    ],
)
def test_a_leak(tmp_path, rest):
    assert warnings(tmp_path, rest) == 1


@pytest.mark.parametrize(
    "rest",
    [
        '    do: {say: "{count(actor.hand)} {actor.has_one} {actor.role}"}',
        '    do: {say: "{actor.hand}", to: everyone}',
        '    do: {secretly: {say: "{table.plot}"}, seen_by: gm}',
        '    do: {secretly: tell(), seen_by: gm}\nprocedures: {tell: {do: {say: "{table.plot}"}}}',
        "      card: actor.hand\n    needs: {rich: worth(actor) > 3 and other.has_one}\n    do: stop",
        "    do: {ask: card, who: other, one_of: other.hand}",
        "    do: [{show: other.hand, to: actor}, {ask: card, one_of: other.hand}]",
    ],
)
def test_no_leak(tmp_path, rest):
    assert warnings(tmp_path, rest) == 0
