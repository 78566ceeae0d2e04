from fractions import Fraction

import pytest

import interpreter

TABLE = """
    players: 2
    kinds:
      player: {fields: {hand: list of number}}
    table:
      deck: {type: deck of number, default: 1 to 5}
      stock: {type: deck of number, default: "[1, 2]", refill: yes}
      seen: list of number
      words: list of text
    phases:
      game:
        do:
"""


@pytest.fixture
def steps(book):
    return lambda *lines: book(TABLE + "".join(f"          - {each}\n" for each in lines))


def after(path, *cards):
    game = interpreter.load(path).start()
    for card in cards:
        game = game.answer(card)
    assert game.waits_for == "nothing"
    return game.value


def test_a_deal_goes_round_and_stops_with_the_deck(steps):
    value = after(steps("deal(table.deck, 3, p.hand for p in players)"), 5, 1, 4, 2, 3)
    assert value("[p.hand for p in players]") == ((5, 4, 3), (1, 2))


@pytest.mark.parametrize("hands", ["[players[2].hand, table.seen]", "[p.hand for p in players if no]"])
def test_a_deal_takes_any_list_of_piles(steps, hands):
    cards = (4, 2) if "seen" in hands else ()
    value = after(steps(f"deal(table.deck, 1, {hands})"), *cards)
    assert value("players[2].hand + table.seen") == cards


def test_drawing_several_refills_on_the_way_and_takes_what_there_is(steps):
    path = steps("discard(table.stock, 7)", "table.seen = draw(table.stock, 9)")
    assert after(path, 2, 1, 7)("table.seen") == (2, 1, 7)


def test_cards_that_were_looked_at_come_in_that_order(steps):
    path = steps(
        "put_on_top(table.deck, 9)", "table.seen = peek(table.deck, 3)", "table.seen += peek(table.deck, 2)",
        "players[1].hand = draw(table.deck, 3)",
    )  # fmt: skip
    game = interpreter.load(path).start().answer(4)
    assert game.chances == dict.fromkeys("1235", Fraction(1, 4))
    game = game.answer(2)
    for card in "942":
        assert game.chances == {card: 1}
        game = game.answer(card)
    assert game.value("[table.seen, cards(table.deck)]") == ((9, 4, 2, 9, 4), (1, 3, 5))


def test_a_look_past_the_last_card_puts_the_discards_underneath(steps):
    value = after(steps("discard(table.stock, 7)", "table.seen = peek(table.stock, 5)"), 2, 1, 7)
    assert value("[table.seen, cards(table.stock), discards(table.stock)]") == ((2, 1, 7), (1, 2, 7), ())


def test_cards_move_between_lists_decks_and_discards(steps):
    path = steps(
        "move([2, 4, 5], table.deck, players[1].hand)",
        "move(4, players[1].hand, discards(table.deck))",
        "move(players[1].hand, table.seen)",
        "move(discards(table.deck), table.stock)",
    )
    piles = "[players[1].hand, table.seen, cards(table.deck), discards(table.deck), cards(table.stock)]"
    assert after(path)(piles) == ((), (2, 5), (1, 3), (), (1, 2, 4))


def test_a_card_cannot_be_moved_from_where_it_is_not(steps):
    with pytest.raises(interpreter.InputError, match="`2` is not in `deck`"):
        after(steps("move([2, 2], table.deck, table.seen)"))


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ("deal(table.deck, 2)", "bad-call"),
        ("deal(table.deck, 2, players)", "wrong-type"),
        ("deal(table.seen, 2, players[1].hand)", "wrong-type"),
        ("move(1, table.seen, table.words)", "wrong-type"),
        ("move(yes, table.seen, table.deck)", "wrong-type"),
        ("move(1, table.seen, discards(table.seen))", "wrong-type"),
        ("let a = draw()", "bad-call"),
    ],
)
def test_mistakes(steps, mistake, step, code):
    assert mistake(steps(step)).code == code
