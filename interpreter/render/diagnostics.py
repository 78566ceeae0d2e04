"""Diagnostics for the terminal and for programs."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from interpreter.source.diagnostics import Diagnostic, Edit, message_with_cell
from interpreter.source.plain_text import clean, counted, one_line
from interpreter.source.spans import Span

MOST_SHOWN = 50
WIDEST_EXCERPT = 120
_COLOURS = {"error": "bold red", "warning": "bold yellow"}
_MARGIN = "bold blue"


def show_diagnostics(console: Console, diagnostics: Sequence[Diagnostic]) -> None:
    """Prints up to `MOST_SHOWN` diagnostics. If there are more, errors come before warnings."""
    if len(diagnostics) > MOST_SHOWN:
        diagnostics = sorted(diagnostics, key=lambda each: each.severity)
    for each in diagnostics[:MOST_SHOWN]:
        console.print(as_text(each), end="\n\n")
    if len(diagnostics) > MOST_SHOWN:
        console.print(f"… and {len(diagnostics) - MOST_SHOWN:,} more. `--format json` lists them all.\n")


def as_text(diagnostic: Diagnostic, details: Iterable[tuple[str, str]] = ()) -> Text:
    """A diagnostic with its place, excerpt and remedy. `details` are labelled lines under the excerpt."""
    colour, span = _COLOURS[diagnostic.severity], diagnostic.span
    indent = " " * len(str(span.line))
    lines = [
        Text.assemble(
            (f"{diagnostic.severity}[{diagnostic.code}]", colour), (f": {clean(diagnostic.message)}", "bold")
        ),
        Text.assemble((f"{indent}--> ", _MARGIN), one_line(str(span))),
        *_excerpt(span, indent, colour),
    ]
    labelled = [*details, *(("note", f"{note.rstrip('.')}, at {place}") for note, place in diagnostic.notes)]
    if diagnostic.remedy:
        labelled.append(("help", diagnostic.remedy))
    for label, text in labelled:
        hanging = clean(text).replace("\n", "\n" + " " * (len(indent) + len(label) + 5))
        lines.append(Text.assemble((f"{indent} = ", _MARGIN), (f"{label}: ", "bold"), hanging))
    return Text("\n").join(lines)


def _excerpt(span: Span, indent: str, colour: str) -> list[Text]:
    line = clean(span.file.line_text(span.line))
    if not line.strip():
        return []
    start = span.column - 1
    if len(line) > WIDEST_EXCERPT:
        cut = max(0, min(start - WIDEST_EXCERPT // 3, len(line) - WIDEST_EXCERPT))
        opening, closing = "…" * (cut > 0), "…" * (cut + WIDEST_EXCERPT < len(line))
        line, start = opening + line[cut : cut + WIDEST_EXCERPT] + closing, start - cut + len(opening)
    carets = "^" * max(1, cell_len(line[start : start + span.end - span.start].rstrip()))
    return [
        Text(f"{indent} |", _MARGIN),
        Text.assemble((f"{span.line} | ", _MARGIN), line),
        Text.assemble((f"{indent} | ", _MARGIN), " " * cell_len(line[:start]), (carets, colour)),
    ]


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    """Such as `1 error and 2 warnings`."""
    faults = sum(each.severity == "error" for each in diagnostics)
    counts = ((faults, "error"), (len(diagnostics) - faults, "warning"))
    return " and ".join(counted(number, noun) for number, noun in counts if number) or "no mistakes"


def place_as_json(span: Span) -> dict[str, object]:
    return {"file": span.file.name, "line": span.line, "column": span.column}


def as_json(diagnostic: Diagnostic) -> dict[str, object]:
    end = _end_of(diagnostic.span)
    return {
        **place_as_json(diagnostic.span),
        "end_line": end.line,
        "end_column": end.column,
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": message_with_cell(diagnostic),
        "remedy": diagnostic.remedy,
        "notes": [{**place_as_json(place), "message": note} for note, place in diagnostic.notes],
        "fixes": [
            {"title": fix.title, "edits": [_edit_as_json(edit) for edit in fix.edits]}
            for fix in diagnostic.fixes
        ],
    }


def _edit_as_json(edit: Edit) -> dict[str, object]:
    end = _end_of(edit.span)
    return {**place_as_json(edit.span), "end_line": end.line, "end_column": end.column, "text": edit.text}


def detailed_json(diagnostic: Diagnostic, details: Iterable[tuple[str, str]]) -> dict[str, object]:
    return {**as_json(diagnostic), "details": [{"label": label, "text": text} for label, text in details]}


def _end_of(span: Span) -> Span:
    return Span(span.file, span.end, span.end)
