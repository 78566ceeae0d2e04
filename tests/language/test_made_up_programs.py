"""Both compiled variants must wait for the same things as the evaluator, in the same order, and end alike."""

import json
from random import Random

import pytest

from interpreter.game import Game, load_book
from interpreter.runtime.trace import Said
from interpreter.runtime.waits import IDLE, Roll
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from tests.both_machines import assert_same_game
from tests.language.made_up.boards import BoardProgram
from tests.language.made_up.expressions import FIELDS
from tests.language.made_up.procedures import Program, runs_of


def played(game, luck, may_drop_trace):
    waits, said = [], []
    while True:
        said += [game.label_of(each.phrase) for each in game.events if isinstance(each, Said)]
        if may_drop_trace and len(waits) == 3:
            game = game.with_trace(False)
        if (pending := game.pending) is IDLE:
            return game, waits, said
        waits.append(tuple(pending.die.faces if isinstance(pending, Roll) else pending.options))
        value = luck.choice(waits[-1])
        game = game.roll([value]) if isinstance(pending, Roll) else game.answer(value)


@pytest.mark.parametrize("number", range(40))
def test_a_made_up_program_plays_as_the_evaluator_says(number, tmp_path):
    compare_with_evaluator(Program(number), tmp_path)


@pytest.mark.parametrize("number", range(10))
def test_so_does_one_with_a_board(number, tmp_path):
    compare_with_evaluator(BoardProgram(number), tmp_path)


def compare_with_evaluator(program, tmp_path):
    report, path = Report(), tmp_path / "rulebook.yaml"
    written = {"format": 1, "name": "Test", **program.book}
    written["phases"] = {"game": {"do": f"table.row += {program.main}(2, 3)"}}
    path.write_text(json.dumps(written, indent=1), encoding="utf-8")
    book = load_book(path)
    script = book.script()
    call = script.name("result", loose_scalar(f"{program.main}(2, 3)", "call"), report)
    state = f"[result, {', '.join(f'table.{each}' for each in FIELDS)}]"
    reading = script.expression(loose_scalar(state, "state"), report)
    runs = list(runs_of(program, 6))
    assert runs and not report.error_count
    for seed, run, result in runs:
        for traced, may_drop_trace in ((True, False), (False, False), (True, True)):
            start = Game.set_up(book, traced=traced).run(call)
            game, waits, said = played(start, Random(seed), may_drop_trace)
            assert waits == run.waits
            assert game.evaluate(reading) == (result, *run.table.values())
            if traced and not may_drop_trace:
                assert said == run.said
    for seed in (1, 2):
        assert_same_game(book, seed, 30, pauses=[2] * (seed == 2))
