"""Exact odds of scenarios. Expected values are worked out by hand or by a separate recurrence."""

from fractions import Fraction
from functools import cache
from math import comb
from textwrap import dedent

import pytest

from interpreter.analysis.exact import flow, outcome_groups, shortcuts
from interpreter.analysis.exact.graph import TooManyStates
from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import expression_scenario, scenario_questions
from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.many_games import simulate
from interpreter.analysis.simulation.setup import Setup
from interpreter.scenarios import Library
from interpreter.source.diagnostics import InputError

BOOK = """
format: 1
name: Yard
players: 2
kinds:
  player: {fields: {life: 20}}
  token: {plural: tokens, fields: {worth: 0}}
table:
  round: 0
  last: token or nothing
  pile: {type: deck of number, default: "[1, 1, 1, 2, 2, 3, 3, 3, 3]"}
procedures:
  hits:
    do: [return d20 + 5 >= 15]
actions:
  strike:
    needs: {standing: "all(p.life > 0 for p in players)"}
    do:
      - let foe = first(p for p in players if p != actor)
      - if: hits()
        then: foe.life = max(0, foe.life - (d8 + 3))
  gamble:
    do:
      - {ask: bold, prompt: "Roll the big die?"}
      - actor.life = d20 if bold else d4
phases:
  game: {repeat: forever, phases: [round]}
  round: {phases: [turn]}
  counted: {repeat: forever, start: [table.round = 0], do: [table.round += 1], phases: [turn]}
  turn: {for_each: players, actions: [strike, gamble]}
endings:
  down: {when: any(p.life <= 0 for p in players), winners: p for p in players if p.life > 0}
"""


@pytest.fixture
def scenario(tmp_path):
    def load(text):
        (tmp_path / "rulebook.yaml").write_text(BOOK)
        body = "".join(f"    {line}\n" for line in text.strip().splitlines())
        (tmp_path / "question.yaml").write_text(f"rulebook: .\nscenarios:\n  Question:\n{body}")
        return scenario_questions(str(tmp_path / "question.yaml"), Library())[0]

    return load


@cache
def striker_wins(own, other):
    """Both may miss, which repeats the position: x = a / 2 + (b / 2 + x / 2) / 2."""
    after_own_hit = sum(1 if other <= blow else 1 - striker_wins(other - blow, own) for blow in range(4, 12))
    after_their_hit = sum(0 if own <= blow else striker_wins(own - blow, other) for blow in range(4, 12))
    hit = Fraction(11, 20)
    return (hit * after_own_hit + (1 - hit) * hit * after_their_hit) / 8 / (1 - (1 - hit) ** 2)


DUEL = "start: game\nalways: {turn: strike}\nmeasure: {wins: player1.life > 0}"


def test_a_whole_duel_is_solved_exactly(scenario):
    odds = exact_odds(scenario(DUEL))
    assert odds.measures["wins"].chance() == striker_wins(20, 20)
    assert odds.unresolved == 0


def test_shortcuts_change_nothing(scenario, monkeypatch):
    usual = exact_odds(scenario(DUEL))
    monkeypatch.setattr(shortcuts, "MOST_REMEMBERED", 5)
    assert exact_odds(scenario(DUEL)) == usual
    monkeypatch.setattr(shortcuts, "FIRST_CREDIT", 0)
    assert exact_odds(scenario(DUEL)) == usual


@pytest.mark.parametrize(
    "verdict",
    [
        "highest(pool) >= player1.life",
        "count(pool, 6) > 0 or player1.life == 1",
        "sum(pool) > 4 * table.round",
    ],
)
def test_grouping_outcomes_changes_nothing(scenario, monkeypatch, verdict):
    text = f"""
        given: {{player1: {{life: 5}}}}
        steps:
          - run:
              repeat: 4
              do:
                - let pool = roll(3, d6)
                - if: {verdict}
                  then: [let gain = d2, table.round += gain]
                  else: [let loss = d2, player1.life -= loss]
        measure: {{life: player1.life, round: table.round}}
    """
    usual = exact_odds(scenario(dedent(text)))
    monkeypatch.setattr(outcome_groups, "FIRST_CREDIT", 0)
    assert exact_odds(scenario(dedent(text))) == usual


