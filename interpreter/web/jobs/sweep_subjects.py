"""What a number can be tuned by: the project's whole games and its odds questions, each with its figures."""

import json
from hashlib import sha256

from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.sweeps.gauges import gauges_of
from interpreter.rulebook.loader import parse_setting, with_settings
from interpreter.scenarios import Overrides, Scenario
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.trees import plain
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record
from interpreter.workspace.project_scenarios import ProjectScenarios

WHOLE_GAMES = ""


@job
def listing(request: Request, path: str = "", players: int | None = None) -> Record:
    book, subjects = request.book, []
    least, most = book.rules.player_range
    if book.rules.game_rule is not None:
        setup = Setup.of_book(book, min(most, max(least, players or 0)))
        subjects.append(_subject(WHOLE_GAMES, "Whole games", setup))
    for id, scenario in questions(request).items():
        try:
            subjects.append(_subject(id, scenario.title, Setup.of_scenario(scenario)))
        except InputError:
            # The list of mistakes tells of it.
            continue
    return {
        "subjects": [each for each in subjects if each["gauges"]],
        "players": [least, most],
        "rules": rules_besides(request, path),
    }


def rules_besides(request: Request, path: str) -> str:
    """A text that changes with anything in the rules but the value at `path`, as a curve over it does."""
    sources, setting = request.book.sources, parse_setting(f"{path}=1", Report())
    assert sources is not None
    root = with_settings(sources, [setting] if setting else [], Report()).root
    return sha256(json.dumps(plain(root), sort_keys=True).encode()).hexdigest()


def questions(request: Request) -> dict[str, Scenario]:
    """Those without a mistake, under the project's rules, by an id for the page."""
    library = request.workspace.library()
    project = ProjectScenarios(library, request.project, request.book)
    files = dict.fromkeys([*project.shelves.odds(), *library.own_files(request.book, "odds")])
    if project.is_house_rule:
        library = library.with_overrides(Overrides(rulebook=str(request.project)))
    return {
        f"{request.folder.id_of(path)}: {each.title}": each
        for path in files
        for each in library.scenarios(path, Report())
    }


def _subject(id: str, title: str, setup: Setup) -> Record:
    """A question with measures is about those. The game master's wins are an ending's."""
    gauges = [
        {"key": each.key, "label": each.label, "sort": each.sort, "isChance": each.is_chance}
        for each in gauges_of(setup)
        if (each.sort == "measure" or not setup.measures) and each.key != "gm"
    ]
    return {"id": id, "title": title, "gauges": gauges}
