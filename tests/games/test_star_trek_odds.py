"""Exact odds through the real rulebook, against figures worked out without it."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

ODDS = Path(__file__).parents[2] / "rulebooks" / "star-trek-adventures" / "odds"
CHALLENGE_DIE = (1, 2, 0, 0, 1, 1)

Chances = dict[int, Fraction]


def odds(file: str, *options: str) -> dict[str, dict[str, Fraction]]:
    result = CliRunner().invoke(rulebrew, ["odds", str(ODDS / f"{file}.yaml"), *options, "--format", "json"])
    assert result.exit_code == 0, result.output
    answer = json.loads(result.stdout)
    assert answer["unresolved"] == "0"
    return {
        name: {value: Fraction(chance) for value, chance in chances.items()}
        for name, chances in answer["measures"].items()
    }


def total_of(dice: int, sides: list[int] | tuple[int, ...]) -> Chances:
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for (total, count), side in product(before.items(), sides):
            ways[total + side] += count
    return {total: Fraction(count, len(sides) ** dice) for total, count in ways.items()}


@pytest.mark.parametrize(
    ("options", "out_of_400"),
    [
        (["--only", "target 12"], [64, 176, 137, 22, 1]),
        (["--only", "target 14"], [36, 132, 157, 66, 9]),
        (["--only", "target 14", "--with", "published"], [36, 120, 148, 80, 16]),
    ],
)
def test_successes_on_two_d20s(options: list[str], out_of_400: list[int]) -> None:
    expected = {str(successes): Fraction(ways, 400) for successes, ways in enumerate(out_of_400)}
    assert odds("successes", *options)["successes"] == expected


def test_a_challenge_die_averages_five_sixths_with_an_effect_one_time_in_three() -> None:
    measures = odds("challenge-die")
    assert sum(int(score) * chance for score, chance in measures["score"].items()) == Fraction(5, 6)
    assert measures["effects"]["1"] == Fraction(1, 3)


def test_a_plain_shot_injures() -> None:
    assert odds("phaser-shot")["injured"]["true"] == Fraction(468611, 1036800)


def test_a_plain_shot_injures_more_often_in_the_published_game() -> None:
    hits = sum(
        chance for successes, chance in total_of(3, [2] + [1] * 13 + [0] * 6).items() if successes >= 2
    )
    hurts = sum(chance for damage, chance in total_of(7, CHALLENGE_DIE).items() if damage >= 5)
    chance = odds("phaser-shot", "--with", "published")["injured"]["true"]
    assert chance == hits * hurts
    assert round(float(chance), 3) == 0.611


def test_five_d20s_with_rerolls_into_cover() -> None:
    d20 = {2: Fraction(3, 20), 1: Fraction(11, 20), 0: Fraction(6, 20)}
    plain = total_of(7, CHALLENGE_DIE)
    blanks_rerolled = total_of(7, [first or second for first, second in product(CHALLENGE_DIE, repeat=2)])
    successes = dict.fromkeys(range(11), Fraction(0))
    for *pool, again in product(d20, repeat=6):
        successes[sum(pool) + (again if 0 in pool else 0)] += prod(d20[die] for die in (*pool, again))
    # Only a shot with a success to spare can pay for the damage reroll.
    damage_rolls = [(successes[2], plain), (sum(successes[n] for n in range(3, 11)), blanks_rerolled)]
    expected = {"0": successes[0] + successes[1]}
    for weight, rolled in damage_rolls:
        for (damage, one), (cover, other) in product(rolled.items(), total_of(2, CHALLENGE_DIE).items()):
            lost = str(min(12, max(0, damage - cover - 1)))
            expected[lost] = expected.get(lost, Fraction(0)) + weight * one * other

    measures = odds("all-out-attack")

    assert measures["stress_lost"] == expected
    assert measures["injured"]["true"] == sum(chance for lost, chance in expected.items() if int(lost) >= 6)
