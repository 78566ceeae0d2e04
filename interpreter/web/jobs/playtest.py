"""The playtest report of the open project."""

import secrets
import time
from collections.abc import Generator
from contextlib import closing

from interpreter.analysis.balance.findings import Report
from interpreter.analysis.balance.plan import MOST_MAIN_GAMES
from interpreter.analysis.balance.report import playtest
from interpreter.analysis.simulation.setup import Setup
from interpreter.bots import make_bot
from interpreter.narration.voice import Voice
from interpreter.render.balance.data import report_data
from interpreter.render.balance.digest import cards_of
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused

# Quicker than this, the cards would change before they can be read.
_REPORT_SECONDS = 1.0


@job
def table(request: Request) -> Record:
    """What the form needs to know."""
    rules = request.book.rules
    return {"playable": rules.game_rule is not None, "players": list(rules.player_range)}


@job
def play(
    request: Request,
    bot: str | None = None,
    players: int | None = None,
    games: int | None = None,
    seed: int | None = None,
) -> Generator[Record, None, Record]:
    """Each part is the report so far, and the result is the whole."""
    if games is not None and not (type(games) is int and 1 <= games <= MOST_MAIN_GAMES):
        raise RequestRefused(f"The number of games must be from 1 to {MOST_MAIN_GAMES:,}.")
    if bot is not None:
        make_bot(bot)
    rules = request.book.rules
    spans = {each.path: each.span for each in rules.entries} | {
        each.path: each.span for each in rules.actions
    }
    spans |= {f"endings.{name.text}": name.span for name, _ in rules.root.pairs_of("endings")}
    places = {path: request.place(span) for path, span in spans.items()}
    setup, seed = Setup.of_book(request.book, players), secrets.randbelow(10**9) if seed is None else seed
    due = 0.0
    with closing(playtest(setup, seed, games, bot)) as reports:
        for report in reports:
            if time.monotonic() >= due:
                yield _record(report, places)
                due = time.monotonic() + _REPORT_SECONDS
    return _record(report, places)


def _record(report: Report, places: dict[str, Record]) -> Record:
    data = report_data(report, Voice(report.setup.book))
    for each in (*data["findings"], *(entry for ranking in data["rankings"] for entry in ranking["entries"])):
        each["place"] = places.get(each["path"])
    return data | {"cards": [card._asdict() for card in cards_of(data)], "planned": report.plan.games}
