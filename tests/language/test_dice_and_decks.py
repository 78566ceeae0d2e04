from collections import Counter
from itertools import combinations, product

import pytest

from interpreter.runtime import selections


@pytest.mark.parametrize(
    ("text", "dice", "result"),
    [
        ("0d6", [], "0"),
        ("roll(0, d6)", [], "[]"),
        ("3d6kh2", [5, 3, 3], "8"),
        ("2d20kl1", [17, 4], "4"),
        ("2W6 + 1K6 + (1 + 1)d4", [1, 2, 3, 4, 4], "14"),
        ("sum(roll(2, d10, explode = face >= 9, score = 1 if face >= 8 else 0))", [9, 3, 7], "1"),
        ("sum(roll(3, d6, reroll = face < 3))", [1, 2, 5, 1, 6], "12"),
        ("roll(2, d6, reroll = face == 1, explode = face == 6)", [1, 6, 6, 2, 3], "[2, 3, 6, 6]"),
        ("1d6 - 1d6", [2, 5], "-3"),
        ("no and 1d6 > 3", [], "no"),
        ("1d6 > 3 or 1d6 > 3", [4], "yes"),
        ("1d4 if 1d6 > 3 else 1d8", [1, 8], "8"),
        ("[(n)d6 for n in 1 to 3 if 1d2 == 2]", [2, 6, 1, 2, 1, 1, 1], "[6, 3]"),
        ("highest(roll(3, d6), by = -it)", [4, 2, 6], "2"),
    ],
)
def test_rolls(table, text, dice, result):
    assert table().rolled(text, dice) == result


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("(1 - 2)d6", "negative-amount"),
        ("1d0", "bad-die"),
        ("roll(1, die(0))", "bad-die"),
        ("roll(1, d6, explode = face >= 1)", "bad-die"),
        ("1000000d6", "too-large"),
        ("(3 / 2)d6", "not-whole"),
    ],
)
def test_impossible_dice_are_located_errors(table, failure, text, code):
    found = failure(table().rolled, text)
    assert (found.code, found.span.file.name, found.span.line) == (code, "steps", 1)


def test_limits_apply_last(table):
    game = table("""
        formulas: {pool: {value: 1}}
        modifiers:
          floor: {formula: pool, at_least: 1}
          wounded: {formula: pool, plus: -2}
          aided: {formula: pool, plus: 2}
    """)
    assert game["pool()"] == "1"


def test_a_helper_is_judged_by_their_own_target_also_after_a_reroll(table):
    game = table("""
        procedures:
          hits:
            of: {target: number}
            do: return sum(roll(1, d20, score = 1 if face <= target else 0))
    """)
    game.run("let leader = hits(15)", "let helper = hits(8)", "leader = hits(15)", dice=[19, 11, 11])
    assert game["[leader, helper]"] == "[1, 0]"


def test_scored_faces_merge_into_few_outcomes(table):
    game = table().run("let hits = roll(5, d20, score = 1 if face <= 12 else 0)")
    outcomes = dict(game.game.pending.outcomes())
    assert len(outcomes) == 6
    assert outcomes[0, 0, 1, 1, 1] == 10 * 8**2 * 12**3


DECKS = """
    choices: {card: [ace, king, queen]}
    table:
      deck: {type: deck of card, default: card}
      endless: {type: deck of card, default: [ace], refill: yes}
"""


def test_cards_put_on_top_or_underneath_keep_their_order(table):
    game = table(DECKS).run("put_at_bottom(table.deck, draw(table.deck))", answers=["ace"])
    game.run("put_on_top(table.deck, draw(table.deck))", answers=["queen"])
    assert game.rolled("[draw(table.deck) for n in 1 to 3]") == "[queen, king, ace]"


def test_only_a_refilling_deck_outlasts_its_cards(table, failure):
    game = table(DECKS).run("discard(table.endless, draw(table.endless))")
    assert game.rolled("draw(table.endless)") == "ace"
    game.run("table.deck = []", "discard(table.deck, king)")
    assert failure(game.rolled, "draw(table.deck)").code == "empty-deck"
    assert game.run("table.deck = shuffled(discards(table.deck))")["cards(table.deck)"] == "[king]"


@pytest.mark.parametrize("options", [(), (1,), (1, 1, 2), (1, 2, 3, 4), (1, 1, 1, 2, 2, 3)])
def test_every_selection_comes_once(options):
    expected = {each for size in range(1, 4) for each in combinations(options, size)}
    assert Counter(selections.subsets(options, 1, 3)) == Counter(expected)


@pytest.mark.parametrize(("points", "least", "most"), [(7, 1, 7), (4, 0, 2), (2, 1, 5), (0, 0, 0)])
def test_every_share_comes_once(points, least, most):
    spreads = [each for each in product(range(least, most + 1), repeat=3) if sum(each) == points]
    expected = [tuple("a" * a + "b" * b + "c" * c) for a, b, c in spreads]
    assert sorted(selections.shares(tuple("abc"), points, least, most)) == sorted(expected)
