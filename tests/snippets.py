"""Checked expressions, for tests that look into a game at every step."""

from functools import cache

from interpreter.game import Book
from interpreter.ir.rules import Snippet
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar


@cache
def snippet(book: Book, expression: str) -> Snippet:
    report = Report()
    checked = book.script().expression(loose_scalar(expression, "test"), report)
    assert not report.diagnostics
    return checked
