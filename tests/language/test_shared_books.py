"""A checked book is frozen, so scripts and threads can share it for as long as a process lives."""

import gc
import operator
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError
from random import Random
from threading import Barrier

import pytest

import interpreter
from interpreter.game import Game, load_book
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import loose_scalar

THREADS = 6


def objects_held_by(book):
    seen, waiting = {id(book)}, [book]
    while waiting:
        for each in gc.get_referents(waiting.pop()):
            # Classes, modules and the interpreter's own globals lead to everything in the process.
            shared = isinstance(each, type | type(sys)) or (type(each) is dict and "__name__" in each)
            if id(each) not in seen and not shared:
                seen.add(id(each))
                waiting.append(each)
    return len(seen)


def in_threads(work):
    """Starts them together, and switches between them as often as Python will."""
    interval, start = sys.getswitchinterval(), Barrier(THREADS)
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(THREADS) as pool:
            return list(pool.map(lambda number: (start.wait(), work(number))[1], range(THREADS)))
    finally:
        sys.setswitchinterval(interval)


def test_5000_values_leave_the_book_as_it_was():
    game = interpreter.load("pig").start()
    book = game._game.book
    assert game.value("1") == 1
    gc.collect()
    before = objects_held_by(book)
    for number in range(5000):
        text = (
            f"player1.pot + {number}"
            if number % 10
            else f'count(["a {{{number}}}"]) - 1 + {number} if yes else 0'
        )
        assert game.value(text) == number
    gc.collect()
    assert objects_held_by(book) == before


def test_a_scripts_rule_lives_as_long_as_a_game_is_paused_in_it():
    book = load_book("pig")
    script = book.script()
    steps = script.steps(loose_scalar("let total = 1d6 + 10", "steps"), Report())
    rule, game = weakref.ref(steps.rule.rule), Game.set_up(book).run(steps)
    del steps
    gc.collect()
    game = game.roll([4])
    assert game.evaluate(script.expression(loose_scalar("total", "value"), Report())) == 14
    gc.collect()
    assert rule() is None


def test_a_scripts_questions_are_its_own(traced):
    table = traced().run("{ask: colour, one_of: [1, 2]}", answers=[2])
    assert "colour" in table.script.copy().rules.questions
    assert "colour" not in table.book.script().rules.questions


@pytest.mark.parametrize(
    "change",
    [
        lambda rules: setattr(rules, "game_rule", None),
        lambda rules: rules.by_key.clear(),
        lambda rules: rules.points.append(None),
        lambda rules: operator.setitem(rules.world, 0, 1),
        lambda rules: rules.settings.update(goal=1),
        lambda rules: rules.scopes["actions.roll"].pop("actor"),
        lambda rules: setattr(rules.actions[0], "name", "other"),
        lambda rules: rules.kinds["player"].blank.reverse(),
        lambda rules: setattr(rules.kinds["player"].fields["pot"], "offset", 0),
    ],
)
def test_a_checked_book_cannot_be_changed(change):
    with pytest.raises(FrozenInstanceError):
        change(load_book("pig").rules)


def test_threads_get_only_their_own_values_and_errors():
    game = interpreter.load("pig").start()

    def work(number):
        for count in range(40):
            assert game.value(f"{number} * 100 + {count}") == number * 100 + count
            with pytest.raises(InputError) as raised:
                game.value(f"missing_{number} + 1")
            assert [each.span.text for each in raised.value.diagnostics] == [f"missing_{number}"]

    in_threads(work)


def test_threads_that_compile_the_same_rules_at_once_play_as_one_would():
    def play(book):
        game, generator, seen = book.start(), Random(1), []
        while game.waits_for != "nothing" and len(seen) < 60:
            seen.append(game.options)
            game = game.at_random(generator)
        return seen

    shared = interpreter.load("warrior-wizard-rogue")
    assert in_threads(lambda _: play(shared)) == [play(interpreter.load("warrior-wizard-rogue"))] * THREADS
