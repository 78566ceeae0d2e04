"""Plays a scenario with every outcome of every chance, and merges the games that will play on alike."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from math import lcm

from interpreter.analysis.exact.estimate_command import estimate_command
from interpreter.analysis.exact.flow import UNIT, Branches, Budget, Graph, TooCostly, rounded_flow
from interpreter.analysis.exact.outcome_groups import OutcomeGroups
from interpreter.analysis.exact.shortcuts import Shortcuts
from interpreter.analysis.exact.worlds import Worlds
from interpreter.game import Game
from interpreter.runtime.distributions import Weighted
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Frames, Roll
from interpreter.scenarios import START, Cursor, Notes, Scenario, advance, rolled_values
from interpreter.scenarios.cursor import standing_answer
from interpreter.source.diagnostics import InputError
from interpreter.source.spans import Span

MOST_STATES = 100_000
# The other limits rise with the one on states.
BRANCHES_PER_STATE = 10
ROLL_EFFORT_PER_STATE = 50
FLOW_WORK_PER_STATE = 1_000
TOLERANCE = 1e-9
# Once little is left unresolved, at least this many more branches are tried, in case that finishes the graph.
LEAST_GRACE = 500
_POOL_HINT = " Totals such as `9d20kh1` are far quicker than lists, and so is `score =` in `roll`."

# Where the rules and the script have paused. Many states share one.
Pause = tuple[Frames, Roll | Draw | Decision, Cursor]
# The numbers of a world and of a pause.
State = tuple[int, int]


class TooManyStates(InputError):
    """The question is sound, but too large to work out exactly."""


class Explorer:
    """Builds the graph. A node is a game that waits for a chance or a rolled answer, or a result."""

    def __init__(
        self,
        scenario: Scenario,
        measure: Callable[[Game, "Explorer"], Hashable],
        most_states: int = MOST_STATES,
    ) -> None:
        self.scenario, self.measure, self.most_states = scenario, measure, most_states
        self.notes = Notes()
        # The phases at whose turn play stopped for want of a standing answer.
        self.open_turns: set[str] = set()
        self.graph: list[Branches | None] = []
        self.results: dict[Hashable, int] = {}
        self.states: dict[State, int] = {}
        self.unexpanded: dict[int, State] = {}
        self.flow_budget = Budget(most_states * FLOW_WORK_PER_STATE)
        self._branches = 0
        self._outcome_counts: dict[Roll | Draw, int] = {}
        self._pauses: list[Pause] = []
        self._pause_numbers: dict[Pause, int] = {}
        game, cursor = advance(scenario, scenario.set_up(), START, notes=self.notes)
        self._machine, self._worlds = game.machine, Worlds(game.world)
        self._shortcuts, self._groups = Shortcuts(self._worlds, game.machine, scenario), OutcomeGroups()
        self._node(game, cursor)

    def explore(self) -> Iterator[None]:
        """Expands states until none is left, or those left are together less likely than `TOLERANCE`.

        It yields after each state, so that the caller can show progress or give up.
        """
        likelihood = dict.fromkeys(self.unexpanded, 1.0)
        while sum(likelihood.values()) >= TOLERANCE / 2:
            yield from self._expand_likely(likelihood, TOLERANCE / max(100, 4 * len(likelihood)))
            if not self.unexpanded:
                return
            flow = self.rounded_flow()
            likelihood = {node: flow[node] / UNIT for node in self.unexpanded}
        yield from self._try_to_finish()

    def rounded_flow(self, graph: Graph | None = None) -> dict[int, int]:
        """What reaches each result and each unexpanded state, in parts of `UNIT`."""
        try:
            return rounded_flow(graph or self.graph, self.flow_budget)
        except TooCostly:
            raise self._too_many("This goes round in circles for too long to work out exactly.") from None

    def _expand_likely(self, likelihood: dict[int, float], least: float) -> Iterator[None]:
        """Goes by the ways to a state that are known when it is reached, so it may miss likely ones."""
        queue = deque(node for node, chance in likelihood.items() if chance >= least)
        # Whatever is queued will be followed, so the limit is known to be passed long before it is reached.
        promised = self._branches + sum(map(self._outcome_count, queue))
        while queue:
            self._check_branches(promised)
            node = queue.popleft()
            targets, weights, total = self._expand(node)
            own = likelihood.pop(node)
            for target, weight in zip(targets, weights, strict=True):
                if target in self.unexpanded:
                    before = likelihood.get(target, 0.0)
                    likelihood[target] = after = before + own * (weight / total)
                    if before < least <= after:
                        queue.append(target)
                        promised += self._outcome_count(target)
            yield

    def _try_to_finish(self) -> Iterator[None]:
        """An endless graph is put back as it was, or it would only gain a long tail of unlikely results."""
        graph, unexpanded = self.graph[:], dict(self.unexpanded)
        allowed = self._branches + max(LEAST_GRACE, self._branches // 3)
        try:
            while self.unexpanded and self._branches < allowed:
                for node in list(self.unexpanded):
                    if self._branches < allowed:
                        self._expand(node)
                        yield
            if not self.unexpanded:
                return
        except InputError:
            # Far down an endless tail numbers outgrow their limits. That stays in what is unresolved.
            pass
        self.graph, self.unexpanded = graph, unexpanded

    def _is_too_large(self, roll: Roll) -> bool:
        return roll.effort() > self.most_states * ROLL_EFFORT_PER_STATE

    def _outcome_count(self, node: int) -> int:
        """Of the chance that an unexpanded node waits for. A roll that is too large has its own error."""
        chance = self._pauses[self.unexpanded[node][1]][1]
        if isinstance(chance, Decision):
            return 0
        if (count := self._outcome_counts.get(chance)) is None:
            count = 0 if isinstance(chance, Roll) and self._is_too_large(chance) else len(chance.outcomes())
            self._outcome_counts[chance] = count
        return count

    def _check_branches(self, count: int) -> None:
        if count > (limit := self.most_states * BRANCHES_PER_STATE):
            raise self._too_many(f"Exact odds stop here: there are more than {limit:,} outcomes to follow.")

    def _expand(self, node: int) -> Branches:
        number, pause = self.unexpanded[node]
        frames, chance, cursor = self._pauses[pause]
        game = Game(self.scenario.book, self._machine, self._worlds.world(number), frames, chance)
        if isinstance(chance, Decision):
            outcomes, total = self._rolled_answers(game, chance)
        else:
            outcomes, total = self._groups.of(game, self._counted_outcomes(chance)), 0
        weights: dict[int, int] = {}
        for value, weight in outcomes:
            target = self._follow(node, game, value, weight, cursor)
            weights[target] = weights.get(target, 0) + weight
        total = total or sum(weights.values())
        branches = self.graph[node] = Branches(tuple(weights), tuple(weights.values()), total)
        del self.unexpanded[node]
        return branches

    def every_way(self, side: Game) -> Iterator[tuple[Game, Fraction]]:
        """The ways in which an answer's or a measure's dice can fall. They count towards the limits."""
        return rolled_values.every_way(side, self._counted_outcomes)

    def _rolled_answers(self, game: Game, decision: Decision) -> tuple[Weighted, int]:
        """Each answer with its weight, and the whole weight, which is more if the dice may never stop."""
        chances: dict[Value, Fraction] = defaultdict(Fraction)
        for rolled, chance in self.every_way(self.scenario.always.side_game(game, decision)):
            chances[decision.in_order(standing_answer(self.scenario, game, self.notes, rolled))] += chance
        total = lcm(*(each.denominator for each in chances.values()))
        return tuple((answer, int(chance * total)) for answer, chance in chances.items()), total

    def _counted_outcomes(self, chance: Roll | Draw) -> Weighted:
        if isinstance(chance, Roll) and self._is_too_large(chance):
            hint = "" if chance.total else _POOL_HINT
            message = (
                f"{chance.dice} × {chance.die.name} can fall in too many ways to work out exactly.{hint}"
            )
            raise self._too_many(message, chance.span)
        outcomes = chance.outcomes()
        self._branches += len(outcomes)
        self._check_branches(self._branches)
        return outcomes

    def _follow(self, node: int, game: Game, outcome: Value, weight: int, cursor: Cursor) -> int:
        """The node that one outcome of `node` leads to."""
        return self._shortcuts.follow(game, outcome, cursor, self._arrive)

    def _arrive(self, game: Game, cursor: Cursor) -> int:
        """Lets the script go on, unless it plainly has nothing to say."""
        steps = self.scenario.steps
        if type(game.pending) is Roll and (cursor.step >= len(steps) or not steps[cursor.step].dice):
            return self._node(game, cursor)
        return self._node(*advance(self.scenario, game, cursor, notes=self.notes))

    def _node(self, game: Game, cursor: Cursor) -> int:
        pending, fresh = game.pending, len(self.graph)
        if type(pending) is Roll or type(pending) is Draw or self.scenario.always.rolls_for(pending):
            pause = game.frames, pending, cursor
            number = self._pause_numbers.setdefault(pause, len(self._pauses))
            if number == len(self._pauses):
                self._pauses.append(pause)
            state = self._worlds.number(game.world, (game.frames, pending)), number
            node = self.states.setdefault(state, fresh)
            if node == fresh:
                self.unexpanded[node] = state
        else:
            if type(pending) is Decision:
                self.open_turns.add(pending.name)
            node = self.results.setdefault(self.measure(game, self), fresh)
        if node == fresh:
            if fresh >= self.most_states:
                raise self._too_many(
                    f"Exact odds stop here: there are more than {self.most_states:,} states."
                )
            self.graph.append(None)
        return node

    def _too_many(self, message: str, span: Span | None = None) -> TooManyStates:
        remedy = f"Raise `--max-states`, or estimate it with: {estimate_command(self.scenario)}"
        return TooManyStates.at("too-many-states", message, span or self.scenario.span, remedy)
