import pickle
import statistics
from fractions import Fraction
from pathlib import Path
from textwrap import dedent

import pytest

from interpreter.analysis.comparison.pairs import paired_games
from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.simulation import intervals
from interpreter.analysis.simulation.batches import STOPPED, Workers
from interpreter.analysis.simulation.many_games import Games, simulate
from interpreter.analysis.simulation.one_game import GameRunner
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import MOST_VALUES, Sample
from interpreter.commands.options import open_rules
from interpreter.game import load_book
from interpreter.scenarios import Library
from interpreter.source.diagnostics import Report

BOOKS = Path(__file__).parents[2] / "rulebooks"
HERE = Workers(jobs=1)


@pytest.fixture
def book_of(tmp_path):
    def book_of(text):
        (tmp_path / "rulebook.yaml").write_text("format: 1\nname: Test\n" + dedent(text), encoding="utf-8")
        return load_book(tmp_path)

    return book_of


def scenario_in(path):
    return Library().scenarios(path, Report())[0]


def near(hits, games, chance):
    """Within four standard deviations."""
    return abs(hits - games * chance) <= 4 * float(games * chance * (1 - chance)) ** 0.5


def test_wilson_intervals_solve_their_defining_equation():
    for hits, count in ((1, 29), (15, 148), (81, 263)):
        for bound in intervals.share(hits, count)[1:]:
            assert abs(hits / count - bound) == pytest.approx(1.959964 * (bound * (1 - bound) / count) ** 0.5)
    assert intervals.share(0, 20) == pytest.approx((0, 0, 3.841459 / 23.841459))
    assert intervals.share(20, 20).high == 1


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (4, 3.182), (6, 2.571), (11, 2.228), (121, 1.980)])
def test_a_mean_has_students_interval(count, t):
    values, sample = [Fraction(n * n, 3) for n in range(count)], Sample()
    for value in values:
        sample.add(value)
    estimate = sample.mean()
    assert estimate.value == pytest.approx(float(statistics.mean(values)))
    assert estimate.high - estimate.value == pytest.approx(
        t * statistics.stdev(values) / count**0.5, rel=3e-4
    )


def test_random_tic_tac_toe_has_the_shares_that_a_tree_walk_gives():
    lines = [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}]
    layer, wins = {(frozenset(), frozenset()): 1.0}, [0.0, 0.0]
    for turn in range(9):
        following = {}
        for (mine, theirs), chance in layer.items():
            for square in set(range(9)) - mine - theirs:
                marked = mine | {square}
                if any(line <= marked for line in lines):
                    wins[turn % 2] += chance / (9 - turn)
                else:
                    following[theirs, marked] = following.get((theirs, marked), 0) + chance / (9 - turn)
        layer = following
    tally = simulate(Setup.of_book(load_book("tic-tac-toe")), 4000, 1, HERE)
    assert near(tally.winners["player1"], 4000, wins[0])
    assert near(tally.winners["player2"], 4000, wins[1])
    assert near(tally.endings["draw"], 4000, 1 - sum(wins))
    assert set(tally.length.values) == {5, 6, 7, 8, 9}
    assert tally.actions["mark"].total == tally.length.total


@pytest.mark.parametrize(
    "path",
    [
        "pig/odds/hold-at-20.yaml",
        "d20-skirmish/odds/strike.yaml",
        "old-world/odds/champion.yaml",
        "star-trek-adventures/odds/task.yaml",
        "warrior-wizard-rogue/odds/challenge.yaml",
    ],
)
def test_simulation_agrees_with_exact_odds(path):
    scenario, games = scenario_in(BOOKS / path), 800
    odds, tally = exact_odds(scenario), simulate(Setup.of_scenario(scenario), games, 1, HERE)
    for name, distribution in odds.measures.items():
        seen = tally.measures[name].values
        assert set(seen) <= set(distribution)
        assert all(
            near(seen.get(value, 0), games, chance) for value, chance in distribution.items() if chance > 0.01
        )
    assert tally.assumed <= set(odds.assumed)


def test_bots_take_over_where_a_scenario_leaves_off(tmp_path):
    path = tmp_path / "lead.yaml"
    path.write_text("rulebook: pig\nscenarios: {Lead: {given: {player2: {score: 99}}, start: game}}")
    tally = simulate(Setup.of_scenario(scenario_in(path), ["greedy"]), 20, 1, HERE)
    assert tally.winners == {"player2": 20}


