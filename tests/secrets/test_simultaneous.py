"""Sealed choices, and the bots that make them."""

from random import Random

import pytest

import interpreter
from interpreter.bots import make_bot
from interpreter.game.sealed_choices import asked_early, is_sealing, yet_to_choose
from interpreter.runtime import trace
from interpreter.runtime.waits import Over
from tests.secrets.test_knowledge import BOOKS, Table, written
from tests.snippets import snippet

SHOP = """players: 3
kinds: {player: {fields: {gold: 5, bought: list of number, asleep: no}}}
table: {shelf: {type: list of number, default: [1, 2]}}
actions:
  buy:
    choose: {ware: table.shelf}
    cost: {gold: 2}
    do: [table.shelf -= ware, actor.bought += ware]
  drug:
    choose: {victim: players}
    do: victim.asleep = yes
phases:
  game: {repeat: forever, phases: [shopping]}
  shopping:
    {for_each: players, when: not actor.asleep, simultaneous: yes, optional: yes, actions: [buy, drug]}
endings:
  sold: {when: any(count(p.bought) > 0 for p in players), scores: sum(player.bought)}
"""


def value(table, expression):
    return table.game.evaluate(snippet(table.game.book, expression))


def test_nothing_changes_or_shows_until_all_have_chosen(tmp_path):
    one, other = (Table(written(tmp_path, SHOP), words) for words in ("buy 2", "done"))
    assert value(one, "table.shelf") == (1, 2)
    assert one.seen["player2"].text == other.seen["player2"].text
    assert one.seen["player1"].text != other.seen["player1"].text


def test_an_action_that_has_become_impossible_lapses_and_endings_wait(tmp_path):
    table = Table(written(tmp_path, SHOP), "buy 2 buy 2 buy 1")
    assert value(table, "[p.gold for p in players]") == (3, 5, 3)
    assert isinstance(table.game.pending, Over)
    assert value(table, "[p.bought for p in players]") == ((2,), (), (1,))
    said = [table.game.label_of(each.phrase) for each in table.game.events if isinstance(each, trace.Said)]
    assert said == ["Player 2 cannot take the action buy now", "2 is no possible answer for ware"]


def test_when_is_tested_before_the_choices(tmp_path):
    table = Table(written(tmp_path, SHOP), "drug player2 drug player3 done")
    assert value(table, "[p.asleep for p in players]") == (False, True, True)
    assert table.game.id_of(yet_to_choose(table.game)) == "[player1]"


def test_a_later_seat_can_be_asked_first_and_gets_the_same_questions(tmp_path):
    table = Table(written(tmp_path, SHOP), "buy")
    third = table.game.players[2]
    side, questions = asked_early(table.game, third), []
    while is_sealing(side, third):
        questions.append(side.pending)
        side = side.answer(side.pending.options[0])
    assert table.play("1 done").game.pending == questions[0]
    assert table.play("buy").game.pending == questions[1]
    assert len(questions) == 2


def test_a_sample_has_another_sealed_choice():
    table = Table(BOOKS / "auction.yaml", "3 bid 5 bid")
    bid = snippet(table.game.book, "player1.bid")
    bids = {table.seen["player2"].sample(Random(seed)).answer(1).evaluate(bid) for seed in range(40)}
    assert bids == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("bot", ["greedy", "search:60"])
@pytest.mark.parametrize(("best", "wanted"), [("highest", 3), ("lowest", 1)])
def test_bots_play_for_their_score_and_not_only_to_win(tmp_path, bot, best, wanted):
    book = written(
        tmp_path,
        f"""players: 1
table: {{taken: 0}}
actions: {{grab: {{choose: {{amount: [2, 3, 1]}}, do: table.taken = amount}}}}
phases: {{game: {{for_each: players, actions: [grab]}}}}
endings: {{over: {{when: table.taken > 0, scores: table.taken, best: {best}}}}}
""",
    )
    seen = Table(book, "grab").seen["player1"]
    assert {make_bot(bot).answer(seen, Random(seed)) for seed in range(5)} == {wanted}


def test_search_calls_with_the_king():
    def reply(cards):
        table = Table(BOOKS / "three-cards.yaml", f"{cards} bet")
        return table.game.label_of(make_bot("search:100").answer(table.seen["player2"], Random(1)))

    assert reply("jack king") == reply("queen king") == "bet"


def test_equal_bots_share_the_wins_of_a_symmetric_auction():
    result = interpreter.simulate(interpreter.load(BOOKS / "auction.yaml"), games=60, seed=1, bot="greedy:2")
    first, second = (result.winners.get(seat, 0) for seat in ("player1", "player2"))
    # Three standard deviations of a fair split.
    assert abs(first - second) <= 3 * (first + second) ** 0.5
