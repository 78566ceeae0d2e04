"""Random games that never pause: their odds, their faults, and what they may assume."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from random import Random
from textwrap import dedent

import pytest

from interpreter.analysis.simulation.journal import Journal
from interpreter.analysis.simulation.one_game import GameRunner
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import ENDLESS
from interpreter.game import Game, load_book
from interpreter.game.playout import play_out, roll_out
from interpreter.runtime.waits import Over
from interpreter.scenarios import Library
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import loose_scalar
from tests.both_machines import assert_same_game


@pytest.fixture
def book_of(tmp_path):
    def book_of(text):
        (tmp_path / "rulebook.yaml").write_text("format: 1\nname: Test\n" + dedent(text), encoding="utf-8")
        return load_book(tmp_path)

    return book_of


def outcomes(setup, games):
    """Those of the run-through, which must be those of the resumable machine too."""
    runner = GameRunner(setup)
    found = [runner.play(1, index) for index in range(games)]
    for index, outcome in enumerate(found):
        expected = runner.play(1, index, Journal(setup.table()))
        # Where exactly Python's recursion limit strikes depends on who calls.
        assert outcome == expected or outcome.failure.code == expected.failure.code == "too-deep"
    return found


CHOICES = """
    table: {result: 0}
    actions:
      barred: {needs: {never: table.result > 0}, do: table.result = -1}
      plain: {do: table.result = 1}
      even:
        choose: {n: "[2, 2, 3, 4, 5, 6, 7]"}
        needs: {even: n mod 2 == 0}
        do: table.result = n
      pair:
        choose: {two: {several_of: "[10, 20, 40]", at_least: 2, at_most: 2}}
        needs: {small: sum(two) < 60}
        do: table.result = sum(two)
    phases:
      game: {actions: [barred, plain, even, pair]}
"""


def test_each_legal_action_is_equally_likely_and_then_each_legal_piece(book_of):
    runner, games = GameRunner(Setup.of_book(book_of(CHOICES), measures=["r=table.result"])), 3_000
    counts = Counter(runner.play(1, index).measures["r"] for index in range(games))
    ninth, sixth = Fraction(1, 9), Fraction(1, 6)
    chances = {1: Fraction(1, 3), 2: ninth, 4: ninth, 6: ninth, 30: sixth, 50: sixth}
    assert counts.keys() == chances.keys()
    for result, chance in chances.items():
        assert abs(counts[result] - games * chance) <= 4 * float(games * chance * (1 - chance)) ** 0.5


def test_a_game_that_is_cut_off_stands_where_the_resumable_one_stands(book_of):
    for book in (book_of(CHOICES), load_book("tic-tac-toe"), load_book("pig")):
        for answers in range(6):
            assert_same_game(book, answers, answers, pauses=range(answers + 1))


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ("table.n = 1 / (1d2 - 1)", "division-by-zero"),
        ("dive(1d2 * 150)", "too-deep"),
        ("table.n = depth(1d2 * 1000)", "too-deep"),
        ("{if: 1d2 == 1, then: play idle}", "endless-rule"),
        ("{ask: n, one_of: '[x for x in [1] if table.n > 0]'}", "no-options"),
        ("table.n = [1][1d2]", "no-such-item"),
        ("{ask: n, one_of: '[1, 2]', default: 1 / table.n}", "division-by-zero"),
    ],
)
def test_a_game_fails_as_it_does_on_the_resumable_machine(book_of, steps, code):
    book = book_of(f"""
        table: {{n: 0}}
        formulas:
          depth: {{of: {{n: number}}, gives: number, value: "0 if n < 1 else sum(depth(m) for m in [n - 1])"}}
        procedures:
          dive: {{of: {{n: number}}, do: [table.n += 1d2, {{if: n > 0, then: [dive(n - 1), table.n += 1]}}]}}
        phases:
          game:
            do:
              - {steps}
          idle: {{repeat: forever, do: table.n = count(x for x in 1 to 5000)}}
    """)
    assert code in {each.failure and each.failure.code for each in outcomes(Setup.of_book(book), 4)}


def test_a_fault_in_a_default_or_in_a_need_that_is_tried_is_met(book_of):
    book = book_of("""
        table: {n: 0}
        actions:
          guess: {choose: {n: {one_of: "[1, 2]", default: 1 / table.n}}, do: table.n = n}
          peek: {needs: {known: "[1][2] > 0"}, do: table.n = 1}
        phases: {game: {actions: [guess, peek], optional: yes}}
    """)
    runner = GameRunner(Setup.of_book(book))
    failed = sum(runner.play(1, index).failure is not None for index in range(90))
    # Two of the three candidates lead to a fault.
    assert 45 < failed < 75


def test_a_game_without_an_end_counts_as_endless(book_of):
    book = book_of("actions: {wait: {do: []}}\nphases: {game: {repeat: forever, actions: [wait]}}")
    assert [each.failure.code for each in outcomes(Setup.of_book(book, most_answers=30), 2)] == [ENDLESS] * 2


FIXED = """
    settings: {start: 3}
    kinds: {coin: {fields: {worth: {default: start}}}}
    catalogs: {coins: {kind: coin, entries: {penny: {}}}}
    table: {purse: 0}
    actions: {earn: {do: table.purse += penny.worth}}
    phases: {game: {phases: [turn]}, turn: {repeat: 2, actions: [earn]}}
    endings: {paid: {when: table.purse > penny.worth}}
