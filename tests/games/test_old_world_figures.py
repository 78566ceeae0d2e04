"""The Old World's odds against a separate calculation, and a rough guard on its balance."""

import json
from fractions import Fraction
from pathlib import Path
from typing import Any

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

ODDS = Path(__file__).parents[2] / "rulebooks" / "old-world" / "odds"
REMAINDER = Fraction(1, 10**9)


def report(*arguments: object) -> Any:
    result = CliRunner().invoke(rulebrew, [*map(str, arguments), "--format", "json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def one_die(hits: int) -> Fraction:
    """Either sixes and then a miss, or one six fewer and then a 4 or a 5."""
    return Fraction(1, 6) ** hits / 2 + (Fraction(1, 6) ** (hits - 1) / 3 if hits else 0)


def at_least(hits: int, dice: int) -> Fraction:
    if hits <= 0 or dice == 0:
        return Fraction(hits <= 0)
    fewer = sum(one_die(first) * (1 - at_least(hits - first, dice - 1)) for first in range(hits))
    return 1 - Fraction(fewer)


def test_one_fight_die() -> None:
    odds = report("odds", ODDS / "fight-die.yaml")
    assert [odds["measures"]["hits"][hits] for hits in "012"] == ["1/2", "5/12", "5/72"]
    assert abs(Fraction(odds["means"]["hits"]) - Fraction(3, 5)) < REMAINDER
    assert Fraction(odds["unresolved"]) < REMAINDER


def test_a_duel_between_heroes() -> None:
    measures = report("odds", ODDS / "duel.yaml")["measures"]
    assert abs(Fraction(measures["grim_falls"]["true"]) - at_least(2, dice=3)) < REMAINDER
    assert abs(Fraction(measures["bruna_falls"]["true"]) - at_least(4, dice=5)) < REMAINDER


def test_the_ways_to_face_a_champion() -> None:
    alone, thinned, helped, attacked = (
        each["measures"] for each in report("odds", ODDS / "champion.yaml")["scenarios"]
    )
    for found, expected in [
        (alone["slain"]["true"], at_least(4, dice=4)),
        (thinned["slain"]["true"], at_least(3, dice=4)),
        (helped["slain"]["true"], at_least(4, dice=7)),
        (attacked["slain"]["true"], at_least(4, dice=4)),
        (attacked["survives"]["false"], at_least(3, dice=5)),
    ]:
        assert abs(Fraction(found) - expected) < REMAINDER


def endings(bot: str, players: int, games: int) -> dict[str, int]:
    options = ["--bot", bot, "--players", players, "--games", games, "--seed", 1, "--jobs", 1]
    tally = report("simulate", "old-world", *options)
    assert tally["errors"] == 0
    return dict(tally["endings"])


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_random_tables_almost_never_win(players: int) -> None:
    assert endings("random", players, games=60).get("all_sealed", 0) <= 3


def test_greedy_tables_both_win_and_lose() -> None:
    # A small sample, hence the wide band; the game's page has the real figures.
    assert 10 <= endings("greedy", players=2, games=40)["all_sealed"] <= 30
