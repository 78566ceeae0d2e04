"""Figures that others have published, worked out through rulebooks."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from interpreter.game import Game, load_book
from interpreter.runtime.waits import Decision
from tests.odds_questions import odds_of


def test_tic_tac_toe_has_the_known_games_and_positions():
    games = {}

    @cache
    def endings(key):
        game = games[key]
        if not isinstance(game.pending, Decision):
            return Counter([game.id_of(game.pending.winners)])
        return sum((endings(known(game.answer(each))) for each in game.pending.answers()), Counter())

    def known(game):
        games.setdefault(game.key(), game)
        return game.key()

    counts = endings(known(Game.set_up(load_book("tic-tac-toe")).begin()))
    assert counts == {"[player1]": 131_184, "[player2]": 77_904, "[]": 46_080}
    # A position is a turn or an end; choosing the square is a decision of its own.
    assert sum(getattr(game.pending, "is_turn", True) for game in games.values()) == 5_478


def test_a_turn_of_pig_holding_at_20_gives_nellers_figures():
    odds = odds_of("pig", "holding at 20")
    published = {
        0: 0.624541,
        20: 0.099713,
        21: 0.094991,
        22: 0.074189,
        23: 0.054196,
        24: 0.035198,
        25: 0.017173,
    }
    assert odds.measures["score"] == pytest.approx(published, abs=5e-7)
    assert odds.unresolved == 0


def test_three_attack_dice_against_two(tmp_path):
    (tmp_path / "rulebook.yaml").write_text("""
format: 1
name: Conquest
players: 2
kinds:
  player: {fields: {armies: 5}}
actions:
  attack:
    choose: {defender: p for p in players if p != actor}
    do:
      - let ours = sorted(roll(3, d6), by = -it)
      - let theirs = sorted(roll(2, d6), by = -it)
      - for_each: pair in 1 to 2
        do:
          - if: ours[pair] > theirs[pair]
            then: defender.armies -= 1
            else: actor.armies -= 1
""")
    (tmp_path / "battle.yaml").write_text("""
rulebook: .
scenarios:
  One throw:
    steps: [{do: player1 attack player2}]
    measure: {won: 5 - player2.armies}
""")
    won = odds_of(tmp_path / "battle.yaml").measures["won"]
    assert won == {2: Fraction(2890, 7776), 1: Fraction(2611, 7776), 0: Fraction(2275, 7776)}
