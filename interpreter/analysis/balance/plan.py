"""Settles what to play and what to compare, from a survey."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from interpreter.analysis.balance.holdings import Holdings
from interpreter.analysis.balance.playthrough import RANDOM, Record, Site, Trial
from interpreter.analysis.balance.survey import Survey
from interpreter.analysis.simulation.one_game import MOST_GAMES
from interpreter.analysis.simulation.setup import Setup
from interpreter.bots.registry import looks_ahead
from interpreter.bots.rewards import has_scores
from interpreter.runtime.values import Thing

# Whether the seat wins, whether any player does, and the seat's score.
Result = Literal["win", "team", "score"]

# The work for each part of a report that is given no number of games, in rough seconds of one core.
MAIN_WORK, SKILL_WORK, RANDOM_WORK = 25.0, 5.0, 5.0
# For a book in which only good play shows anything, so that no quicker bot can stand in.
FLAT_WORK = 45.0
# Each series has this many game numbers to itself, and so luck of its own.
MOST_MAIN_GAMES = MOST_GAMES // 5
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
    # By catalog, the entries that no trial hands out.
    held: dict[str, list[Thing]]
    # What a seat has in every game, and no other seat has.
    fixed: dict[Thing, tuple[Thing, ...]]
    # Whether good play is left unmeasured because some rule goes on without end.
    met_endless_rule: bool

    @property
    def bot(self) -> str:
        return self.series[0].bot

    @property
    def games(self) -> int:
        """The games of all series."""
        return sum(each.games for each in self.series)


def make_plan(setup: Setup, games: int | None, bot: str | None) -> Plan:
    """Without `games` or `bot`, takes what suits the book."""
    table, judged = setup.table(), setup.book.rules.evaluation is not None
    good = bot if bot and looks_ahead(bot) else "greedy" if judged else f"search:{SEARCH_PLAYOUTS}"
    survey = Survey(setup, good)
    at_random = [each.over for each in survey.at_random if each.failure is None]
    # Where random play always ends alike, it can show nothing.
    is_flat = len({(each.winners, each.scores) for each in at_random}) < 2
    if bot is None and survey.met_endless_rule:
        bot = RANDOM
    elif bot is None:
        enough = 1 if is_flat else ENOUGH_GREEDY_GAMES
        bot = good if judged and _affordable(survey, good, MAIN_WORK) >= enough else RANDOM
    finished = survey.finished
    winners = [len(set(each.over.winners) & set(table.players)) for each in finished]
    is_split = any(0 < count < len(table.players) for count in winners)
    together = not is_split or 2 * winners.count(0) >= len(winners)
    results: list[Result] = ["score"] if has_scores(setup.book) else []
    results += ["win"] if len(table.players) > 1 else []
    results += ["team"] if together else []
    choices = _taking_choices(finished)
    fixed = {
        entry: list(seats)
        for entry, seats in _had_by(finished).items()
        if set(seats.values()) == {len(finished)}
    }
    main = Series(
        "main", bot, games or _affordable(survey, bot, FLAT_WORK if is_flat else MAIN_WORK) or USUAL_GAMES[-1]
    )
    return Plan(
        (main, *_further_series(survey, main, together, bool(games) or is_flat)),
        good,
        tuple(results),
        together,
        choices,
        _held(setup, finished, choices, fixed),
        {seat: tuple(each for each in sorted(fixed) if fixed[each] == [seat]) for seat in table.players},
        survey.met_endless_rule,
    )


def _affordable(survey: Survey, bot: str, work: float) -> int:
    return next((each for each in USUAL_GAMES if each * survey.work(bot) <= work), 0)


def _further_series(survey: Survey, main: Series, together: bool, none_longer: bool) -> Iterator[Series]:
    """Those that set good play beside random play. With `none_longer`, none has more games than the main."""
    if survey.met_endless_rule or not any(each.decisions for each in survey.at_random):
        return
    table, good = survey.setup.table(), survey.good_bot
    # Those who ask for more games are ready to wait for the other series too.
    patience = max(1.0, main.games * survey.work(main.bot) / MAIN_WORK)
    sharing = 1 if together else len(table.players)
    skilled = min(main.games, MOST_SKILL_GAMES, _affordable(survey, good, SKILL_WORK * patience * sharing))
    if _affordable(survey, good, 3 * SKILL_WORK * patience * sharing):
        # Too few games would say nothing, so a slow bot may take longer.
        skilled = max(skilled, min(main.games, FEWEST_SKILL_GAMES))
    if skilled >= FEWEST_SKILL_GAMES and not (together and good == main.bot):
        yield Series("all" if together else "duel", good, skilled)
    if main.bot != RANDOM:
        if together and table.book.rules.game_master is not None:
            # For a fair comparison the game master keeps the main bot, which makes these games dear.
            yield Series("all", RANDOM, min(main.games, max(FEWEST_SKILL_GAMES, skilled)))
        cheap = max(FEWEST_SKILL_GAMES, _affordable(survey, RANDOM, RANDOM_WORK * patience))
        yield Series("spare", RANDOM, min(main.games, cheap) if none_longer else cheap)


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
    setup: Setup, records: list[Record], choices: frozenset[Site], fixed: Iterable[Thing]
) -> dict[str, list[Thing]]:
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
    return dict(catalogs)
