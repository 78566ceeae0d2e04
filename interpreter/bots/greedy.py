"""Tries each complete action and takes the one after which the book's `evaluation` is highest."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from interpreter.bots.luck import Luck
from interpreter.bots.plans import Plan, piece_number, plans_for
from interpreter.bots.ranking import Experience, Ranking
from interpreter.bots.simple import Seen, observed, question_of
from interpreter.bots.tries import Judge
from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision
from interpreter.runtime.world import PHASES, World

# Six evenly spread tries see every face of an ordinary die.
TRIES = 6
# After so many visits to one position, or so many choices in one game, the bot stops trusting its judgement.
MOST_VISITS = 6
PATIENCE = 2_000


class GreedyBot:
    """Plans a whole action at once, then gives its pieces as they are asked for."""

    def __init__(self, tries: int = TRIES) -> None:
        self.tries = tries
        self._visits: Counter[int] = Counter()
        self._choices = 0
        self._judge: Judge | None = None
        self._experience = Experience()
        # The position in which the last plan was made, its move, and the answers to its pieces by number.
        self._intent: tuple[World, Value, dict[int, Value]] = [], None, {}

    def answer(self, seen: Seen, generator: Random) -> Value:
        seen = observed(seen)
        decision, position = question_of(seen), seen.world[PHASES:]
        if decision.move is not None and (position, decision.move) == self._intent[:2]:
            pieces, number = self._intent[2], piece_number(seen)
            if number in pieces and seen.allows(pieces[number]):
                return pieces.pop(number)
        if decision.forced:
            return decision.default
        if self._is_restless(position, decision, generator):
            plan = generator.choice(plans_for(seen.sample(generator), generator))
        else:
            plan = self._best_plan(seen, generator)
        first, *rest = plan.answers
        if not seen.hides_nothing and not seen.allows(first):
            # The options depend on a secret, which the sample has guessed wrongly.
            return seen.random_answer(generator)
        start = piece_number(seen) + 1 if decision.move else 0
        self._intent = position, decision.move or first, dict(enumerate(rest, start))
        return first

    def _is_restless(self, position: World, decision: Decision, generator: Random) -> bool:
        self._choices += 1
        if self._choices > PATIENCE:
            return generator.random() < 0.5
        key = hash((*position, decision.name, decision.options))
        self._visits[key] += 1
        return self._visits[key] > MOST_VISITS

    def _best_plan(self, seen: Observation, generator: Random) -> Plan:
        return self._ranking(seen, seen.sample(generator), generator).best(self.tries).plan

    def _ranking(
        self, seen: Observation, game: Game, generator: Random, luck: Callable[[int], Luck] | None = None
    ) -> Ranking:
        # Drawing is a chance anyway, so one sample will do unless more than decks is hidden.
        resample = None if seen.hides_only_decks else partial(seen.sample, generator)
        return Ranking(game, self._judge_for(seen, game), self._experience, generator, resample, luck)

    def _judge_for(self, seen: Observation, game: Game) -> Judge:
        """One judge serves a whole game, since it remembers the evaluations that it has worked out."""
        seat = seen.seat or game.seat(question_of(game).who)
        if self._judge is None or (self._judge.book, self._judge.seat) != (game.book, seat):
            self._judge = Judge(game, seat)
        return self._judge
