"""The results of running scenarios: as text, as JSON and as a JUnit report."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from xml.etree import ElementTree

from rich.text import Text

from interpreter.narration.records import line
from interpreter.narration.scenario_story import deeper, failures_of, last_step_of, missed_lines, story_of
from interpreter.narration.voice import Voice
from interpreter.render.diagnostics import as_json, as_text, detailed_json, place_as_json
from interpreter.render.lines import INDENT, line_as_text
from interpreter.scenarios import Coverage, Result
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.plain_text import clean, counted, one_line

# Of a long failed step, a list of results shows only the end.
LAST_LINES = 25


def verdict(result: Result) -> Text:
    mark = ("✓ ", "green") if result.passed else ("✗ ", "bold red")
    return Text.assemble(mark, one_line(result.scenario.title))


def told(result: Result, voice: Voice, explain: bool = False) -> Iterator[Text]:
    """The whole scenario, step by step."""
    story = story_of(result, voice, explain)
    yield Text.assemble(verdict(result), style="bold")
    if story.text:
        yield line_as_text(line("description", story.text, depth=1))
    for step in story.steps:
        yield from map(line_as_text, deeper(step.lines))


def last_step(result: Result, voice: Voice) -> Iterator[Text]:
    lines = last_step_of(result, voice).lines
    if len(lines) > LAST_LINES:
        lines = (line("note", "…"), *lines[-LAST_LINES:])
    return map(line_as_text, deeper(lines))


def failures(result: Result) -> Iterator[Text]:
    return (as_text(each.diagnostic, each.details) for each in failures_of(result))


def summary(results: Sequence[Result], unread: bool) -> Text:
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


def results_as_junit(results: Sequence[Result], diagnostics: Sequence[Diagnostic]) -> bytes:
    """One suite for each file. A mistake that kept scenarios from being played is an `error`."""
    failed = sum(not each.passed for each in results)
    totals = {"tests": len(results) + len(diagnostics), "failures": failed, "errors": len(diagnostics)}
    root = _element(None, "testsuites", name="rulebrew", **totals)
    for file, grouped in groupby(results, lambda each: each.scenario.span.file.name):
        group = list(grouped)
        suite = _element(
            root, "testsuite", name=file, tests=len(group), failures=sum(not r.passed for r in group)
        )
        for result in group:
            scenario = result.scenario
            case = _element(
                suite, "testcase", name=scenario.title, classname=file, file=file, line=scenario.span.line
            )
            if result.failure:
                first = result.failure.diagnostics[0]
                element = _element(case, "failure", message=first.message, type=first.code)
                element.text = _for_xml("\n\n".join(each.plain for each in failures(result)))
    if diagnostics:
        suite = _element(root, "testsuite", name="mistakes", tests=len(diagnostics), errors=len(diagnostics))
        for each in diagnostics:
            case = _element(suite, "testcase", name=each.span, classname=each.span.file.name)
            _element(case, "error", message=each.message, type=each.code).text = _for_xml(as_text(each).plain)
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _element(parent: ElementTree.Element | None, tag: str, **values: object) -> ElementTree.Element:
    element = ElementTree.Element(tag, {name: _for_xml(str(value)) for name, value in values.items()})
    if parent is not None:
        parent.append(element)
    return element


def _for_xml(text: str) -> str:
    return clean(text).translate({0xFFFE: 0xFFFD, 0xFFFF: 0xFFFD})
