"""Plays each of `greedy`'s best plans on to the end of the turn, and takes the one that does best there.

A few turns are too few to average out the dice. So each action counts with the mean of all its tries, and
not with how it happened to go. Its luck only decides the position from which the turn goes on.
"""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import cache, partial
from random import Random

from interpreter.bots.greedy import GreedyBot
from interpreter.bots.luck import Chances, Luck
from interpreter.bots.plans import Plan, within_the_action
from interpreter.bots.ranking import Ranking
from interpreter.bots.simple import question_of
from interpreter.bots.tries import MOST_DEFAULTS, Judge, Trial, Worth, mean_of
from interpreter.bots.turns import turn_of
from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.source.diagnostics import RulebrewError

FINALISTS, TURNS, TRIES = 4, 3, 18
# How often the steps after an action are played in each turn, if they depend on luck.
ENDS = 3
# A turn is followed for at most so many more actions.
LONGEST_TURN = 8


class PlannerBot(GreedyBot):
    """Plays out `turns` turns for each plan. Windows, questions and sealed choices it answers as `greedy`."""

    def __init__(self, turns: int = TURNS) -> None:
        super().__init__(TRIES)
        self.turns = turns

    def _best_plan(self, seen: Observation, generator: Random) -> Plan:
        game = seen.sample(generator)
        if not question_of(game).is_turn or yet_to_choose(game):
            return self._ranking(seen, game, generator).best(self.tries).plan
        # An action is judged on the same dice whether it comes first or later, and after whichever plan.
        luck = cache(partial(Luck, generator=generator))
        ranking = self._ranking(seen, game, generator, luck)
        finalists = ranking.ranked(self.tries)[:FINALISTS]
        if len(finalists) == 1:
            return finalists[0].plan
        starts = [game if seen.hides_only_decks else seen.sample(generator) for _ in range(self.turns)]
        judge = self._judge_for(seen, game)
        rank = partial(Ranking, judge=judge, experience=self._experience, generator=generator, luck=luck)
        return max(finalists, key=_Turns(starts, judge, rank, generator).worth).plan


class _Turns:
    """The turns on which plans are compared: one from each start, each with its own luck."""

    def __init__(
        self, starts: list[Game], judge: Judge, rank: Callable[[Game], Ranking], generator: Random
    ) -> None:
        self._starts, self._judge, self._rank = starts, judge, rank
        self._luck, self._luck_after = Luck(len(starts), generator), Luck(len(starts) * ENDS, generator)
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
        turn, chances, changes = turn_of(game), self._luck.chances(number), []
        # The plan may be illegal in this sample, or meet a faulty rule. Nothing more then changes.
        with suppress(RulebrewError):
            for later in reversed(range(LONGEST_TURN + 1)):
                acted, outcomes = _played(within_the_action(game), plan, chances)
                games = self._afterwards(game, plan, outcomes, number)
                changes.append((self._worth(acted), mean_of([self._worth(each) for each in games])))
                game = games[0]
                if not later or not self._is_own_offer(game) or turn_of(game) is not turn:
                    break
                trial = self._choice(game)
                changes.append((self._worth(game), trial.mean()))
                plan = trial.plan
        return changes

    def _afterwards(self, game: Game, plan: Plan, outcomes: list[Value], number: int) -> list[Game]:
        """Plays the action with these outcomes, and the steps after it several times if they have luck."""
        games = []
        for row in range(number * ENDS, (number + 1) * ENDS):
            after, met = _played(game, plan, self._luck_after.chances(row), outcomes)
            games.append(after)
            if len(met) == len(outcomes):
                break
        return games

    def _worth(self, game: Game) -> Worth:
        return self._judge.worth(game.world, game.pending)

    def _is_own_offer(self, game: Game) -> bool:
        offer = game.pending
        is_offer = isinstance(offer, Decision) and offer.is_turn and not yet_to_choose(game)
        return is_offer and game.seat(question_of(game).who) == self._judge.seat

    def _choice(self, game: Game) -> Trial:
        key = game.key()
        if key not in self._chosen:
            self._chosen[key] = self._rank(game).ranked(TRIES)[0]
        return self._chosen[key]


def _played(
    game: Game, plan: Plan, chances: Chances, first: Sequence[Value] = ()
) -> tuple[Game, list[Value]]:
    """The game at the next offer of a phase, and the outcomes on the way there, which begin with `first`."""
    for answer in plan.answers:
        game = game.answer(answer)
    outcomes, defaults = list[Value](), 0
    while True:
        pending = game.pending
        if isinstance(pending, Roll | Draw):
            outcomes.append(first[len(outcomes)] if len(outcomes) < len(first) else chances(pending))
            game = game.outcome(outcomes[-1])
        elif isinstance(pending, Decision) and not pending.is_turn and defaults < MOST_DEFAULTS:
            game, defaults = game.answer(pending.default), defaults + 1
        else:
            return game, outcomes