def test_a_duel_that_counts_its_rounds_leaves_a_remainder(scenario):
    odds = exact_odds(
        scenario("given: {player1: {life: 9}, player2: {life: 9}}\n" + DUEL.replace("game", "counted"))
    )
    assert 0 < odds.unresolved < 1e-9
    assert 0 <= striker_wins(9, 9) - odds.measures["wins"].chance() <= odds.unresolved


def test_fractions_that_grow_too_costly_are_rounded_down_and_the_loss_is_shown(scenario, monkeypatch):
    monkeypatch.setattr(flow, "EXACT_WORK", 100)
    odds = exact_odds(scenario(DUEL))
    assert 0 < odds.unresolved < 1e-9
    assert 0 <= striker_wins(20, 20) - odds.measures["wins"].chance() <= odds.unresolved
    assert sum(odds.measures["wins"].values()) + odds.unresolved == 1


def test_simulation_agrees(scenario):
    wins = simulate(Setup.of_scenario(scenario(DUEL)), 2_000, 1, Workers(1)).measures["wins"].mean()
    assert wins.value == pytest.approx(striker_wins(20, 20), abs=0.035)


def test_without_measures_the_endings_and_winners_are_given(scenario):
    measures = exact_odds(scenario("start: game\nalways: {turn: strike}")).measures
    assert measures["ending"] == {"down": 1}
    assert measures["winners"][("player1",)] == striker_wins(20, 20)


def test_a_scenario_that_tells_nothing_asks_for_a_measure(scenario):
    with pytest.raises(InputError, match="measures nothing"):
        exact_odds(scenario("steps: [{do: player1 gamble}]"))


def test_the_gamblers_ruin_is_exact(scenario):
    odds = exact_odds(
        scenario("""
steps:
  - run:
      - let coins = 3
      - while: coins > 0 and coins < 10
        do: coins += 1 if d3 == 1 else -1
measure: {coins: coins}""")
    )
    assert odds.measures["coins"][10] == Fraction(2**3 - 1, 2**10 - 1)
    assert odds.unresolved == 0


def test_a_finite_graph_is_finished_however_unlikely_its_end(scenario):
    odds = exact_odds(
        scenario("""
steps:
  - run:
      - let sixes = 0
      - {while: sixes < 30 and d6 == 6, do: sixes += 1}
measure: {sixes: sixes}""")
    )
    assert odds.measures["sixes"][30] == Fraction(1, 6**30)


def test_a_number_that_overflows_only_in_the_remainder_is_no_error(scenario):
    odds = exact_odds(
        scenario("""
steps:
  - run:
      - let prize = 1
      - {while: d2 == 2, do: prize *= 10}
measure: {prize: prize}""")
    )
    assert odds.measures["prize"][100] == Fraction(1, 8)
    assert 0 < odds.unresolved < 1e-9


def test_play_that_never_ends_stays_unresolved(scenario):
    odds = exact_odds(
        scenario("""
steps:
  - run:
      - let face = d4
      - {while: face == 1 and d6 + d6 > 0, do: table.round = 1}
measure: {face: face}""")
    )
    assert odds.measures["face"] == dict.fromkeys((2, 3, 4), Fraction(1, 4))
    assert odds.unresolved == Fraction(1, 4)


def test_a_long_loop_of_dice_is_not_taken_for_an_endless_rule(scenario):
    odds = exact_odds(
        scenario("""
steps:
  - run:
      - repeat: 150
        do:
          - table.round = d2 + count(1 to 9000) - count(x for x in 1 to 9000)
measure: {last: table.round}""")
    )
    assert odds.measures["last"] == {1: Fraction(1, 2), 2: Fraction(1, 2)}


