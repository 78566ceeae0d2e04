"""The exact odds of a scenario's measures."""

from collections import defaultdict
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import cast

from interpreter.analysis.exact.action_counts import CountingExplorer
from interpreter.analysis.exact.flow import MOST_BITS, UNIT, TooCostly, added_up, exact_flow
from interpreter.analysis.exact.graph import MOST_STATES, Explorer
from interpreter.checker.scripts import RollingSnippet
from interpreter.game import Game
from interpreter.ir.rules import Snippet
from interpreter.runtime.labels import id_of
from interpreter.runtime.values import Thing, Value, Word
from interpreter.runtime.waits import Over
from interpreter.scenarios import Scenario
from interpreter.scenarios.rolled_values import result_of, side_game
from interpreter.source.diagnostics import InputError

# What a scenario without measures is asked.
ENDING, WINNERS = "ending", "winners"
_STATES_PER_STEP = 16
_PLAIN = frozenset((int, bool, Fraction, str, type(None)))


class Distribution(dict[Value, Fraction]):
    """The chance of each value, lowest first. Things are given by their ids."""

    @property
    def is_truth(self) -> bool:
        """Whether all the values are yes or no."""
        return bool(self) and all(type(value) is bool for value in self)

    @property
    def is_numeric(self) -> bool:
        """Whether all the values are numbers."""
        return bool(self) and all(type(value) in (int, Fraction) for value in self)

    def chance(self, value: Value = True) -> Fraction:
        """The chance of a value, or 0 if it never occurs."""
        return self.get(value, Fraction(0))

    @property
    def mean(self) -> Fraction:
        """The mean of a numeric measure, without the part that is unresolved."""
        return exact_sum(value * chance for value, chance in self.items())


class OnlyMean(Distribution):
    """A measure of which only the mean is known. That stands as its one value."""


@dataclass(frozen=True)
class Odds:
    """Each chance is exact if nothing is `unresolved`, and otherwise too low by at most that much."""

    title: str
    text: str
    measures: dict[str, Distribution]
    unresolved: Fraction
    states: int
    # Each question that took its default, with that answer.
    assumed: tuple[tuple[str, str], ...] = ()
    # The numbers of the steps that the rules refused in some outcomes.
    skipped: tuple[int, ...] = ()
    # The phases at whose turn play stopped.
    open_turns: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Rolled:
    """What a measure that rolls dice may come to in one position."""

    chances: frozenset[tuple[Value, Fraction]]


def exact_odds(
    scenario: Scenario, most_states: int = MOST_STATES, progress: Callable[[int], None] | None = None
) -> Odds:
    """Raises `TooManyStates` past the limit. `progress` is told the number of states so far."""
    steps = odds_in_steps(scenario, most_states)
    while True:
        try:
            states = next(steps)
        except StopIteration as finished:
            odds: Odds = finished.value
            return odds
        if progress:
            progress(states)


def odds_in_steps(scenario: Scenario, most_states: int = MOST_STATES) -> Generator[int, None, Odds]:
    """Returns what `exact_odds` does, and on the way yields the number of states every now and then."""
    names = tuple(scenario.measures) or (ENDING, WINNERS)
    scored = () if scenario.measures else _scored_players(scenario)
    names += tuple(f"score of player{number}" for number, _ in enumerate(scored, 1))
    explorer = (CountingExplorer if scenario.counted else Explorer)(
        scenario, partial(_measured, scenario, scored), most_states
    )
    for expanded, _ in enumerate(explorer.explore()):
        if expanded % _STATES_PER_STEP == 0:
            yield len(explorer.graph)
    if not scenario.measures and set(explorer.results) == {_no_ending(scored)}:
        message = "This scenario measures nothing, and no game ends in it."
        remedy = "Say what you want to know, as in `measure: {ahead: player1.score > 5}`."
        raise InputError.at("no-measures", message, scenario.span, remedy)
    try:
        measures, unresolved = _tallied(names, explorer.results, exact_flow(explorer.graph))
    except TooCostly:
        flow = {node: Fraction(mass, UNIT) for node, mass in explorer.rounded_flow().items()}
        measures, unresolved = _tallied(names, explorer.results, flow)
    if isinstance(explorer, CountingExplorer):
        measures |= {name: OnlyMean({mean: Fraction(1)}) for name, mean in explorer.means().items()}
    notes = explorer.notes
    return Odds(
        scenario.title,
        scenario.text,
        measures,
        unresolved,
        len(explorer.graph),
        tuple(sorted(notes.assumed)),
        tuple(sorted(step.number for step in notes.skipped)),
        tuple(sorted(explorer.open_turns)),
    )


