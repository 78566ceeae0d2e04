"""Turn orders, table keys and ranges in further forms that authors use."""

import pytest

import interpreter


@pytest.fixture
def book(tmp_path):
    def book(text):
        (tmp_path / "book.yaml").write_text(f"format: 1\nname: Forms\nplayers: 2\n{text}")
        return tmp_path / "book.yaml"

    return book


@pytest.mark.parametrize(
    ("order", "codes"),
    [("players + players", ["repeated-turn"]), ("(players - [players[1]]) + [players[1]]", [])],
)
@pytest.mark.parametrize(
    "rules",
    [
        "formulas: {order: {value: 'ORDER'}}\nphases: {game: {for_each: order(), do: stop}}",
        "table: {order: list of player}\n"
        "phases: {draft: {for_each: table.order}, game: {start: 'table.order = ORDER', phases: [draft]}}",
    ],
)
def test_repeats_are_seen_through_a_formula_or_a_field(book, rules, order, codes):
    assert [each.code for each in interpreter.validate(book(rules.replace("ORDER", order)))] == codes


@pytest.mark.parametrize(("low", "high"), [("<4", ">6"), ("3 or below", "7 and up")])
def test_keys_with_an_open_end(book, low, high):
    game = interpreter.load(
        book(f"lookups: {{t: {{'{low}': 1, 4-6: 2, '{high}': 3}}}}\nphases: {{game: {{}}}}")
    ).start()
    assert [game.value(f"t[{key}]") for key in (3, 4, 6, 7)] == [1, 2, 2, 3]


@pytest.mark.parametrize(("printed", "dice"), [("2-12", "2d6"), ("3-18", "3d6"), ("2-7", "1d6 + 1")])
def test_a_printed_range_is_the_dice_that_books_mean(book, printed, dice):
    found = interpreter.validate(book(f"procedures: {{hit: {{do: return {printed}}}}}"))
    assert any(f"`{dice}`" in each.remedy for each in found)