def test_standing_answers_come_before_bots(tmp_path):
    path = tmp_path / "bold.yaml"
    path.write_text("""
rulebook: pig
scenarios:
  Bold: {start: {phase: turn, actor: player1}, always: {turn: roll}, measure: {score: player1.score}}
""")
    tally = simulate(Setup.of_scenario(scenario_in(path), ["greedy"]), 30, 1, HERE)
    assert (set(tally.actions), tally.measures["score"].values) == ({"roll"}, {0: 30})


def test_no_bot_changes_or_sees_the_dice(book_of):
    book = book_of("""
        table: {rolled: 0, hits: 0}
        evaluation: table.hits
        actions:
          guess:
            choose: {face: 1 to 6}
            do:
              - let shown = 1d6
              - table.rolled = table.rolled * 10 + shown
              - table.hits += 1 if face == shown else 0
        phases: {game: {for_each: players, repeat: 6, actions: [guess]}}
    """)
    measures = ["rolled=table.rolled", "hits=table.hits"]
    tallies = [
        simulate(Setup.of_book(book, bots=[bot], measures=measures), 40, 1, HERE)
        for bot in ("random", "greedy", "search:8")
    ]
    for tally in tallies:
        assert tally.measures["rolled"].values == tallies[0].measures["rolled"].values
        assert near(tally.measures["hits"].total, 240, 1 / 6)


def test_batches_add_up_to_the_same_tally_in_any_order():
    task = Games(Setup.of_book(load_book("dice-cup"), measures=["player1.score / 3"]), 5)
    assert task(range(20, 30)) + task(range(7)) + task(range(7, 20)) == task(range(30))


def test_memory_does_not_grow_with_the_games(book_of):
    book = book_of("table: {n: 0}\nphases: {game: {do: [table.n = 1d10000 * 10000 + 1d10000]}}")
    setup = Setup.of_book(book, measures=["n=table.n"])
    few, many = (simulate(setup, games * MOST_VALUES, 1, HERE) for games in (2, 8))
    assert many.measures["n"].values is None
    assert many.measures["n"].mean().low < 5000.5 * 10001 < many.measures["n"].mean().high
    assert len(pickle.dumps(many)) < len(pickle.dumps(few)) + 20


def test_workers_get_the_rules_as_they_were_loaded(tmp_path):
    (tmp_path / "short.yaml").write_text("extends: pig\nname: Short\nchange: {settings.goal: 10}")
    path = tmp_path / "race.yaml"
    path.write_text("rulebook: short.yaml\nplayers: 3\nscenarios: {Race: {start: game}}")
    setup = Setup.of_scenario(scenario_in(path), ["2=greedy"], ["goal"])
    for each in tmp_path.iterdir():
        each.unlink()
    outcome = GameRunner(pickle.loads(pickle.dumps(setup))).outcome(1, 0)
    assert outcome == GameRunner(setup).outcome(1, 0)
    assert outcome.measures == {"goal": 10}


def test_ctrl_c_keeps_what_has_finished():
    def progress(finished):
        if finished >= 10:
            raise KeyboardInterrupt

    setup = Setup.of_book(load_book("pig"))
    tally = simulate(setup, 10**9, 1, HERE, progress)
    assert tally.interrupted == STOPPED
    assert tally.length == simulate(setup, tally.games, 1, HERE).length


def test_paired_seeds_cancel_shared_luck(book_of, tmp_path):
    book_of("settings: {bonus: 0}\ntable: {n: 0}\nphases: {game: {do: [table.n = 10d100 + bonus]}}")
    base, variant = (
        Setup.of_book(open_rules(str(tmp_path), (), [f"bonus={bonus}"]), measures=["n=table.n"])
        for bonus in (0, 1)
    )
    pairs = paired_games(base, variant, 1)(range(50))
    assert pairs.difference(("measure", "n")) == (1, 1, 1)
    assert pairs.difference(("length", "")).is_noise


def test_a_paired_difference_is_that_of_the_two_tallies():
    base, variant = (Setup.of_book(open_rules("pig", (), [f"goal={goal}"])) for goal in (20, 40))
    pairs = paired_games(base, variant, 1)(range(60))
    change = pairs.variant.winners["player1"] - pairs.base.winners["player1"]
    assert pairs.difference(("winner", "player1")).value == pytest.approx(change / 60)
    assert pairs.difference(("length", "")).low > 0
