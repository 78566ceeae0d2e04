"""What the games of a report add up to, and the task that plays them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from interpreter.analysis.balance.contrasts import RESULT, WEIGHT, Contrast
from interpreter.analysis.balance.holdings import NOBODY, Holdings
from interpreter.analysis.balance.plan import MOST_MAIN_GAMES, Plan, Result
from interpreter.analysis.balance.playthrough import RANDOM, Playthrough, Record, Site
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import NO_ENDING, Outcome, Tally
from interpreter.runtime.values import Thing


class Group(NamedTuple):
    """Things that are compared with one another. `shared` is for what goes to no player.

    `spare` is for the random games beside a main series of better bots, which may never buy or find a thing.
    """

    site: Site
    shared: bool = False
    spare: bool = False


SEATS, FIRST_TO_ACT, SKILL = (Group(Site("held", "", part)) for part in ("seats", "first", "skill"))
# The part of a site at which having an entry is compared with not having it, and not with having another.
ALONE = "alone"

Key = tuple[Group, Thing, Result]


@dataclass
class Evidence:
    """`plain` has the main series' games in which the bots chose freely, and `others` all the rest."""

    plain: Tally = field(default_factory=Tally)
    others: Tally = field(default_factory=Tally)
    contrasts: dict[Key, Contrast] = field(default_factory=dict)
    # For each group: `all` its trials, those in which the entry was `gained`, and the `game master`'s.
    trials: Counter[tuple[Group, str]] = field(default_factory=Counter)
    first_to_act: Counter[Thing] = field(default_factory=Counter)
    # The games that some players won and others did not.
    split: int = 0
    offered: set[str] = field(default_factory=set)
    met: set[Thing] = field(default_factory=set)
    copied: set[Thing] = field(default_factory=set)
    # The series, the number and the message of the first game that a rule failed in.
    fault: tuple[int, int, str] | None = None

    def __add__(self, other: "Evidence") -> "Evidence":
        total = Evidence(
            self.plain + other.plain,
            self.others + other.others,
            dict(self.contrasts),
            self.trials + other.trials,
            self.first_to_act + other.first_to_act,
            self.split + other.split,
            self.offered | other.offered,
            self.met | other.met,
            self.copied | other.copied,
            min(filter(None, (self.fault, other.fault)), default=None),
        )
        for key, contrast in other.contrasts.items():
            total.add_contrast(key, contrast)
        return total

    def add_contrast(self, key: Key, contrast: Contrast) -> None:
        earlier = self.contrasts.get(key)
        self.contrasts[key] = contrast if earlier is None else earlier.plus(contrast)


class SeriesGames:
    """The task that workers run, for the series of the plan with this number."""

    def __init__(self, setup: Setup, plan: Plan, number: int, seed: int) -> None:
        self._setup, self._plan, self._number, self._seed = setup, plan, number, seed
        self._series, table = plan.series[number], setup.table()
        self._holdings, self._players = Holdings(table), table.players

    def __reduce__(self) -> tuple[Any, ...]:
        return SeriesGames, (self._setup, self._plan, self._number, self._seed)

    def __call__(self, indexes: range) -> Evidence:
        evidence = Evidence()
        for index in indexes:
            self._play(evidence, index)
        return evidence

    def _play(self, evidence: Evidence, index: int) -> None:
        plan, series, players = self._plan, self._series, self._players
        is_main, is_spare = series.purpose == "main", series.purpose == "spare"
        game_master = self._setup.book.rules.game_master
        # Half of the games keep the bots' own choices, to show the seats and the endings as they are.
        with_trials = is_main and series.bot != RANDOM and bool(plan.choices) and index % 2 == 1
        with_bot = [players[index % len(players)]] if series.purpose == "duel" else players
        bots = dict.fromkeys(self._setup.seats, RANDOM if is_spare else plan.bot)
        bots |= {seat: series.bot if seat in with_bot else RANDOM for seat in players}
        playthrough = Playthrough(self._setup, self._holdings, bots, plan.choices, with_trials)
        record = playthrough.play(self._seed, index + self._number * MOST_MAIN_GAMES)
        is_plain = is_main and not with_trials
        (evidence.plain if is_plain else evidence.others).add(index, self._outcome(record))
        if record.failure is not None:
            if record.fault and evidence.fault is None:
                evidence.fault = self._number, index, record.fault
            return
        evidence.offered |= record.offered
        evidence.met |= record.met
        evidence.copied |= record.copied
        game = _Comparer(evidence, record, players, plan)
        if is_main or is_spare:
            game.compare_entries(game_master, is_spare)
        if is_plain:
            game.compare_seats()
        if series.purpose == "duel":
            game.set_apart(SKILL, NOBODY, with_bot[0])
        elif is_spare and game_master is not None:
            return
        elif plan.against_the_game and not with_trials and series.bot in (RANDOM, plan.good_bot):
            game.compare(SKILL, NOBODY, dict.fromkeys(players, (0, 1) if series.bot == RANDOM else (1, 0)))

    def _outcome(self, record: Record) -> Outcome:
        over, seats = record.over, self._setup.seats
        winners = tuple(seats[each] for each in over.winners if each in seats)
        scores = tuple((seats[each], score) for each, score in over.scores if each in seats)
        return Outcome(
            over.ending or NO_ENDING, winners, record.taken.total(), record.taken, {}, record.failure, scores
        )