def test_cards_are_drawn_without_putting_them_back(scenario):
    odds = exact_odds(
        scenario("""
steps:
  - run: let hand = [draw(table.pile), draw(table.pile), draw(table.pile)]
measure: {threes: "count(hand, 3)"}""")
    )
    assert odds.measures["threes"] == {n: Fraction(comb(4, n) * comb(5, 3 - n), comb(9, 3)) for n in range(4)}


def test_things_that_come_and_go_do_not_keep_states_apart(scenario):
    odds = exact_odds(
        scenario("""
steps:
  - run:
      - while: d6 > 1
        do:
          - let made = create(token)
          - made.worth = d2
          - remove(made)
measure: {left: count(tokens)}""")
    )
    assert (odds.measures["left"], odds.unresolved, odds.states) == ({0: 1}, 0, 3)


@pytest.mark.parametrize(
    "steps",
    [
        "[let made = create(token), made.worth = d4, remove(made), table.round = d2 + made.worth]",
        "['table.last = create(token, worth = d4)', remove(tokens), table.round = d2 + table.last.worth]",
        "[let made = create(token), remove(made), made.worth = d4, table.round = d2 + made.worth]",
    ],
)
def test_a_removed_thing_can_still_be_read(scenario, steps):
    odds = exact_odds(
        scenario(f"steps: [{{run: {{if: yes, then: {steps}}}}}]\nmeasure: {{total: table.round}}")
    )
    assert odds.measures["total"] == {
        n: Fraction(ways, 8) for n, ways in {2: 1, 3: 2, 4: 2, 5: 2, 6: 1}.items()
    }


def test_given_dice_are_used_and_the_rest_left_open(scenario):
    odds = exact_odds(scenario("steps: [{do: player1 strike, dice: [20]}]\nmeasure: {life: player2.life}"))
    assert odds.measures["life"] == dict.fromkeys(range(9, 17), Fraction(1, 8))


def test_defaults_are_reported_and_standing_answers_are_not(scenario):
    question = "steps: [{do: player1 gamble}]\nmeasure: {life: player1.life}"
    timid, bold = exact_odds(scenario(question)), exact_odds(scenario("always: {bold: yes}\n" + question))
    assert (timid.assumed, timid.measures["life"].mean) == ((("bold", "no"),), Fraction(5, 2))
    assert (bold.assumed, sum(chance for life, chance in bold.measures["life"].items() if life >= 11)) == (
        (),
        Fraction(1, 2),
    )


def test_skipped_steps_and_open_turns_are_reported(scenario):
    blows = "steps: [{do: player1 strike}, {run: player2.life -= 12}, {do: player1 strike}]"
    assert exact_odds(scenario(f"{blows}\nmeasure: {{life: player2.life}}")).skipped == (3,)
    assert exact_odds(scenario("start: game\nmeasure: {life: player2.life}")).open_turns == ("turn",)


def test_things_and_nothing_are_measured_by_their_ids(scenario):
    odds = exact_odds(scenario("let: {who: pick(players) if d2 == 1 else nothing}\nmeasure: {who: who}"))
    assert list(odds.measures["who"].items()) == [("player1", 0.25), ("player2", 0.25), (None, 0.5)]


def test_a_fault_in_one_outcome_is_located():
    with pytest.raises(InputError) as caught:
        exact_odds(expression_scenario("1 + 6 / (d6 - 1)"))
    assert "6 / (d6 - 1)" in caught.value.diagnostics[0].span.text


@pytest.mark.parametrize("text", ["d100 * d100", "d200 == d200", "roll(30, d20)", "1000d10000"])
def test_past_the_limit_it_stops_and_names_simulate(text):
    with pytest.raises(TooManyStates, match="simulate"):
        exact_odds(expression_scenario(text), most_states=1_000)


def test_a_walk_that_hardly_ever_ends_stops_at_the_limit(scenario):
    walk = (
        "steps: [{run: {while: table.round >= 0, do: table.round += 2 * d2 - 3}}]\nmeasure: {at: table.round}"
    )
    with pytest.raises(TooManyStates):
        exact_odds(scenario(walk), most_states=1_000)
