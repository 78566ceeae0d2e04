"""The adapter, and the card games against OpenSpiel's own."""

from random import Random

import pytest

import interpreter
from interpreter.game import Game, load_book
from interpreter.rulebook.bundled import bundled_names
from interpreter.runtime.waits import Decision, Draw

pyspiel = pytest.importorskip("pyspiel")
cfr = pytest.importorskip("open_spiel.python.algorithms.cfr")
expected_game_score = pytest.importorskip("open_spiel.python.algorithms.expected_game_score")

RANKS = [
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
]
# In the order of OpenSpiel's numbers.
CARDS = [f"{rank}_of_{suit}" for rank in RANKS for suit in ("clubs", "diamonds", "hearts", "spades")]
# For each of OpenSpiel's ways to pass (none, left, across, right), the deals before ours passes so.
DEALS_BEFORE = (3, 0, 2, 1)


def states_below(state):
    yield state
    for action in state.legal_actions():
        yield from states_below(state.child(action))


def test_kuhn_poker_has_30_endings_and_6_information_sets_for_each_seat():
    states = list(states_below(interpreter.load("kuhn-poker").openspiel().new_initial_state()))
    theirs = states_below(pyspiel.load_game("kuhn_poker").new_initial_state())
    results = sorted(each.returns() for each in states if each.is_terminal())
    assert len(results) == 30 and results == sorted(each.returns() for each in theirs if each.is_terminal())
    for seat in (0, 1):
        assert len({each.information_state_string() for each in states if each.current_player() == seat}) == 6


def test_cfr_finds_the_value_of_kuhn_poker():
    game = interpreter.load("kuhn-poker").openspiel(zero_sum=True)
    solver = cfr.CFRSolver(game)
    for _ in range(200):
        solver.evaluate_and_update_policy()
    value = expected_game_score.policy_value(game.new_initial_state(), [solver.average_policy()] * 2)[0]
    assert value == pytest.approx(-1 / 18, abs=0.001)


@pytest.mark.parametrize("direction", range(4))
def test_hearts_agrees_with_openspiel_on_legal_moves_and_points(direction, write):
    rule = write("deal.yaml", f"extends: hearts\nchange: {{table.deals_played: {DEALS_BEFORE[direction]}}}")
    table, generator = Game.set_up(load_book(rule)), Random(direction)
    start, hearts = table.begin(), pyspiel.load_game("hearts")
    things = [next(each.thing for each in table.book.rules.entries if each.id == card) for card in CARDS]
    for _ in range(50):
        ours, theirs, passed = start, hearts.new_initial_state().child(direction), []
        while not theirs.is_terminal():
            while isinstance(ours.pending, Decision) and ours.pending.is_turn:
                ours = ours.answer(ours.pending.default)
            pending, legal = ours.pending, theirs.legal_actions()
            if isinstance(pending, Decision):
                assert pending.who == table.players[theirs.current_player()]
            offered = pending.cards if isinstance(pending, Draw) else pending.options
            assert set(offered) - set(passed) == {things[each] for each in legal}
            theirs.apply_action(action := generator.choice(legal))
            if isinstance(pending, Draw):
                ours = ours.draw(things[action])
            elif pending.name == "card":
                ours = ours.answer(things[action])
            elif len(passed := [*passed, things[action]]) == 3:
                ours, passed = ours.answer(tuple(passed)), []
        # OpenSpiel counts down from 26.
        assert [26 - points for _, points in ours.pending.scores] == theirs.returns()


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_book_passes_the_random_play_test(name):
    # Long games are cut short, since the test clones the state and asks every seat at each move.
    game = interpreter.load(name).openspiel(most_moves=150)
    pyspiel.random_sim_test(game, num_sims=1, serialize=name == "kuhn-poker", verbose=False)


def test_the_lowest_score_is_the_highest_return(book):
    text = "phases: {game: {do: [table.n = 2d2, finish with out]}}\ntable: {n: 0}\n"
    state = (
        interpreter.load(book(text + "endings: {out: {scores: table.n, best: lowest}}"))
        .openspiel()
        .new_initial_state()
    )
    assert state.chance_outcomes() == [(0, 0.5), (1, 0.5)]
    assert state.child(0).child(1).returns() == [-3]


def test_a_question_with_too_many_answers_is_named(book):
    game = interpreter.load(book("phases: {game: {do: {ask: some, several_of: 1 to 60}}}")).openspiel()
    with pytest.raises(interpreter.RulebrewError, match="`some` has more than 1,000"):
        game.new_initial_state().legal_actions()