class _Comparer:
    """Adds one finished game to the contrasts."""

    def __init__(self, evidence: Evidence, record: Record, players: tuple[Thing, ...], plan: Plan) -> None:
        self._evidence, self._record, self._players, self._plan = evidence, record, players, plan
        over = record.over
        self._winners = [seat for seat in players if seat in over.winners]
        self._results: dict[Result, dict[Thing, int]] = {}
        if "win" in plan.results:
            self._results["win"] = {seat: RESULT * (seat in over.winners) for seat in players}
        if over.scores:
            scores = {seat: round(RESULT * over.result(seat)) for seat in players}
            self._results["score"] = scores | {NOBODY: sum(scores.values()) // len(scores)}

    def compare(self, group: Group, subject: Thing, weights: Mapping[Thing, Sequence[int]]) -> None:
        """`weights` has each seat's weight with the subject and without it."""
        add = self._evidence.add_contrast
        for name, results in self._results.items():
            if not group.shared or (name == "score" and self._plan.against_the_game):
                seats = [(having, lacking, results[seat]) for seat, (having, lacking) in weights.items()]
                add((group, subject, name), Contrast.of_game(seats))
        if self._plan.against_the_game and group not in (SEATS, FIRST_TO_ACT):
            having, lacking = map(sum, zip(*weights.values(), strict=True))
            add((group, subject, "team"), Contrast.of_game([(having, lacking, RESULT * bool(self._winners))]))

    def set_apart(self, group: Group, subject: Thing, seat: Thing) -> None:
        """Compares one seat with the others."""
        self.compare(group, subject, {each: (1, 0) if each == seat else (0, 1) for each in self._players})

    def compare_seats(self) -> None:
        if len(self._players) > 1:
            for seat in self._players:
                self.set_apart(SEATS, seat, seat)
            if (first := self._record.first_to_act) in self._players:
                self._evidence.first_to_act[first] += 1
                self.set_apart(FIRST_TO_ACT, NOBODY, first)

    def compare_entries(self, game_master: Thing | None, spare: bool) -> None:
        self._evidence.split += 0 < len(self._winners) < len(self._players)
        self._compare_trials(game_master, spare)
        had = self._record.had
        for catalog, entries in self._plan.held.items():
            with_peers, alone = (Group(Site("held", catalog, part), spare=spare) for part in ("", ALONE))
            totals = {seat: sum(had[seat].get(each, 0) for each in entries) for seat in self._players}
            for entry in entries:
                counts = {seat: had[seat].get(entry, 0) for seat in totals}
                self.compare(
                    alone, entry, {seat: (1, 0) if count else (0, 1) for seat, count in counts.items()}
                )
                if any(totals.values()):
                    self.compare(
                        with_peers, entry, {seat: (n, totals[seat] - n) for seat, n in counts.items()}
                    )

    def _compare_trials(self, game_master: Thing | None, spare: bool) -> None:
        """An entry with the chance p weighs 1 - p if it came, and p if it did not.

        Both sides then expect the same weight from every trial, so that it makes no difference which seats
        and games have many trials, or what else is in the deck by then.
        """
        weights: dict[Group, dict[Thing, dict[Thing, list[int]]]] = defaultdict(lambda: defaultdict(dict))
        counts = self._evidence.trials
        for trial in self._record.trials:
            seat = trial.seat if trial.seat in self._players else NOBODY
            group = Group(trial.site, seat == NOBODY, spare)
            counts[group, "all"] += 1
            counts[group, "gained"] += trial.gained
            counts[group, "game master"] += trial.seat == game_master
            by_entry, each = weights[group], WEIGHT * len(trial.picked)
            for entry, copies in Counter(trial.options).items():
                chance = each * copies // len(trial.options)
                sides = by_entry[entry].setdefault(seat, [0, 0])
                if entry in trial.picked:
                    sides[0] += WEIGHT - chance
                else:
                    sides[1] += chance
        for group, by_entry in weights.items():
            for entry, seats in by_entry.items():
                self.compare(group, entry, seats)
