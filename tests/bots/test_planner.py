from random import Random

import pytest

from interpreter.bots import make_bot
from interpreter.game import Game, load_book
from interpreter.game.playout import play_out
from interpreter.rulebook.bundled import bundled_names
from interpreter.runtime.waits import Decision, Over

FARM = """
players: 2
kinds: {player: {fields: {gold: 0, sown: no}}}
evaluation: player.gold
actions:
  beg: {do: [actor.gold += 1]}
  sow: {do: [actor.gold -= 2, actor.sown = yes]}
  reap: {needs: {sown: actor.sown}, do: [actor.gold += 10 + 1d4, actor.sown = no]}
phases:
  game: {repeat: 3, phases: [turn]}
"""


def chosen(game, bot):
    return {make_bot(bot).answer(game, Random(seed)).action.name for seed in range(5)}


@pytest.mark.parametrize(
    ("phases", "best"),
    [
        ("turn: {for_each: players, repeat: 2, actions: [beg, sow, reap]}", "sow"),
        (
            "turn: {for_each: players, phases: [spring, autumn]}\n"
            "  spring: {by: player, actions: [beg, sow]}\n"
            "  autumn: {by: player, actions: [beg, reap]}",
            "sow",
        ),
        ("turn: {for_each: players, actions: [beg, sow, reap]}", "beg"),
    ],
    ids=["two actions", "two phases", "the harvest is a turn away"],
)
def test_it_looks_to_the_end_of_the_turn_and_no_further(begun, phases, best):
    game = begun(f"{FARM}  {phases}")
    assert chosen(game, "greedy") == {"beg"}
    assert chosen(game, "planner") == {best}


def test_it_sees_what_the_end_of_the_turn_does(begun):
    game = begun(
        f"{FARM}  turn: {{for_each: players, actions: [beg, sow], end: actor.gold += 9 if actor.sown else 0}}"
    )
    assert chosen(game, "planner") == {"sow"}


def test_a_few_lucky_turns_do_not_sway_it():
    # A roll turns a pot p into 5/6 (p + 4), which can then be banked. That beats p up to p = 20.
    start = Game.set_up(load_book("pig")).begin()
    for faces, best in (([6, 6, 5], "roll"), ([6, 6, 6, 3], "hold")):
        game = start
        for face in faces:
            game = game.answer(game.move(game.players[0], "roll")).roll([face])
        assert chosen(game, "planner:1") == {best}


def test_it_does_not_follow_an_endless_turn_for_ever(begun):
    game = begun(f"{FARM}  turn: {{for_each: players, repeat: forever, actions: [beg, sow]}}")
    assert chosen(game, "planner") == {"beg"}


@pytest.mark.parametrize("name", bundled_names())
def test_it_plays_every_bundled_book(name):
    book, generator = load_book(name), Random(1)
    if book.rules.game_rule is None:
        pytest.skip("no whole game")
    game = Game.set_up(book).begin()
    for _ in range(2):
        game = play_out(game, generator.random, generator, 4, [])
        if isinstance(game.pending, Over):
            game = play_out(Game.set_up(book).begin(), generator.random, generator, 0, [])
        if isinstance(game.pending, Decision):
            assert game.allows(make_bot("planner:1").answer(game, generator))
