"""Checks a party against the rules that it comes to, and leaves out what they no longer have."""

import re
from collections.abc import Iterable
from dataclasses import replace

from interpreter.game import Book
from interpreter.ir.rules import Entry
from interpreter.scenarios.parties.open_values import with_open_values
from interpreter.source.diagnostics import Diagnostic, Report, suggest
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.spans import Span

_SEAT = re.compile(r"player([1-9][0-9]{0,2})")
# Leaving one thing out can leave another with a name that means nothing.
_MOST_PASSES = 4


def left_behind(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [each for each in diagnostics if each.code == "left-behind"]


def entry_named(book: Book, name: str) -> Entry | None:
    return next((each for each in book.rules.entries if name in (each.id, f"{each.catalog}.{each.id}")), None)


def fitted(things: Node, book: Book, players: int, report: Report) -> Mapping:
    """The things as a scenario's `given`. A name that the book lacks is left out, with a warning."""
    given = Mapping(things.span)
    for name, sheet in things.pairs():
        if (seat := _SEAT.fullmatch(name.text)) and int(seat[1]) > players:
            _warn(
                report, f"There is no `{name.text}` in a game of {players}, so this is left out.", name.span
            )
        else:
            given.put(name, _reseated(_from_entry(sheet, book, report), players, report))
    given = with_open_values(given, book, report)
    for _ in range(_MOST_PASSES):
        trial = Report()
        book.script().given(given, trial, is_party=True)
        gone = [each for each in trial.errors if each.code in ("unknown-name", "cannot-change")]
        smaller = _without_things(given, gone)
        # With nobody left there is no party, which is a mistake and no loss of a detail.
        if not gone or not smaller.values:
            break
        for each in gone:
            message = f"{each.message} The party goes on without it."
            report.add(replace(each, code="left-behind", message=message, severity="warning"))
        given = smaller
    return given


def _warn(report: Report, message: str, span: Span, remedy: str = "") -> None:
    report.warn("left-behind", message, span, remedy)


def _from_entry(sheet: Node, book: Book, report: Report) -> Node:
    """A figure is a copy of its entry where the book still has that, and else a plain thing of its kind."""
    written, kind = sheet.get("entry"), sheet.get("is")
    if not isinstance(written, Scalar):
        return sheet
    entry = entry_named(book, written.text)
    if entry and sheet.text_of("is", entry.kind.name) != entry.kind.name:
        entry = None
    if entry is None and kind and sheet.text_of("is") in book.rules.kinds:
        message = f"These rules have no entry `{written.text}`, so this is a plain {sheet.text_of('is')}."
        ids = [each.id for each in book.rules.entries if each.kind.name == sheet.text_of("is")]
        remedy = "It keeps all that is written here, but no actions of the entry's own."
        _warn(report, message, written.span, suggest(written.text, ids, remedy))
    made = Mapping(sheet.span)
    made.put(Scalar(written.span, "is"), written if entry or not kind else kind)
    for key, value in sheet.pairs():
        # The entry's own name is left to it, so that a translation still finds it.
        is_usual = entry and key.text == "name" and sheet.text_of("name") == entry.node.text_of("name")
        if key.text not in ("is", "entry") and not is_usual:
            made.put(key, value)
    return made


def _reseated(sheet: Node, players: int, report: Report) -> Node:
    """With fewer players than before, the figures of those who are missing go round the table."""
    made = Mapping(sheet.span)
    for key, value in sheet.pairs():
        seat = _SEAT.fullmatch(value.text) if isinstance(value, Scalar) and key.text != "name" else None
        if seat and int(seat[1]) > players:
            value = Scalar(value.span, f"player{(int(seat[1]) - 1) % players + 1}")
            _warn(
                report,
                f"There is no `{seat[0]}` in a game of {players}, so `{value.text}` takes over.",
                value.span,
            )
        made.put(key, value)
    return made


def _is_hit(node: Node | None, mistakes: list[Diagnostic]) -> bool:
    return node is not None and any(node.span.start <= each.span.start < node.span.end for each in mistakes)


def _without_things(given: Mapping, mistakes: list[Diagnostic]) -> Mapping:
    kept = Mapping(given.span)
    for name, sheet in given.pairs():
        if not _is_hit(name, mistakes) and not _is_hit(sheet.get("is"), mistakes):
            kept.put(name, _without(sheet, mistakes) or Mapping(sheet.span))
    return kept


def _without(node: Node, mistakes: list[Diagnostic]) -> Node | None:
    """None if nothing of it is left. A list only loses the items that are wrong."""
    if isinstance(node, Sequence):
        return Sequence(node.span, [kept for each in node.items if (kept := _without(each, mistakes))])
    if not isinstance(node, Mapping):
        return None if _is_hit(node, mistakes) else node
    made = Mapping(node.span)
    for key, value in node.pairs():
        if (key.text == "is" or not _is_hit(key, mistakes)) and (kept := _without(value, mistakes)):
            made.put(key, kept)
    return made if made.values else None
