"""The results of running scenarios: as text, as JSON and as a JUnit report."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from xml.etree import ElementTree

from rich.text import Text

from interpreter.narration.explanation import INDENT
from interpreter.narration.transcript import HEADLINE, Transcript
from interpreter.narration.voice import Voice
from interpreter.render.diagnostics import as_json, as_text, detailed_json, place_as_json
from interpreter.runtime.trace import Drew, Point, Rolled
from interpreter.scenarios import Coverage, Result
from interpreter.scenarios.answer_text import spell_roll
from interpreter.scenarios.runner import StepRun
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.nodes import Scalar
from interpreter.source.plain_text import clean, counted, one_line
from interpreter.source.spans import Span

LONGEST_QUOTATION = 70
# Of a long failed step, a list of results shows only the end.
LAST_LINES = 25


def verdict(result: Result) -> Text:
    mark = ("✓ ", "green") if result.passed else ("✗ ", "bold red")
    return Text.assemble(mark, one_line(result.scenario.title))


def told(result: Result, voice: Voice, explain: bool = False) -> Iterator[Text]:
    """The whole scenario, step by step."""
    yield Text.assemble(verdict(result), style="bold")
    if result.scenario.text:
        yield Text(INDENT + one_line(result.scenario.text), "italic")
    transcript = Transcript(voice, explain)
    for run in result.steps:
        for line in _step_lines(run, transcript, explain):
            yield Text.assemble(INDENT, line)


def last_step(result: Result, voice: Voice) -> Iterator[Text]:
    lines = list(_step_lines(result.steps[-1], Transcript(voice), False))
    if len(lines) > LAST_LINES:
        lines = [Text("…", "dim"), *lines[-LAST_LINES:]]
    return (Text.assemble(INDENT, line) for line in lines)


def _step_lines(run: StepRun, transcript: Transcript, explain: bool) -> Iterator[Text]:
    if run.refusal:
        yield from transcript.flush()
        yield Text(f"> {_quoted(run.step.span)}", HEADLINE)
        yield transcript.refusal(run.refusal)
    for _, act, after in () if run.refusal else run.history:
        if act.sort == "run":
            yield from transcript.flush()
            steps = act.written if isinstance(act.written, list) else [act.written]
            yield Text(
                _shortened("> " + "; ".join(each if isinstance(each, str) else "…" for each in steps)),
                HEADLINE,
            )
        if act.sort != "given":
            yield from transcript.lines(after)
    for node, events in run.held:
        written = node.text if isinstance(node, Scalar) else node.span.text
        yield Text.assemble(INDENT, ("✓ ", "green"), (one_line(" ".join(written.split())), "dim green"))
        if explain and run.game:
            workings = Transcript(transcript.voice, explain=True).tell(run.game.world, events)
            yield from (Text.assemble(INDENT, line) for line in workings)


def _quoted(span: Span) -> str:
    return _shortened(span.text)


def _shortened(text: str) -> str:
    text = one_line(" ".join(text.split()))
    return text if len(text) <= LONGEST_QUOTATION else text[: LONGEST_QUOTATION - 1] + "…"


def _details(result: Result, diagnostic: Diagnostic) -> list[tuple[str, str]]:
    assert result.failure
    run = result.steps[-1]
    details = list(result.failure.details.get(diagnostic, ()))
    if run.step.number:
        details.append((run.step.title, _quoted(run.step.span)))
    rolls, cards = [], []
    for _, _, game in run.history:
        for event in game.events:
            if isinstance(event, Rolled):
                rolls.append(f"{spell_roll(event.roll)} {game.id_of(event.faces)}")
            elif isinstance(event, Drew):
                cards.append(game.id_of(event.card))
    return details + [(label, ", ".join(used)) for label, used in (("dice", rolls), ("cards", cards)) if used]


def failures(result: Result) -> Iterator[Text]:
    for each in result.failure.diagnostics if result.failure else ():
        yield as_text(each, _details(result, each))


def summary(results: Sequence[Result], unread: bool) -> Text:
    failed = sum(not each.passed for each in results)
    text = f"{counted(len(results) - failed, 'scenario')} passed" + (f", {failed:,} failed" if failed else "")
    if unread:
        text += "; the mistakes above kept others from being played"
    return Text(f"{text}.", "bold red" if failed or unread else "bold green")


def coverage_lines(coverage: Coverage) -> Iterator[Text]:
    missed = coverage.missed
    if missed:
        yield Text("No passing scenario reaches:", "bold")
    for point in missed:
        yield Text.assemble(
            INDENT, (one_line(f"{point.span.file.name}:{point.span.line}"), "dim"), "  ", _described(point)
        )
    text = f"Coverage: {coverage.covered:,} of {coverage.total:,} rules and branches."
    yield Text(text, "bold yellow" if missed else "bold green")


def _described(point: Point) -> str:
    if point.sort == "branch":
        return one_line(f"the `{point.name}` branch in {point.path}: {_quoted(point.span)}")
    if point.sort == "refusal":
        return one_line(f"the refusal `{point.name}` of {point.path}")
    return one_line(f"the {point.sort} `{point.name}`")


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
        data["failures"] = [
            detailed_json(each, _details(result, each)) for each in result.failure.diagnostics
        ]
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
