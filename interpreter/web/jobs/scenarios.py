"""Tells one scenario, and plays and saves one that is being put together."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import chain, count
from pathlib import Path

from interpreter.narration.records import Line
from interpreter.narration.scenario_story import StepStory, story_of
from interpreter.narration.transcript import explain
from interpreter.narration.voice import Voice
from interpreter.scenarios import Result
from interpreter.scenarios.expectations import Observer
from interpreter.scenarios.references import References
from interpreter.scenarios.yaml_writer import storable, yaml_text
from interpreter.session.drafts.draft import Draft, Replay
from interpreter.session.drafts.measures import measures_of
from interpreter.session.drafts.odds_questions import questions_of
from interpreter.session.drafts.palette import palette_of
from interpreter.session.drafts.prompts import prompt_of
from interpreter.source.diagnostics import rewriting
from interpreter.source.plain_text import one_line
from interpreter.source.trees import Plain
from interpreter.source.yaml_edits import NotEditable, YamlEditor
from interpreter.source.yaml_values import Verbatim
from interpreter.web.jobs.request import Request, job
from interpreter.web.jobs.story_lines import story_lines
from interpreter.web.replies import Record, RequestRefused
from interpreter.workspace.project_scenarios import Outcome, ProjectScenarios

# A saved game may have thousands. The last are told, since that is where a scenario fails.
MOST_STEPS = 100


def _project(request: Request) -> ProjectScenarios:
    assert request.book
    return ProjectScenarios(request.workspace.library(), request.project)


@job
def story(request: Request, scenario: str) -> Record | None:
    """`scenario` is `FILE#TITLE`. None if the project has no such scenario."""
    project = _project(request)
    files = {path: request.folder.id_of(path) for path in project.files}
    wanted = [
        each
        for path, file in files.items()
        if scenario.startswith(f"{file}#")
        for each in project.listed_in(path)
        if scenario == f"{file}#{each.title}"
    ]
    outcome = next(project.play(wanted), None)
    if outcome is None:
        return None
    listed = outcome.listed
    return {
        "id": scenario,
        "title": one_line(listed.title),
        "text": one_line(listed.node.text_of("text")) if listed.node else "",
        "place": request.place(listed.span) if listed.span else None,
        "status": outcome.status,
        "uses": outcome.uses,
        "steps": list(_steps(request, outcome.result, outcome.before)) if outcome.result else [],
        "failures": list(_failures(request, outcome)),
    }


def _steps(request: Request, result: Result, before: Result | None) -> Iterator[Record]:
    def told(played: Result | None, explained: bool) -> tuple[StepStory, ...]:
        return story_of(played, Voice(played.scenario.book), explained).steps if played else ()

    def marked(lines: tuple[Line, ...], earlier: tuple[StepStory, ...], number: int) -> list[Record]:
        """A line that is not told without the house rule is `new`."""
        records = story_lines(request, lines)
        known = {each.text for each in earlier[number].lines} if earlier else None
        for each in records if known is not None else ():
            text = "".join(part["text"] for part in each["fragments"])
            each["new"] = each["sort"] != "note" and text not in (known or ())
        return records

    plain_before, explained_before = told(before, False), told(before, True)
    for step, explained in list(zip(told(result, False), told(result, True), strict=True))[-MOST_STEPS:]:
        yield {
            "number": step.number,
            "place": request.place(step.span),
            "passed": step.passed,
            "lines": marked(step.lines, plain_before, step.number),
            "explained": marked(explained.lines, explained_before, step.number),
        }


def _failures(request: Request, outcome: Outcome) -> Iterator[Record]:
    """An expectation comes with its workings and, in the project's own scenario, a fix that restates it."""
    for each in outcome.mistakes:
        yield {"mistake": request.diagnostic(each), "expected": [], "actual": [], "workings": []}
    if not (outcome.result and (failure := outcome.result.failure)):
        return
    run, voice = outcome.result.steps[-1], Voice(outcome.result.scenario.book)
    conditions = {node.span: (node, condition) for node, condition in run.step.expectations}
    for found in failure.diagnostics:
        details, workings = failure.details.get(found, []), []
        # What a seat was expected to know has no condition to work out.
        if found.code == "failed-expectation" and found.span in conditions and (game := run.game):
            node, condition = conditions[found.span]
            workings = explain(voice, game.world, game.explain(condition)[1])
            if restated := Observer().restated(node, game, run.step.script):
                found = replace(found, remedy=rewriting("Expect `{}`", restated))
        mistake = request.diagnostic(found)
        if found.code == "failed-expectation":
            mistake["remedy"] = ""
            mistake["fixes"] = [fix | {"title": str(found.remedy)} for fix in mistake["fixes"]]
        if outcome.listed.inherited:
            # To mend it for the house rule would break it for the game itself.
            mistake |= {"fixes": [], "remedy": ""}
        yield {
            "mistake": mistake,
            "expected": [text for label, text in details if label == "expected"],
            "actual": [text for label, text in details if label == "actual"],
            "workings": story_lines(request, workings),
        }


