"""The results of running scenarios as a JUnit report."""

from collections.abc import Sequence
from itertools import groupby
from xml.etree import ElementTree

from interpreter.render.diagnostics import as_text
from interpreter.render.results import failures
from interpreter.scenarios import Result
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.plain_text import clean


def results_as_junit(results: Sequence[Result], diagnostics: Sequence[Diagnostic]) -> str:
    """XML with one suite for each file. A mistake that kept scenarios from being played is an `error`."""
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
    return document.decode() + "\n"


def _element(parent: ElementTree.Element | None, tag: str, **values: object) -> ElementTree.Element:
    element = ElementTree.Element(tag, {name: _for_xml(str(value)) for name, value in values.items()})
    if parent is not None:
        parent.append(element)
    return element


def _for_xml(text: str) -> str:
    return clean(text).translate({0xFFFE: 0xFFFD, 0xFFFF: 0xFFFD})
