"""Odds through the real rulebook, against figures worked out without it."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from click.testing import CliRunner

from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import expression_scenario
from interpreter.commands import rulebrew
from interpreter.game import load_book
from tests.odds_questions import odds_of

BOOK = "warrior-wizard-rogue"
DIFFICULTIES = (2, 4, 6, 7, 8)
CHALLENGE_TABLE = {
    1: "5/6 1/2 1/6 0 0",
    2: "35/36 3/4 11/36 1/36 0",
    3: "215/216 7/8 91/216 2/27 1/216",
    4: "1295/1296 15/16 671/1296 19/144 7/432",
}


def four_dice_reach(difficulty: int) -> Fraction:
    return 1 - Fraction(difficulty - 1, 6) ** 4


def duel(hits_needed: int, hero_hits: Fraction, orc_hits: Fraction) -> Fraction:
    """The chance that a hero with 4 life beats an orc; both have rogue 2."""

    @cache
    def hero_to_strike(life: int, hits: int) -> Fraction:
        if life == 0:
            return Fraction(0)
        progress = hero_hits * orc_to_strike(life, hits - 1)
        setback = (1 - hero_hits) * orc_hits * hero_to_strike(life - 1, hits)
        return (progress + setback) / (1 - (1 - hero_hits) * (1 - orc_hits))

    def orc_to_strike(life: int, hits: int) -> Fraction:
        if hits == 0:
            return Fraction(1)
        return orc_hits * hero_to_strike(life - 1, hits) + (1 - orc_hits) * hero_to_strike(life, hits)

    hero_first = Fraction(21, 36)  # Heroes win ties.
    return hero_first * hero_to_strike(4, hits_needed) + (1 - hero_first) * orc_to_strike(4, hits_needed)


@pytest.mark.parametrize("pool", CHALLENGE_TABLE)
def test_the_chance_to_pass_a_challenge(pool):
    chances = [
        odds_of(BOOK, "pass a challenge", pool=pool, difficulty=difficulty).measures["passed"].chance()
        for difficulty in DIFFICULTIES
    ]
    assert chances == [Fraction(chance) for chance in CHALLENGE_TABLE[pool].split()]


def test_of_the_15_legal_builds_4_have_4_life_and_4_have_2(tmp_path):
    builds = list(product(range(8), repeat=3))
    scenarios = {
        f"{build} has {life}": {
            "steps": [
                {"do": 'player1 make_hero "A" {} {} {}'.format(*build), "expect": [f"hero_1.life == {life}"]}
            ]
        }
        for build in builds
        for life in (2, 3, 4)
        if sum(build) in (6, 7, 8)
    }
    file = tmp_path / "builds.yaml"
    file.write_text(json.dumps({"rulebook": BOOK, "scenarios": scenarios}, indent=1))

    results = json.loads(CliRunner().invoke(rulebrew, ["run", str(file), "--format", "json"]).stdout)

    lives = Counter(each["title"][-1] for each in results["scenarios"] if each["passed"])
    assert lives == {"4": 4, "2": 4, "3": 7}


@pytest.mark.parametrize(("title", "hits_needed", "defence"), [("and shield", 4, 5), ("two-handed", 2, 4)])
def test_a_duel_with_an_orc(title, hits_needed, defence):
    odds = odds_of(BOOK, title)
    assert odds.unresolved == 0
    assert odds.measures["hero_wins"].chance() == duel(
        hits_needed, four_dice_reach(4), four_dice_reach(defence)
    )


@pytest.mark.parametrize(("spell", "difficulty", "sides"), [("spark", 2, 1), ("bolt", 4, 3), ("blast", 6, 6)])
def test_the_damage_of_a_spell(spell, difficulty, sides):
    hit = four_dice_reach(difficulty)
    expected = {0: 1 - hit} | dict.fromkeys(range(1, sides + 1), hit / sides)
    assert dict(odds_of(BOOK, spell).measures["damage"]) == expected


def test_a_potion_heals_1_to_3():
    healing = exact_odds(expression_scenario("potion.healing()", load_book(BOOK))).measures["result"]
    assert dict(healing) == dict.fromkeys((1, 2, 3), Fraction(1, 3))


@pytest.mark.parametrize(
    ("games", "options"),
    [
        (20, "--bot random"),
        (5, "--bot random --players 5"),
        (10, "--bot random --players 2 --with last-stand --with fierce-monsters"),
        (3, "--bot greedy"),
    ],
)
def test_bots_play_the_adventure_to_an_ending(games, options):
    command = f"simulate {BOOK} --games {games} --seed 1 --jobs 1 --format json {options}"
    tally = json.loads(CliRunner().invoke(rulebrew, command.split()).stdout)
    assert tally["errors"] == 0
    assert sum(tally["endings"].get(ending, 0) for ending in ("victory", "defeat")) == games
