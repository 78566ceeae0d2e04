"""Plays the project's scenarios after an edit."""

from collections.abc import Generator
from functools import lru_cache
from pathlib import Path
from time import monotonic

from interpreter.narration.scenario_story import missed_lines
from interpreter.scenarios import Coverage
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record
from interpreter.workspace.play_order import PlayOrder
from interpreter.workspace.project_scenarios import Listed, ProjectScenarios

_SECONDS_BETWEEN_PARTS = 0.15


@lru_cache(maxsize=4)
def _order_of(project: Path) -> PlayOrder:
    return PlayOrder()


@job
def run(request: Request, chosen: str = "") -> Generator[Record, None, Record]:
    """Sends the list of `scenarios`, then their `statuses` by id as they are played. Gives the coverage."""
    rules, order = request.book.rules.root, _order_of(request.project)
    project = ProjectScenarios(request.workspace.library(), request.project)
    listed = project.listed()
    files = {path: request.folder.id_of(path) for path in {each.path for each in listed}}

    def id_of(scenario: Listed) -> str:
        return f"{files[scenario.path]}#{scenario.title}"

    yield {
        "scenarios": [
            {"id": id_of(each), "file": files[each.path], "title": each.title, "inherited": each.inherited}
            for each in listed
        ]
    }
    first = next((each[:2] for each in listed if id_of(each) == chosen), None)
    statuses, due, coverage = {}, 0.0, Coverage(only=project.book)
    coverage.include(project.book)
    for outcome in project.play(order.sorted(listed, rules, first)):
        statuses[id_of(outcome.listed)] = outcome.status
        order.note(outcome)
        if outcome.result:
            coverage.add(outcome.result)
        if monotonic() >= due:
            yield {"statuses": statuses}
            statuses, due = {}, monotonic() + _SECONDS_BETWEEN_PARTS
    order.finish(rules)
    yield {"statuses": statuses}
    missed = [
        {
            "sort": point.sort,
            "name": point.name,
            "path": point.path,
            "text": line.text,
            "place": request.place(point.span),
        }
        for point, line in zip(coverage.missed, missed_lines(coverage), strict=True)
    ]
    return {"covered": coverage.covered, "total": coverage.total, "missed": missed}
