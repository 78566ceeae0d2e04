"""Turns the evidence into findings, the most important first."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from interpreter.analysis.balance.effects import Effect, effects_of, noticeable
from interpreter.analysis.balance.evidence import FIRST_TO_ACT, SEATS, SKILL, Evidence, Group
from interpreter.analysis.balance.plan import Plan, Result
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import Tally
from interpreter.ir.rules import Entry
from interpreter.runtime.values import Thing

# In fewer games, that something never happened says too little.
FEWEST_FOR_NEVER = 50
# Where the other findings rank among effects, whose importance is in standard deviations of the result.
FAILED, NEVER_ENDS_SO, NEVER_USED = 1e9, 0.2, 0.15
# An association of any size ranks below those.
ASSOCIATION = 0.1

Verdict = Literal["strong", "weak", "unused", "unreached", "fails", "endless"]


class Finding(NamedTuple):
    """`subject` is an id, and `path` the address of its rule. Only what is strong or weak has an `effect`."""

    sort: Literal["seat", "entry", "action", "ending", "game"]
    subject: str
    verdict: Verdict
    importance: float
    path: str = ""
    effect: Effect | None = None


class Ranking(NamedTuple):
    """The entries of one group, the strongest first, by the result that says most about them."""

    group: Group
    way: Literal["dealt", "drawn", "chosen", "held"]
    catalogs: list[str]
    result: Result
    effects: list[Effect]
    # The difference that a typical entry would need to be found, or None if none had enough games.
    noticeable: float | None


@dataclass(frozen=True)
class Report:
    """The games so far. `done` counts those of all series; the rest is worked out when it is asked for."""

    setup: Setup
    plan: Plan
    seed: int
    evidence: Evidence
    done: int = 0

    @cached_property
    def everything(self) -> Tally:
        """The games of all series."""
        return self.evidence.plain + self.evidence.others

    @cached_property
    def effects(self) -> list[Effect]:
        """For each subject, in the order of the plan's results."""
        effects = effects_of(self.evidence, len(self.setup.table().players))
        return sorted(effects, key=lambda each: self.plan.results.index(each.result))

    @cached_property
    def tests(self) -> int:
        """How many comparisons the correction allows for."""
        return sum(each.is_tested for each in self.effects)

    @cached_property
    def entries(self) -> dict[Thing, Entry]:
        return {each.thing: each for each in self.setup.book.rules.entries}

    @cached_property
    def lowest_is_best(self) -> bool:
        return any(
            each.text_of("best") == "lowest" for _, each in self.setup.book.rules.root.pairs_of("endings")
        )

    def leading(self, group: Group) -> list[Effect]:
        """The group's effects on the first result that varies."""
        found = [each for each in self.effects if each.group == group]
        if group == SKILL and self.plan.against_the_game:
            found = [each for each in found if each.result != "win"]
        return [each for each in found if each.result == found[0].result]

    def strength(self, effect: Effect) -> float:
        """The difference, turned so that more is stronger. A foe is strong if the players do badly."""
        value = effect.difference.value * (-1 if effect.result == "score" and self.lowest_is_best else 1)
        return -value if self.is_foe(effect) else value

    def is_foe(self, effect: Effect) -> bool:
        """Whether the entry is the game master's, or an enemy that the seat meets and does not get."""
        if (entry := self.entries.get(effect.subject)) is None or effect.group.site.way == "held":
            return False
        is_enemy = any(kind.name == "enemy" for kind in entry.kind.lineage)
        is_met = effect.group.site.way == "drawn" and not self._mostly(effect.group, "gained")
        return self.is_game_masters(effect.group) or (is_enemy and is_met)

    def is_game_masters(self, group: Group) -> bool:
        return self._mostly(group, "game master")

    def _mostly(self, group: Group, count: str) -> bool:
        return 2 * self.evidence.trials[group, count] > self.evidence.trials[group, "all"]

    @cached_property
    def rankings(self) -> list[Ranking]:
        """Associations last. Before them, the fewer trials a group has, the more each is likely to matter."""
        rankings = []
        for group in sorted({each.group for each in self.effects} - {SEATS, FIRST_TO_ACT, SKILL}):
            effects = sorted(self.leading(group), key=lambda each: -self.strength(each))
            dealt = group.site.way == "drawn" and self._mostly(group, "gained")
            things = sorted(each.subject for each in effects)
            catalogs = list(dict.fromkeys(self.entries[each].catalog for each in things))
            least = noticeable(effects, self.tests)
            way: Literal["dealt", "drawn", "chosen", "held"] = "dealt" if dealt else group.site.way
            rankings.append(Ranking(group, way, catalogs, effects[0].result, effects, least))
        trials = self.evidence.trials
        return sorted(rankings, key=lambda e: (e.way == "held", e.group.spare, trials[e.group, "all"]))

    @cached_property
    def findings(self) -> list[Finding]:
        found = [*self._failures(), *self._seats(), *self._entries()]
        if self.everything.finished >= FEWEST_FOR_NEVER:
            found += self._never()
        # Of two heroes, one is as strong as the other is weak. The strong one then comes first.
        return sorted(found, key=lambda each: (-round(each.importance, 6), each.verdict != "strong"))

    def verdict(self, effect: Effect) -> Verdict:
        return "strong" if self.strength(effect) > 0 else "weak"

    def _failures(self) -> list[Finding]:
        tally = self.everything
        found = [Finding("game", "game", "fails", FAILED)] * (tally.errors > tally.endless)
        return found + [Finding("game", "game", "endless", FAILED)] * bool(tally.endless)

    def _seats(self) -> list[Finding]:
        found: dict[str, Finding] = {}
        is_pair = len(self.setup.table().players) == 2
        for effect in self.effects:
            if effect.stands_out and effect.group in (SEATS, FIRST_TO_ACT):
                verdict, subject = self.verdict(effect), self.setup.seats.get(effect.subject, "first_to_act")
                if not (is_pair and effect.group == SEATS and verdict == "weak"):
                    found.setdefault(
                        subject, Finding("seat", subject, verdict, effect.importance, "", effect)
                    )
        return list(found.values())

    def _entries(self) -> list[Finding]:
        """One for each entry. A choice says most, since it has the price in it, and an association least."""
        by_entry = defaultdict[Thing, list[Effect]](list)
        for effect in self.effects:
            if effect.stands_out and effect.subject in self.entries:
                by_entry[effect.subject].append(effect)
        found = []
        for thing, effects in sorted(by_entry.items()):
            way = min(each.group.site.way for each in effects)
            group = max((each for each in effects if each.group.site.way == way), key=_importance).group
            effect, entry = next(each for each in effects if each.group == group), self.entries[thing]
            importance = effect.importance
            if way == "held":
                importance = ASSOCIATION * importance / (1 + importance)
            found.append(Finding("entry", entry.id, self.verdict(effect), importance, entry.path, effect))
        return found

    def _never(self) -> list[Finding]:
        rules, tally = self.setup.book.rules, self.everything
        found = [
            Finding("ending", name.text, "unreached", NEVER_ENDS_SO, f"endings.{name.text}")
            for name, _ in rules.root.pairs_of("endings")
            if not tally.endings[name.text]
        ]
        # The game master's interruptions are on no menu, and an entry that never came is a finding itself.
        unused = self.unmet_entries
        found += [
            Finding("action", action.name, "unused", NEVER_USED, action.path)
            for action in rules.actions
            if action.path not in tally.uses
            and not action.anytime
            and (action.entry is None or action.entry in self.evidence.copied)
        ]
        in_play = {each.catalog for each in rules.entries if each.thing in self.evidence.met}
        found += [
            Finding("entry", each.id, "unused", NEVER_USED, each.path)
            for each in unused
            if each.catalog in in_play
        ]
        return found

    @cached_property
    def unmet_entries(self) -> list[Entry]:
        """Those that were never in play, in a deck or on offer, though not left out on purpose."""
        return [
            each
            for each in self.entries.values()
            if each.thing not in self.evidence.met and each.node.text_of("copies") != "0"
        ]


def _importance(effect: Effect) -> float:
    return effect.importance
