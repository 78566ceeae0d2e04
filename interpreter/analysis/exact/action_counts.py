"""The mean number of times that an action is taken, worked out without a counter in the states.

Each branch of the graph notes how often the action is taken on the way. The mean is then the sum, over all
branches, of that count times how often play goes along the branch.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction

from interpreter.analysis.exact.flow import (
    UNIT,
    Branches,
    TooCostly,
    exact_flow,
    is_trap,
    parts,
)
from interpreter.analysis.exact.graph import Explorer
from interpreter.game import Game
from interpreter.runtime.values import Tally, Value
from interpreter.runtime.world import TAKEN
from interpreter.scenarios import Cursor, Scenario


class CountingExplorer(Explorer):
    """An explorer for a scenario that measures `times_taken`."""

    def __init__(
        self, scenario: Scenario, measure: Callable[[Game, Explorer], Hashable], most_states: int
    ) -> None:
        # The counts on the way that was followed last.
        self._latest: dict[str, int] = {}
        # For each node and measure, the counts of its branches times their weights.
        self._weighted: dict[int, Counter[str]] = defaultdict(Counter)
        super().__init__(scenario, measure, most_states)
        self._before_any_chance = self._latest

    def _expand(self, node: int) -> Branches:
        self._weighted.pop(node, None)
        return super()._expand(node)

    def _follow(self, node: int, game: Game, outcome: Value, weight: int, cursor: Cursor) -> int:
        """Follows each way to its end, since one that joined another would lose the rest of its counts."""
        world = game.world[:]
        world[TAKEN] = Tally()
        paused = game.machine.resume(world, game.frames, outcome)
        target = self._arrive(Game(game.book, game.machine, world, *paused), cursor)
        for name, count in self._latest.items():
            self._weighted[node][name] += count * weight
        return target

    def _node(self, game: Game, cursor: Cursor) -> int:
        measures = self.scenario.measures
        self._latest = {name: game.evaluate(measures[name]) for name in self.scenario.counted}
        return super()._node(game, cursor)

    def means(self) -> dict[str, Fraction]:
        """The mean of each count, without what happens in states that are unresolved."""
        # Each count is a further branch that takes nothing from the others, to a node that adds it up.
        sinks = {name: len(self.graph) + at for at, name in enumerate(self.scenario.counted)}
        graph = [*self.graph, *[None] * len(sinks)]
        endless = {node for part in parts(self.graph) if is_trap(self.graph, part) for node in part}
        for node, counts in self._weighted.items():
            branches = self.graph[node] if node < len(self.graph) else None
            if branches and node not in endless:
                targets = (*branches.targets, *(sinks[name] for name in counts))
                graph[node] = Branches(targets, (*branches.weights, *counts.values()), branches.total)
        try:
            flow = exact_flow(graph)
        except TooCostly:
            flow = {node: Fraction(mass, UNIT) for node, mass in self.rounded_flow(graph).items()}
        return {name: self._before_any_chance[name] + flow.get(sinks[name], Fraction(0)) for name in sinks}
