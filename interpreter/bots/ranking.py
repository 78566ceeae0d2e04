"""Finds the best plans for a decision, in rounds that give more tries to fewer plans."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import filterfalse
from math import dist, inf, sqrt
from operator import attrgetter, sub
from random import Random

from interpreter.bots.luck import Luck
from interpreter.bots.plans import Plan, plans_for, within_the_action
from interpreter.bots.tries import Judge, Trial, Worth
from interpreter.game import Game
from interpreter.runtime.waits import Action, Move

FINALISTS = 3
# Of more plans than a crowd, a third of the tries picks a shortlist of those that depend on luck.
CROWD, SHORTLIST = 20, 5
# A plan is out when it is behind by so many standard errors. Six tries may show no difference between two
# plans that do differ, so a part of each plan's own spread counts too.
CLEARLY_BEHIND, OWN_SPREAD = 3, 0.2
CHALLENGERS = 6
# An action with so many plans, which has never been the best, has them all tried only once in so many times.
MANY_PLANS, FULL_LOOK_EVERY = 10, 10

_is_settled = attrgetter("settled")


class Experience:
    """Which actions a seat has found to be of no use so far in this game."""

    def __init__(self) -> None:
        self._looks: dict[Action, int] = {}
        self._useful: set[Action] = set()

    def is_unpromising(self, action: Action) -> bool:
        return self._looks.get(action, 0) % FULL_LOOK_EVERY > 0 and action not in self._useful

    def note(self, ranked: list[Trial]) -> None:
        """Takes in all the plans of one decision, the best first."""
        best = _action_of(ranked[0].plan)
        if best is not None and best not in self._useful:
            rival = next((each for each in ranked if _action_of(each.plan) is not best), None)
            if rival is None or rival.mean() < ranked[0].mean():
                self._useful.add(best)
        if len(ranked) < MANY_PLANS and not self._looks:
            return
        for action, size in Counter(_action_of(each.plan) for each in ranked).items():
            if action is not None and (size >= MANY_PLANS or self.is_unpromising(action)):
                self._looks[action] = self._looks.get(action, 0) + 1


class Ranking:
    """`resample` gives another game that the seat cannot tell from this one, where that would matter.

    `luck` gives that of a round with so many tries, if it is to be shared with other rankings.
    """

    def __init__(
        self,
        game: Game,
        judge: Judge,
        experience: Experience,
        generator: Random,
        resample: Callable[[], Game] | None = None,
        luck: Callable[[int], Luck] | None = None,
    ) -> None:
        self._judge, self._experience = judge, experience
        self._generator, self._resample = generator, resample
        self._luck = luck or partial(Luck, generator=generator)
        plans = plans_for(within_the_action(game), generator, experience.is_unpromising)
        self._trials = [Trial(plan, []) for plan in plans]
        # The sort keeps this order among equals, so ties fall at random.
        generator.shuffle(self._trials)

    def ranked(self, tries: int) -> list[Trial]:
        """The plans that are still in the running, the best first."""
        trials, dropped = self._trials, []
        if len(trials) > CROWD:
            self._try(trials, -(-tries // 3))
            # Two tries often both fail, so a plan's best one says more than their mean.
            chancy = sorted((each for each in trials if not each.settled), key=_best_try, reverse=True)
            trials, dropped = (
                [each for each in trials if each.settled] + chancy[:SHORTLIST],
                chancy[SHORTLIST:],
            )
            self._generator.shuffle(trials)
        ranked = self.after_round(trials, tries)
        self._experience.note(ranked + dropped)
        return ranked

    def best(self, tries: int) -> Trial:
        """The first is tried as often again, beside the plan that is likeliest to overtake it."""
        first, *others = ranked = self.ranked(tries)
        if all(map(_is_settled, ranked)):
            return first
        if any(worth.result for each in ranked[:FINALISTS] for worth in each.worths):
            return self.after_round(ranked[:FINALISTS], tries)[0]
        leads = [_lead(first, each) for each in others[:CHALLENGERS]]
        if not leads or min(leads) >= CLEARLY_BEHIND:
            return first
        return self.after_round([first, others[leads.index(min(leads))]], tries)[0]

    def after_round(self, trials: list[Trial], tries: int) -> list[Trial]:
        """Gives each so many more tries, and sorts them anew."""
        self._try(trials, tries)
        return sorted(trials, key=Trial.mean, reverse=True)

    def _try(self, trials: list[Trial], tries: int) -> None:
        judge, generator, luck = self._judge, self._generator, self._luck(tries)
        for number in range(tries):
            if not (unsettled := list(filterfalse(_is_settled, trials))):
                break
            start = within_the_action(self._resample()) if self._resample else None
            for trial in unsettled:
                trial.attempt(judge, luck.chances(number), generator, start)


def _best_try(trial: Trial) -> tuple[Worth, Worth]:
    return max(trial.worths), trial.mean()


def _action_of(plan: Plan) -> Action | None:
    first = plan.answers[0]
    return first.action if type(first) is Move else None


def _lead(first: Trial, other: Trial) -> float:
    """In standard errors. They are compared try by try, since both had the same dice."""
    if first.settled and other.settled:
        return inf
    count = max(len(first.worths), len(other.worths))
    own, theirs = (
        [worth.standing for worth in (each.worths[-1:] * count if each.settled else each.worths)]
        for each in (first, other)
    )
    gaps = list(map(sub, own, theirs))
    spread = _spread(gaps) + OWN_SPREAD * (_spread(own) + _spread(theirs))
    return sum(gaps) / sqrt(count) / spread if spread else inf


def _spread(values: list[float]) -> float:
    """The standard deviation. That of `statistics` is exact, and far too slow here."""
    return dist(values, [sum(values) / len(values)] * len(values)) / sqrt(len(values))
