from collections import Counter
from fractions import Fraction

import pytest

from interpreter.runtime.waits import Draw, Roll
from interpreter.scenarios import START, Notes, StepFailed, advance


def explore(scenario, notes=None):
    """The distribution of the first measure, merging equal states."""
    measure = next(iter(scenario.measures.values()))
    game, cursor = advance(scenario, scenario.set_up(), START, notes=notes)
    states, odds = {(game.key(), cursor): (game, cursor, Fraction(1))}, Counter()
    while states:
        game, cursor, share = states.pop(next(iter(states)))
        if not isinstance(game.pending, Roll | Draw):
            assert scenario.is_over(cursor)
            odds[game.evaluate(measure)] += share
            continue
        outcomes = game.pending.outcomes()
        for value, weight in outcomes:
            after, place = advance(scenario, game.outcome(value), cursor, notes=notes)
            part = share * weight / sum(each for _, each in outcomes)
            key = after.key(), place
            states[key] = after, place, part + (states[key][2] if key in states else 0)
    return odds


def test_a_standing_answer_plays_a_whole_turn(load):
    body = """
        start: {phase: turn, actor: player1}
        always: {turn: roll if who.pot < 20 else hold}
        measure: {score: player1.score}
    """
    odds = explore(load(body, "pig"))
    # Neller, Nifty Assignments 2010.
    assert [round(float(odds[score]), 6) for score in (0, 20, 25)] == [0.624541, 0.099713, 0.017173]


def test_scripted_dice_are_used_and_the_rest_are_open(load):
    body = """
        steps:
          - {do: player1 gamble, dice: [1, 1], expect: player1.gold == 0}
          - {do: player1 buy 3, refused: gold}
          - do: player1 gamble
        measure: {gold: player1.gold}
    """
    assert explore(load(body)) == {7 + total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}


def test_a_step_that_some_outcomes_refuse_is_skipped_and_noted(load):
    body = """
        settings: {price: 17}
        steps: [{do: player1 gamble}, {do: player1 buy}, {do: player1 haggle}]
        measure: {bought: count(items)}
    """
    notes = Notes()
    assert explore(load(body), notes) == {0: Fraction(35, 36), 1: Fraction(1, 36)}
    assert [step.number for step in notes.skipped] == [2]
    assert notes.assumed == {("insist", "no"), ("favours", "done")}


def test_a_step_that_is_refused_before_any_chance_fails(load):
    scenario = load("steps: [{do: player1 buy 3}]")
    with pytest.raises(StepFailed) as caught:
        advance(scenario, scenario.set_up(), START)
    assert caught.value.step.number == 1


def test_without_assuming_it_stops_at_each_question(load):
    scenario = load("always: {favours: done}\nsteps: [{do: player1 haggle, answers: {insist: yes}}]")
    game, cursor = advance(scenario, scenario.set_up(), START, assume=False)
    assert game.pending.name == "insist" and not scenario.is_over(cursor)
    game, cursor = advance(scenario, game.answer(True), cursor, assume=False)
    assert scenario.is_over(cursor)


def test_overrides_change_settings_and_named_values(load):
    scenario = load("let: {n: 1}\nmeasure: {m: n * price}", settings=("price=7",), values=(("n", "3"),))
    assert explore(scenario) == {21: 1}