@job
def palette(request: Request) -> Record:
    return asdict(palette_of(request.book))


@job
def replay(request: Request, draft: Record) -> Record:
    """`used` is how many of the picks could be played; `trouble` says why the next could not."""
    played = Replay(request.book, Draft(**draft))
    prompt = prompt_of(played.game, played.voice)
    return {
        "used": played.used,
        "trouble": played.trouble,
        "values": played.first_values,
        "steps": [
            {
                "number": step.number,
                "lines": story_lines(request, step.lines),
                "checks": [each._asdict() for each in step.checks],
            }
            for step in played.steps
        ],
        "measures": [each._asdict() for each in measures_of(played)],
        "prompt": asdict(prompt),
        "text": yaml_text(played.scenario) if played.scenario else "",
    }


@job
def save(request: Request, title: str, draft: Record, as_question: bool = False) -> Record:
    title, project = storable(" ".join(title.split())), _project(request)
    sort = "question" if as_question else "scenario"
    if not title:
        raise RequestRefused(f"Give the {sort} a name.")
    played = Replay(project.book, Draft(**draft))
    path = project.file_for_new_question() if as_question else project.file_for_new()
    added = questions_of(played, title) if as_question else {title: played.proven_scenario()}
    if taken := next(filter(_titles_in(request, path).__contains__, added), None):
        raise RequestRefused(f"There is a {sort} called `{taken}` already. Give this one another name.")
    return _added(request, project, path, added)


@job
def keep(request: Request, title: str, text: str) -> Record:
    """Adds the one scenario of a file's `text`, with a number after its title if that is taken."""
    [scenario], project = YamlEditor(text).get(["scenarios"]).values(), _project(request)
    path = project.file_for_new()
    titles, taken = chain([title], (f"{title} {number}" for number in count(2))), _titles_in(request, path)
    return _added(request, project, path, {next(each for each in titles if each not in taken): scenario})


def _titles_in(request: Request, path: Path) -> set[str]:
    top = request.files.glance(path) if request.files.is_file(path) else None
    return {title.text for title, _ in top.pairs_of("scenarios")} if top else set()


def _added(
    request: Request, project: ProjectScenarios, path: Path, scenarios: dict[str, dict[str, Plain]]
) -> Record:
    """The change that adds scenarios by their titles, and the id of the first."""
    text = request.typed_text(path) or ""
    if not text.strip():
        text = yaml_text(References(request.project).written(project.book, path.parent))
    try:
        editor = YamlEditor(text)
        for title, scenario in scenarios.items():
            editor.set(("scenarios", title), Verbatim(yaml_text(scenario, margin=4)))
        change = request.change(path, editor.text())
    except NotEditable as error:
        raise RequestRefused(str(error)) from None
    return {"changes": [change], "scenario": f"{change['file']}#{next(iter(scenarios))}"}
