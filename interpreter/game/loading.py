"""Loads one book for a caller that keeps no library of them."""

from collections.abc import Sequence
from pathlib import Path

from interpreter.game.book import Book, open_book
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Node, Scalar


def load_book(
    book: str | Path, house_rules: Sequence[str | Path] = (), settings: Sequence[tuple[Scalar, Node]] = ()
) -> Book:
    """Loads and checks a book. Raises `InputError` with every diagnostic if there is an error."""
    from interpreter.rulebook.loader import Files, load_sources, with_settings

    report, files = Report(), Files()
    sources = load_sources(book, report, house_rules=house_rules, settings=settings, files=files)
    opened = open_book(sources, report) if sources else None
    if sources and not opened:
        from interpreter.game.earlier_releases import NamedRules

        if earlier := NamedRules(book, house_rules, files).earlier(sources, report.errors):
            sources, report = earlier
            opened = open_book(with_settings(sources, settings, report), report)
    if opened is None:
        raise InputError(report.diagnostics)
    return opened
