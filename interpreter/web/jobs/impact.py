"""What the open project changes: rules, scenarios and odds in one job, and whole games in another.

`before` is what `baseline.take` gave for a game. A house rule is compared with what it extends.
"""

import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from interpreter.analysis.comparison.base_results import BaseResults
from interpreter.analysis.comparison.comparison import Method, whole_game_setups
from interpreter.analysis.comparison.earlier_rules import EarlierRules
from interpreter.analysis.comparison.game_series import game_series
from interpreter.analysis.comparison.live import LiveComparison
from interpreter.analysis.comparison.parts import Measured
from interpreter.analysis.comparison.sides import Side, on_one_release, open_side
from interpreter.rulebook.garbage import collector_paused
from interpreter.rulebook.loader import base_of
from interpreter.source.diagnostics import RulebrewError
from interpreter.web.jobs.baseline import contents_of
from interpreter.web.jobs.impact_records import found_record, measured_record, rule_record
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record
from interpreter.workspace.project_scenarios import ProjectScenarios

# One seed for ever, so that the base's games need not be played again. Fewer states than the command line
# allows, so that a question which is too large is soon estimated.
METHOD = Method(games=400, seed=1, most_states=30_000)
GAMES_A_ROUND, SECONDS_A_ROUND = 1_000, 10
_PROGRESS_SECONDS, _HASTE_SECONDS = 0.2, 1

_kept, _earlier = BaseResults(), EarlierRules()


@job
def compare(request: Request, before: dict[str, str] | None = None) -> Generator[Record, None, Record]:
    """Parts are `rules`, then any `scenario`, `question` and `progress`. With no change it warms the base."""
    with ExitStack() as haste:
        # A collection may take longer than all the work up to the first finding.
        haste.enter_context(collector_paused())
        try:
            base, variant = _sides(request, before)
        except RulebrewError:
            if request.check.book is None:
                return {"mistake": True}
            raise
        live = LiveComparison(base, variant, METHOD, _kept, _own_files(request, variant))
        yield {
            "rules": [rule_record(request, each, variant) for each in live.changes],
            "hasGames": all(side.book.rules.game_rule is not None for side in (base, variant)),
        }
        started = told = time.monotonic()
        for found in live.steps():
            if found:
                yield found_record(request, found)
            elif time.monotonic() - told > _PROGRESS_SECONDS:
                yield _progress(request, live)
                told = time.monotonic()
            if told - started > _HASTE_SECONDS:
                haste.close()
    yield _progress(request, live)
    return {"mistake": False}


def _progress(request: Request, live: LiveComparison) -> Record:
    return {
        "progress": {
            "played": live.played,
            "scenariosDone": live.scenarios_done,
            "setAside": live.set_aside,
            "unreadable": list(map(request.folder.id_of, live.unreadable)),
        }
    }


@job
def games(
    request: Request, before: dict[str, str] | None = None, bot: str = "random", rounds: int = 1
) -> Iterator[Record]:
    """Each part is the sum of the games so far. Each of the `rounds` allows more games and more time."""
    setups = whole_game_setups(*_sides(request, before), replace(METHOD, bots=[bot]))
    most_games, most_seconds = rounds * GAMES_A_ROUND, rounds * SECONDS_A_ROUND
    for pairs, _ in game_series(setups, METHOD.seed, most_games, most_seconds, _kept) if setups else ():
        players = sum(seat != "gm" for seat in setups[0].bots)
        yield measured_record(Measured("Whole games", pairs=pairs, with_endings=True)) | {"players": players}


def _sides(request: Request, before: dict[str, str] | None) -> tuple[Side, Side]:
    library, project = request.workspace.library(), request.project
    if extended := base_of(project, request.files):
        base = open_side(library, str(extended))
        # Laid over the book as the scenarios will ask for it, so that it is checked only once.
        return on_one_release(base, open_side(library, str(base.main), [str(project)]))
    now = Side(request.book, project, library)
    if not before:
        return now, now
    read_now = list(filter(request.folder.is_own, request.check.paths))
    return _earlier.side(now, read_now, contents_of(request, before)), now


def _own_files(request: Request, variant: Side) -> list[Path]:
    """The scenarios and questions that lie beside a house rule."""
    project = ProjectScenarios(request.workspace.library(), request.project, variant.book)
    return [*project.own_files, *project.shelves.odds()] if project.is_house_rule else []