def headlines(name: str, distributions: Sequence[Distribution]) -> dict[str, tuple[list[Fraction], bool]]:
    """The few figures that stand for a measure in each of several cases, and whether they are chances."""
    known = [each for each in distributions if each]
    if all(each.is_truth for each in known):
        return {name: ([each.chance(True) for each in distributions], True)}
    if all(each.is_numeric for each in known):
        return {f"mean {name}": ([each.mean for each in distributions], False)}
    values: list[Value] = in_order({value for each in known for value in each})
    return {
        f"{name}: {id_of([], value)}": ([each.chance(value) for each in distributions], True)
        for value in values
    }


def exact_sum(numbers: Iterable[Fraction]) -> Fraction:
    """Like `sum`, but much quicker for many fractions with few denominators."""
    shares: dict[int, int] = defaultdict(int)
    for number in numbers:
        shares[number.denominator] += number.numerator
    return added_up(shares)


def _tallied(
    names: tuple[str, ...], results: dict[Hashable, int], flow: dict[int, Fraction]
) -> tuple[dict[str, Distribution], Fraction]:
    reached = [
        (cast(tuple[Value, ...], values), flow[node]) for values, node in results.items() if flow.get(node)
    ]
    measures, resolved = {}, exact_sum(chance for _, chance in reached)
    for place, name in enumerate(names):
        grouped: dict[Value, list[Fraction]] = defaultdict(list)
        for values, chance in reached:
            if type(measured := values[place]) is _Rolled:
                for value, share in measured.chances:
                    grouped[value].append(chance * share)
            else:
                grouped[measured].append(chance)
        measures[name] = Distribution(
            (value, _printable(exact_sum(grouped[value]) if len(grouped[value]) > 1 else grouped[value][0]))
            for value in in_order(grouped)
        )
        if reached and type(reached[0][0][place]) is _Rolled:
            resolved = min(resolved, exact_sum(measures[name].values()))
    return measures, _printable(1 - resolved)


def _printable(chance: Fraction) -> Fraction:
    if chance.denominator.bit_length() > MOST_BITS:
        raise TooCostly
    return chance


def in_order(values: Iterable[Value]) -> list[Value]:
    """Numbers first, then texts, lists and nothing."""
    return sorted(values, key=_rank)


def _rank(value: Value) -> tuple[int, Value]:
    if type(value) is tuple:
        return 2, tuple(map(_rank, value))
    return (3, 0) if value is None else (int(type(value) is str), value)


def _scored_players(scenario: Scenario) -> tuple[Thing, ...]:
    endings = scenario.book.rules.root.pairs_of("endings")
    return scenario.set_up().players if any(node.get("scores") for _, node in endings) else ()


def _no_ending(scored: tuple[Thing, ...]) -> tuple[Value, ...]:
    return None, (), *[None] * len(scored)


def _measured(
    scenario: Scenario, scored: tuple[Thing, ...], game: Game, explorer: Explorer
) -> tuple[Value, ...]:
    if scenario.measures:
        # A count of actions is no part of a result, or it would tell equal results apart.
        measures, counted = scenario.measures.items(), scenario.counted
        return tuple([None if name in counted else _value(game, each, explorer) for name, each in measures])
    over = game.pending
    if not isinstance(over, Over):
        return _no_ending(scored)
    return over.ending, portable(game, over.winners), *map(dict(over.scores).get, scored)


def _value(game: Game, measure: Snippet, explorer: Explorer) -> Value:
    if not isinstance(measure, RollingSnippet):
        return portable(game, game.evaluate(measure))
    chances: dict[Value, Fraction] = defaultdict(Fraction)
    for rolled, chance in explorer.every_way(side_game(game, measure)):
        chances[portable(rolled, result_of(rolled))] += chance
    return _Rolled(frozenset(chances.items()))


def portable(game: Game, value: Value, depth: int = 0) -> Value:
    """A value that means the same without its game. Lists within lists within lists become text."""
    if type(value) in _PLAIN:
        return value
    if type(value) is tuple and depth < 2:
        return tuple([portable(game, each, depth + 1) for each in value])
    return str(value) if type(value) is Word else game.id_of(value)
