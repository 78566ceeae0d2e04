"""Actions with more choices than can be tried."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from click.testing import CliRunner

from interpreter.bots import make_bot
from interpreter.commands import rulebrew
from interpreter.game import Refusal
from interpreter.game.playout import play_out
from interpreter.runtime import selections
from interpreter.runtime.waits import Decision, Over

SEVERAL = "xs: {several_of: 1 to 60}"
SHARE = "xs: {share: 30, among: 1 to 20}"


def book(need, pieces=SEVERAL, actions="pay, wait"):
    return f"""
    table: {{paid: list of number}}
    evaluation: count(table.paid)
    actions:
      pay: {{choose: {{{pieces}}}, needs: {{enough: "{need}"}}, do: table.paid = xs}}
      wait: {{do: stop}}
    phases: {{game: {{actions: [{actions}]}}}}
    """


def test_a_finished_choice_is_taken_or_refused(table):
    game = table(book("sum(xs) >= 100")).begin(answers=["player1 pay"])
    with pytest.raises(Refusal) as refused:
        game.answer([1, 2])
    assert refused.value.name == "enough"
    assert game.answer([59, 41])["table.paid"] == "[41, 59]"


def test_an_action_that_no_sample_meets_is_offered_but_is_not_the_default(table):
    game = table(book("xs == [3, 14, 15, 26, 53]")).begin()
    assert game.options == ["player1 pay", "player1 wait"]
    assert game.game.id_of(game.game.pending.default) == "player1 wait"
    assert game.answer("player1 pay", [3, 14, 15, 26, 53])["count(table.paid)"] == "5"


def test_a_turn_with_no_certain_action_can_be_given_up(table):
    game = table(book("sum(xs) < 0", actions="pay")).begin()
    assert game.options == ["player1 pay", "done"]
    assert isinstance(game.answer("done").game.pending, Over)


def test_a_small_choice_is_still_settled(table):
    assert table(book("sum(xs) < 0", "xs: {several_of: 1 to 10}")).begin().options == ["player1 wait"]


def test_a_dead_end_is_refused_at_the_piece_that_leads_there(table):
    game = table(book("n == count(xs)", f"{SEVERAL}, n: 2 to 3")).begin(answers=["player1 pay"])
    with pytest.raises(Refusal):
        game.answer([7])
    assert game.answer([7, 8]).options == ["2"]


@pytest.mark.parametrize("bot", ["random", "default", "greedy:1", "search:5", None])
@pytest.mark.parametrize(
    ("need", "pieces", "holds"),
    [
        ("sum(xs) >= 1800", SEVERAL, lambda xs: sum(xs) >= 1800),
        ("xs == [37]", SEVERAL, lambda xs: xs == (37,)),
        ("count(xs) == n", f"n: 3 to 4, {SEVERAL}", lambda xs: len(xs) in (3, 4)),
        ("count(xs, 9) > 20", SHARE, lambda xs: xs.count(9) > 20),
        ("sum(xs) < 0", SEVERAL, lambda xs: xs == ()),
    ],
    ids=["most", "one", "two pieces", "lopsided share", "impossible"],
)
def test_bots_make_only_legal_choices(traced, bot, need, pieces, holds):
    started, random = traced(book(need, pieces, "pay")).begin(), Random(1)
    game, player = started.game.with_trace(False), make_bot(bot or "random")
    while isinstance(game.pending, Decision):
        game = (
            game.answer(player.answer(game, random)) if bot else play_out(game, random.random, random, 9, [])
        )
    started.game = game
    assert holds(started.value("table.paid"))


def test_many_small_pieces_are_sampled_too(traced, monkeypatch):
    monkeypatch.setattr("interpreter.runtime.limits.STEPS_BETWEEN_DECISIONS", 20_000)
    pieces = "a: 1 to 200, b: 1 to 200, xs: {several_of: 1 to 2}"
    game = traced(book("a + b + sum(xs) == 403", pieces)).begin(answers=["player1 pay", 200, 200, [1, 2]])
    assert game["table.paid"] == "[1, 2]"


def test_a_loop_that_only_searches_is_still_endless(traced, failure):
    text = book("count([n for n in 1 to 999 if n in xs]) < 0", "xs: {several_of: 1 to 4}", "pay")
    game = traced(text.replace("{game: {", "{game: {repeat: forever, phases: [turn]}, turn: {"))
    assert failure(game.begin).code == "endless-rule"


def test_answers_are_counted_as_they_are_listed():
    for size, points, least, most in product(range(5), range(7), range(2), range(5)):
        options = tuple(range(size))
        spreads = sum(sum(each) == points for each in product(range(least, most + 1), repeat=size))
        subsets = sum(least <= sum(each) <= most for each in product((0, 1), repeat=size))
        for bound in range(1, 40, 3):
            assert selections.more_shares_than(bound, size, points, least, most) == (spreads > bound)
            assert selections.more_subsets_than(bound, options, least, most) == (subsets > bound)


def test_a_random_share_keeps_to_its_bounds():
    counts = Counter(selections.random_share(tuple(range(100)), 1_000, 2, 11, Random(1)))
    assert (counts.total(), len(counts), max(counts.values())) == (1_000, 100, 11)
    assert min(counts.values()) >= 2


def test_many_small_pieces_are_sampled_up_to_their_extremes(tmp_path):
    names = [f"p{number}" for number in range(11)]
    pieces = ", ".join(f"{name}: {{one_of: 1 to 3}}" for name in names)
    (tmp_path / "book.yaml").write_text(
        f"format: 1\nname: Dials\ntable: {{total: 0}}\nactions:\n  set:\n    choose: {{{pieces}}}\n"
        f"    needs: {{full: {' + '.join(names)} == 33}}\n    do: table.total = {' + '.join(names)}\n"
        "phases: {game: {for_each: players, actions: [set]}}"
    )
    (tmp_path / "try.yaml").write_text(
        "rulebook: book.yaml\nscenarios:\n  Defaults:\n    start: game\n"
        "    steps: [{do: player1 set, expect: [table.total == 33]}]"
    )
    assert CliRunner().invoke(rulebrew, ["run", str(tmp_path / "try.yaml")]).exit_code == 0
