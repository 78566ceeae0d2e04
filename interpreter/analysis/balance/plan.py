"""Settles what to play and what to compare, from a look at a few random games.

Those games are the same for every seed, and their cost is counted in the rules' own steps and never by a
clock. So one seed gives one report on any machine.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from interpreter.analysis.balance.holdings import Holdings
from interpreter.analysis.balance.playthrough import RANDOM, Playthrough, Record, Site, Trial
from interpreter.analysis.simulation.one_game import MOST_GAMES
from interpreter.analysis.simulation.setup import Setup
from interpreter.bots.registry import looks_ahead
from interpreter.bots.rewards import has_scores
from interpreter.runtime.values import Thing

# Whether the seat wins, whether any player does, and the seat's score.
Result = Literal["win", "team", "score"]

# The work for each part of a report that is given no number of games, in rough seconds of one core.
SURVEY_WORK, MAIN_WORK, SKILL_WORK, RANDOM_WORK = 1.0, 36.0, 6.0, 6.0
# Each series has this many game numbers to itself, and so luck of its own.
MOST_MAIN_GAMES = MOST_GAMES // 5
FEWEST_SURVEYED, MOST_SURVEYED = 5, 80
USUAL_GAMES = (4000, 3000, 2000, 1500, 1000, 800, 600, 500, 400, 300, 250, 200, 150, 100, 50, 20)
# With fewer games than this, the better play of `greedy` does not make up for the wider intervals.
ENOUGH_GREEDY_GAMES = 300
FEWEST_SKILL_GAMES, MOST_SKILL_GAMES = 20, 300
SEARCH_PLAYOUTS = 20


class Series(NamedTuple):
    """Games of one sort. The game master has the main series' bot, except in `spare` games, which are random.

    In a `duel` one player has the bot, a different one each game, and the rest play at random. In `all`, all
    players have it.
    """

    purpose: Literal["main", "duel", "all", "spare"]
    bot: str
    games: int


@dataclass(frozen=True)
class Plan:
    """`series` begins with the main one, from which all findings on seats and entries come."""

    series: tuple[Series, ...]
    good_bot: str
    results: tuple[Result, ...]
    # Whether the players mostly win or lose against the game, so that one good player alone shows nothing.
    against_the_game: bool
    # The questions at which seats take entries.
    choices: frozenset[Site]
    # By catalog, the entries that seats can only be seen to have, and whether they are compared with one
    # another. Otherwise each is compared with not having it.
    held: dict[str, tuple[tuple[Thing, ...], bool]]
    # What a seat has in every game, and no other seat has.
    fixed: dict[Thing, tuple[Thing, ...]]

    @property
    def bot(self) -> str:
        return self.series[0].bot

    @property
    def games(self) -> int:
        """The games of all series."""
        return sum(each.games for each in self.series)


def make_plan(setup: Setup, games: int | None, bot: str | None) -> Plan:
    """Without `games` or `bot`, takes what suits the book."""
    table, records = setup.table(), _survey(setup)
    finished = [each for each in records if each.failure is None]
    winners = [len(set(each.over.winners) & set(table.players)) for each in finished]
    is_split = any(0 < count < len(table.players) for count in winners)
    results: list[Result] = ["score"] if has_scores(setup.book) else []
    results += ["win"] if len(table.players) > 1 else []
    against_the_game = not is_split or 2 * winners.count(0) >= len(winners)
    results += ["team"] if against_the_game else []
    # Where random play always ends alike, it can show nothing.
    is_flat = len({(each.over.winners, each.over.scores) for each in finished}) < 2
    choices = _taking_choices(finished)
    had = _had_by(finished)
    fixed = {
        entry: seats
        for entry, seats in had.items()
        if all(count == len(finished) for count in seats.values())
    }
    return Plan(
        *_series(setup, records, games, bot, against_the_game, is_flat),
        tuple(results),
        against_the_game,
        choices,
        _held(setup, finished, choices, had.keys() - fixed.keys(), fixed),
        {seat: tuple(e for e in sorted(fixed) if set(fixed[e]) == {seat}) for seat in table.players},
    )


def _survey(setup: Setup) -> list[Record]:
    holdings, bots = Holdings(setup.table()), dict.fromkeys(setup.seats, RANDOM)
    records, spent = list[Record](), 0.0
    while len(records) < FEWEST_SURVEYED or (len(records) < MOST_SURVEYED and spent < SURVEY_WORK):
        records.append(Playthrough(setup, holdings, bots, None).play(0, MOST_GAMES - 1 - len(records)))
        spent += _work(setup, records[-1:], RANDOM)
    return records


def _work(setup: Setup, records: Sequence[Record], bot: str) -> float:
    """Seconds for a game of such bots, to within a factor of about three on the bundled books."""
    rules, count = setup.book.rules, len(records)
    waits = 1 + sum(each.waits for each in records) / count
    steps = sum(each.steps for each in records) / count
    compared = sum(len(trial.options) for each in records for trial in each.trials) / count
    at_random = waits * (2e-5 + 1e-7 * len(rules.world)) + 1e-6 * (steps + compared)
    if not looks_ahead(bot):
        return at_random
    name, _, budget = (part.strip() for part in bot.partition(":"))
    if name == "search":
        return at_random * (1 + int(budget or 400) * sum(each.decisions for each in records) / count / 4)
    tries = (25 if rules.secrets else 5) * (1 if name == "greedy" else 5)
    return at_random * (1 + tries * sum(each.options for each in records) / count / waits)


def _series(
    setup: Setup, records: list[Record], games: int | None, bot: str | None, together: bool, is_flat: bool
) -> tuple[tuple[Series, ...], str]:
    """The series, and the bot that stands for good play."""

    def affordable(name: str, work: float) -> int:
        return next((each for each in USUAL_GAMES if each * _work(setup, records, name) <= work), 0)

    judged = setup.book.rules.evaluation is not None
    if bot is None:
        enough = 1 if is_flat else ENOUGH_GREEDY_GAMES
        bot = "greedy" if judged and affordable("greedy", MAIN_WORK) >= enough else RANDOM
    good = bot if looks_ahead(bot) else "greedy" if judged else f"search:{SEARCH_PLAYOUTS}"
    series = [Series("main", bot, games or affordable(bot, MAIN_WORK) or USUAL_GAMES[-1])]
    if not any(each.decisions for each in records):
        return tuple(series), good
    most = series[0].games
    # Those who ask for more games are ready to wait for the other series too.
    patience = max(1.0, most * _work(setup, records, bot) / MAIN_WORK)
    sharing = 1 if together else len(setup.table().players)
    skilled = min(most, MOST_SKILL_GAMES, affordable(good, SKILL_WORK * patience * sharing))
    if skilled >= FEWEST_SKILL_GAMES and not (together and good == bot):
        series.append(Series("all" if together else "duel", good, skilled))
    if bot != RANDOM:
        if together and setup.book.rules.game_master is not None:
            # For a fair comparison the game master keeps the main bot, which makes these games dear.
            series.append(Series("all", RANDOM, min(most, max(FEWEST_SKILL_GAMES, skilled))))
        cheap = max(FEWEST_SKILL_GAMES, affordable(RANDOM, RANDOM_WORK * patience))
        series.append(Series("spare", RANDOM, min(most, cheap) if games or is_flat else cheap))
    return tuple(series), good


def _taking_choices(records: list[Record]) -> frozenset[Site]:
    """Leaves out questions such as which card to play from a hand: their answer is not what a seat has."""
    votes = Counter[Site]()
    for record in records:
        for trial in record.trials:
            if trial.site.way == "chosen":
                votes[trial.site] += 1 if not trial.from_hand or _is_kept(trial, record) else -1
    return frozenset(site for site, count in votes.items() if count > 0)


def _is_kept(trial: Trial, record: Record) -> bool:
    """Whether the seat gained its choice, or kept it and gave up another option, as in a draft."""
    kept = set(record.kept[trial.seat])
    return trial.gained or (kept >= set(trial.picked) and not kept >= set(trial.options))


def _had_by(records: list[Record]) -> dict[Thing, Counter[Thing]]:
    """For each entry, the games in which each seat had it."""
    had = defaultdict[Thing, Counter[Thing]](Counter)
    for record in records:
        for seat, entries in record.had.items():
            for entry in entries:
                had[entry][seat] += 1
    return had


def _held(
    setup: Setup, records: list[Record], choices: frozenset[Site], seen: set[Thing], fixed: Iterable[Thing]
) -> dict[str, tuple[tuple[Thing, ...], bool]]:
    """An entry that seats gain in trials is judged by those."""
    judged = set(fixed)
    for record in records:
        for trial in record.trials:
            if trial.site in choices or (trial.gained and trial.site.way == "drawn"):
                judged.update(trial.options)
    catalogs, subjects = defaultdict[str, list[Thing]](list), Holdings(setup.table()).subjects
    for entry in setup.book.rules.entries:
        if entry.thing in subjects and entry.thing not in judged:
            catalogs[entry.catalog].append(entry.thing)
    return {name: (tuple(each), len(seen.intersection(each)) > 1) for name, each in catalogs.items()}
