"""Natural ways to miswrite a pool get an error with a remedy that works, never another figure."""

import pytest

SLIPS = [
    ("count(d >= 5 for d in roll(3, d6))", "count(d for d in roll(3, d6) if d >= 5)", 2),
    ("sum(d >= 5 for d in roll(3, d6))", "count(d for d in roll(3, d6) if d >= 5)", 2),
    ("sum(roll(3, d6) - 1)", "sum(roll(3, d6)) - 1", 11),
    ("highest(roll(3, d6) + 1)", "[n + 1 for n in roll(3, d6)]", "[2, 6, 7]"),
    ("roll(3, d6) - 1", "roll(3, d6) - [1]", "[5, 6]"),
    ("highest(3d6)", "roll(3, d6)", "[1, 5, 6]"),
    ("sum(3d6kh2)", "3d6kh2", 11),
    ("count(3d6, 6)", "roll(3, d6)", "[1, 5, 6]"),
]


@pytest.mark.parametrize(("slip", "mended", "value"), SLIPS)
def test_a_slip_names_its_mending(traced, failure, slip, mended, value):
    assert f"`{mended}`" in failure(traced().rolled, slip).remedy
    assert traced().rolled(mended, dice=[1, 5, 6]) == str(value)


@pytest.mark.parametrize("slip", ["roll(2, 6)", "roll(2, 1d6)"])
def test_a_number_for_a_die_is_shown_a_die(traced, failure, slip):
    assert "`d6`" in failure(traced().rolled, slip).remedy


def test_a_named_number_may_leave_a_pool(traced):
    game = traced().run("let pool = roll(3, d6)", dice=[1, 5, 6])
    assert game["pool - lowest(pool)"] == "[5, 6]"


def test_a_player_cannot_be_made_in_play(traced, failure):
    assert "Seats are fixed" in failure(traced().run, "create(player)").remedy
