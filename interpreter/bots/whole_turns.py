"""Works out every way in which the next turns can go, where they are small, and evaluates where they end.

A tree search would follow some ways further than others. Where the evaluation grows as play goes on, as a
score does, it would then prefer whatever it had followed furthest. Here all ways have equally many turns,
and each chance counts with its exact odds.
"""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from random import Random

from interpreter.bots.endgames import TooHard, all_answers
from interpreter.bots.rewards import Referee, Rewards
from interpreter.bots.turns import turn_of
from interpreter.game import Game
from interpreter.game.playout import go_on
from interpreter.runtime.timing import Run
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.source.diagnostics import RulebrewError

# A turn may have no end, as where one may roll for ever. It is followed for so many answers.
LONGEST_TURN = 12
MOST_TURNS = 12
# A win lies above the best evaluation in sight, and a loss below the worst, by these parts of their distance.
WIN_MARGIN, LOSS_MARGIN = 0.25, 4.0


@dataclass(eq=False, slots=True)
class _Position:
    """`turn` is the one that was under way before it, in which `answers` have been given."""

    game: Game
    turn: Run
    answers: int
    # Each answer or outcome, with its weight and where it leads.
    ways: "list[tuple[Value, int, _Position]]" = field(default_factory=list)


def answer_by_whole_turns(game: Game, most_steps: int, referee: Referee, generator: Random) -> list[Value]:
    """The best answer over as many turns as fit into the steps, or none if not even this turn does."""
    root = _Position(game, turn_of(game), 0)
    graph, found = _Graph(root, most_steps), list[Value]()
    try:
        for _ in range(MOST_TURNS):
            graph.add_turn()
            rewards, own = graph.rewards(referee), referee.seats.index(_mover(game))
            generator.shuffle(root.ways)
            found = [max(root.ways, key=lambda way: round(rewards[way[2]][own], 9))[0]]
            if not graph.has_room_for_a_turn():
                break
    except (TooHard, CycleError, RulebrewError):
        pass
    return found


def _mover(game: Game) -> Value:
    assert isinstance(game.pending, Decision)
    return game.seat(game.pending.who)


class _Graph:
    def __init__(self, root: _Position, steps: int) -> None:
        self.positions, self.steps = [root], steps
        # The positions in which the next turn begins, and the steps that each of those cost in the last.
        self.starts, self.cost = [root], 0.0

    def has_room_for_a_turn(self) -> bool:
        return bool(self.starts) and len(self.starts) * self.cost <= self.steps

    def add_turn(self) -> None:
        queue, count, steps = deque(self.starts), len(self.starts), self.steps
        known: dict[Hashable, _Position] = {}
        for start in queue:
            start.turn, start.answers = turn_of(start.game), 0
        self.starts = []
        while queue:
            position = queue.popleft()
            turn, answers = position.turn, position.answers + isinstance(position.game.pending, Decision)
            for value, weight in self._outcomes(position.game):
                game = go_on(position.game, value)
                is_decision = isinstance(game.pending, Decision)
                is_next_turn = is_decision and turn_of(game) is not turn
                new = _Position(game, turn, answers)
                position.ways.append(
                    (value, weight, met := known.setdefault((is_next_turn, game.key()), new))
                )
                if met is new:
                    self.positions.append(new)
                    if is_next_turn:
                        self.starts.append(new)
                    elif isinstance(game.pending, Roll | Draw) or (is_decision and answers < LONGEST_TURN):
                        queue.append(new)
        self.cost = (steps - self.steps) / count

    def _outcomes(self, game: Game) -> list[tuple[Value, int]]:
        pending = game.pending
        if isinstance(pending, Decision):
            outcomes = [(answer, 1) for answer in all_answers(pending)]
        elif isinstance(pending, Draw) or (isinstance(pending, Roll) and pending.effort() <= self.steps):
            outcomes = list(pending.outcomes())
        else:
            raise TooHard
        self.steps -= len(outcomes)
        if self.steps < 0:
            raise TooHard
        return outcomes

    def rewards(self, referee: Referee) -> dict[_Position, Rewards]:
        """Each seat takes the answer that is best for itself."""
        rewards, seats = self._last_rewards(referee), range(len(referee.seats))
        order = TopologicalSorter({each: [way[2] for way in each.ways] for each in self.positions})
        for position in order.static_order():
            later = [rewards[way[2]] for way in position.ways]
            if later and isinstance(position.game.pending, Decision):
                mover = referee.seats.index(_mover(position.game))
                rewards[position] = max(later, key=lambda each: each[mover])
            elif later:
                weights = [way[1] for way in position.ways]
                total = sum(weights)
                shares = [(weight / total, each) for weight, each in zip(weights, later, strict=True)]
                rewards[position] = [sum(share * each[seat] for share, each in shares) for seat in seats]
        return rewards

    def _last_rewards(self, referee: Referee) -> dict[_Position, Rewards]:
        """Evaluations, from 0 for the worst to 1 for the best with which a turn ends."""
        ends = {each: referee.standings(each.game) for each in self.positions if not each.ways}
        # Neither a turn that was cut short nor a game that is decided sets the scale.
        last = [*self.starts, *(each for each in ends if each.game.pending == Over(None))]
        in_sight = [ends[each] for each in last or ends]
        scales = [(min(column), max(column) - min(column)) for column in zip(*in_sight, strict=True)]
        rewards = {}
        for position, standings in ends.items():
            over = position.game.pending
            if isinstance(over, Over) and (over.winners or over.ending is not None):
                lost = -LOSS_MARGIN if over.winners else -WIN_MARGIN
                rewards[position] = [
                    1 + WIN_MARGIN if seat in over.winners else lost for seat in referee.seats
                ]
            else:
                pairs = zip(standings, scales, strict=True)
                rewards[position] = [min(1, (each - least) / (span or 1)) for each, (least, span) in pairs]
        return rewards
