"""The mean number of times that an action is taken, against sums worked out on paper."""

from fractions import Fraction

import pytest

from interpreter.analysis.exact.odds import exact_odds
from interpreter.scenarios import Library
from interpreter.source.diagnostics import Report

BOOK = """\
format: 1
name: Sixes
table: {sixes: 0}
actions:
  wave: {tags: [move]}
  throw:
    tags: [move]
    do: {if: TEST, then: table.sixes += 1}
phases:
  game: {phases: [greeting, turn]}
  greeting: {for_each: players, actions: [wave]}
  turn: {for_each: players, until: table.sixes == 2, actions: [throw]}
"""
QUESTION = """\
rulebook: .
scenarios:
  two sixes:
    start: game
    always: {greeting: wave, turn: throw}
    measure: MEASURES
"""
COUNTS = "{throws: times_taken(throw), moves: times_taken(move)}"


@pytest.fixture
def odds(tmp_path):
    def odds(test, measures=COUNTS):
        (tmp_path / "rulebook.yaml").write_text(BOOK.replace("TEST", test))
        (tmp_path / "question.yaml").write_text(QUESTION.replace("MEASURES", measures))
        report = Report()
        found = Library().scenarios(tmp_path / "question.yaml", report)
        report.raise_errors()
        return exact_odds(found[0])

    return odds


@pytest.mark.parametrize(
    ("test", "chance"), [("d6 == 6", Fraction(1, 6)), ("d2 == 1 and d4 + d4 > 6", Fraction(3, 32))]
)
def test_two_successes_take_two_over_their_chance(odds, test, chance):
    found = odds(test)
    assert (found.measures["throws"].mean, found.measures["moves"].mean) == (2 / chance, 2 / chance + 1)
    assert found.unresolved == 0
    assert found.states == odds(test, "{sixes: table.sixes}").states


def test_a_loop_that_never_ends_is_unresolved(odds):
    assert odds("d6 > 6 or d4 > 4").unresolved == 1