"""


def purse(game):
    return game.evaluate(game.book.script().expression(loose_scalar("table.purse", "test"), Report()))


def test_a_field_that_only_a_script_changes_is_not_taken_for_fixed(book_of):
    book = book_of(FIXED)
    opening = Game.set_up(book).begin()
    assert purse(roll_out(opening, Random(1), 9)) == 6
    for worth in range(4, 14):
        steps = book.script().steps(loose_scalar(f"penny.worth = {worth}", "test"), Report())
        assert purse(roll_out(opening.run(steps), Random(1), 9)) == 2 * worth
    paused = opening.run(book.script().steps(loose_scalar("penny.worth = 20 + 1d1", "test"), Report()))
    assert purse(roll_out(paused, Random(1), 9)) == 42


def test_a_measure_knows_which_phases_were_running_at_the_end(book_of):
    (outcome,) = outcomes(Setup.of_book(book_of(FIXED), measures=["d=during(turn)"]), 1)
    assert outcome.measures == {"d": True}


def test_an_evaluation_knows_which_phases_are_running_where_a_rollout_is_cut_off(book_of):
    book = book_of("""
        actions: {wait: {do: []}}
        phases: {game: {phases: [dawn, day]}, dawn: {actions: [wait]}, day: {actions: [wait]}}
        evaluation: 1 if during(day) else 0
    """)
    end = roll_out(Game.set_up(book).begin(), Random(1), 1)
    assert end.evaluate(book.rules.evaluation, end.players[0]) == 1


def test_the_bots_play_a_scenario_on_as_they_do_on_the_resumable_machine(book_of, tmp_path):
    book_of(CHOICES)
    (tmp_path / "s.yaml").write_text(
        "rulebook: rulebook.yaml\nscenarios:\n  Whole: {start: game, measure: {r: table.result}}\n"
        "  Action: {steps: [{do: player1 even}], measure: {r: table.result}}"
    )
    whole, action = Library().scenarios(tmp_path / "s.yaml", Report())
    for scenario, results in ((whole, {1, 2, 4, 6, 30, 50}), (action, {2, 4, 6})):
        found = outcomes(Setup.of_scenario(scenario, bots=["random"]), 60)
        assert {each.measures["r"] for each in found} == results


def test_a_rollout_raises_the_fault_that_it_meets(book_of):
    book = book_of("table: {n: 0}\nactions: {a: {do: table.n = 1 / table.n}}\nphases: {game: {actions: [a]}}")
    with pytest.raises(InputError, match="divides by zero"):
        roll_out(Game.set_up(book).begin(), Random(1), 9)


def test_threads_share_a_book_while_it_is_compiled():
    opening = Game.set_up(load_book("connect-four")).begin()

    def slowly(seed):
        generator = Random(seed)
        return play_out(opening, generator.random, generator, 99, []).pending

    with ThreadPoolExecutor(4) as pool:
        ends = list(pool.map(lambda seed: roll_out(opening, Random(seed), 99).pending, range(12)))
    assert ends == [slowly(seed) for seed in range(12)]
    assert all(isinstance(each, Over) for each in ends)
