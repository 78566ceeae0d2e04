"""Generated dice expressions against icepool, and against rolling every combination of faces."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb
from operator import add, ge, mul, sub
from random import Random

import icepool
import pytest

from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import expression_scenario
from interpreter.runtime.waits import Roll
from interpreter.scenarios import START, advance


def odds(text):
    return exact_odds(expression_scenario(text))


def chances(die):
    return {outcome: Fraction(times, die.denominator()) for outcome, times in die.items() if times}


def term(random, most_dice, most_sides):
    """Our text, and icepool's die for it."""
    dice, sides = random.randint(1, most_dice), random.randint(2, most_sides)
    die, keep, face = icepool.d(sides), random.randint(1, dice), random.randint(2, sides)
    pool = f"roll({dice}, d{sides}"
    return random.choice([
        lambda: (str(face), icepool.Die([face])),
        lambda: (f"{dice}d{sides}", dice @ die),
        lambda: (f"{dice}d{sides}kh{keep}", die.highest(dice, keep)),
        lambda: (f"{dice}d{sides}kl{keep}", die.lowest(dice, keep)),
        lambda: (f"(d2)d{sides}", icepool.d(2) @ die),
        lambda: (f"highest({pool}))", die.highest(dice)),
        lambda: (f"sum(take({pool}), {keep}))", die.lowest(dice, keep)),
        lambda: (f"count({pool}), {face})", dice @ die.map(lambda f: int(f == face))),
        lambda: (f"count(unique({pool})))", die.pool(dice).unique().size()),
        lambda: (f"sum({pool}, score = 2 if face >= {face} else 0))", dice @ (die >= face).if_else(2, 0)),
        lambda: (f"sum({pool}, reroll = face < {face}))", dice @ die.reroll(range(1, face), depth=1)),
    ])()  # fmt: skip


def expression(random, most_dice, most_sides, terms):
    text, die = term(random, most_dice, most_sides)
    for _ in range(terms - 1):
        other_text, other = term(random, most_dice, most_sides)
        pattern, combine = random.choice([
            ("({} + {})", add), ("({} - {})", sub), ("({} * {})", mul),
            ("max({}, {})", icepool.highest), ("min({}, {})", icepool.lowest),
        ])  # fmt: skip
        text, die = pattern.format(text, other_text), combine(die, other)
    if random.random() < 0.25:
        other_text, other = term(random, 1, most_sides)
        return f"{text} >= {other_text}", ge(die, other)
    return text, die


@pytest.mark.parametrize("seed", range(8))
def test_generated_expressions_agree_with_icepool(seed):
    random = Random(seed)
    for _ in range(15):
        text, die = expression(random, 4, 8, random.randint(1, 3))
        found = odds(text)
        assert (found.measures["result"], found.unresolved) == (chances(die), 0), text


def by_brute_force(text):
    scenario, totals = expression_scenario(text), Counter()

    def play(game, cursor, chance):
        game, cursor = advance(scenario, game, cursor)
        if not isinstance(game.pending, Roll):
            totals[game.evaluate(scenario.measures["result"])] += chance
            return
        throws = list(product(game.pending.die.faces, repeat=game.pending.dice))
        for faces in throws:
            play(game.roll(faces), cursor, chance / len(throws))

    play(scenario.set_up(traced=True), START, Fraction(1))
    return dict(totals)


@pytest.mark.parametrize("seed", range(4))
def test_generated_expressions_agree_with_playing_every_throw(seed):
    random = Random(100 + seed)
    for _ in range(12):
        text, _ = expression(random, 3, 3, random.randint(1, 2))
        assert odds(text).measures["result"] == by_brute_force(text), text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10d6kh3", lambda: icepool.d6.highest(10, 3)),
        ("100d6", lambda: 100 @ icepool.d6),
        ("30d20kl2", lambda: icepool.d20.lowest(30, 2)),
        ("3d6kh5", lambda: 3 @ icepool.d6),
        ("0d6", lambda: icepool.Die([0])),
        ("d6 / 2", lambda: icepool.d6.map(lambda face: Fraction(face, 2))),
    ],
)
def test_large_and_odd_rolls_agree_with_icepool(text, expected):
    assert odds(text).measures["result"] == chances(expected())


@pytest.mark.parametrize(("dice", "sides"), [(1, 2), (1, 6), (3, 6), (2, 10)])
def test_exploding_dice_are_too_low_by_no_more_than_is_unresolved(dice, sides):
    found = odds(f"sum(roll({dice}, d{sides}, explode = face == {sides}))")
    ours, theirs = found.measures["result"], chances(dice @ icepool.d(sides).explode(depth=60))
    assert 0 < found.unresolved < 1e-9
    assert sum(ours.values()) + found.unresolved == 1
    assert all(0 <= chance - ours.chance(total) <= found.unresolved for total, chance in theirs.items())
    assert ours[dice] == Fraction(1, sides**dice)


def test_an_exploded_die_is_counted_and_not_added():
    hits = odds("sum(roll(10, d10, explode = face >= 9, score = 1 if face >= 8 else 0))").measures["result"]
    assert hits[0] == Fraction(7, 10) ** 10
    assert hits.mean == pytest.approx(10 * 0.3 / 0.8, abs=1e-7)


def test_scored_dice_need_no_state_for_each_face():
    found = odds("sum(roll(40, d20, score = 1 if face > 15 else 0))")
    assert found.measures["result"][10] == Fraction(comb(40, 10) * 3**30, 4**40)
    assert found.states == 42
