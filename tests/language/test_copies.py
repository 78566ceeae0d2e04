"""Games and books copy and pickle, whatever they are waiting for, and the copy plays on alike."""

import copy
import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import interpreter
from interpreter.game import Game, load_book
from interpreter.runtime.waits import DONE, IDLE, Decision, Draw, Roll
from interpreter.runtime.world import PHASES
from interpreter.scenarios import Library, Overrides
from interpreter.source.diagnostics import InputError

COPIES = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
BOOK = """
    choices: {stat: [might, wits]}
    kinds:
      player:
        fields: {might: 2, wits: {value: self.might + 1}}
    table: {total: 0, deck: {type: deck of number, default: [1, 2, 3]}}
    procedures:
      dig:
        of: {depth: number}
        gives: number
        do:
          - {if: depth == 0, then: [return 1d6]}
          - return 1 + dig(depth - 1)
    actions:
      rest: {do: [table.total += 1]}
"""


def step(game, generator):
    pending = game.pending
    if isinstance(pending, Decision):
        return game.answer(pending.random_answer(generator))
    return game.chance(generator)


def played_on(game, steps=12):
    """What the game waits for and what has happened, at each further step."""
    generator, seen = Random(2), []
    while len(seen) < steps and isinstance(game.pending, Decision | Roll | Draw):
        game = step(game, generator)
        options = game.pending.options if isinstance(game.pending, Decision) else ()
        names = [each.action.name if hasattr(each, "action") else each is DONE or each for each in options]
        seen.append((repr(names), repr(game.world[PHASES:]), [type(each).__name__ for each in game.events]))
    return seen


def in_another_process(expression, value):
    code = (
        "import pickle, sys; from test_copies import *; value = pickle.load(sys.stdin.buffer); "
        f"pickle.dump({expression}, sys.stdout.buffer)"
    )
    path = os.pathsep.join([str(Path(interpreter.__file__).parents[1]), str(Path(__file__).parent)])
    env = os.environ | {"PYTHONPATH": path, "PYTHONHASHSEED": "7"}
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(value), capture_output=True, env=env
    )
    assert done.returncode == 0, done.stderr.decode()
    return pickle.loads(done.stdout)


@pytest.mark.parametrize("copied", COPIES)
def test_a_public_game_and_its_rulebook(copied):
    book = copied(interpreter.load("pig"))
    rolling = copied(book.start()).answer("roll")
    assert copied(rolling).answer(5).value("player1.pot") == 5
    assert (rolling.waits_for, rolling.value("player1.pot")) == ("dice", 0)


def test_a_game_comes_back_from_another_process_to_its_own_book():
    game = interpreter.load("pig").start().answer("roll")
    back = in_another_process("value.answer(4)", game)
    assert back.value("player1.pot") == 4
    assert back._game.key() == game.answer(4)._game.key()


def test_a_game_with_other_settings_keeps_them_in_another_process():
    library = Library()
    library.open("pig")
    quick = Game.set_up(
        library.with_overrides(Overrides(settings=("goal=3",))).open("pig"), traced=True
    ).begin()
    rolled = interpreter.Game(quick).answer("roll").answer(4)
    assert in_another_process("value.answer('hold').winners", rolled) == ["player1"]


def test_games_of_bundled_books_play_on_alike_in_another_process():
    games, sorts = [], set()
    for name, traced in (("warrior-wizard-rogue", True), ("old-world", False)):
        game, generator = Game.set_up(load_book(name), traced=traced).begin(), Random(1)
        while len(games) % 40 < 39 and isinstance(game.pending, Decision | Roll | Draw):
            games.append(game)
            sorts.add("piece" if getattr(game.pending, "move", None) else type(game.pending).__name__)
            game = step(game, generator)
        games.append(game)
    assert sorts == {"piece", "Decision", "Roll", "Draw"}
    assert in_another_process("[played_on(game) for game in value]", games) == list(map(played_on, games))


@pytest.mark.parametrize(
    ("steps", "dice", "total"),
    [
        (["let a = 1d6", "table.total = a * 10 + 1d6"], [3], 35),
        (["{ask: s, one_of: stat}", "table.total = player1[s] * 10 + 1d6"], [], 35),
        (["table.total = dig(60)"], [], 65),
    ],
)
def test_a_game_that_is_paused_in_a_scripts_steps(table, steps, dice, total):
    paused = table(BOOK).run(*steps, dice=dice, answers=["wits"] if "ask" in steps[0] else [])
    paused.game = pickle.loads(pickle.dumps(paused.game))
    assert paused.answer(dice=[5])["table.total"] == str(total)
    assert paused.game.pending is IDLE


def test_a_scripts_steps_go_on_in_another_process_and_fail_at_their_own_place(traced):
    paused = traced(BOOK).run("let a = 10 / (1d6 - 1)", "{offer: rest, to: player1}", "table.total += a")
    back = in_another_process(
        "(game := value.roll([3])).answer(game.pending.options[0]).answer(DONE)", paused.game
    )
    assert paused.go(back)["table.total"] == "6"
    with pytest.raises(InputError) as raised:
        pickle.loads(pickle.dumps(traced(BOOK).run("let a = 10 / (1d6 - 1)").game)).roll([1])
    assert raised.value.diagnostics[0].span.text == "10 / (1d6 - 1)"
