"""Estimates each contrast, and decides which stand out once their number is allowed for."""

from collections import defaultdict
from dataclasses import dataclass
from math import copysign, pi, sqrt
from statistics import NormalDist, median

from interpreter.analysis.balance.contrasts import Difference
from interpreter.analysis.balance.evidence import ALONE, FIRST_TO_ACT, SEATS, SKILL, Evidence, Group, Key
from interpreter.analysis.balance.plan import Result
from interpreter.analysis.simulation.intervals import Estimate
from interpreter.runtime.values import Thing

# How often a book with no fault at all may get a finding on a seat or an entry.
FALSE_ALARMS = 0.01
# Fewer games on either side are not tested, since so few results are far from a bell curve.
FEWEST_GAMES = 10
# In standard deviations of the result. Less, which is 2 wins in 100 of an even game, is worth no finding.
SMALLEST_SIZE = 0.04
# Spare games are heard on a group only if they can judge so many times as much of it as the main series.
SPARE_GAIN = 1.25
# What counts as likely to be noticed.
POWER = 0.8


@dataclass
class Effect:
    """How one result differs with a seat or an entry."""

    group: Group
    subject: Thing
    result: Result
    difference: Difference
    interval: Estimate
    stands_out: bool = False

    @property
    def is_tested(self) -> bool:
        return self.difference.games >= FEWEST_GAMES and self.group != SKILL

    @property
    def importance(self) -> float:
        """The least that it is likely to be, in standard deviations, so that wins and scores compare."""
        return max(0.0, self.interval.low, -self.interval.high) / self.difference.spread


def effects_of(evidence: Evidence, players: int) -> list[Effect]:
    """Every contrast that can be estimated, in an order that the batching does not change."""
    # SciPy takes a second to import, so only those who get this far pay for it.
    from scipy import stats

    left_out = set[Result]() if evidence.split else {"win"}
    with_first = _first_is_drawn_by_lot(evidence, players)
    found = [
        (key, difference)
        for key, contrast in sorted(evidence.contrasts.items())
        if (key[2] not in left_out or key[0] == SKILL)
        and (with_first or key[0] != FIRST_TO_ACT)
        and (difference := contrast.difference())
        and difference.games > 1
    ]
    freedom = [each.games - 1 for _, each in found]
    widths = stats.t.ppf(0.975, freedom)
    effects = [
        Effect(*key, each, _interval(each, float(width), key[2]))
        for (key, each), width in zip(found, widths, strict=True)
    ]
    held = {
        (each.group, each.subject, each.result): each for each in effects if each.group.site.way == "held"
    }
    effects = _worth_telling(effects)
    if tested := [each for each in effects if each.is_tested]:
        p_values = 2 * stats.t.sf(_beyond_their_peers(tested), [each.difference.games - 1 for each in tested])
        for effect, p_value in zip(tested, stats.false_discovery_control(p_values), strict=True):
            size = abs(effect.difference.value) / effect.difference.spread
            effect.stands_out = (
                bool(p_value <= FALSE_ALARMS) and size >= SMALLEST_SIZE and _holds_alone(effect, held)
            )
    return effects


def noticeable(effects: list[Effect], tests: int) -> float | None:
    """The difference that a typical one of these would need to be found, among so many tests in all."""
    errors = [each.difference.error for each in effects if each.is_tested]
    if not errors:
        return None
    normal = NormalDist()
    needed = normal.inv_cdf(1 - FALSE_ALARMS / 2 / tests)
    return median(errors) * (needed + normal.inv_cdf(POWER))


def _worth_telling(effects: list[Effect]) -> list[Effect]:
    """Leaves out what a better comparison has covered."""
    tested = defaultdict[Group, set[Thing]](set)
    for each in effects:
        if each.is_tested:
            tested[each.group].add(each.subject)
    chosen = set[Thing]().union(*(things for group, things in tested.items() if group.site.way == "chosen"))

    def is_covered(effect: Effect) -> bool:
        group = effect.group
        if group.spare and len(tested[group]) <= SPARE_GAIN * len(tested[group._replace(spare=False)]):
            return True
        if group.site.way != "held" or group in (SEATS, FIRST_TO_ACT, SKILL):
            return False
        has_peers = len(tested[_with_part(group, "")]) > 1
        return effect.subject in chosen or has_peers == (group.site.part == ALONE)

    return [each for each in effects if not is_covered(each)]


def _with_part(group: Group, part: str) -> Group:
    return group._replace(site=group.site._replace(part=part))


def _holds_alone(effect: Effect, held: dict[Key, Effect]) -> bool:
    """A curse may do better than a worse curse, but it goes with winning only if it beats having none."""
    other = held.get((_with_part(effect.group, ALONE), effect.subject, effect.result))
    return other is None or (not other.interval.is_noise and other.interval.value * effect.interval.value > 0)


def _interval(difference: Difference, width: float, result: Result) -> Estimate:
    value, margin = difference.value, width * difference.error
    if result == "score":
        return Estimate(value, value - margin, value + margin)
    return Estimate(value, max(-1.0, value - margin), min(1.0, value + margin))


def _first_is_drawn_by_lot(evidence: Evidence, players: int) -> bool:
    """Otherwise acting first cannot be told from the seat that mostly does."""
    from scipy import stats

    counts = list(evidence.first_to_act.values())
    return len(counts) == players and bool(stats.chisquare(counts).pvalue > 0.001)


def _beyond_their_peers(effects: list[Effect]) -> list[float]:
    """How many standard errors each lies from no difference, or from its group's median if that is fewer.

    One strong hero makes every other do worse than the rest, but not worse than the typical one.
    """
    peers = defaultdict[tuple[Group, Result], list[float]](list)
    for each in effects:
        peers[each.group, each.result].append(each.difference.value)
    typical = {key: median(values) for key, values in peers.items()}
    distances = []
    for each in effects:
        key, value, error = (each.group, each.result), each.difference.value, each.difference.error
        distance = abs(value) / error
        if (count := len(peers[key])) > 2:
            # The median has an error of its own.
            beyond = (value - typical[key]) * copysign(1, value) / (error * sqrt(1 + pi / 2 / count))
            distance = max(0.0, min(distance, beyond))
        distances.append(distance)
    return distances
