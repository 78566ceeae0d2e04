"""Monte Carlo tree search, for any number of seats and with chance.

Each seat makes its own reward high. Chances are sampled, and each outcome has a subtree of its own. Ways
that meet in one position share what is known of it. Where play is certain, proofs replace the averages.
That needs true positions and wins. With secrets or scores, `sampled_search` takes its place.
"""

from collections.abc import Hashable
from math import inf, log, sqrt
from random import Random

from interpreter.bots.endgames import sure_answers
from interpreter.bots.plans import some_answers
from interpreter.bots.rewards import WIN, Referee, Rewards, has_scores
from interpreter.bots.sampled_search import SampledSearch
from interpreter.bots.simple import Seen, observed, question_of
from interpreter.bots.whole_turns import answer_by_whole_turns
from interpreter.game import Game
from interpreter.game.playout import go_on, sample
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.source.diagnostics import RulebrewError

BUDGET = 400
# A step of a proof is much cheaper than a playout.
PROOF_STEPS_PER_PLAYOUT = 20
TURN_STEPS_PER_PLAYOUT = 10
EXPLORATION = 0.35
MOST_BRANCHES = 40


class _Node:
    __slots__ = (
        "children",
        "complete",
        "depth",
        "game",
        "mover",
        "proved",
        "sure",
        "totals",
        "untried",
        "visits",
    )

    def __init__(self, game: Game, depth: int, seats: int) -> None:
        self.game, self.depth, self.visits, self.totals = game, depth, 0, [0.0] * seats
        self.children: dict[Value, _Node] = {}
        self.proved: Rewards | None = None
        # For a decision: whose it is, the answers without a child yet, and whether none were left out.
        self.mover = 0
        self.untried: list[Value] | None = None
        self.complete = False
        # The best result that the mover can be sure of so far.
        self.sure: Rewards | None = None

    def average(self, seat: int) -> float:
        return self.totals[seat] / self.visits

    def worth(self, seat: int) -> float:
        return self.average(seat) if self.proved is None else self.proved[seat]


class SearchBot:
    """Makes `budget` playouts for each decision."""

    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = budget

    def answer(self, seen: Seen, generator: Random) -> Value:
        decision = question_of(seen)
        if decision.forced:
            return decision.default
        seen = observed(seen)
        if not seen.hides_nothing or has_scores(seen.book):
            return SampledSearch(seen, generator).best_answer(self.budget)
        search = _Search(seen.sample(generator), generator)
        # With more seats, or an evaluation to live up to, a sure draw may be too modest.
        draws_count = len(search.seats) == 2 and search.referee.evaluation is None
        if sure := sure_answers(
            search.root.game, PROOF_STEPS_PER_PLAYOUT * self.budget, draws_count, generator
        ):
            return sure[0]
        steps = TURN_STEPS_PER_PLAYOUT * self.budget
        if search.referee.evaluation and (
            best := answer_by_whole_turns(search.root.game, steps, search.referee, generator)
        ):
            return best[0]
        for _ in range(self.budget):
            search.grow()
            if search.root.proved is not None or search.referee.met_endless_rule:
                break
        return search.best_answer()


class _Search:
    def __init__(self, game: Game, generator: Random) -> None:
        self.generator, self.referee = generator, Referee(game, generator)
        self.seats = self.referee.seats
        self.root = _Node(game, 0, len(self.seats))
        # The depth is part of the key, so no way leads in a circle.
        self.known: dict[tuple[int, Hashable], _Node] = {}

    def grow(self) -> None:
        """Finds a position that has had no playout yet, and lets one count for all the way there."""
        path = [node := self.root]
        while node.proved is None:
            if node.visits == 0 and node is not self.root and type(node.game.pending) is Decision:
                break
            path.append(node := self._descend(node))
        rewards = node.proved or self.referee.after_playout(node.game)
        for each in reversed(path):
            each.visits += 1
            if node.proved is not None and each.untried is not None and each.proved is None:
                self._prove(each)
            if each.proved is not None:
                rewards = each.proved
            elif each.sure is not None and each.sure[each.mover] > node.worth(each.mover):
                rewards = each.sure
            for seat, reward in enumerate(rewards):
                each.totals[seat] += reward
            node = each

    def best_answer(self) -> Value:
        children, mover = self.root.children.items(), self.root.mover
        finalists = [each for each in children if each[1].proved is not None]
        if unproved := [each for each in children if each[1].proved is None]:
            finalists.append(max(unproved, key=lambda each: (each[1].visits, each[1].worth(mover))))
        # Of two proved results the one with the better average leaves the others more room for mistakes.
        return max(finalists, key=lambda each: (each[1].worth(mover), each[1].average(mover)))[0]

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
        return self._add(node, node.untried.pop()) if node.untried else self._most_promising(node)

    def _most_promising(self, node: _Node) -> _Node:
        """The child to explore, by the UCB rule. A proved child comes last, unless it is a win."""
        mover, curiosity = node.mover, EXPLORATION * sqrt(log(node.visits + 1))
        best, highest = node, -inf
        for child in node.children.values():
            if child.proved is not None:
                if node.sure is None or child.proved[mover] > node.sure[mover]:
                    node.sure = child.proved
                promise = inf if child.proved[mover] == WIN else child.proved[mover] - 2
            else:
                promise = child.totals[mover] / child.visits + curiosity / sqrt(child.visits)
            if promise > highest:
                best, highest = child, promise
        return best

    def _add(self, node: _Node, value: Value) -> _Node:
        try:
            game = go_on(node.game, value)
        except RulebrewError as error:
            child = _Node(node.game, node.depth + 1, len(self.seats))
            child.proved = self.referee.after_failure(error)
        else:
            fresh = _Node(game, node.depth + 1, len(self.seats))
            if isinstance(game.pending, Decision | Roll | Draw):
                child = self.known.setdefault((fresh.depth, game.key()), fresh)
            else:
                child, fresh.proved = fresh, self.referee.rewards(game)
        node.children[value] = child
        return child

    def _prove(self, node: _Node) -> None:
        known = [child.proved for child in node.children.values() if child.proved is not None]
        best = max(known, key=lambda rewards: rewards[node.mover])
        if best[node.mover] == WIN or (
            node.complete and not node.untried and len(known) == len(node.children)
        ):
            node.proved = best
