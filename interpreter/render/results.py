"""The results of running scenarios: as text and as JSON."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from interpreter.narration.records import line
from interpreter.narration.scenario_story import deeper, failures_of, last_step_of, missed_lines, story_of
from interpreter.narration.voice import Voice
from interpreter.render.diagnostics import as_json, as_text, detailed_json, place_as_json
from interpreter.render.lines import INDENT, line_as_text
from interpreter.runtime.values import Thing
from interpreter.scenarios import Coverage, Result
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.plain_text import counted, one_line

# Of a long failed step, a list of results shows only the end.
LAST_LINES = 25


def verdict(result: Result) -> Text:
    mark = ("✓ ", "green") if result.passed else ("✗ ", "bold red")
    return Text.assemble(mark, one_line(result.scenario.title))


def told(result: Result, voice: Voice, explain: bool = False, seat: Thing | None = None) -> Iterator[Text]:
    """The whole scenario, step by step, or what one seat saw of it."""
    story = story_of(result, voice, explain, seat)
    yield Text.assemble(verdict(result), style="bold")
    if story.text:
        yield line_as_text(line("description", story.text, depth=1))
    for step in story.steps:
        yield from map(line_as_text, deeper(step.lines))


def last_step(
    result: Result, voice: Voice, explain: bool = False, seat: Thing | None = None
) -> Iterator[Text]:
    """The end of the step at which a scenario failed."""
    lines = last_step_of(result, voice, explain, seat).lines
    if len(lines) > LAST_LINES:
        lines = (line("note", "…"), *lines[-LAST_LINES:])
    return map(line_as_text, deeper(lines))


def failures(result: Result) -> Iterator[Text]:
    return (as_text(each.diagnostic, each.details) for each in failures_of(result))


def summary(results: Sequence[Result], unread: bool) -> Text:
    """The closing count. `unread` says that mistakes kept some scenarios from being played."""
    failed = sum(not each.passed for each in results)
    text = f"{counted(len(results) - failed, 'scenario')} passed" + (f", {failed:,} failed" if failed else "")
    if unread:
        text += "; the mistakes above kept others from being played"
    return Text(f"{text}.", "bold red" if failed or unread else "bold green")


def coverage_lines(coverage: Coverage) -> Iterator[Text]:
    missed = missed_lines(coverage)
    if missed:
        yield Text("No passing scenario reaches:", "bold")
    for each in missed:
        place = one_line(f"{each.span.file.name}:{each.span.line}") if each.span else ""
        yield Text.assemble(INDENT, (place, "dim"), "  ", each.text)
    text = f"Coverage: {coverage.covered:,} of {coverage.total:,} rules and branches."
    yield Text(text, "bold yellow" if missed else "bold green")


def results_as_json(
    results: Sequence[Result], diagnostics: Sequence[Diagnostic], coverage: Coverage | None
) -> dict[str, object]:
    passed = sum(each.passed for each in results)
    data: dict[str, object] = {"passed": passed, "failed": len(results) - passed}
    if coverage:
        missed = [
            {**place_as_json(each.span), "sort": each.sort, "name": each.name, "rule": each.path}
            for each in coverage.missed
        ]
        data["coverage"] = {"covered": coverage.covered, "total": coverage.total, "missed": missed}
    data["scenarios"] = [_result_as_json(each) for each in results]
    data["diagnostics"] = [as_json(each) for each in diagnostics]
    return data


def _result_as_json(result: Result) -> dict[str, object]:
    scenario = result.scenario
    data = {"title": scenario.title, **place_as_json(scenario.span), "passed": result.passed}
    if result.failure:
        data["step"] = result.steps[-1].step.number
        data["failures"] = [detailed_json(each.diagnostic, each.details) for each in failures_of(result)]
    return data
