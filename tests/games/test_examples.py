"""The small example books: their odds against outside or brute-force figures, and whole games."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from tests.odds_questions import odds_of

RULEBOOKS = Path(__file__).parents[2] / "rulebooks"


def test_one_turn_of_pig_holding_at_20():
    # Neller, Nifty Assignments 2010.
    published = {
        0: 0.624541,
        20: 0.099713,
        21: 0.094991,
        22: 0.074189,
        23: 0.054196,
        24: 0.035198,
        25: 0.017173,
    }
    scores = odds_of("pig", "holding at 20").measures["score"]
    assert {score: round(float(chance), 6) for score, chance in scores.items()} == published


def test_the_first_dive_from_a_full_cup():
    # Each die as its faces: a pearl's worth, 0 for a current, None for a shark.
    cup = [(1, 1, 0, 0, 0, None)] * 5 + [(2, 2, 0, 0, None, None)] * 4 + [(3, 3, 0, None, None, None)] * 2
    hands = list(combinations(cup, 3))
    catches = Counter(sum(face or 0 for face in faces) for hand in hands for faces in product(*hand))
    all_sharks = sum(prod(die.count(None) for die in hand) for hand in hands)
    ways = comb(11, 3) * 6**3

    measures = odds_of("dice-cup", "first dive").measures

    assert dict(measures["catch"]) == {catch: Fraction(count, ways) for catch, count in catches.items()}
    assert measures["chased_off"].chance() == Fraction(all_sharks, ways)


@pytest.mark.parametrize(("title", "dice"), [("on its feet", 1), ("prone", 2)])
def test_the_mean_damage_of_the_knights_strike(title, dice):
    def mean_damage(face):
        return 12 if face == 20 else Fraction(15, 2) if face + 3 >= 11 else 0

    total = sum(mean_damage(max(faces)) for faces in product(range(1, 21), repeat=dice))
    assert odds_of("d20-skirmish", title).measures["damage"].mean == total / 20**dice


@pytest.mark.parametrize("book", ["pig", "tic-tac-toe", "dice-cup", "d20-skirmish"])
@pytest.mark.parametrize(("bot", "games"), [("random", 20), ("greedy", 2)])
def test_bots_play_to_an_ending(book, bot, games):
    command = f"simulate {book} --games {games} --seed 1 --jobs 1 --bot {bot} --format json"
    tally = json.loads(CliRunner().invoke(rulebrew, command.split()).stdout)
    assert (sum(tally["endings"].values()), tally["errors"]) == (games, 0)


@pytest.mark.parametrize("book", ["pig", "tic-tac-toe"])
def test_the_first_examples_stay_short(book):
    assert len((RULEBOOKS / book / "rulebook.yaml").read_text(encoding="utf-8").splitlines()) < 80
