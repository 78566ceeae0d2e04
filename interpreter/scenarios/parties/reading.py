"""Reads a party file."""

from pathlib import Path

from interpreter.rulebook.files import Files
from interpreter.rulebook.includes import checked_document
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, loose_scalar
from interpreter.source.spans import Span
from interpreter.source.trees import plain


def read_party(file: str | Path) -> Node:
    """Checks only its shape. Raises `InputError`."""
    report = Report()
    node = Files().read(Path(file), report, loose_scalar(str(file), "--bring").span)
    things = node and node.get("things")
    if node and not (things and plain(things)):
        remedy = "`rulebrew export SAVE --things heroes -o FILE` makes one from a saved game."
        message = "This file is no party: it has no `things`."
        report.error("not-a-party", message, Span(node.span.file, 0, 0), remedy)
    party = checked_document(node, "party", report) if node and not report.error_count else None
    report.raise_errors()
    assert party
    return party
