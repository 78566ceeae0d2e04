"""Monte Carlo tree search, for any number of seats and with chance.

Each seat makes its own reward high. Chances are sampled, and each outcome has a subtree of its own. Where
play is certain, results that have been proved replace the averages.
"""

from math import log, sqrt, tanh
from random import Random

from interpreter.bots.plans import some_answers
from interpreter.bots.playouts import play_out, sample
from interpreter.bots.simple import question_of
from interpreter.game import Game
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.runtime.world import HOST
from interpreter.source.diagnostics import RulebrewError

BUDGET = 400
EXPLORATION = 0.7
MOST_BRANCHES = 40
MOST_FORCED = 200
# How many answers a playout gives before it is cut off, with an evaluation to judge it and without.
SHORT_PLAYOUT, LONG_PLAYOUT = 10, 500

WIN, EVEN, LOSS = 1.0, 0.5, 0.0
# What an evaluation can be worth. An ending without a winner is worth the least of that.
WORST_STANDING, BEST_STANDING = 0.1, 0.9

# One for each seat.
Rewards = list[float]


class _Node:
    __slots__ = ("children", "complete", "game", "mover", "proved", "totals", "untried", "visits")

    def __init__(self, game: Game, seats: int) -> None:
        self.game, self.visits, self.totals = game, 0, [0.0] * seats
        self.children: dict[Value, _Node] = {}
        self.proved: Rewards | None = None
        # For a decision: whose it is, the answers without a child yet, and whether none were left out.
        self.mover = 0
        self.untried: list[Value] | None = None
        self.complete = False

    def worth(self, seat: int) -> float:
        return self.totals[seat] / self.visits if self.proved is None else self.proved[seat]


class SearchBot:
    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = budget

    def answer(self, game: Game, generator: Random) -> Value:
        decision = question_of(game)
        if decision.forced:
            return decision.default
        search = _Search(game.with_trace(False), generator)
        for _ in range(self.budget):
            search.grow()
            if search.root.proved is not None:
                break
        return search.best_answer()


class _Search:
    def __init__(self, game: Game, generator: Random) -> None:
        self.generator = generator
        self.seats: list[Thing] = list(dict.fromkeys((*game.players, game.world[HOST])))
        self.root = _Node(game, len(self.seats))
        self.evaluation = game.book.rules.evaluation
        self.before = self._standings(game)
        # The evaluation has no fixed scale, so changes are measured against those seen so far.
        self.change_sum, self.change_count = 0.0, 0

    def grow(self) -> None:
        """Adds one node, and lets its playout count for all the nodes above it."""
        path = [self.root]
        while (node := path[-1]).proved is None:
            if node.visits == 0 and node is not self.root and isinstance(node.game.pending, Decision):
                break
            path.append(self._descend(node))
        rewards = node.proved or self._playout(node.game)
        for each in reversed(path):
            each.visits += 1
            each.totals = [total + reward for total, reward in zip(each.totals, rewards, strict=True)]
        for above, below in zip(path[-2::-1], path[::-1], strict=False):
            if below.proved is None or above.untried is None:
                break
            self._prove(above)

    def best_answer(self) -> Value:
        root, mover = self.root, self.root.mover
        unproved = [each for each in root.children.items() if each[1].proved is None]
        finalists = [each for each in root.children.items() if each[1].proved is not None]
        if unproved:
            finalists.append(max(unproved, key=lambda each: (each[1].visits, each[1].worth(mover))))
        # Of two proved results the one with the better average leaves the others more room for mistakes.
        best = max(finalists, key=lambda each: (each[1].worth(mover), each[1].totals[mover] / each[1].visits))
        return best[0]

    def _descend(self, node: _Node) -> _Node:
        pending = node.game.pending
        if isinstance(pending, Roll | Draw):
            outcome = sample(pending, self.generator.random)
            return node.children.get(outcome) or self._add(node, outcome)
        assert isinstance(pending, Decision)
        if node.untried is None:
            node.mover = self.seats.index(node.game.seat(pending.who))
            node.untried, node.complete = some_answers(pending, MOST_BRANCHES, self.generator)
            self.generator.shuffle(node.untried)
        if node.untried:
            return self._add(node, node.untried.pop())
        mover, curiosity = node.mover, EXPLORATION * sqrt(log(node.visits))
        best, highest = node, -1.0
        for child in node.children.values():
            if child.proved is None:
                promise = child.totals[mover] / child.visits + curiosity / sqrt(child.visits)
            else:
                promise = child.proved[mover]
            if promise > highest:
                best, highest = child, promise
        return best

    def _add(self, node: _Node, value: Value) -> _Node:
        game = node.game
        child = node.children[value] = _Node(game, len(self.seats))
        try:
            game = game.answer(value) if isinstance(game.pending, Decision) else game.outcome(value)
            for _ in range(MOST_FORCED):
                if not (isinstance(game.pending, Decision) and game.pending.forced):
                    break
                game = game.answer(game.pending.default)
        except RulebrewError:
            child.proved = self._undecided()
            return child
        child.game = game
        if not isinstance(game.pending, Decision | Roll | Draw):
            child.proved = self._rewards(game)
        return child

    def _prove(self, node: _Node) -> None:
        known = [child.proved for child in node.children.values() if child.proved is not None]
        best = max(known, key=lambda rewards: rewards[node.mover])
        if best[node.mover] == WIN or (
            node.complete and not node.untried and len(known) == len(node.children)
        ):
            node.proved = best

    def _playout(self, game: Game) -> Rewards:
        length = SHORT_PLAYOUT if self.evaluation else LONG_PLAYOUT
        try:
            end = play_out(game, self.generator.random, self.generator, length, [])
        except RulebrewError:
            return self._undecided()
        return self._rewards(end)

    def _undecided(self) -> Rewards:
        """A faulty rule counts as this too, so that the bot does not steer round it and hide it."""
        return [EVEN] * len(self.seats)

    def _rewards(self, game: Game) -> Rewards:
        over = game.pending
        if isinstance(over, Over) and over.winners:
            return [WIN if seat in over.winners else LOSS for seat in self.seats]
        if self.evaluation is None:
            return self._undecided()
        if isinstance(over, Over) and over.ending is not None:
            return [WORST_STANDING] * len(self.seats)
        changes = [now - before for now, before in zip(self._standings(game), self.before, strict=True)]
        self.change_sum += sum(map(abs, changes))
        self.change_count += len(changes)
        scale = 2 * self.change_sum / self.change_count or 1.0
        return [EVEN + (BEST_STANDING - EVEN) * tanh(change / scale) for change in changes]

    def _standings(self, game: Game) -> list[float]:
        evaluation = self.evaluation
        return [float(game.evaluate(evaluation, seat)) for seat in self.seats] if evaluation else []
