"""Both compiled variants must offer the same actions as the evaluator, in the same positions."""

import json
from random import Random

import pytest

from interpreter.game import Game, load_book
from interpreter.runtime.behaviour import CURRENT
from interpreter.runtime.waits import DONE, Decision
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from tests.both_machines import assert_same_game
from tests.language.made_up.turn_books import made_up_book
from tests.language.made_up.turn_evaluator import Evaluator

BOOKS, GAMES, QUESTIONS = 30, 4, 40


def played(book, traced, luck):
    """What `Evaluator.play` gives, from the interpreter."""
    script, mob, seen = book.script(), book.rules.kinds["mob"], []
    texts = [
        "[[m.tag, m.speed, m.stamina] for m in mobs]",
        "[held(m) for m in mobs]",
        "table.tally",
        "table.log",
    ]
    readings = [script.expression(loose_scalar(each, "test"), Report()) for each in texts]
    game = Game.set_up(book, traced=traced).begin()
    while True:
        options = game.pending.options if isinstance(game.pending, Decision) else ()
        numbers, held, tally, log = map(game.evaluate, readings)
        moves = [
            each if each is DONE else (game.world[each.actor + mob.fields["tag"].offset], each.action.name)
            for each in options
        ]
        mobs = [(*own, [*map(game.id_of, things)]) for own, things in zip(numbers, held, strict=True)]
        seen.append((moves, [*game.phases], mobs, tally, [*log]))
        if not options or len(seen) == QUESTIONS:
            return seen
        game = game.answer(luck.choice(options))


def loaded(number, folder):
    written, path = made_up_book(number), folder / "rulebook.yaml"
    path.write_text(json.dumps(written, indent=1), encoding="utf-8")
    return written, load_book(path)


def both_ways(written, book):
    """Pairs of what the interpreter and the evaluator saw."""
    for seed in range(GAMES):
        yield played(book, seed % 2 == 0, Random(seed)), Evaluator(written, Random(seed), QUESTIONS).play()


@pytest.mark.parametrize("number", range(BOOKS))
def test_made_up_turns_go_as_the_evaluator_says(number, tmp_path):
    written, book = loaded(number, tmp_path)
    for actual, expected in both_ways(written, book):
        for position, wanted in zip(actual, expected, strict=True):
            assert position == wanted
    for seed in (1, 2):
        assert_same_game(book, seed, QUESTIONS, pauses=[5] * (seed == 2))


def notices_a_difference(folder, behaviour=CURRENT):
    books = (loaded(number, folder) for number in range(BOOKS))
    return any(
        one != other for written, book in books for one, other in both_ways(written, book.under(behaviour))
    )


@pytest.mark.parametrize("correction", ["runs_are_separate", "notices_removal"])
def test_the_evaluator_notices_a_fault_of_the_first_release(correction, tmp_path):
    assert notices_a_difference(tmp_path, CURRENT._replace(**{correction: False}))


def test_the_evaluator_notices_what_outlasts_its_caster(tmp_path, monkeypatch):
    monkeypatch.setattr("interpreter.runtime.timing._is_stranded", lambda world, timer: False)
    assert notices_a_difference(tmp_path)
