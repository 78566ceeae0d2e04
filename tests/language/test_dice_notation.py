"""Dice with modifiers, against icepool and against counting every way in which they can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from click.testing import CliRunner

from interpreter import odds
from interpreter.commands import rulebrew

D6 = range(1, 7)
# A die that is rerolled once on 1 or 2, as 36 equally likely pairs.
REROLLED = [second if first < 3 else first for first, second in product(D6, D6)]
COUNTED = {
    "4dF": ([-1, 0, 1], 4, sum),
    "dF": ([-1, 0, 1], 1, sum),
    "4dFkh2": ([-1, 0, 1], 4, lambda faces: sum(sorted(faces)[2:])),
    "sum(roll(2, dF))": ([-1, 0, 1], 2, sum),
    "2d20kh": (range(1, 21), 2, max),
    "2D20KL1": (range(1, 21), 2, min),
    "4d6k3": (D6, 4, lambda faces: sum(faces) - min(faces)),
    "4d6dl1": (D6, 4, lambda faces: sum(faces) - min(faces)),
    "(2 + 2)d6dl1": (D6, 4, lambda faces: sum(faces) - min(faces)),
    "4d6dh1": (D6, 4, lambda faces: sum(faces) - max(faces)),
    "3d6dl1dh1": (D6, 3, lambda faces: sorted(faces)[1]),
    "d%": (range(1, 101), 1, sum),
    "d6ro<3": (REROLLED, 1, sum),
    "2d6ro<3": (REROLLED, 2, sum),
    "2d6ro<3kh1": (REROLLED, 2, max),
    "2d6rr1": (range(2, 7), 2, sum),
    "2d6rr3": ([1, 2, 4, 5, 6], 2, sum),
    "3d10cs>=7": (range(1, 11), 3, lambda faces: sum(face >= 7 for face in faces)),
    "3d6cs6 >= 1": (D6, 3, lambda faces: 6 in faces),
    "3d6min2": ([2, 2, 3, 4, 5, 6], 3, sum),
    "3d6max5": ([1, 2, 3, 4, 5, 5], 3, sum),
    "3d6>=5": (D6, 3, lambda faces: sum(faces) >= 5),
    "2d6!=4": (D6, 2, lambda faces: sum(faces) != 4),
}


def chances(written):
    return odds(written)[0].measures["result"]


def run(*arguments):
    return CliRunner().invoke(rulebrew, arguments, catch_exceptions=False)


@pytest.mark.parametrize("written", COUNTED)
def test_odds_agree_with_counting(written):
    faces, count, result = COUNTED[written]
    tally = Counter(map(result, product(faces, repeat=count)))
    assert chances(written) == {value: Fraction(ways, tally.total()) for value, ways in tally.items()}


def assert_close(written, die):
    found = chances(written)
    for value in {*found, *die.outcomes()}:
        assert float(found.get(value, 0)) == pytest.approx(float(die.probability(value)), abs=1e-7), value


EXPLODING = {
    "3d6!": lambda: 3 @ icepool.d6.explode(depth=14),
    "2d6!>=5": lambda: 2 @ icepool.d6.explode([5, 6], depth=22),
    "3d6!!": lambda: 3 @ icepool.d6.explode(depth=14),
    "3d6!!kh2": lambda: icepool.d6.explode(depth=12).highest(3, 2),
    "2d4!!>=3kl1": lambda: icepool.d4.explode([3, 4], depth=16).lowest(2, 1),
    "3d6!!cs>=8": lambda: 3 @ icepool.d6.explode(depth=3).map(lambda value: int(value >= 8)),
    "2d6ro1!": lambda: 2 @ icepool.d6.reroll([1], depth=1).explode(depth=14),
    "3d6!kh2": lambda: icepool.d6.explode_to_pool(3, depth=2).highest(2).sum(),
    "4d10!cs>=8": lambda: 4 @ icepool.Die([0] * 7 + [1, 1, 1 + icepool.Again], again_depth=12),
}


@pytest.mark.parametrize("written", EXPLODING)
def test_exploding_dice_agree_with_icepool(written):
    assert_close(written, EXPLODING[written]())
    assert odds(written)[0].unresolved < 1e-9


@pytest.mark.parametrize("seed", range(25))
def test_combinations_agree_with_icepool(seed):
    random, die = Random(seed), icepool.d6
    count, parts = random.randint(2, 4), []
    if word := random.choice(["", "ro", "rr"]):
        parts.append(f"{word}<={(limit := random.randint(1, 3))}")
        die = die.reroll(range(1, limit + 1), depth=1 if word == "ro" else "inf")
    least, most = random.randint(1, 3), random.randint(4, 6)
    parts += f"min{least}", f"max{most}"
    pool = die.map(lambda face: min(max(face, least), most)).pool(count)
    if word := random.choice(["", "kh", "kl", "dh", "dl"]):
        parts.append(f"{word}{(number := random.randint(1, count - 1))}")
        kept = number if word[0] == "k" else count - number
        pool = pool.highest(kept) if word in ("kh", "dl") else pool.lowest(kept)
    if counts := random.random() < 0.4:
        parts.append("cs>3")
    random.shuffle(parts)
    assert_close(f"{count}d6{''.join(parts)}", pool.keep_outcomes([4, 5, 6]).size() if counts else pool.sum())


@pytest.mark.parametrize(
    ("written", "dice", "result"),
    [
        ("2d6! + 1", [6, 2, 3], "12"),
        ("2d6!>=5 + 1", [5, 2, 4], "12"),
        ("2d6! >= 5", [5, 2], "yes"),
        ("2d6!kh1", [6, 2, 3], "6"),
        ("2d6!!kh1", [6, 2, 3], "9"),
        ("2d6!dl1", [6, 2, 3], "9"),
        ("2d6ro1", [1, 4, 1], "5"),
        ("2d6rr1", [1, 4, 1, 2], "6"),
        ("2d6ro1!", [1, 6, 2, 1, 3], "11"),
        ("4dF", [-1, 0, 1, 1], "1"),
        ("(0)d6!", [], "0"),
    ],
)
def test_given_dice_are_taken_in_batches(traced, written, dice, result):
    assert traced().rolled(written, dice=dice) == result


def test_a_books_own_names_hide_dice(traced):
    game = traced("settings: {dF: 7, d6k3: 8, d6ro: 9}")
    assert [game.value(each) for each in ("dF", "d6k3", "d6ro<3", "1 + d6ro>=10")] == [7, 8, False, True]


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("2d6r1", "`2d6ro1` to reroll once, or `2d6rr1`"),
        ("4d6r<3kh3", "`4d6ro<3kh3` to reroll once, or `4d6rr<3kh3`"),
        ("{2d6,1d12}kh1", "group of rolls in braces"),
        ("2d6[fire]", "label"),
        ("2d6 + 3 [fire damage]", "label"),
        ("1d20 # to hit", "label"),
        ("4d6sd", "sorts the dice"),
        ("3d6!p", "penetrating"),
        ("3d6!>=target", "plain digits"),
        ("2d6x10", "`2d6 * 10`"),
        ("3d", "which dice"),
        ("2d6dl2", "no die to count"),
        ("1d1!", "never stop"),
        ("2d6rr<7", "never stop"),
        ("2d6rr<6!", "never stop"),
        ("2d6!>6", "No face"),
        ("2d6ro1ro2", "twice"),
        ("2d6min5max2", "at least 5"),
        ("2000d6!", "1,000 dice"),
    ],
)
def test_what_cannot_be_rolled_is_named(written, words):
    result = run("roll", written)
    assert result.exit_code == 1
    assert words in " ".join(result.output.split())


def test_odds_refuse_a_die_that_explodes_for_too_long():
    assert "too-many-states" in run("odds", "d100!>1").output
