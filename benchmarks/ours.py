"""Rulebrew's workloads, through the functions that `simulate`, `odds` and `roll` call."""

from itertools import count
from random import Random

from benchmarks.workloads import HERE, Once, Repeated
from interpreter.analysis.exact.odds import Odds, exact_odds
from interpreter.analysis.exact.questions import expression_scenario
from interpreter.analysis.simulation.journal import Journal
from interpreter.analysis.simulation.many_games import FIRST_TRACED, Games
from interpreter.analysis.simulation.one_game import GameRunner
from interpreter.analysis.simulation.setup import Setup
from interpreter.game import Game, load_book
from interpreter.game.playout import play_out
from interpreter.runtime.waits import Decision
from interpreter.scenarios import Act, Library, Scenario
from interpreter.source.diagnostics import Report

BOOKS = HERE / "books"


def games(book: str, batch: str = "100", bot: str = "random") -> Repeated:
    task, size = Games(Setup.of_book(load_book(book), bots=[bot]), seed=1), int(batch)
    starts = count(0, size)

    def run() -> int:
        start = next(starts)
        tally = task(range(start, start + size))
        assert not tally.errors
        return tally.games

    return Repeated(run)


def answers(book: str) -> Repeated:
    """Dice and cards count as answers, as the peer's deals count as moves."""
    setup, batch = Setup.of_book(load_book(book)), range(FIRST_TRACED, FIRST_TRACED + 30)
    counter = _Counter(setup.table())
    for index in batch:
        counter.game = setup.table()
        GameRunner(setup).outcome(1, index, counter)
    task = Games(setup, seed=1)

    def run() -> int:
        assert not task(batch).errors
        return counter.answers

    return Repeated(run)


class _Counter(Journal):
    answers = 0

    def apply(self, act: Act) -> None:
        self.answers += act.sort != "start"
        self.game = act.apply(self.game)


def copies(book: str) -> Repeated:
    """A paused game needs no copy to be kept. This is the copy that is made to play on from one."""
    generator = Random(1)
    game = play_out(Game.set_up(load_book(book)).begin(), generator.random, generator, 20, [])
    while not (isinstance(game.pending, Decision) and game.pending.move):
        assert isinstance(game.pending, Decision)
        game = play_out(game, generator.random, generator, 1, [])

    def run() -> int:
        for _ in range(1000):
            Game(game.book, game.machine, game.world[:], game.frames, game.pending)
        return 1000

    return Repeated(run)


def rolls_in_a_game() -> Repeated:
    book = load_book(BOOKS / "rolling.yaml")
    task, indexes = Games(Setup.of_book(book), seed=1), count(FIRST_TRACED)

    def run() -> int:
        index = next(indexes)
        assert not task(range(index, index + 1)).errors
        return int(book.rules.settings["rolls"])

    return Repeated(run)


def single_rolls(expression: str) -> Repeated:
    scenario, generator = expression_scenario(expression), Random(1)
    (opening,), (result,) = scenario.steps[0].openings, scenario.measures.values()
    assert isinstance(opening, Act)
    table, binding = scenario.set_up(), opening.value

    def run() -> int:
        for _ in range(200):
            table.run(binding).chance(generator).evaluate(result)
        return 200

    return Repeated(run)


def expression_odds(expression: str) -> Once:
    """Parsing, checking and compiling the expression are part of the time."""
    exact_odds(expression_scenario("3d4kh2 + 2d4"))
    return Once(lambda: _figures(exact_odds(expression_scenario(expression))))


def scenario_odds(file: str) -> Once:
    """Loading the book is no part of the time."""
    warm_up, question = _scenarios(file)
    exact_odds(warm_up)
    return Once(lambda: _figures(exact_odds(question)))


def _scenarios(file: str) -> list[Scenario]:
    report = Report()
    found = Library().scenarios(BOOKS / file, report)
    report.raise_errors()
    return found


def _figures(odds: Odds) -> dict[str, float]:
    return {
        f"{name} {value}": float(chance)
        for name, distribution in odds.measures.items()
        for value, chance in distribution.items()
    }
