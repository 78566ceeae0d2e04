"""Information-set Monte Carlo tree search: every playout begins in another sample of the observation.

The tree holds no positions, only ways of playing. A node gathers all samples in which the same answers were
given and the same dice rolled, whatever the cards. An answer is weighed only against the playouts in which
it was on offer.
"""

from math import inf, log, sqrt
from random import Random

from interpreter.bots.plans import some_answers
from interpreter.bots.rewards import Referee, Rewards
from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.game.playout import go_on, sample
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.runtime.world import VEIL
from interpreter.source.diagnostics import RulebrewError

# In standard deviations of the rewards.
EXPLORATION = 1.4
MOST_BRANCHES = 40
LONGEST_WAY = 200


class _Node:
    """`total` adds up the rewards of whoever gave the answer that leads here."""

    __slots__ = ("answers", "children", "offers", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[Value, _Node] = {}
        self.visits, self.offers, self.total = 0, 0, 0.0
        # Where a question has too many answers, those that stand for them all.
        self.answers: list[Value] = []


class SampledSearch:
    def __init__(self, seen: Observation, generator: Random) -> None:
        assert isinstance(seen.pending, Decision)
        self.seen, self.generator, self.root = seen, generator, _Node()
        self.referee = Referee(seen.sample(generator), generator)
        self.own = self.referee.seats.index(seen.seat) if seen.seat in self.referee.seats else 0
        self.root.answers = some_answers(seen.pending, MOST_BRANCHES, generator)[0]
        self.count, self.sum, self.squares = 0, 0.0, 0.0

    def best_answer(self, budget: int) -> Value:
        for _ in range(budget):
            self._grow()
            if self.referee.met_endless_rule:
                break
        return max(self.root.children.items(), key=lambda each: (each[1].visits, each[1].total))[0]

    def _grow(self) -> None:
        way: list[tuple[_Node, int]] = []
        try:
            rewards = self._descend(self.seen.sample(self.generator), way)
        except RulebrewError as error:
            rewards = self.referee.after_failure(error)
        for node, mover in way:
            node.visits += 1
            node.total += rewards[mover]
        own = rewards[self.own]
        self.count, self.sum, self.squares = self.count + 1, self.sum + own, self.squares + own * own

    def _descend(self, game: Game, way: list[tuple[_Node, int]]) -> Rewards:
        node, seats, generator = self.root, self.referee.seats, self.generator
        for _ in range(LONGEST_WAY):
            pending = game.pending
            if isinstance(pending, Roll | Draw):
                value = sample(pending, generator.random)
                if isinstance(pending, Roll) and game.world[VEIL] is None:
                    node = node.children.setdefault((Roll, value), _Node())
            elif not isinstance(pending, Decision):
                break
            elif way and not way[-1][0].visits:
                return self.referee.after_playout(game)
            elif (seat := game.seat(pending.who)) != self.seen.seat and game.world[VEIL] is not None:
                # In the tree, a sealed choice would answer the searcher's own, which it cannot know.
                value = game.random_answer(generator)
            else:
                value, node = self._choose(node, pending)
                way.append((node, seats.index(seat) if seat in seats else self.own))
            game = go_on(game, value)
        return self.referee.rewards(game)

    def _choose(self, node: _Node, decision: Decision) -> tuple[Value, _Node]:
        """An answer that has not been tried, or else the most promising by the UCB rule."""
        answers = node.answers
        if node is not self.root and not (answers := [each for each in answers if decision.accepts(each)]):
            answers, complete = some_answers(decision, MOST_BRANCHES, self.generator)
            node.answers = [] if complete else answers
        spread = sqrt(max(0.0, self.squares / self.count - (self.sum / self.count) ** 2)) if self.count else 0
        best, highest, untried = None, -inf, []
        for answer in answers:
            if (child := node.children.get(answer)) is None or not child.visits:
                untried.append(answer)
                continue
            child.offers += 1
            curiosity = EXPLORATION * (spread or 1) * sqrt(log(child.offers + 1) / child.visits)
            if (promise := child.total / child.visits + curiosity) > highest:
                best, highest = answer, promise
        if untried:
            best = self.generator.choice(untried)
        return best, node.children.setdefault(best, _Node())
