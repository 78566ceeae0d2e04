"""Plays each of `greedy`'s best plans on to the end of the turn, and takes the one that does best there.

A few turns are too few to average out the dice. So each action counts with the mean of all its tries, and
not with how it happened to go. Its luck only decides the position from which the turn goes on.
"""

from collections.abc import Hashable
from contextlib import suppress
from random import Random

from interpreter.bots.greedy import TRIES, GreedyBot
from interpreter.bots.luck import Chances, Luck
from interpreter.bots.plans import Plan, within_the_action
from interpreter.bots.ranking import FINALISTS, Experience, Ranking
from interpreter.bots.simple import question_of
from interpreter.bots.tries import MOST_DEFAULTS, Judge, Trial, Worth
from interpreter.bots.turns import turn_of
from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.source.diagnostics import RulebrewError

TURNS = 3
# A turn is followed for at most so many more actions.
LONGEST_TURN = 8


class PlannerBot(GreedyBot):
    """Plays out `turns` turns for each plan. Windows, questions and sealed choices it answers as `greedy`."""

    def __init__(self, turns: int = TURNS) -> None:
        super().__init__()
        self.turns = turns

    def _best_plan(self, seen: Observation, generator: Random) -> Plan:
        game = seen.sample(generator)
        ranking = self._ranking(seen, game, generator)
        if not question_of(game).is_turn or yet_to_choose(game):
            return ranking.best(self.tries).plan
        finalists = ranking.after_round(ranking.ranked(self.tries)[:FINALISTS], self.tries)
        starts = [game if seen.hides_only_decks else seen.sample(generator) for _ in range(self.turns)]
        turns = _Turns(starts, self._judge_for(game), self._experience, generator)
        return max(finalists, key=turns.worth).plan


class _Turns:
    """The turns on which plans are compared: one from each start, each with its own luck."""

    def __init__(self, starts: list[Game], judge: Judge, experience: Experience, generator: Random) -> None:
        self._starts, self._judge, self._experience, self._generator = starts, judge, experience, generator
        self._luck = Luck(len(starts), generator)
        # Turns often meet in one position.
        self._chosen: dict[Hashable, Trial] = {}

    def worth(self, trial: Trial) -> Worth:
        """Rounded, so that plans that differ only in the order of their actions tie."""
        result, standing = trial.mean()
        for number, start in enumerate(self._starts):
            for before, after in self._later_changes(start, trial.plan, number):
                result += (after.result - before.result) / len(self._starts)
                standing += (after.standing - before.standing) / len(self._starts)
        return Worth(round(result, 6), round(standing, 6))

    def _later_changes(self, game: Game, plan: Plan, number: int) -> list[tuple[Worth, Worth]]:
        """What each action after the plan changes on average, and what the steps between them change."""
        judge, turn, changes = self._judge, turn_of(game), []
        met: dict[Hashable, int] = {}
        # The plan may be illegal in this sample, or meet a faulty rule. Nothing more then changes.
        with suppress(RulebrewError):
            for later in reversed(range(LONGEST_TURN + 1)):
                acted = _played(within_the_action(game), plan, self._luck.chances(number, dict(met)))
                game = _played(game, plan, self._luck.chances(number, met))
                now = judge.worth(game.world, game.pending)
                changes.append((judge.worth(acted.world, acted.pending), now))
                if not later or not self._is_own_offer(game) or turn_of(game) is not turn:
                    break
                trial = self._choice(game)
                changes.append((now, trial.mean()))
                plan = trial.plan
        return changes

    def _is_own_offer(self, game: Game) -> bool:
        offer = game.pending
        is_offer = isinstance(offer, Decision) and offer.is_turn and not yet_to_choose(game)
        return is_offer and game.seat(question_of(game).who) == self._judge.seat

    def _choice(self, game: Game) -> Trial:
        key = game.key()
        if key not in self._chosen:
            ranking = Ranking(game, self._judge, self._experience, self._generator)
            self._chosen[key] = ranking.ranked(TRIES)[0]
        return self._chosen[key]


def _played(game: Game, plan: Plan, chances: Chances) -> Game:
    """Plays the plan, and goes on through chances and default answers as far as the next offer of a phase."""
    for answer in plan.answers:
        game = game.answer(answer)
    defaults = 0
    while True:
        pending = game.pending
        if isinstance(pending, Roll | Draw):
            game = game.outcome(chances(pending))
        elif isinstance(pending, Decision) and not pending.is_turn and defaults < MOST_DEFAULTS:
            game, defaults = game.answer(pending.default), defaults + 1
        else:
            return game
