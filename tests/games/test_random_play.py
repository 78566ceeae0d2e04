"""What must hold for every bundled book, whatever the players do."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.journal import Journal
from interpreter.analysis.simulation.many_games import simulate
from interpreter.analysis.simulation.one_game import GameRunner
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import NO_ENDING
from interpreter.game import Game, load_book
from interpreter.rulebook.bundled import bundled_names
from interpreter.runtime.waits import Decision, Over
from interpreter.runtime.world import PHASES
from tests.both_machines import assert_same_game

ROOT = Path(__file__).parents[2]
book_named = cache(load_book)
each_book = pytest.mark.parametrize("name", bundled_names())


def positions(book, seed, traced=False):
    generator, game = Random(seed), Game.set_up(book, traced=traced).begin()
    while not isinstance(game.pending, Over):
        yield game
        pending = game.pending
        game = (
            game.answer(pending.random_answer(generator))
            if type(pending) is Decision
            else game.chance(generator)
        )
    yield game


@each_book
def test_random_play_reaches_an_ending_with_any_number_of_players(name):
    book = book_named(name)
    least, most = book.rules.player_range
    for players in range(least, most + 1):
        tally = simulate(Setup.of_book(book, players), 5, players, Workers(jobs=1))
        assert (tally.finished, tally.endings[NO_ENDING]) == (5, 0)


@each_book
def test_greedy_play_reaches_an_ending(name):
    outcome = GameRunner(Setup.of_book(book_named(name), bots=["greedy:1"])).outcome(1, 0)
    assert outcome.ending != NO_ENDING


@each_book
def test_an_old_game_is_unchanged_by_going_on(name):
    for seed in range(4):
        kept = [(game, game.key(), hash(game.key())) for game in positions(book_named(name), seed)]
        assert all(game.key() == key and hash(game.key()) == hashed for game, key, hashed in kept)


@each_book
def test_traced_and_untraced_games_agree(name):
    def seen(game):
        pending = game.pending
        waiting = pending._replace(prompt=None) if isinstance(pending, Decision) else type(pending)
        return game.world[PHASES:], pending if isinstance(pending, Over) else waiting

    for seed in range(3):
        plain, traced = (positions(book_named(name), seed, each) for each in (False, True))
        for one, other in zip(plain, traced, strict=True):
            assert seen(one) == seen(other)


@each_book
def test_the_quick_loop_plays_the_game_that_the_checked_answers_play(name):
    setup = Setup.of_book(book_named(name))
    journal = Journal(setup.table())
    quick = GameRunner(setup).play(3, 0)
    assert GameRunner(setup).outcome(3, 0, journal) == quick
    over = journal.game.pending
    assert (over.ending, tuple(map(journal.game.id_of, over.winners))) == (quick.ending, quick.winners)


@each_book
def test_a_run_through_plays_the_game_that_the_resumable_machine_plays(name):
    book = book_named(name)
    for seed in (1, 2, 3):
        assert_same_game(book, seed, pauses=[seed * 3], players=book.rules.player_range[seed == 3])


def python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=os.environ | environment, capture_output=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_one_seed_gives_the_same_games_under_two_hash_seeds():
    program = """
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.one_game import GameRunner
from interpreter.game import load_book
from interpreter.rulebook.bundled import bundled_names
for name in bundled_names():
    bots = ["1=greedy", "2=search:5"] if name == "old-world" else ["random"]
    print(GameRunner(Setup.of_book(load_book(name), bots=bots)).outcome(7, 0))
"""
    first, second = (python("-c", program, PYTHONHASHSEED=each) for each in ("1", "2"))
    assert first == second
    assert first.count(b"Outcome") == len(bundled_names())


def test_unseeded_runs_differ_and_report_their_seed():
    def run(*more):
        return json.loads(python("cli.py", "simulate", "pig", "--games", "20", "--format", "json", *more))

    first, second = run(), run()
    assert first["seed"] != second["seed"]
    assert first["length"] != second["length"]
    assert run("--seed", str(first["seed"])) == first
